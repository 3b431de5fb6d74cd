/* Reductions of one axis, with NumPy's names and result types. */

#ifndef OCL_ARRAY_OPS_REDUCTIONS_H
#define OCL_ARRAY_OPS_REDUCTIONS_H

#include "array/graph/expression.h"
#include "array/graph/primitives/reduce.h"

/* Reduces `axis` and removes it from the shape. OCL_NO_AXIS reduces all axes. */
typedef ocl_node *ocl_reduction(ocl_node *node, uint32_t axis);

ocl_reduction ocl_reduce_sum, ocl_reduce_prod, ocl_reduce_mean, ocl_reduce_log_sum_exp, ocl_reduce_any, ocl_reduce_all;

/* These throw if the axis is empty. */
ocl_reduction ocl_reduce_min, ocl_reduce_max, ocl_reduce_argmin, ocl_reduce_argmax;

/* These ignore NaN in a floating-point array, and return it only if there is no other value. */
ocl_reduction ocl_reduce_nanmean, ocl_reduce_nanmin, ocl_reduce_nanmax;

/* Counts the elements that are not NaN, as float or double. */
ocl_reduction ocl_count_non_nan;

/* Returns the mean as float or double, before it is rounded to a narrow float. */
ocl_reduction ocl_compute_mean;

/* Runs `reduction`. With `keep_dims`, each reduced axis remains with size 1. */
ocl_node *ocl_apply_reduction(ocl_reduction *reduction, ocl_node *node, uint32_t axis, bool keep_dims);

static inline size_t ocl_get_reduction_length(const ocl_node *node, uint32_t axis)
{
	return axis == OCL_NO_AXIS ? ocl_node_get_element_count(node) : node->shape.sizes[axis];
}

ocl_node *ocl_replace_nan(ocl_node *node, ocl_operand replacement);

#endif
