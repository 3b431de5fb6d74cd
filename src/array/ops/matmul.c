#include "array/ops/matmul.h"
#include "array/graph/expression.h"
#include "array/graph/primitives/matmul.h"
#include "array/graph/view.h"
#include "array/ops/complex.h"
#include "array/graph/primitives/reduce.h"

static bool check_operand_shapes(const ocl_shape *a, const ocl_shape *b, bool allows_batches)
{
	const char *violated_rule = NULL;

	if (MIN(a->rank, b->rank) == 0) {
		violated_rule = "each operand must have at least one axis; use * for a scalar";
	} else if (!allows_batches && MAX(a->rank, b->rank) > 2) {
		violated_rule = "dot() takes vectors and matrices; use matmul() for batches";
	} else if (a->sizes[a->rank - 1] != b->sizes[b->rank - MIN(b->rank, 2)]) {
		violated_rule = "the inner dimensions must match";
	}
	if (violated_rule != NULL) {
		zend_value_error("Cannot multiply the shapes %s and %s: %s", ocl_shape_format(a).text, ocl_shape_format(b).text,
			violated_rule);
	}
	return violated_rule == NULL;
}

/* Inserts an axis of size 1 at `axis` if `operand` is a vector. */
static ocl_node *promote_to_matrix(ocl_node *operand, uint32_t axis)
{
	if (operand->shape.rank > 1) {
		return ocl_node_retain(operand);
	}

	ocl_shape shape = operand->shape;
	ocl_shape_insert_axis(&shape, axis, 1);
	return ocl_node_reshape(operand, &shape);
}

static bool infer_result_shape(const ocl_shape *a, const ocl_shape *b, ocl_shape *result)
{
	ocl_shape b_batch = *b;

	*result = *a;
	result->rank -= 2;
	b_batch.rank -= 2;
	if (!ocl_shape_broadcast(result, &b_batch)) {
		return false;
	}
	result->sizes[result->rank++] = ocl_matrix_get_row_count(a);
	result->sizes[result->rank++] = ocl_matrix_get_column_count(b);
	return ocl_shape_check_element_count(result);
}

static ocl_dtype infer_result_type(ocl_dtype a, ocl_dtype b)
{
	ocl_dtype common_type = ocl_dtype_promote(a, b);

	return common_type <= OCL_ULONG ? ocl_dtype_get_sum_type(common_type) : common_type;
}

static ocl_node *multiply_real_matrices(ocl_node *a, ocl_node *b, const ocl_shape *shape, ocl_dtype type)
{
	return ocl_multiply_matrices(a, b, type, shape, false);
}

/* Sums the products in one pass over the matrix. `a` or `b` is a vector. */
static ocl_node *multiply_complex_vector(ocl_node *a, ocl_node *b)
{
	bool is_b_matrix = b->shape.rank > 1;
	ocl_node *result = is_b_matrix ? promote_to_matrix(a, 1) : ocl_node_retain(a);

	ocl_node_assign(&result, ocl_apply_binary(OCL_OP_mul, result, b));
	ocl_node_assign(&result,
		ocl_reduce(result, MAX(a->shape.rank, b->shape.rank) - 1 - is_b_matrix,
			&(ocl_reducer){.op = OCL_OP_add, .allows_any_order = true}));
	return result;
}

static ocl_node *multiply_operands(ocl_node *a, ocl_node *b, bool allows_batches)
{
	if (a == NULL || b == NULL || !ocl_check_same_context(a, b)
		|| !check_operand_shapes(&a->shape, &b->shape, allows_batches)) {
		return NULL;
	}

	ocl_dtype type = infer_result_type(a->type, b->type);
	bool has_vector_operand = MIN(a->shape.rank, b->shape.rank) == 1;
	if (ocl_dtype_is_complex(type) && has_vector_operand) {
		return multiply_complex_vector(a, b);
	}

	ocl_autorelease_pool pool = {0};
	ocl_node *a_matrix = ocl_autorelease(&pool, promote_to_matrix(a, 0));
	ocl_node *b_matrix = a_matrix != NULL ? ocl_autorelease(&pool, promote_to_matrix(b, 1)) : NULL;
	ocl_shape shape;
	if (b_matrix == NULL || !infer_result_shape(&a_matrix->shape, &b_matrix->shape, &shape)) {
		return ocl_autorelease_pool_drain(&pool, NULL);
	}

	ocl_dtype accumulator_type = ocl_dtype_is_narrow_float(type) ? OCL_FLOAT : type;
	ocl_node *product = ocl_autorelease(&pool,
		ocl_dtype_is_complex(type)
			? ocl_multiply_by_parts(multiply_real_matrices, a_matrix, b_matrix, &shape, type)
			: ocl_multiply_matrices(a_matrix, b_matrix, accumulator_type, &shape, has_vector_operand));
	ocl_node *converted = ocl_autorelease(&pool, ocl_astype(product, type));

	if (a->shape.rank == 1) {
		ocl_shape_remove_axis(&shape, shape.rank - 2);
	}
	shape.rank -= b->shape.rank == 1;
	return ocl_autorelease_pool_drain(&pool, ocl_node_reshape(converted, &shape));
}

ocl_node *ocl_matmul(ocl_node *a, ocl_node *b)
{
	return multiply_operands(a, b, true);
}

ocl_node *ocl_dot(ocl_node *a, ocl_node *b)
{
	return multiply_operands(a, b, false);
}
