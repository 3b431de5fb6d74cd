/* Adapts the primitives that work along the last axis to any axis. */

#ifndef OCL_ARRAY_OPS_LAST_AXIS_H
#define OCL_ARRAY_OPS_LAST_AXIS_H

#include "array/graph/expression.h"
#include "array/graph/view.h"

/* Returns a view of `node` with `axis` and the last axis swapped, or `node` itself if `axis` is the last. */
static inline ocl_node *ocl_swap_with_last_axis(ocl_node *node, uint32_t axis)
{
	uint32_t axes[OCL_MAX_RANK];

	if (node == NULL || axis == node->shape.rank - 1) {
		return ocl_node_retain(node);
	}
	for (uint32_t i = 0; i < node->shape.rank; i++) {
		axes[i] = i;
	}
	axes[axis] = node->shape.rank - 1;
	axes[node->shape.rank - 1] = axis;
	return ocl_node_permute(node, axes);
}

/* Converts `node` to `type`, and then swaps `axis` with the last axis. */
static inline ocl_node *ocl_convert_and_swap_axis(ocl_node *node, ocl_dtype type, uint32_t axis)
{
	ocl_node *converted = ocl_astype(node, type);
	ocl_node *swapped = ocl_swap_with_last_axis(converted, axis);

	ocl_node_release(converted);
	return swapped;
}

#endif
