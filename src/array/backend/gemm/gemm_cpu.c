/* The register and cache blocking of gemm_cpu.cl. */

#include "array/backend/gemm/gemm_config.h"
#include "util/integer_math.h"

/* With more rows in a tile, their addresses spill from the registers. The kernel divides a tile into thirds. */
#define TILE_M 6

/* The scratch memory should stay in the L2 cache, beside the rows of `a` and the prefetched panel */
#define MAX_SCRATCH_BYTES ((size_t) 512 << 10)
#define MIN_SCRATCH_BYTES ((size_t) 32 << 10) /* what OpenCL guarantees */
#define MAX_COLUMNS_PER_PANEL 256
#define MAX_ROWS_PER_TASK 516

/* With at most this many rows, reading `b` from memory takes about as long as the multiplications */
#define MAX_STREAMING_ROWS 32

/* Fewer multiplications do not amortize waking another core */
#define MIN_MULTIPLICATIONS_PER_TASK (1 << 19)
#define TASKS_PER_COMPUTE_UNIT 4

/* Returns the least multiple of `granularity` that divides `size` into at most `part_count` parts. */
static size_t get_part_size(size_t size, size_t part_count, size_t granularity)
{
	return ocl_round_up(ocl_ceil_div(size, part_count), granularity);
}

/* A row of accumulators is one strip, which makes 12 of the 16 registers of AVX2 and 24 of the 32 of NEON. AVX-512
 * needs two strips to hide the latency of a multiplication. */
static ocl_gemm_config select_register_tile(const ocl_queue *queue, size_t element_size)
{
	const ocl_device_capabilities *capabilities = ocl_get_capabilities(queue);
	size_t strip_count = capabilities->native_vector_bytes >= OCL_GEMM_STRIP_BYTES ? 2 : 1;

	return (ocl_gemm_config){
		.group_size = 1,
		.tile_m = TILE_M,
		.tile_n = MAX(capabilities->width, strip_count * OCL_GEMM_STRIP_BYTES / element_size),
		.blocks_n = strip_count,
	};
}

/* A panel takes a quarter of the scratch memory. For streaming it is smaller, since a task waits for its first one. */
static void size_panels(const ocl_gemm_config *config, size_t scratch_size, ocl_gemm_params *params)
{
	bool is_streaming = params->m <= MAX_STREAMING_ROWS;
	size_t panel_size = scratch_size / (is_streaming ? 16 : 4);

	/* Where adjacent k are far apart in memory, a shallow panel has longer runs and touches fewer pages */
	bool is_shallow = params->a.k_stride != 1 || (is_streaming && params->b.k_stride != 1);
	size_t sum_count = is_shallow ? 1 : MAX(scratch_size / 4 / config->tile_n / OCL_GEMM_CPU_SUM_LENGTH, 1);
	size_t max_depth = MIN(sum_count * OCL_GEMM_CPU_SUM_LENGTH, OCL_GEMM_CPU_MAX_K_PER_PANEL);

	/* The kernel transposes four k at a time */
	params->k_per_panel = MIN(max_depth, ocl_round_up(params->k_per_task, 4));

	size_t max_width = MIN(panel_size / params->k_per_panel, MAX_COLUMNS_PER_PANEL) / config->tile_n * config->tile_n;
	params->columns_per_panel = MIN(MAX(max_width, config->tile_n), ocl_round_up(params->n, config->tile_n));
}

/* Divides the columns before the rows, since each range of rows packs `b` again. */
static void size_tasks(const ocl_gemm_config *config, size_t task_count, size_t max_row_count, ocl_gemm_params *params)
{
	size_t row_task_count = ocl_ceil_div(params->m, max_row_count);
	size_t column_task_count =
		MIN(ocl_ceil_div(task_count, row_task_count), ocl_ceil_div(params->n, (size_t) 2 * config->tile_n));

	row_task_count = MAX(row_task_count, task_count / column_task_count);
	params->rows_per_task = get_part_size(params->m, row_task_count, config->tile_m);
	params->columns_per_task = get_part_size(params->n, column_task_count, config->tile_n);
}

/* Returns the number of tasks for one matrix. A streaming task gets long runs of `b`, and the others balance the load.
 */
static size_t count_tasks(const ocl_queue *queue, size_t matrix_count, const ocl_gemm_params *params)
{
	size_t max_task_count =
		ocl_get_capabilities(queue)->compute_units * (params->m <= MAX_STREAMING_ROWS ? 1 : TASKS_PER_COMPUTE_UNIT);
	double cost = (double) MAX(params->m, MAX_STREAMING_ROWS / 2) * (double) params->n * (double) params->k_per_task;

	return (size_t) fmin(
		ceil(cost / MIN_MULTIPLICATIONS_PER_TASK), (double) ocl_ceil_div(max_task_count, matrix_count));
}

ocl_gemm_config ocl_gemm_configure_cpu(
	const ocl_node *product, size_t matrix_count, ocl_gemm_params *params, size_t *scratch_bytes)
{
	size_t element_size = ocl_dtype_get_size(ocl_gemm_get_sum_type(product));
	size_t local_bytes = product->queue->device->local_memory;
	size_t scratch_size = MIN(MAX(local_bytes, MIN_SCRATCH_BYTES), MAX_SCRATCH_BYTES) / element_size;
	ocl_gemm_config config = select_register_tile(product->queue, element_size);

	size_panels(&config, scratch_size, params);

	/* For each column of a panel, the scratch memory has its elements, one of padding, and a sum for each row */
	size_t max_row_count = MIN(scratch_size / params->columns_per_panel - (params->k_per_panel + 1), MAX_ROWS_PER_TASK);
	size_tasks(&config, count_tasks(product->queue, matrix_count, params), max_row_count / TILE_M * TILE_M, params);
	*scratch_bytes = params->columns_per_panel * (params->k_per_panel + 1 + params->rows_per_task) * element_size;
	return config;
}
