/* The reduction kernels. The shape of a group must not be empty. */

#ifndef OCL_ARRAY_BACKEND_REDUCE_REDUCE_H
#define OCL_ARRAY_BACKEND_REDUCE_REDUCE_H

#include "array/codegen/fusion_group.h"

/* Each output of `group` is a reduction of element-wise instructions, and has no buffer yet. Sets `results[i]` to a new
 * contiguous buffer node with the elements of output i, or for argmin and argmax with the indices. */
bool ocl_run_reductions(ocl_fusion_group *group, ocl_node **results);

/* Whether the row kernel for `shape` has a row in each lane, so that short rows leave no lanes idle. */
bool ocl_uses_short_row_kernel(const ocl_queue *queue, const ocl_shape *shape);

/* Runs a group whose reductions are along rows that fit on chip. Rejects it if the device's work-groups are too small.
 */
bool ocl_run_row_kernel(ocl_fusion_group *group);

#endif
