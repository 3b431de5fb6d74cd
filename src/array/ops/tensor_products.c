#include "array/ops/tensor_products.h"
#include "array/graph/expression.h"
#include "array/graph/view.h"
#include "array/ops/matmul.h"

ocl_node *ocl_outer(ocl_node *a, ocl_node *b)
{
	ocl_node *column = ocl_node_reshape(a, &(ocl_shape){2, {ocl_node_get_element_count(a), 1}});
	ocl_node *result = ocl_node_reshape(b, &(ocl_shape){1, {ocl_node_get_element_count(b)}});

	ocl_node_assign(&result, ocl_apply_binary(OCL_OP_mul, column, result));
	ocl_node_release(column);
	return result;
}

/* Returns `operand` as a matrix whose columns are its `contracted_axes`, or whose rows are if `is_second`. Appends the
 * sizes of its other axes to `result_shape`. */
static ocl_node *reshape_to_matrix(
	ocl_node *operand, const uint32_t *contracted_axes, uint32_t axis_count, bool is_second, ocl_shape *result_shape)
{
	uint32_t rank = operand->shape.rank, order[OCL_MAX_RANK], contracted_mask = 0;
	uint32_t *contracted_order = is_second ? order : order + rank - axis_count;
	uint32_t *free_order = is_second ? order + axis_count : order;
	ocl_shape shape = {2, {1, 1}};

	for (uint32_t i = 0; i < axis_count; i++) {
		contracted_order[i] = contracted_axes[i];
		contracted_mask |= 1U << contracted_axes[i];
		shape.sizes[!is_second] *= operand->shape.sizes[contracted_axes[i]];
	}
	for (uint32_t axis = 0; axis < rank; axis++) {
		if (contracted_mask >> axis & 1) {
			continue;
		}
		*free_order++ = axis;
		shape.sizes[is_second] *= operand->shape.sizes[axis];
		if (!ocl_shape_insert_axis(result_shape, result_shape->rank, operand->shape.sizes[axis])) {
			return NULL;
		}
	}

	ocl_node *matrix = ocl_node_permute(operand, order);
	ocl_node_assign(&matrix, ocl_node_reshape(matrix, &shape));
	return matrix;
}

ocl_node *ocl_tensordot(ocl_node *a, ocl_node *b, const uint32_t *a_axes, const uint32_t *b_axes, uint32_t axis_count)
{
	ocl_shape shape = {0};

	for (uint32_t i = 0; i < axis_count; i++) {
		if (a->shape.sizes[a_axes[i]] != b->shape.sizes[b_axes[i]]) {
			zend_value_error(
				"Cannot contract axis %u of the shape %s with axis %u of the shape %s: the sizes must match", a_axes[i],
				ocl_shape_format(&a->shape).text, b_axes[i], ocl_shape_format(&b->shape).text);
			return NULL;
		}
	}

	ocl_node *a_matrix = reshape_to_matrix(a, a_axes, axis_count, false, &shape);
	ocl_node *result = a_matrix != NULL ? reshape_to_matrix(b, b_axes, axis_count, true, &shape) : NULL;
	ocl_node_assign(
		&result, result != NULL && ocl_shape_check_element_count(&shape) ? ocl_matmul(a_matrix, result) : NULL);
	ocl_node_assign(&result, ocl_node_reshape(result, &shape));
	ocl_node_release(a_matrix);
	return result;
}
