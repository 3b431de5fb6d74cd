/* The tile configurations of gemm_mma.cl. */

#include "array/backend/gemm/gemm_config.h"
#include "array/backend/mma/mma.h"
#include "array/graph/primitives/matmul.h"

extern const char ocl_kernel_source_gemm_mma_results[];
extern const char ocl_kernel_source_gemm_mma[];

/* A split product of up to this m, n or k is limited by memory, and gemm_tiled.cl divides it more finely */
#define MAX_UNSPLIT_SIZE 64
#define MIN_SPLIT_SUMS_PER_COMPUTE_UNIT 1024

/* The cost of copying one element to local memory, in multiplications */
static const uint32_t load_costs[] = {
	[OCL_MMA_INT8] = 64,
	[OCL_MMA_NARROW] = 64,
	[OCL_MMA_SPLIT] = 24,
	[OCL_MMA_DOUBLE] = 16,
};

/* A configuration is group_size, tile_m, tile_n, tile_k, blocks_m, blocks_n, buffer_count and uses_warpgroups. Without
 * warpgroups, the buffers fit in 48 KiB. */
static const struct {
	ocl_mma_mode mode;
	ocl_gemm_config config;
	float relative_cost;
	uint32_t min_k; /* a work-group that fills a compute unit cannot overlap its epilogue with another's products */
} candidates[] = {
	{OCL_MMA_INT8, {128, 128, 128, 64, 4, 8, 3, false}, 1, 0},
	{OCL_MMA_INT8, {128, 64, 64, 128, 2, 4, 3, false}, 1, 0},
	{OCL_MMA_INT8, {128, 32, 32, 256, 1, 2, 3, false}, 1, 0},
	{OCL_MMA_NARROW, {256, 128, 256, 64, 1, 32, 4, true}, 0.8F, 2048},
	{OCL_MMA_NARROW, {256, 128, 128, 64, 1, 16, 3, true}, 0.8F, 0},
	{OCL_MMA_NARROW, {128, 128, 128, 32, 4, 8, 3, false}, 1, 0},
	{OCL_MMA_NARROW, {128, 128, 32, 64, 2, 4, 2, false}, 1, 0},
	{OCL_MMA_NARROW, {128, 64, 64, 64, 2, 4, 3, false}, 1, 0},
	{OCL_MMA_NARROW, {128, 32, 32, 128, 1, 2, 3, false}, 1, 0},
	{OCL_MMA_NARROW, {32, 32, 32, 32, 2, 4, 2, false}, 3, 0},
	{OCL_MMA_SPLIT, {256, 128, 128, 32, 1, 16, 2, true}, 0.8F, 0},
	{OCL_MMA_SPLIT, {128, 64, 128, 32, 1, 16, 2, true}, 0.8F, 0},
	{OCL_MMA_SPLIT, {128, 128, 64, 16, 4, 4, 2, false}, 1, 0},
	{OCL_MMA_SPLIT, {128, 64, 64, 32, 2, 4, 2, false}, 1, 0},
	{OCL_MMA_DOUBLE, {128, 128, 64, 16, 4, 4, 2, false}, 1, 0},
	{OCL_MMA_DOUBLE, {128, 64, 64, 16, 2, 4, 3, false}, 1, 0},
	{OCL_MMA_DOUBLE, {128, 32, 32, 32, 1, 2, 3, false}, 1, 0},
};

static ocl_mma_mode select_mode(const ocl_node *product)
{
	return ocl_select_mma_mode(
		ocl_get_capabilities(product->queue), product->inputs[0]->type, product->inputs[1]->type);
}

bool ocl_gemm_should_use_mma(const ocl_node *product)
{
	ocl_mma_mode mode = select_mode(product);

	if (mode != OCL_MMA_SPLIT) {
		return mode != OCL_MMA_NONE;
	}

	const ocl_gemm_sizes sizes = ocl_gemm_classify_sizes(product);
	return MIN(MIN(sizes.m, sizes.n), sizes.k) > MAX_UNSPLIT_SIZE
		&& sizes.matrix_count * sizes.m * sizes.n
		>= ocl_get_capabilities(product->queue)->compute_units * MIN_SPLIT_SUMS_PER_COMPUTE_UNIT;
}

ocl_gemm_config ocl_gemm_configure_mma(const ocl_node *product)
{
	const ocl_gemm_sizes sizes = ocl_gemm_classify_sizes(product);
	ocl_mma_mode mode = select_mode(product);
	ocl_gemm_config best_config = {0};
	double min_cost = INFINITY;

	for (size_t i = 0; i < OCL_COUNT(candidates); i++) {
		const ocl_gemm_config *config = &candidates[i].config;

		if (candidates[i].mode != mode || sizes.k < candidates[i].min_k
			|| (config->uses_warpgroups && !ocl_has_warpgroup_mma(product->queue))) {
			continue;
		}

		double cost = candidates[i].relative_cost * ocl_gemm_estimate_cost(product, &sizes, config, load_costs[mode]);
		if (cost < min_cost) {
			best_config = *config;
			min_cost = cost;
		}
	}
	return best_config;
}

void ocl_gemm_emit_mma(
	ocl_emitter *emitter, const ocl_node *product, const ocl_gemm_config *config, const bool is_k_major[2])
{
	ocl_dtype a_type = product->inputs[0]->type, b_type = product->inputs[1]->type;
	ocl_mma_mode mode = select_mode(product);

	ocl_emit_mma(emitter, mode, a_type, b_type);
	ocl_emit_mma_tile(
		emitter, mode, "a", a_type, &(ocl_mma_tile){config->tile_m, config->tile_k, true, is_k_major[0], true});
	ocl_emit_mma_tile(
		emitter, mode, "b", b_type, &(ocl_mma_tile){config->tile_n, config->tile_k, false, is_k_major[1], true});
	ocl_emit(emitter, "%s%s", ocl_kernel_source_gemm_mma_results, ocl_kernel_source_gemm_mma);
}
