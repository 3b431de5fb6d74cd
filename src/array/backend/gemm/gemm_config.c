/* The partitions of k, and the cost model that the GPU kernels share. */

#include "array/backend/gemm/gemm_config.h"
#include "array/graph/primitives/matmul.h"
#include "util/integer_math.h"

/* Up to this k, the reduction of the partitions would cost more than they save */
#define MAX_UNPARTITIONED_K 4096
#define PARTITION_GRANULARITY 256

/* The partial sums that keep one compute unit busy */
#define PARTIAL_SUMS_PER_COMPUTE_UNIT 32768

#define MAX_THIN_SIZE 16

/* This many products of 8-bit integers fit an int */
#define MAX_INTEGER_K 32768

size_t ocl_gemm_get_k_per_task(const ocl_node *product)
{
	size_t m = ocl_matrix_get_row_count(&product->shape), n = ocl_matrix_get_column_count(&product->shape);
	size_t k = ocl_matmul_get_inner_size(product);

	if (k <= MAX_UNPARTITIONED_K) {
		return k;
	}

	size_t sum_count =
		ocl_node_get_element_count(product) / (m * n) * ocl_gemm_get_size_class(m) * ocl_gemm_get_size_class(n);
	size_t partition_count =
		ocl_get_capabilities(product->queue)->compute_units * PARTIAL_SUMS_PER_COMPUTE_UNIT / sum_count;
	size_t k_per_task =
		partition_count > 1 ? ocl_ceil_div(k, partition_count * PARTITION_GRANULARITY) * PARTITION_GRANULARITY : k;
	return ocl_dtype_is_floating(product->type) ? k_per_task : MIN(k_per_task, MAX_INTEGER_K);
}

size_t ocl_gemm_count_partitions(const ocl_node *product)
{
	return ocl_ceil_div(ocl_matmul_get_inner_size(product), ocl_gemm_get_k_per_task(product));
}

/* A product with more rows than a sequence has needs no shared kernel, so a thin n or k has a class of its own. */
static size_t classify_n_or_k(size_t size, size_t m)
{
	return size <= MAX_THIN_SIZE && m > OCL_GEMM_MAX_SEQUENCE_LENGTH ? MAX_THIN_SIZE : ocl_gemm_get_size_class(size);
}

ocl_gemm_sizes ocl_gemm_classify_sizes(const ocl_node *product)
{
	const ocl_shape *shape = &product->shape, *b_shape = &product->inputs[1]->shape;
	ocl_gemm_sizes sizes = {
		.matrix_count = ocl_gemm_count_partitions(product),
		.m = ocl_gemm_get_size_class(ocl_matrix_get_row_count(shape)),
		.n = classify_n_or_k(ocl_matrix_get_column_count(shape), ocl_matrix_get_row_count(shape)),
		.k = classify_n_or_k(ocl_gemm_get_k_per_task(product), ocl_matrix_get_row_count(shape)),
	};
	bool is_b_constant = true;

	for (uint32_t depth = 3; depth <= shape->rank; depth++) {
		is_b_constant &= depth > b_shape->rank || b_shape->sizes[b_shape->rank - depth] == 1;
		*(is_b_constant ? &sizes.m : &sizes.matrix_count) *= shape->sizes[shape->rank - depth];
	}
	return sizes;
}

double ocl_gemm_estimate_cost(
	const ocl_node *product, const ocl_gemm_sizes *sizes, const ocl_gemm_config *config, uint32_t load_cost)
{
	size_t tile_count =
		sizes->matrix_count * ocl_ceil_div(sizes->m, config->tile_m) * ocl_ceil_div(sizes->n, config->tile_n);
	size_t padded_k = ocl_round_up(sizes->k, config->tile_k);

	return (double) ocl_ceil_div(tile_count, ocl_get_capabilities(product->queue)->compute_units) * (double) padded_k
		* (config->tile_m * config->tile_n + load_cost * (config->tile_m + config->tile_n));
}
