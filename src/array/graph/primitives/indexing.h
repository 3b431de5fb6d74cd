/* The gather, scatter and compaction primitives. The caller validates shapes and types.
 *
 * Gather and scatter take normalized indices, which are within their axis and never negative. */

#ifndef OCL_ARRAY_GRAPH_PRIMITIVES_INDEXING_H
#define OCL_ARRAY_GRAPH_PRIMITIVES_INDEXING_H

#include "array/graph/node.h"

/* Returns a lazy node of `shape`, which is the shape of `node` with `axis` replaced by the shape of `indices`. Neither
 * `shape` nor `node` may be empty. */
ocl_node *ocl_gather(ocl_node *node, ocl_node *indices, uint32_t axis, const ocl_shape *shape);

/* Converts `layout`, over `source_shape`, to a layout over the `shape` of a gather along `axis`. It gives the offset of
 * each element as if all indices were 0. */
ocl_layout ocl_get_gather_layout(
	const ocl_layout *layout, const ocl_shape *source_shape, uint32_t axis, const ocl_shape *shape);

/* Returns the elements or rows of `node` where `mask` is true. `mask` has the shape of `node` or of its first axis. */
ocl_node *ocl_compact(ocl_node *node, ocl_node *mask);

/* Returns the row-major indices of the true elements of `mask`, as longs on `queue`. */
ocl_node *ocl_find_true_indices(ocl_node *mask, ocl_queue *queue);

/* The operation of a scatter that overwrites its target, so that the last of several writes to one row wins */
#define OCL_SCATTER_ASSIGN OCL_OP_SCATTER

/* Overwrites rows of `target`, a contiguous buffer node at offset 0, with `values`, which has its type and one row for
 * each of the `indices`. Neither may be empty or read the buffer of `target`. */
bool ocl_scatter_in_place(ocl_node *target, ocl_node *indices, ocl_node *values);

#endif
