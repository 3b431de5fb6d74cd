#include "array/backend/gemm/gemm_fused.h"
#include "array/graph/expression.h"
#include "array/graph/primitives/matmul.h"
#include "array/graph/primitives/reduce.h"
#include "array/graph/materialize.h"
#include "array/graph/view.h"

/* A reduction allocates one partial sum for about this many products, so a large one is split into chunks */
#define PRODUCTS_PER_PARTIAL 256
#define MAX_PARTIALS ((size_t) 1 << 24)

/* The minimum size of an axis that fills the reduction's vectors */
#define MIN_VECTORIZED_SIZE 64

static ocl_node *sum_products(ocl_node *products, const ocl_reducer *reducer);

bool ocl_gemm_fits_one_reduction(const ocl_shape *result_shape, size_t k)
{
	size_t sum_count = ocl_shape_get_element_count(result_shape);

	return sum_count == 1 || k / PRODUCTS_PER_PARTIAL <= MAX(MAX_PARTIALS / sum_count, 2);
}

/* Reduces `products` into `sums` in about `chunk_count` slices of the longest axis of `sums`. */
static bool sum_in_chunks(ocl_node *products, ocl_node *sums, size_t chunk_count, const ocl_reducer *reducer)
{
	uint32_t axis = ocl_shape_find_longest_axis(&sums->shape);
	uint32_t products_axis = axis + (axis + 1 == sums->shape.rank);
	size_t size = sums->shape.sizes[axis];
	size_t length = MAX(size / chunk_count, 1);
	bool has_succeeded = true;

	for (size_t start = 0; has_succeeded && start < size; start += length) {
		length = MIN(length, size - start);

		ocl_node *chunk = ocl_node_slice(products, products_axis, start, length, 1);
		ocl_node *chunk_sums = sum_products(chunk, reducer);
		ocl_node_release(chunk);

		ocl_node *destination = chunk_sums != NULL ? ocl_node_slice(sums, axis, start, length, 1) : NULL;
		has_succeeded = destination != NULL && ocl_node_write(destination, chunk_sums);
		ocl_node_release(chunk_sums);
		ocl_node_release(destination);
	}
	return has_succeeded;
}

/* Sums `products`, which has the shape [..., m, k, n] or is NULL, along k. */
static ocl_node *sum_products(ocl_node *products, const ocl_reducer *reducer)
{
	if (products == NULL) {
		return NULL;
	}

	ocl_shape shape = products->shape;
	uint32_t k_axis = shape.rank - 2;
	ocl_shape_remove_axis(&shape, k_axis);

	if (ocl_gemm_fits_one_reduction(&shape, products->shape.sizes[k_axis])) {
		return ocl_reduce(products, k_axis, reducer);
	}

	size_t partial_count = ocl_node_get_element_count(products) / PRODUCTS_PER_PARTIAL;
	ocl_node *sums = ocl_node_allocate(ocl_get_reduced_type(reducer, products->type), &shape, products->queue);
	if (sums != NULL && !sum_in_chunks(products, sums, partial_count / MAX_PARTIALS + 1, reducer)) {
		ocl_node_release(sums);
		return NULL;
	}
	return sums;
}

/* Broadcasts `operand` to the batch axes of `result_shape`, and merges those into one axis. */
static ocl_node *flatten_batch(ocl_node *operand, const ocl_shape *result_shape)
{
	ocl_shape shape = *result_shape;
	ocl_shape flat_shape = {
		3, {1, ocl_matrix_get_row_count(&operand->shape), ocl_matrix_get_column_count(&operand->shape)}};

	shape.rank -= 2;
	flat_shape.sizes[0] = ocl_shape_get_element_count(&shape);
	shape.sizes[shape.rank++] = flat_shape.sizes[1];
	shape.sizes[shape.rank++] = flat_shape.sizes[2];

	ocl_node *broadcast = ocl_shape_check_element_count(&shape) ? ocl_node_broadcast(operand, &shape) : NULL;
	ocl_node *flattened = ocl_node_reshape(broadcast, &flat_shape);
	ocl_node_release(broadcast);
	return flattened;
}

/* Converts `operand` to `type`, and inserts an axis of size 1 before its last `trailing_axis_count` axes. */
static ocl_node *expand_operand(
	ocl_node *operand, ocl_dtype type, const ocl_shape *result_shape, uint32_t trailing_axis_count)
{
	ocl_autorelease_pool pool = {0};

	/* The products have one axis more than the result */
	if (result_shape->rank == OCL_MAX_RANK
		&& (operand = ocl_autorelease(&pool, flatten_batch(operand, result_shape))) == NULL) {
		return NULL;
	}

	ocl_shape shape = operand->shape;
	ocl_shape_insert_axis(&shape, shape.rank - trailing_axis_count, 1);
	return ocl_autorelease_pool_drain(
		&pool, ocl_astype(ocl_autorelease(&pool, ocl_node_reshape(operand, &shape)), type));
}

ocl_node *ocl_gemm_build_reduction(ocl_node *a, ocl_node *b, ocl_dtype type, const ocl_shape *result_shape)
{
	/* Products of 8-bit integers have 16 significant bits. They are summed in 32 bits, which is several times as fast,
	 * and each partial sum is widened to 64. */
	bool has_8bit_operands =
		(type == OCL_LONG || type == OCL_ULONG) && ocl_dtype_get_size(a->type) == 1 && ocl_dtype_get_size(b->type) == 1;
	ocl_dtype product_type = !has_8bit_operands ? type : type == OCL_LONG ? OCL_INT : OCL_UINT;
	ocl_node *left = expand_operand(a, product_type, result_shape, 0);
	ocl_node *right = left != NULL ? expand_operand(b, product_type, result_shape, 2) : NULL;
	ocl_node *products = ocl_apply_binary(OCL_OP_mul, left, right);

	ocl_node_release(left);
	ocl_node_release(right);

	ocl_node *sums =
		sum_products(products, &(ocl_reducer){.op = OCL_OP_add, .allows_any_order = true, .widens = has_8bit_operands});
	ocl_node_release(products);
	return sums;
}

/* Swaps the last two axes of `node`, which may be NULL. */
static ocl_node *transpose_matrices(ocl_node *node)
{
	uint32_t axes[OCL_MAX_RANK];

	if (node == NULL) {
		return NULL;
	}
	for (uint32_t axis = 0, rank = node->shape.rank; axis < rank; axis++) {
		axes[axis] = axis + 2 < rank ? axis : 2 * rank - 3 - axis;
	}
	return ocl_node_permute(node, axes);
}

/* Copies a buffer node whose last axis is strided to a contiguous buffer. Returns false for NULL. */
static bool make_rows_contiguous(ocl_node *node)
{
	return node != NULL && (node->layout.strides[node->shape.rank - 1] == 1 || ocl_node_materialize(node));
}

/* Computes a * b as transpose(transpose(b) * transpose(a)), so that the vectors run along m. */
static ocl_node *multiply_transposes(ocl_node *a, ocl_node *b, ocl_dtype type, const ocl_shape *result_shape)
{
	ocl_node *left = transpose_matrices(b);
	ocl_node *right = left != NULL ? transpose_matrices(a) : NULL;
	ocl_node *transposed_result = right != NULL ? ocl_gemm_build_reduction(left, right, type, result_shape) : NULL;

	ocl_node_release(left);
	ocl_node_release(right);

	ocl_node *result = transpose_matrices(transposed_result);
	ocl_node_release(transposed_result);
	return result;
}

/* Multiplies by a column-major copy of `b`, so that the vectors run along k. */
static ocl_node *multiply_by_column_major(ocl_node *a, ocl_node *b, ocl_dtype type, const ocl_shape *result_shape)
{
	ocl_node *transposed_b = transpose_matrices(b);
	ocl_node *column_major_b = make_rows_contiguous(transposed_b) ? transpose_matrices(transposed_b) : NULL;

	ocl_node_release(transposed_b);

	ocl_node *result = column_major_b != NULL ? ocl_gemm_build_reduction(a, column_major_b, type, result_shape) : NULL;
	ocl_node_release(column_major_b);
	return result;
}

/* Vector loads need a long axis along which the operands are contiguous. If only one of k and n is long, a large m
 * amortizes a copy of `b` in the matching layout. */
ocl_node *ocl_gemm_run_fused(ocl_node *a, ocl_node *b, ocl_dtype type, const ocl_shape *result_shape)
{
	size_t m = ocl_matrix_get_row_count(result_shape);
	size_t n = ocl_matrix_get_column_count(result_shape);
	bool has_long_k = ocl_matrix_get_column_count(&a->shape) >= MIN_VECTORIZED_SIZE;
	bool has_long_n = n >= MIN_VECTORIZED_SIZE;

	if (m < MIN_VECTORIZED_SIZE || n <= 1 || has_long_k == has_long_n) {
		return ocl_gemm_build_reduction(a, b, type, result_shape);
	}
	if (has_long_n) {
		return make_rows_contiguous(b) ? ocl_gemm_build_reduction(a, b, type, result_shape) : NULL;
	}

	bool is_a_column_major = a->layout.strides[a->shape.rank - 2] == 1;
	return is_a_column_major ? multiply_transposes(a, b, type, result_shape)
							 : multiply_by_column_major(a, b, type, result_shape);
}
