/* Selects or replaces elements by integer indices or by a mask. A negative index counts from the end. */

#ifndef OCL_ARRAY_OPS_INDEXING_H
#define OCL_ARRAY_OPS_INDEXING_H

#include "array/graph/primitives/indexing.h"

/* Makes `*index` count from the start of `axis`, or throws. It has the bits of a ulong unless `is_signed`. */
bool ocl_normalize_index(int64_t *index, bool is_signed, const ocl_shape *shape, uint32_t axis);

/* Returns integer `indices` normalized for `axis` of `node`, on its queue. Known values are checked now, and others by
 * a deferred bounds check. */
ocl_node *ocl_normalize_indices(ocl_node *indices, const ocl_node *node, uint32_t axis);

/* ocl_take() and ocl_put() are lazy, and need normalized indices on the queue of `node`. */
ocl_node *ocl_take(ocl_node *node, ocl_node *indices, uint32_t axis);

/* Sets `shape` to the shape of the values that ocl_put() needs. `node` must have an axis. Throws if it is too large. */
bool ocl_get_put_shape(const ocl_node *node, const ocl_node *indices, ocl_shape *shape);

/* Returns a copy of `node` in which `op` combines `values` with the rows at `indices`. `op` is add, minimum, maximum or
 * OCL_SCATTER_ASSIGN. `values` has the type of `node` and the shape from ocl_get_put_shape(), and `indices` has at most
 * UINT32_MAX elements. */
ocl_node *ocl_scatter(ocl_node *node, ocl_node *indices, ocl_node *values, ocl_op op);

static inline ocl_node *ocl_put(ocl_node *node, ocl_node *indices, ocl_node *values)
{
	return ocl_scatter(node, indices, values, OCL_SCATTER_ASSIGN);
}

/* Converts normalized `indices` to row-major indices of `shape`, by multiplying them with the sizes from `next_axis`
 * on. */
ocl_node *ocl_scale_indices(ocl_node *indices, const ocl_shape *shape, uint32_t next_axis);

/* `indices` is normalized and has the rank of `node`. Throws unless the two broadcast on the other axes. */
ocl_node *ocl_take_along_axis(ocl_node *node, ocl_node *indices, uint32_t axis);

/* Sets `indices[axis]`, for each axis of `node`, to the coordinates of its nonzero elements. */
bool ocl_nonzero(ocl_node *node, ocl_node **indices);

/* Returns whether `mask` has the shape of `node` or of its first axis, as ocl_filter() requires. */
bool ocl_is_filter_shape(const ocl_node *node, const ocl_node *mask);

ocl_node *ocl_filter(ocl_node *node, ocl_node *mask);

#endif
