/* Chooses a GEMM kernel's compile-time configuration, and the sizes of its tasks. */

#ifndef OCL_ARRAY_BACKEND_GEMM_GEMM_CONFIG_H
#define OCL_ARRAY_BACKEND_GEMM_GEMM_CONFIG_H

#include "array/backend/gemm/gemm_params.h"
#include "array/codegen/emitter.h"

/* The width of the strips that gemm_pack.cl writes */
#define OCL_GEMM_STRIP_BYTES 64

/* The values of the kernels' macros of the same names */
typedef struct {
	uint32_t group_size;
	uint32_t tile_m, tile_n, tile_k;
	uint32_t blocks_m, blocks_n;
	uint32_t buffer_count;
	uint32_t uses_warpgroups;
} ocl_gemm_config;

/* Returns the kernels' ELEMENT. Integer products have 8-bit operands, and are summed in 32 bits within each partition
 * of k. A CPU multiplies those faster as floats. */
static inline ocl_dtype ocl_gemm_get_sum_type(const ocl_node *product)
{
	return ocl_dtype_is_floating(product->type)        ? product->type
		: ocl_get_capabilities(product->queue)->is_cpu ? OCL_FLOAT
													   : OCL_INT;
}

#define OCL_GEMM_MAX_SEQUENCE_LENGTH 512

/* Returns the size that stands for `size` wherever a kernel is chosen. A sequence is either short or long, so that one
 * input of each kind compiles the kernels for all lengths. */
static inline size_t ocl_gemm_get_size_class(size_t size)
{
	return size <= 64 ? 32 : size <= OCL_GEMM_MAX_SEQUENCE_LENGTH ? 256 : size;
}

/* The size classes of one partition of k. The batch axes that `b` lacks count as rows. A GPU's configuration determines
 * the order of summation, so it depends on these and never on layouts. */
typedef struct {
	size_t matrix_count, m, n, k;
} ocl_gemm_sizes;

ocl_gemm_sizes ocl_gemm_classify_sizes(const ocl_node *product);

/* Separate tasks sum the partitions of k. There is one, unless the result is too small to occupy the device or an
 * integer sum could overflow. */
size_t ocl_gemm_get_k_per_task(const ocl_node *product);
size_t ocl_gemm_count_partitions(const ocl_node *product);

/* Estimates a GPU's time for `product`. `load_cost` is that of copying one element to local memory, in
 * multiplications. */
double ocl_gemm_estimate_cost(
	const ocl_node *product, const ocl_gemm_sizes *sizes, const ocl_gemm_config *config, uint32_t load_cost);

/* For gemm_cpu.cl, which has one configuration for each device and type. `matrix_count` counts each partition of k.
 * Sets the sizes of the tasks and panels in `params`, and `scratch_bytes` to the local memory that they need. */
ocl_gemm_config ocl_gemm_configure_cpu(
	const ocl_node *product, size_t matrix_count, ocl_gemm_params *params, size_t *scratch_bytes);

/* For gemm_tiled.cl */
ocl_gemm_config ocl_gemm_configure_tiled(const ocl_node *product, size_t max_group_size);

/* For gemm_mma.cl */
bool ocl_gemm_should_use_mma(const ocl_node *product);
ocl_gemm_config ocl_gemm_configure_mma(const ocl_node *product);

/* Emits the kernel's body. An operand is k-major unless its rows are adjacent in memory. */
void ocl_gemm_emit_mma(
	ocl_emitter *emitter, const ocl_node *product, const ocl_gemm_config *config, const bool is_k_major[2]);

#endif
