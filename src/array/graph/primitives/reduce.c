#include "array/graph/primitives/reduce.h"
#include "array/graph/view.h"

ocl_shape ocl_get_reduced_shape(const ocl_shape *shape, uint32_t axis)
{
	ocl_shape result = *shape;

	for (uint32_t i = 0; i < shape->rank; i++) {
		result.sizes[i] = axis == OCL_NO_AXIS || axis == i ? 1 : shape->sizes[i];
	}
	return result;
}

ocl_shape ocl_remove_reduced_axes(const ocl_shape *shape, uint32_t axis)
{
	ocl_shape result = axis != OCL_NO_AXIS ? *shape : (ocl_shape){0};

	if (axis != OCL_NO_AXIS) {
		ocl_shape_remove_axis(&result, axis);
	}
	return result;
}

/* Makes `axis` the last one if only axes of size 1 follow it, so that the reduction has the kernels of rows. */
static ocl_node *remove_trailing_unit_axes(ocl_node *node, uint32_t axis)
{
	ocl_shape shape = node->shape;

	shape.rank = axis != OCL_NO_AXIS ? axis + 1 : shape.rank;
	return shape.rank < node->shape.rank && ocl_shape_get_element_count(&shape) == ocl_node_get_element_count(node)
		? ocl_node_reshape(node, &shape)
		: ocl_node_retain(node);
}

ocl_node *ocl_reduce(ocl_node *node, uint32_t axis, const ocl_reducer *reducer)
{
	bool accepts_complex = (reducer->op == OCL_OP_add || reducer->op == OCL_OP_mul) && !reducer->sums_squares;

	if (node == NULL || !(accepts_complex || ocl_check_real_type(node->type, NULL))) {
		return NULL;
	}

	ocl_shape shape = ocl_remove_reduced_axes(&node->shape, axis);
	ocl_dtype type = reducer->finds_index ? OCL_LONG : ocl_get_reduced_type(reducer, node->type);
	if (ocl_node_get_element_count(node) == 0) {
		return ocl_node_create_constant(type, reducer->identity, &shape, node->queue);
	}

	ocl_node *input = remove_trailing_unit_axes(node, axis);
	ocl_node *result = ocl_node_set_reducer(ocl_node_create(OCL_OP_REDUCE, type, &shape, &input, 1), reducer);
	ocl_node_release(input);
	if (result != NULL) {
		result->attributes.axis = axis;
		result->scheduler.forbids_row_kernel = ocl_dtype_is_complex(type);
	}
	return result;
}
