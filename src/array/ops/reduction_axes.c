#include "array/ops/reduction_axes.h"
#include "array/graph/view.h"

#include "Zend/zend_bitset.h"

ocl_shape ocl_get_reduction_result_shape(const ocl_shape *shape, const ocl_reduction_options *options)
{
	ocl_shape result = {0};

	for (uint32_t axis = 0; axis < shape->rank; axis++) {
		if (!ocl_axis_set_contains(options->axes, axis)) {
			result.sizes[result.rank++] = shape->sizes[axis];
		} else if (options->keeps_dims) {
			result.sizes[result.rank++] = 1;
		}
	}
	return result;
}

ocl_node *ocl_reshape_reduction_result(ocl_node *result, const ocl_node *input, const ocl_reduction_options *options)
{
	if (result == NULL) {
		return NULL;
	}

	ocl_shape shape = ocl_get_reduction_result_shape(&input->shape, options);
	return ocl_shape_equals(&shape, &result->shape) ? ocl_node_retain(result) : ocl_node_reshape(result, &shape);
}

ocl_node *ocl_reshape_to_rows(ocl_node *node, ocl_axis_set axes)
{
	uint32_t order[OCL_MAX_RANK], count = 0;
	ocl_shape matrix_shape = {2, {1, 1}};

	if (node == NULL) {
		return NULL;
	}
	for (uint32_t is_reduced = 0; is_reduced < 2; is_reduced++) {
		for (uint32_t axis = 0; axis < node->shape.rank; axis++) {
			if (ocl_axis_set_contains(axes, axis) == is_reduced) {
				order[count++] = axis;
				matrix_shape.sizes[is_reduced] *= node->shape.sizes[axis];
			}
		}
	}

	ocl_node *rows = ocl_node_permute(node, order);
	ocl_node_assign(&rows, ocl_node_reshape(rows, &matrix_shape));
	return rows;
}

ocl_axis_set ocl_get_last_adjacent_axes(ocl_axis_set axes)
{
	ocl_axis_set run = 0;

	for (uint32_t axis = OCL_MAX_RANK; axis-- > 0 && (run == 0 || ocl_axis_set_contains(axes, axis));) {
		run |= axes & 1U << axis;
	}
	return run;
}

ocl_node *ocl_merge_axes(ocl_node *node, ocl_axis_set axes, uint32_t *axis)
{
	*axis = OCL_NO_AXIS;
	if (node == NULL || axes == OCL_ALL_AXES || (node->shape.rank > 1 && axes == (1U << node->shape.rank) - 1)) {
		return ocl_node_retain(node);
	}
	if (axes == 0 || axes != ocl_get_last_adjacent_axes(axes)) {
		*axis = 1;
		return ocl_reshape_to_rows(node, axes);
	}

	ocl_shape shape = node->shape;
	*axis = zend_ulong_ntz(axes);
	for (uint32_t i = *axis + 1; ocl_axis_set_contains(axes, i); i++) {
		shape.sizes[*axis] *= node->shape.sizes[i];
		ocl_shape_remove_axis(&shape, *axis + 1);
	}
	return shape.rank < node->shape.rank ? ocl_node_reshape(node, &shape) : ocl_node_retain(node);
}
