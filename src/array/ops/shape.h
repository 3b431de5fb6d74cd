/* Operations that rearrange elements. Most are the views of graph/view.h. The caller validates axes and sizes. */

#ifndef OCL_ARRAY_OPS_SHAPE_H
#define OCL_ARRAY_OPS_SHAPE_H

#include "array/graph/node.h"

/* `axes` is a permutation of the axes of `node`. NULL reverses their order. */
ocl_node *ocl_transpose(ocl_node *node, const uint32_t *axes);

/* These three take a bit for each axis. The axes that ocl_expand_dims() inserts are those of its result. */
ocl_node *ocl_expand_dims(ocl_node *node, uint32_t axis_mask);
ocl_node *ocl_squeeze(ocl_node *node, uint32_t axis_mask);
ocl_node *ocl_flip(ocl_node *node, uint32_t axis_mask);

/* Moves each of the `count` distinct `sources` to its destination. The other axes keep their order. */
ocl_node *ocl_move_axes(ocl_node *node, const uint32_t *sources, const uint32_t *destinations, uint32_t count);

/* Removes two distinct axes, and appends their diagonal, which starts at index `offset` of the second. */
ocl_node *ocl_diagonal(ocl_node *node, int64_t offset, uint32_t first_axis, uint32_t second_axis);

/* Makes `axis` enumerate the windows of `length` elements, which is at most its size, and appends an axis for those. */
ocl_node *ocl_sliding_window(ocl_node *node, uint32_t axis, size_t length);

/* Zeroes the elements of each matrix that are above the diagonal at `offset`, or with `is_upper` those below it. */
ocl_node *ocl_triangle(ocl_node *node, int64_t offset, bool is_upper);

#endif
