/* The tile configurations of gemm_tiled.cl. */

#include "array/backend/gemm/gemm_config.h"

/* The cost of copying one element to local memory, in multiplications */
#define LOAD_COST 27

/* The elements of padding for each k of the two local tiles, at most */
#define PADDING_PER_K 8

/* group_size, tile_m, tile_n, tile_k, blocks_m, blocks_n, buffer_count, uses_warpgroups. A work-item with 2 x 2 blocks
 * has about 140 registers, so a smaller work-group lets several share a compute unit and hide each other's epilogues.
 */
static const ocl_gemm_config configs[] = {
	{128, 64, 128, 8, 2, 2, 2, false},
	{256, 64, 64, 16, 1, 1, 2, false},
	{256, 128, 32, 32, 1, 1, 1, false},
	{256, 32, 128, 32, 1, 1, 1, false},
	{128, 64, 16, 32, 1, 1, 1, false},
	{64, 64, 16, 16, 1, 1, 1, false},
	{256, 32, 32, 64, 1, 1, 1, false},
	{256, 16, 16, 128, 1, 1, 1, false},
	{256, 8, 8, 256, 1, 1, 1, false},
};

/* For a device or kernel whose work-groups or local memory are too small for all of the above, the best first */
static const ocl_gemm_config fallback_configs[] = {
	{64, 32, 32, 16, 1, 1, 1, false},
	{1, 4, 4, 4, 1, 1, 1, false},
};

static size_t get_local_element_count(const ocl_gemm_config *config)
{
	size_t tile_elements = (size_t) config->tile_k * (config->tile_m + config->tile_n + PADDING_PER_K);

	return MAX(config->buffer_count * tile_elements, (size_t) 16 * config->group_size);
}

ocl_gemm_config ocl_gemm_configure_tiled(const ocl_node *product, size_t max_group_size)
{
	const ocl_gemm_sizes sizes = ocl_gemm_classify_sizes(product);
	size_t max_element_count =
		product->queue->device->local_memory / ocl_dtype_get_size(ocl_gemm_get_sum_type(product));
	const ocl_gemm_config *best_config = &fallback_configs[max_group_size < fallback_configs[0].group_size];
	double min_cost = INFINITY;

	for (const ocl_gemm_config *config = configs; config < configs + OCL_COUNT(configs); config++) {
		double cost = ocl_gemm_estimate_cost(product, &sizes, config, LOAD_COST);

		if (cost < min_cost && config->group_size <= max_group_size
			&& get_local_element_count(config) <= max_element_count) {
			best_config = config;
			min_cost = cost;
		}
	}
	return *best_config;
}
