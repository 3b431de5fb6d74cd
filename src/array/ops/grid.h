/* Arrays whose elements depend only on their position in a grid. */

#ifndef OCL_ARRAY_OPS_GRID_H
#define OCL_ARRAY_OPS_GRID_H

#include "array/graph/node_table.h"

/* Ones where the column index minus the row index is `diagonal`, and zeros elsewhere. */
ocl_node *ocl_eye(size_t row_count, size_t column_count, int64_t diagonal, ocl_dtype type, ocl_queue *queue);

/* Replaces each node of the node table `nodes` with a view that is flattened along its own axis and broadcast along
 * those of the others. `is_cartesian` swaps the first two axes. After a failure, `nodes` may contain NULL. */
bool ocl_meshgrid(HashTable *nodes, bool is_cartesian);

#endif
