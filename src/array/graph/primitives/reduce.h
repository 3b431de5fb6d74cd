/* The reduction primitive. */

#ifndef OCL_ARRAY_GRAPH_PRIMITIVES_REDUCE_H
#define OCL_ARRAY_GRAPH_PRIMITIVES_REDUCE_H

#include "array/graph/node.h"

/* The maximum element count of a partial sum that `widens`, so that a sum of 16-bit integers fits 32 bits. */
#define OCL_MAX_NARROW_SUM_LENGTH 32768

/* The longest row that a kernel holds on chip, to reduce it and use it again without a second pass. */
#define OCL_MAX_ON_CHIP_ROW_LENGTH 4096

static inline bool ocl_is_on_chip_row(const ocl_shape *shape, uint32_t axis)
{
	return axis != OCL_NO_AXIS && axis + 1 == shape->rank && shape->sizes[axis] <= OCL_MAX_ON_CHIP_ROW_LENGTH;
}

/* Returns the type of the reduced values, which argmin and argmax compute beside the indices. */
static inline ocl_dtype ocl_get_reduced_type(const ocl_reducer *reducer, ocl_dtype type)
{
	return reducer->widens ? ocl_dtype_get_sum_type(type) : type;
}

/* Reduces and removes `axis`, or all axes for OCL_NO_AXIS. The result's type is ocl_get_reduced_type(), or long for
 * argmin and argmax. */
ocl_node *ocl_reduce(ocl_node *node, uint32_t axis, const ocl_reducer *reducer);

/* Returns `shape` with size 1 for each reduced axis, like NumPy's keepdims. */
ocl_shape ocl_get_reduced_shape(const ocl_shape *shape, uint32_t axis);

/* Returns `shape` without the reduced axes. */
ocl_shape ocl_remove_reduced_axes(const ocl_shape *shape, uint32_t axis);

#endif
