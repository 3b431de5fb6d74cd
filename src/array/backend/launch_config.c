#include "array/backend/launch_config.h"
#include "array/device/launch.h"

/* Vectors that a work-item accumulates per lane: 16 blocks of 16, which keeps the error close to a pairwise sum's */
#define MAX_ACCUMULATION_LENGTH 256

/* Fewer elements do not amortize waking another core */
#define MIN_CPU_ELEMENTS_PER_ITEM 16384

/* A row kernel prefetches at least this many elements ahead */
#define CPU_PREFETCH_DISTANCE 512
#define GPU_PREFETCH_DISTANCE (1 << 20)

/* Prefetching slows a GPU down on short rows */
#define MIN_GPU_PREFETCH_ROW_LENGTH 384

/* Rows that one work-group reduces together, since they may share cache lines */
#define MAX_ROWS_PER_GROUP 16

/* The tile of a kernel that transposes in registers */
#define TRANSPOSE_TILE_VECTORS 16
#define TRANSPOSE_TILE_ROWS 256

static size_t clamp_size(size_t value, size_t minimum, size_t maximum)
{
	return MIN(MAX(value, minimum), maximum);
}

static size_t round_up_to_power_of_two(size_t value)
{
	return (size_t) 1 << ocl_ceil_log2(value);
}

/* Returns enough work-items to occupy the device and to balance the load across its cores. */
static size_t get_target_item_count(const ocl_device_capabilities *capabilities)
{
	return capabilities->compute_units * (capabilities->is_cpu ? 16 : 4096);
}

static bool reads_buffer_twice(const ocl_fusion_group *group)
{
	for (uint32_t i = 0; i < group->instruction_count; i++) {
		for (uint32_t j = 0; group->instructions[i].op == OCL_OP_BUFFER && j < i; j++) {
			if (group->instructions[j].op == OCL_OP_BUFFER
				&& group->instructions[j].buffer == group->instructions[i].buffer) {
				return true;
			}
		}
	}
	return false;
}

size_t ocl_configure_elementwise_tiles(const ocl_plan *plan, size_t group_size, ocl_fused_params *params)
{
	const bool is_cpu = plan->capabilities->is_cpu;
	const size_t target_item_count = get_target_item_count(plan->capabilities);
	size_t vectors_per_row = ocl_ceil_div(plan->column_count, plan->vector_width);
	size_t vectors_per_item = ocl_ceil_div(vectors_per_row * plan->row_count, target_item_count);
	size_t vectors_per_tile = group_size
		* (is_cpu ? MAX(vectors_per_item, MIN_CPU_ELEMENTS_PER_ITEM / plan->vector_width) : MIN(vectors_per_item, 4));
	size_t vectors_per_tile_row = MIN(vectors_per_row, vectors_per_tile);
	size_t items_per_row = MIN(round_up_to_power_of_two(vectors_per_row), group_size);

	ZEND_ASSUME(items_per_row > 0 && vectors_per_item > 0);
	if (plan->has_warp_stripes) {
		vectors_per_tile_row = ocl_round_up(vectors_per_tile_row, 1 << OCL_WARP_STRIPE_LOG2);
		/* Shifted views of one array find their other rows in the cache if the tile is taller instead of wider */
		if (plan->row_count > 1 && reads_buffer_twice(plan->group)) {
			vectors_per_tile_row = MIN(vectors_per_tile_row, MAX(group_size, 1 << OCL_WARP_STRIPE_LOG2));
		}
	} else if (plan->is_interleaved) {
		size_t granularity = vectors_per_tile_row * plan->rows_per_item;

		vectors_per_tile = ocl_round_up(vectors_per_tile, granularity);
	} else if (plan->rows_per_item > 1) {
		vectors_per_tile_row = MIN(vectors_per_row, TRANSPOSE_TILE_VECTORS);
		vectors_per_tile = vectors_per_tile_row * TRANSPOSE_TILE_ROWS;
	} else if (plan->is_transposed) {
		/* A tall, narrow tile uses all of each cache line before it is evicted */
		size_t row_count = MIN(round_up_to_power_of_two(plan->row_count), plan->is_striped ? 16 : 32);

		items_per_row = clamp_size(group_size / row_count, 1, items_per_row);
		vectors_per_tile_row = is_cpu ? MIN(vectors_per_row, 128 / row_count)
									  : items_per_row * MIN(vectors_per_item, plan->is_striped ? 1 : 2);
	}

	size_t rows_per_group = group_size / items_per_row;
	params->items_per_row_log2 = ocl_ceil_log2(items_per_row);
	params->tile_width = vectors_per_tile_row * plan->vector_width;
	params->tile_height =
		ocl_ceil_div(ocl_ceil_div(vectors_per_tile, vectors_per_tile_row), rows_per_group) * rows_per_group;

	size_t tile_count =
		ocl_ceil_div(vectors_per_row, vectors_per_tile_row) * ocl_ceil_div(plan->row_count, params->tile_height);
	params->iteration_count = is_cpu ? ocl_ceil_div(tile_count, target_item_count) : 1;
	return ocl_ceil_div(tile_count, params->iteration_count);
}

static size_t get_tasks_per_item(
	const ocl_device_capabilities *capabilities, size_t task_count, size_t elements_per_task)
{
	if (!capabilities->is_cpu) {
		return 1;
	}

	size_t max_item_count = MIN(get_target_item_count(capabilities), OCL_CPU_MAX_GROUP_COUNT);
	return MAX(ocl_ceil_div(MIN_CPU_ELEMENTS_PER_ITEM, elements_per_task), ocl_ceil_div(task_count, max_item_count));
}

/* Returns how many of the plan's `vector_count` vectors a work-item accumulates into one partial result. */
static size_t get_accumulation_length(const ocl_device_capabilities *capabilities, size_t vector_count, size_t minimum)
{
	if (capabilities->is_cpu) {
		return MAX_ACCUMULATION_LENGTH;
	}
	return clamp_size(
		ocl_ceil_div(vector_count, get_target_item_count(capabilities)), minimum, MAX_ACCUMULATION_LENGTH);
}

/* Depends on the row's length alone. Two work-items fill a 32-byte memory sector. */
static size_t get_on_chip_items_per_row(const ocl_plan *plan)
{
	size_t vectors_per_row = round_up_to_power_of_two(ocl_ceil_div(plan->column_count, plan->vector_width));

	if (plan->capabilities->is_cpu || plan->column_count < OCL_MIN_LANE_SUM_LENGTH) {
		return 1;
	}
	return MAX(vectors_per_row / OCL_GPU_ROW_VECTORS_PER_ITEM, 2);
}

/* Returns how many rows ahead a row kernel prefetches. A distance past the last row disables it. */
static size_t get_prefetch_distance(const ocl_plan *plan)
{
	if (plan->capabilities->is_cpu) {
		return ocl_ceil_div(CPU_PREFETCH_DISTANCE, plan->column_count);
	}
	return plan->column_count >= MIN_GPU_PREFETCH_ROW_LENGTH ? ocl_ceil_div(GPU_PREFETCH_DISTANCE, plan->column_count)
															 : plan->row_count;
}

size_t ocl_configure_row_kernel(const ocl_plan *plan, size_t group_size, ocl_fused_params *params)
{
	size_t items_per_row = get_on_chip_items_per_row(plan);

	params->items_per_row_log2 = ocl_ceil_log2(items_per_row);
	params->tile_width = 0;
	params->tile_height = get_prefetch_distance(plan);
	if (plan->kind == OCL_KERNEL_SHORT_ROW) {
		size_t vector_count = plan->row_count * ocl_ceil_div(plan->column_count, plan->vector_width);

		params->iteration_count =
			get_tasks_per_item(plan->capabilities, vector_count, plan->vector_width * plan->reduction_length);
		return ocl_ceil_div(vector_count, params->iteration_count);
	}
	params->iteration_count =
		get_tasks_per_item(plan->capabilities, plan->row_count, MAX(plan->column_count, plan->vector_width));
	return items_per_row <= group_size
		? ocl_ceil_div(plan->row_count, params->iteration_count * (group_size / items_per_row))
		: 0;
}

/* A work-item amortizes its set-up over 128 bytes of a row, or over 8 vectors if the order of summation is fixed. */
static size_t get_max_vectors_per_item(const ocl_plan *plan)
{
	size_t element_size = sizeof(cl_float);

	for (uint32_t i = 0;
		 ocl_get_output_instruction(plan->group, 0)->reducer->allows_any_order && i < plan->operand_count; i++) {
		element_size = MIN(element_size, ocl_dtype_get_size(plan->operands[i].type));
	}
	return MAX(128 / (element_size * plan->vector_width), 8);
}

size_t ocl_configure_row_reduce_tiles(
	const ocl_plan *plan, size_t group_size, ocl_fused_params *params, size_t *partial_count)
{
	const ocl_device_capabilities *capabilities = plan->capabilities;
	size_t vectors_per_row = ocl_ceil_div(plan->column_count, plan->vector_width);
	size_t vector_count = vectors_per_row * plan->row_count;
	size_t vectors_per_item =
		clamp_size(vector_count / get_target_item_count(capabilities), 1, get_max_vectors_per_item(plan));
	size_t max_items_per_row = MAX(group_size >> ocl_ceil_log2(MIN(plan->row_count, MAX_ROWS_PER_GROUP)), 1);
	size_t items_per_row = MIN(
		round_up_to_power_of_two(MAX(vectors_per_row / vectors_per_item, MIN(vectors_per_row, 2))), max_items_per_row);
	size_t length = get_accumulation_length(capabilities, vector_count, 16);

	if (ocl_must_match_row_kernel(plan->group)) {
		items_per_row = MIN(get_on_chip_items_per_row(plan), group_size);
	}
	if (ocl_get_output_instruction(plan->group, 0)->reducer->widens) {
		length = MIN(length, OCL_MAX_NARROW_SUM_LENGTH / (items_per_row * plan->vector_width));
	}
	if (!capabilities->is_cpu) {
		/* Tiles of equal width finish at the same time */
		length = ocl_ceil_div(vectors_per_row, items_per_row * ocl_ceil_div(vectors_per_row, items_per_row * length));
	}
	params->items_per_row_log2 = ocl_ceil_log2(items_per_row);
	params->tile_height = plan->rows_per_item;
	params->tile_width = items_per_row * length * plan->vector_width;
	*partial_count = ocl_ceil_div(plan->column_count, params->tile_width);

	size_t task_count = ocl_ceil_div(plan->row_count, params->tile_height) * *partial_count;
	params->iteration_count =
		get_tasks_per_item(capabilities, task_count, params->tile_height * MIN(plan->column_count, params->tile_width));
	return ocl_ceil_div(ocl_ceil_div(task_count, params->iteration_count), group_size / items_per_row);
}

size_t ocl_configure_column_reduce_tiles(
	const ocl_plan *plan, size_t group_size, ocl_fused_params *params, size_t *partial_count)
{
	const ocl_device_capabilities *capabilities = plan->capabilities;
	size_t output_vector_count = ocl_ceil_div(plan->row_count * plan->column_count, plan->vector_width);

	params->items_per_row_log2 = 0;
	/* Each work-item stores its own partial results, so half as many are better than in a row reduction */
	params->tile_height = get_accumulation_length(capabilities, 2 * output_vector_count * plan->reduction_length, 32);
	/* Two tiles are not worth a second kernel */
	params->tile_height *= plan->reduction_length <= 2 * params->tile_height && capabilities->is_cpu ? 2 : 1;
	params->tile_width = (size_t) (capabilities->is_cpu ? OCL_CPU_VECTORS_PER_ITEM : 1) * plan->vector_width;
	*partial_count = ocl_ceil_div(plan->reduction_length, params->tile_height);

	size_t task_count = *partial_count * plan->row_count * ocl_ceil_div(plan->column_count, params->tile_width);
	params->iteration_count = get_tasks_per_item(capabilities, task_count,
		MIN(plan->column_count, params->tile_width) * MIN(plan->reduction_length, params->tile_height));
	return ocl_ceil_div(ocl_ceil_div(task_count, params->iteration_count), group_size);
}
