/* Assignment to the elements of an array, with copy-on-write. */

#ifndef OCL_ARRAY_OPS_ASSIGN_H
#define OCL_ARRAY_OPS_ASSIGN_H

#include "array/graph/view.h"

/* Converts `value` to the type of `target`, and broadcasts it to `shape`. Throws if the conversion could lose more than
 * a rounding, if the contexts differ, or if `value` does not broadcast to `shape`. */
ocl_node *ocl_prepare_assigned_value(const ocl_node *target, ocl_node *value, const ocl_shape *shape);

/* Writes `value`, by the rules of ocl_prepare_assigned_value(), to the elements of `*target` in `selection`. First
 * replaces the caller's reference in `target` with a copy if the node or its buffer is shared. */
bool ocl_assign(ocl_node **target, const ocl_selection *selection, ocl_node *value);

/* Like ocl_assign(), for the rows at the normalized `indices` of ocl_merge_rows(). The last duplicate wins. If an index
 * is out of range, throws before anything is written. */
bool ocl_assign_rows(ocl_node **target, uint32_t row_rank, ocl_node *indices, ocl_node *value);

/* Extends the first axis of `*target` by `row_count` rows, and writes `value` to them, in amortized time. */
bool ocl_append(ocl_node **target, ocl_node *value, size_t row_count);

#endif
