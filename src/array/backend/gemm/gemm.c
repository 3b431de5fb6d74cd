/* Implements the matmul primitive: selects a GEMM kernel, a BLAS library or the fused reduction. */

#include "array/graph/primitives/matmul.h"
#include "array/backend/gemm/blas.h"
#include "array/backend/gemm/gemm_config.h"
#include "array/backend/gemm/gemm_fused.h"
#include "array/backend/gemm/gemm_kernel.h"
#include "array/backend/primitives.h"
#include "array/graph/expression.h"

/* With one column or one row, a tile is mostly padding, and the reduction reads the matrix faster. The limits exceed
 * the sizes of a transformer's products for a sequence of length 1, which must share the kernels of other lengths. */
#define MAX_SINGLE_COLUMN_M 64
#define MAX_VECTOR_K 4096
#define MAX_SINGLE_ROW_ELEMENTS ((size_t) 1 << 22)

/* A task takes at least one matrix, which wastes a GPU's work-group on a tiny one */
#define MAX_TINY_RESULT_ELEMENTS 64
#define MAX_TINY_MULTIPLICATIONS 8192
#define MAX_TINY_MATRIX_COUNT 4096

static bool is_matrix_vector_product(const ocl_shape *shape, size_t k)
{
	size_t m = ocl_matrix_get_row_count(shape), n = ocl_matrix_get_column_count(shape);

	return (n == 1 && (m > MAX_SINGLE_COLUMN_M || k > MAX_VECTOR_K))
		|| (m == 1 && (k > MAX_VECTOR_K || n > MAX_SINGLE_ROW_ELEMENTS / k));
}

/* The choice determines the order of summation, so it depends on shapes and never on layouts. */
static bool should_use_reduction(const ocl_node *a, const ocl_node *b, ocl_dtype type, const ocl_shape *shape)
{
	const ocl_shape *b_shape = &b->shape;
	size_t result_size = ocl_matrix_get_row_count(shape) * ocl_matrix_get_column_count(shape);
	size_t b_size = ocl_matrix_get_row_count(b_shape) * ocl_matrix_get_column_count(b_shape);
	bool is_tiny =
		result_size <= MAX_TINY_RESULT_ELEMENTS || b_size * ocl_matrix_get_row_count(shape) <= MAX_TINY_MULTIPLICATIONS;

	return (!ocl_dtype_is_floating(type) && MAX(a->type, b->type) > OCL_UCHAR)
		|| shape->rank > OCL_GEMM_MAX_BATCH_RANK + 2
		|| is_matrix_vector_product(shape, ocl_matrix_get_row_count(b_shape))
		|| (!ocl_get_capabilities(a->queue)->is_cpu && is_tiny
			&& ocl_shape_get_element_count(b_shape) / b_size > MAX_TINY_MATRIX_COUNT);
}

static ocl_node *create_product(ocl_node *a, ocl_node *b, ocl_dtype type, const ocl_shape *result_shape)
{
	return ocl_node_create(OCL_OP_MATMUL, type, result_shape, (ocl_node *[]){a, b}, 2);
}

/* The kernels widen 8-bit integers and narrow floats as they read them. */
static ocl_node *convert_operand(ocl_node *operand, ocl_dtype type)
{
	return operand->type <= OCL_UCHAR || ocl_dtype_is_narrow_float(operand->type) ? ocl_node_retain(operand)
																				  : ocl_astype(operand, type);
}

ocl_node *ocl_multiply_matrices(
	ocl_node *a, ocl_node *b, ocl_dtype type, const ocl_shape *result_shape, bool has_vector_operand)
{
	if (a == NULL || b == NULL) {
		return NULL;
	}

	size_t k = ocl_matrix_get_column_count(&a->shape);
	if (k == 0 || ocl_shape_get_element_count(result_shape) == 0) {
		return ocl_node_create_constant(type, 0, result_shape, a->queue);
	}
	if ((has_vector_operand || is_matrix_vector_product(result_shape, k))
		&& ocl_gemm_fits_one_reduction(result_shape, k)) {
		return ocl_gemm_build_reduction(a, b, type, result_shape);
	}
	/* The reduction converts its operands as it reads them */
	if (should_use_reduction(a, b, type, result_shape)) {
		return create_product(a, b, type, result_shape);
	}

	ocl_node *converted_a = convert_operand(a, type);
	ocl_node *converted_b = converted_a != NULL ? convert_operand(b, type) : NULL;
	ocl_node *product = create_product(converted_a, converted_b, type, result_shape);
	ocl_node_release(converted_a);
	ocl_node_release(converted_b);
	return product;
}

static bool uses_reduction(const ocl_node *product)
{
	return should_use_reduction(product->inputs[0], product->inputs[1], product->type, &product->shape);
}

static bool uses_blas(const ocl_node *product)
{
	return product->inputs[0]->type == product->type && product->inputs[1]->type == product->type
		&& !ocl_gemm_should_use_mma(product)
		&& ocl_should_use_blas(product->queue, ocl_matrix_get_row_count(&product->shape),
			ocl_matrix_get_column_count(&product->shape), ocl_matmul_get_inner_size(product));
}

bool ocl_matmul_can_fuse_epilogue(const ocl_node *product)
{
	return !uses_reduction(product) && !uses_blas(product) && ocl_gemm_count_partitions(product) == 1;
}

bool ocl_run_matmul(ocl_primitive_call *call)
{
	const ocl_node *product = call->node;
	ocl_node *a = call->inputs[0], *b = call->inputs[1], **result = &call->results[0];

	if (call->group != NULL) {
		return ocl_gemm_run_with_epilogue(product, call->inputs, call->group);
	}
	if (uses_reduction(product)) {
		*result = ocl_gemm_run_fused(a, b, product->type, &product->shape);
	} else if (!uses_blas(product) || ocl_blas_multiply(a, b, &product->shape, result) == OCL_BLAS_UNUSABLE) {
		*result = ocl_gemm_run(product, call->inputs);
	}
	return *result != NULL;
}
