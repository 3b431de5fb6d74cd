/* Views: slices, transposes, broadcasts and reshapes. A view is a layout over a leaf or a lazy node, so it neither
 * computes nor copies elements. A view of a view is a single node. */

#ifndef OCL_ARRAY_GRAPH_VIEW_H
#define OCL_ARRAY_GRAPH_VIEW_H

#include "array/graph/node.h"

/* Maps the indices of a view to those of its source array. */
typedef struct {
	ocl_shape shape;
	uint32_t axes[OCL_MAX_RANK]; /* the source axis of each view axis */
	int64_t strides[OCL_MAX_RANK]; /* of each view axis, in source indices; 0 broadcasts */
	size_t starts[OCL_MAX_RANK]; /* the first index on each source axis */
} ocl_selection;

ocl_selection ocl_select_all(const ocl_shape *shape);

/* Selects `index` on `axis`, and removes that axis from the view. */
void ocl_selection_index_axis(ocl_selection *selection, uint32_t axis, size_t index);

/* Inserts a view axis of `size` before `axis`. Throws and returns false if the rank would exceed OCL_MAX_RANK. */
bool ocl_selection_insert_axis(
	ocl_selection *selection, uint32_t axis, uint32_t source_axis, size_t size, int64_t stride);

/* Returns the number of leading axes of `source_shape` that enumerate rows. A row consists of the trailing axes that
 * `selection` takes whole and in order, as its last axes, but not before its `first_axis`. */
uint32_t ocl_selection_get_row_rank(const ocl_selection *selection, const ocl_shape *source_shape, uint32_t first_axis);

/* `layout` replaces the layout of a leaf or a view, and indexes the row-major elements of any other node. */
ocl_node *ocl_node_create_view(ocl_node *node, const ocl_shape *shape, const ocl_layout *layout);

ocl_node *ocl_node_select(ocl_node *node, const ocl_selection *selection);
ocl_node *ocl_node_slice(ocl_node *node, uint32_t axis, size_t start, size_t length, int64_t stride);
ocl_node *ocl_node_permute(ocl_node *node, const uint32_t *axes);

/* The shape of `node` must be broadcastable to `shape`. */
ocl_node *ocl_node_broadcast(ocl_node *node, const ocl_shape *shape);

/* `shape` must have the element count of `node`. If strides cannot express the reshape, as after a transpose, the
 * result is a view of a lazy copy. */
ocl_node *ocl_node_reshape(ocl_node *node, const ocl_shape *shape);

/* Merges the first `row_rank` axes of `node`, which may be none, into one. */
ocl_node *ocl_merge_rows(ocl_node *node, uint32_t row_rank);

/* Returns the narrowest type that kernels compute the row-major indices of `shape` in. */
static inline ocl_dtype ocl_shape_get_index_type(const ocl_shape *shape)
{
	return ocl_shape_get_extent(shape) <= INT32_MAX ? OCL_INT : OCL_LONG;
}

/* Returns the row-major index in `shape` of each element of `selection`. */
ocl_node *ocl_get_selected_indices(const ocl_shape *shape, const ocl_selection *selection, ocl_queue *queue);

#endif
