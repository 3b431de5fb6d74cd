/* The options of a reduction method, and the views that adapt a set of axes to a primitive that reduces one. */

#ifndef OCL_ARRAY_OPS_REDUCTION_AXES_H
#define OCL_ARRAY_OPS_REDUCTION_AXES_H

#include "array/graph/node.h"

/* Bit i is set if the set contains axis i. */
typedef uint32_t ocl_axis_set;

/* Of an array of any rank */
#define OCL_ALL_AXES ((1U << OCL_MAX_RANK) - 1)

typedef struct {
	ocl_axis_set axes;
	bool keeps_dims; /* each reduced axis remains with size 1 */
	bool skips_nan;
	size_t ddof; /* the variance divides by the element count minus this */
} ocl_reduction_options;

static inline bool ocl_axis_set_contains(ocl_axis_set axes, uint32_t axis)
{
	return axes >> axis & 1;
}

ocl_shape ocl_get_reduction_result_shape(const ocl_shape *shape, const ocl_reduction_options *options);

/* Gives `result`, a reduction of `input` after ocl_merge_axes(), the shape that `options` specify. */
ocl_node *ocl_reshape_reduction_result(ocl_node *result, const ocl_node *input, const ocl_reduction_options *options);

/* Returns a matrix whose rows have the elements along `axes`, in row-major order. */
ocl_node *ocl_reshape_to_rows(ocl_node *node, ocl_axis_set axes);

/* Merges `axes` into one, and sets `*axis` to it, or to OCL_NO_AXIS for all axes. The other
 * axes keep their row-major order. Merging axes that are not adjacent copies the array. */
ocl_node *ocl_merge_axes(ocl_node *node, ocl_axis_set axes, uint32_t *axis);

/* Returns the last run of adjacent axes in `axes`. */
ocl_axis_set ocl_get_last_adjacent_axes(ocl_axis_set axes);

#endif
