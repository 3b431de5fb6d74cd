/* A scatter that combines the values of each row in a fixed order, so that its result repeats from run to run. */

#ifndef OCL_ARRAY_BACKEND_INDEXING_SCATTER_REDUCE_H
#define OCL_ARRAY_BACKEND_INDEXING_SCATTER_REDUCE_H

#include "array/graph/node.h"

/* `target` and `values` are contiguous at offset 0. `indices` is contiguous at any offset. It is normalized, unless the
 * device is a CPU and there is a `status_page` for its bounds check. `op` is a binary operation, or on a GPU
 * OCL_SCATTER_ASSIGN. The time does not depend on the size of `target`. */
bool ocl_scatter_reduce(
	ocl_node *target, ocl_node *indices, ocl_node *values, ocl_op op, ocl_node *status_page, size_t status_offset);

/* The form of ocl_scatter_reduce() that a GPU uses, for real types. It reduces a row's values in a tree, which bounds
 * the rounding error of a sum. */
bool ocl_scatter_reduce_sorted(ocl_node *target, ocl_node *indices, ocl_node *values, ocl_op op);

#endif
