#include "array/backend/attention/attention_form.h"
#include "array/backend/mma/mma.h"
#include "util/integer_math.h"

extern const char ocl_kernel_source_attention_cpu[];
extern const char ocl_kernel_source_attention_mma[];
extern const char ocl_kernel_source_attention_streaming[];
extern const char ocl_kernel_source_attention_tiled[];

/* The accumulators of attention_cpu.cl take 12 of the 16 registers of AVX2 */
#define CPU_ACCUMULATOR_REGISTER_COUNT 12
#define CPU_CACHE_LINE_BYTES 64
#define CPU_MAX_KEYS_PER_BLOCK 256
#define CPU_MAX_ROWS_PER_TASK 256
#define CPU_TASKS_PER_COMPUTE_UNIT 4
/* Of the packed queries and sums of a task, and of its packed keys and values. Both stay in the L2 cache. */
#define CPU_MAX_PACKED_BYTES ((size_t) 128 << 10)

#define STREAMING_KEYS_PER_BLOCK 64

/* Four warps of attention_mma.cl have 16 rows each. Two tiles of keys and two of values fit in local memory. */
#define MMA_GROUP_SIZE 128
#define MMA_ROWS_PER_TASK 64
#define MMA_MIN_HEAD_SIZE 32
#define MMA_MAX_HEAD_SIZE 128
#define MMA_MAX_KEYS_PER_TILE 64
#define MMA_MAX_TILE_BYTES (12 << 10)

/* A work-item of attention_tiled.cl has 4 rows and 4 keys, and up to this many work-items share their rows */
#define TILED_MAX_TEAM_SIZE 8
#define TILED_MAX_VECTORS_PER_ITEM 4
/* With this group size for float, and half of it for double, the tiles fit in 32 KiB of local memory */
#define TILED_GROUP_SIZE 128
/* A smaller group wastes less on a few rows. Self-attention never selects it, and so has one kernel for all lengths. */
#define TILED_FEW_ROWS_GROUP_SIZE 32
#define TILED_MAX_FEW_ROWS 16

static size_t get_compute_size(const ocl_node *node)
{
	return ocl_dtype_get_size(ocl_dtype_get_compute_type(node->type));
}

/* Returns a multiple of `granularity` that divides `size` into about equal parts of at most about `max_size`. */
static size_t get_part_size(size_t size, size_t max_size, size_t granularity)
{
	return ocl_round_up(ocl_ceil_div(size, ocl_ceil_div(size, MAX(max_size, granularity))), granularity);
}

/* Returns the number of elements in a key and a value, each rounded up to whole vectors. */
static size_t get_padded_row_size(const ocl_attention_params *params, size_t width)
{
	return ocl_round_up(params->head_size, width) + ocl_round_up(params->value_size, width);
}

static bool is_on_cpu(const ocl_node *node, const ocl_attention_params *params)
{
	return ocl_get_capabilities(node->queue)->is_cpu;
}

static ocl_attention_config configure_cpu(const ocl_node *node, size_t max_group_size, ocl_attention_params *params)
{
	const ocl_device_capabilities *capabilities = ocl_get_capabilities(node->queue);
	size_t width = capabilities->width, element_size = get_compute_size(node);
	size_t row_size = get_padded_row_size(params, width);
	size_t max_packed_row_count = CPU_MAX_PACKED_BYTES / (row_size * element_size);
	size_t row_task_count =
		ocl_ceil_div(capabilities->compute_units * CPU_TASKS_PER_COMPUTE_UNIT, params->matrix_count);
	size_t max_row_count = MIN(ocl_ceil_div(params->row_count, row_task_count), CPU_MAX_ROWS_PER_TASK);
	size_t register_bytes = capabilities->native_vector_bytes >= 64 ? 64 : 32;

	params->rows_per_task = get_part_size(params->row_count, MIN(max_row_count, max_packed_row_count), width);
	params->columns_per_task = params->value_size;
	params->keys_per_block = get_part_size(params->key_count, MIN(CPU_MAX_KEYS_PER_BLOCK, max_packed_row_count), width);
	/* The parts of `workspace` */
	params->scratch_size = params->rows_per_task * (row_size + OCL_ATTENTION_STATISTIC_COUNT)
		+ params->keys_per_block * (row_size + 1 + width) + width * width;
	return (ocl_attention_config){1, CPU_ACCUMULATOR_REGISTER_COUNT * register_bytes / CPU_CACHE_LINE_BYTES};
}

/* Never true for self-attention, which so has one kernel for all lengths, or with a causal mask, which leaves no more
 * keys than rows. */
static bool should_stream(const ocl_node *node, const ocl_attention_params *params)
{
	return is_on_cpu(node, params) && params->key.column_stride == 1 && params->value.column_stride == 1
		&& params->row_count <= OCL_ATTENTION_MAX_STREAMING_ROWS
		&& params->key_count > OCL_ATTENTION_MAX_STREAMING_ROWS;
}

static ocl_attention_config configure_streaming(
	const ocl_node *node, size_t max_group_size, ocl_attention_params *params)
{
	size_t width = ocl_get_capabilities(node->queue)->width;

	params->rows_per_task = params->row_count;
	params->columns_per_task = params->value_size;
	params->scratch_size =
		params->row_count * (get_padded_row_size(params, width) + OCL_ATTENTION_STATISTIC_COUNT * width)
		+ ocl_round_up(params->value_size, width);
	return (ocl_attention_config){1, STREAMING_KEYS_PER_BLOCK};
}

static bool should_use_mma(const ocl_node *node, const ocl_attention_params *params)
{
	return node->type != OCL_DOUBLE && MAX(params->head_size, params->value_size) <= MMA_MAX_HEAD_SIZE
		&& ocl_select_mma_mode(ocl_get_capabilities(node->queue), node->type, node->type) != OCL_MMA_NONE;
}

static ocl_attention_config configure_mma(const ocl_node *node, size_t max_group_size, ocl_attention_params *params)
{
	uint32_t tile_size = 1U << ocl_ceil_log2(MAX(MAX(params->head_size, params->value_size), MMA_MIN_HEAD_SIZE));

	params->rows_per_task = MMA_ROWS_PER_TASK;
	params->columns_per_task = tile_size;
	return (ocl_attention_config){MMA_GROUP_SIZE, tile_size};
}

static void emit_mma_tiles(ocl_emitter *emitter, ocl_dtype type, const ocl_attention_config *config)
{
	ocl_mma_mode mode = ocl_select_mma_mode(emitter->capabilities, type, type);
	uint32_t size = config->tile_size, key_count = MMA_MAX_KEYS_PER_TILE;

	while (ocl_mma_get_tile_element_size(mode, type) * key_count * size > MMA_MAX_TILE_BYTES) {
		key_count /= 2;
	}
	ocl_emit(emitter, "#define KEYS_PER_TILE %u\n", key_count);
	ocl_emit_mma(emitter, mode, type, type);
	ocl_emit_mma_tile(
		emitter, mode, "query", type, &(ocl_mma_tile){MMA_ROWS_PER_TASK, size, .is_left = true, .is_k_major = true});
	ocl_emit_mma_tile(emitter, mode, "key", type, &(ocl_mma_tile){key_count, size, .is_k_major = true});
	ocl_emit_mma_tile(emitter, mode, "value", type, &(ocl_mma_tile){size, key_count, .advances_along_k = true});
}

static bool is_always_applicable(const ocl_node *node, const ocl_attention_params *params)
{
	return true;
}

static ocl_attention_config configure_tiled(const ocl_node *node, size_t max_group_size, ocl_attention_params *params)
{
	size_t width = ocl_get_capabilities(node->queue)->width;
	bool has_few_rows = params->row_count <= TILED_MAX_FEW_ROWS && params->key_count > TILED_MAX_FEW_ROWS;
	size_t group_size = MIN(max_group_size,
		has_few_rows ? TILED_FEW_ROWS_GROUP_SIZE : TILED_GROUP_SIZE * sizeof(cl_float) / get_compute_size(node));
	size_t team_size = MIN(group_size, TILED_MAX_TEAM_SIZE), vector_count = 1;

	while (vector_count < TILED_MAX_VECTORS_PER_ITEM && vector_count * team_size * width < params->value_size) {
		vector_count *= 2;
	}
	params->rows_per_task = group_size / team_size * width;
	params->columns_per_task = vector_count * team_size * width;
	return (ocl_attention_config){group_size, vector_count};
}

const ocl_attention_form *ocl_attention_select_form(const ocl_node *node, const ocl_attention_params *params)
{
	static const ocl_attention_form forms[] = {
		{ocl_kernel_source_attention_streaming, should_stream, configure_streaming, NULL},
		{ocl_kernel_source_attention_cpu, is_on_cpu, configure_cpu, NULL},
		{ocl_kernel_source_attention_mma, should_use_mma, configure_mma, emit_mma_tiles},
		{ocl_kernel_source_attention_tiled, is_always_applicable, configure_tiled, NULL},
	};
	const ocl_attention_form *form = forms;

	while (!form->is_applicable(node, params)) {
		form++;
	}
	return form;
}
