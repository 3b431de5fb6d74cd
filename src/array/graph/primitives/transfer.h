/* Chunked transfers between host memory and buffer nodes, which backend/transfer/ implements. */

#ifndef OCL_ARRAY_GRAPH_PRIMITIVES_TRANSFER_H
#define OCL_ARRAY_GRAPH_PRIMITIVES_TRANSFER_H

#include "array/graph/node.h"

/* Blocking copies of `size` bytes from and to a buffer node. `offset` is in bytes from the node's first element. */
bool ocl_node_read_range(ocl_node *node, size_t offset, size_t size, void *destination);
bool ocl_node_write_range(const ocl_node *node, size_t offset, size_t size, const void *source);

/* Calls ocl_node_allocate(), and retries once after freeing memory, which may run a script's destructors. For a
 * transfer whose source cannot be read twice, so that the whole method cannot be retried. */
ocl_node *ocl_node_allocate_with_retry(ocl_dtype type, const ocl_shape *shape, ocl_queue *queue);

/* Reports PHP's fatal error and returns false if max_execution_time has expired. PHP's timer only sets a flag, so a
 * long transfer calls this between chunks. */
bool ocl_transfer_check_timeout(void);

#endif
