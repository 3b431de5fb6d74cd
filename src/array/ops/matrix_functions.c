#include "array/ops/matrix_functions.h"
#include "array/graph/expression.h"
#include "array/graph/primitives/matmul.h"
#include "array/graph/view.h"
#include "array/ops/concatenate.h"
#include "array/ops/grid.h"
#include "array/ops/matmul.h"
#include "array/ops/reductions.h"
#include "array/ops/shape.h"

ocl_node *ocl_trace(ocl_node *a, int64_t offset)
{
	uint32_t row_axis = a->shape.rank - 2;
	ocl_node *result = ocl_diagonal(a, offset, row_axis, row_axis + 1);

	ocl_node_assign(&result, result != NULL ? ocl_reduce_sum(result, row_axis) : NULL);
	return result;
}

ocl_node *ocl_matrix_power(ocl_node *a, uint64_t exponent)
{
	ocl_dtype type = ocl_dtype_is_integer(a->type) ? ocl_dtype_get_sum_type(a->type) : a->type;
	ocl_node *result;

	if (exponent == 0) {
		size_t order = ocl_matrix_get_row_count(&a->shape);

		result = ocl_eye(order, order, 0, type, a->queue);
		ocl_node_assign(&result, ocl_node_broadcast(result, &a->shape));
		return result;
	}
	if (exponent == 1) {
		return ocl_astype(a, type);
	}
	result = ocl_matrix_power(a, exponent / 2);
	ocl_node_assign(&result, ocl_matmul(result, result));
	if (exponent % 2 == 1) {
		ocl_node_assign(&result, ocl_matmul(result, a));
	}
	return result;
}

static ocl_node *multiply_components(ocl_node *a, size_t a_index, ocl_node *b, size_t b_index)
{
	ocl_node *left = ocl_node_slice(a, a->shape.rank - 1, a_index % 3, 1, 1);
	ocl_node *result = ocl_node_slice(b, b->shape.rank - 1, b_index % 3, 1, 1);

	ocl_node_assign(&result, ocl_apply_binary(OCL_OP_mul, left, result));
	ocl_node_release(left);
	return result;
}

ocl_node *ocl_cross(ocl_node *a, ocl_node *b)
{
	ocl_autorelease_pool pool = {0};
	ocl_node *components[3];
	ocl_shape shape = a->shape;

	if (!ocl_shape_broadcast(&shape, &b->shape)) {
		return NULL;
	}
	for (size_t i = 0; i < OCL_COUNT(components); i++) {
		ocl_node *minuend = ocl_autorelease(&pool, multiply_components(a, i + 1, b, i + 2));
		ocl_node *subtrahend = minuend != NULL ? ocl_autorelease(&pool, multiply_components(a, i + 2, b, i + 1)) : NULL;

		components[i] = ocl_autorelease(&pool, ocl_apply_binary(OCL_OP_sub, minuend, subtrahend));
		if (components[i] == NULL) {
			return ocl_autorelease_pool_drain(&pool, NULL);
		}
	}
	return ocl_autorelease_pool_drain(&pool, ocl_concatenate(components, OCL_COUNT(components), shape.rank - 1));
}
