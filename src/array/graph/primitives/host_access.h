/* Direct access to the memory of a buffer node, which backend/transfer/ implements. */

#ifndef OCL_ARRAY_GRAPH_PRIMITIVES_HOST_ACCESS_H
#define OCL_ARRAY_GRAPH_PRIMITIVES_HOST_ACCESS_H

#include "array/graph/node.h"

/* Returns true if mapping `size` bytes costs less than copying them through a chunk of host memory. */
bool ocl_should_map(const ocl_queue *queue, size_t size);

/* Waits for the commands on a contiguous buffer node, and returns its elements. `is_write` discards their values. No
 * PHP code may run until ocl_node_unmap(). */
char *ocl_node_map(ocl_node *node, bool is_write);
bool ocl_node_unmap(const ocl_node *node, char *data);

#endif
