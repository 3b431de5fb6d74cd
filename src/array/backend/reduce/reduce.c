/* Chooses the row or column reduction kernel, and launches it until one partial result remains. */

#include "array/backend/reduce/reduce.h"
#include "array/backend/fused/fused_launch.h"
#include "array/backend/launch_config.h"

extern const char ocl_kernel_source_reduce_common[];
extern const char ocl_kernel_source_reduce_accumulator[];
extern const char ocl_kernel_source_reduce_siblings[];
extern const char ocl_kernel_source_reduce_rows[];
extern const char ocl_kernel_source_reduce_columns[];

#define REDUCTION_SOURCES(body) \
	{ \
		{ocl_kernel_source_reduce_common}, {ocl_kernel_source_reduce_accumulator}, \
		{ \
			ocl_kernel_source_reduce_siblings, body \
		} \
	}

/* A GPU's column reduction needs further passes for more partial results, and its row reduction does not */
#define MAX_COLUMN_REDUCED_PARTIAL_COUNT 32

/* With fewer elements after the reduced axis, the vectors of a column reduction would span several matrices */
#define MIN_COLUMN_COUNT 16

static const struct {
	ocl_kernel_sources sources;
	size_t (*configure_tiles)(const ocl_plan *plan, size_t group_size, ocl_fused_params *params, size_t *partial_count);
} kernels[] = {
	[OCL_KERNEL_ROW_REDUCE] = {REDUCTION_SOURCES(ocl_kernel_source_reduce_rows), ocl_configure_row_reduce_tiles},
	[OCL_KERNEL_COLUMN_REDUCE] = {REDUCTION_SOURCES(ocl_kernel_source_reduce_columns),
		ocl_configure_column_reduce_tiles},
};

/* The output of one launch, in arrays of the shape [partial count, output count]. Owns the references. */
typedef struct {
	ocl_shape shape;
	ocl_node *values[OCL_MAX_OUTPUTS];
	ocl_node *indices; /* only for argmin and argmax, which have no siblings */
} partial_results;

static void release_partials(const partial_results *partials)
{
	for (size_t i = 0; i < OCL_COUNT(partials->values); i++) {
		ocl_node_release(partials->values[i]);
	}
	ocl_node_release(partials->indices);
}

/* Returns the sum of the absolute strides along `axis` of all buffers in `group`. */
static uint64_t sum_strides(const ocl_fusion_group *group, uint32_t axis)
{
	uint64_t sum = 0;

	for (uint32_t i = 0; i < group->instruction_count; i++) {
		sum += group->instructions[i].op == OCL_OP_BUFFER ? llabs(group->instructions[i].layout.strides[axis]) : 0;
	}
	return sum;
}

static void swap_with_previous_axis(ocl_fusion_group *group, uint32_t axis)
{
	size_t size = group->shape.sizes[axis];

	group->shape.sizes[axis] = group->shape.sizes[axis - 1];
	group->shape.sizes[axis - 1] = size;
	for (uint32_t i = 0; i < group->instruction_count; i++) {
		if (ocl_instruction_has_layout(&group->instructions[i])) {
			int64_t *strides = group->instructions[i].layout.strides;
			int64_t stride = strides[axis];

			strides[axis] = strides[axis - 1];
			strides[axis - 1] = stride;
		}
	}
}

/* Makes a reduction of all axes read a transposed view in the order of its memory. */
static void sort_axes_by_stride(ocl_fusion_group *group)
{
	for (uint32_t end = 1; end < group->shape.rank; end++) {
		for (uint32_t axis = end; axis > 0 && sum_strides(group, axis - 1) < sum_strides(group, axis); axis--) {
			swap_with_previous_axis(group, axis);
		}
	}
}

/* Whether the group's axis counts as innermost: by shape if the order affects a result, which must not depend on which
 * nodes were fused, and otherwise by strides. */
static bool is_innermost_axis(const ocl_fusion_group *group)
{
	uint32_t last_output_axis = group->shape.rank - 1;

	while (last_output_axis > 0 && (last_output_axis == group->axis || group->shape.sizes[last_output_axis] == 1)) {
		last_output_axis--;
	}
	return ocl_has_order_sensitive_output(group)
		? group->axis >= last_output_axis
		: sum_strides(group, group->axis) <= sum_strides(group, last_output_axis);
}

static ocl_kernel_kind choose_kernel_kind(const ocl_fusion_group *group)
{
	if (group->axis == OCL_NO_AXIS) {
		return OCL_KERNEL_ROW_REDUCE;
	}

	size_t length = group->shape.sizes[group->axis];
	if (ocl_must_match_row_kernel(group)) {
		return length < OCL_MIN_LANE_SUM_LENGTH ? OCL_KERNEL_COLUMN_REDUCE : OCL_KERNEL_ROW_REDUCE;
	}

	const ocl_device_capabilities *capabilities = ocl_get_capabilities(group->queue);
	size_t output_count = ocl_shape_get_element_count(&group->shape) / length;
	size_t min_lane_count = MAX(capabilities->width, 8);
	/* On a GPU, a column reduction of a long axis with few outputs needs many short passes. Matmul, which allows any
	 * order, chooses by the layouts of its operands instead. */
	bool is_tall = !capabilities->is_cpu && !ocl_get_output_instruction(group, 0)->reducer->allows_any_order
		&& length >= 8 * output_count;
	if (is_tall || (output_count < min_lane_count && output_count <= length)) {
		return OCL_KERNEL_ROW_REDUCE;
	}

	size_t column_count = ocl_shape_count_trailing_elements(&group->shape, group->axis + 1);
	bool has_narrow_matrices = column_count > 1 && column_count < MIN(output_count, MIN_COLUMN_COUNT);
	return length >= 2 * min_lane_count && (has_narrow_matrices || is_innermost_axis(group)) ? OCL_KERNEL_ROW_REDUCE
																							 : OCL_KERNEL_COLUMN_REDUCE;
}

/* For a group that load_partials() has set. */
static ocl_kernel_kind choose_partial_kernel_kind(const ocl_fusion_group *group)
{
	return !ocl_get_capabilities(group->queue)->is_cpu && group->shape.sizes[0] > MAX_COLUMN_REDUCED_PARTIAL_COUNT
		? OCL_KERNEL_ROW_REDUCE
		: choose_kernel_kind(group);
}

static ocl_device_buffer *get_buffer_or_null(const ocl_node *node)
{
	return node != NULL ? node->buffer : NULL;
}

static bool allocate_partials(ocl_fusion_group *group, partial_results *partials)
{
	for (uint32_t i = 0; i < group->output_count; i++) {
		if ((partials->values[i] =
					ocl_node_allocate(ocl_get_output_instruction(group, i)->type, &partials->shape, group->queue))
			== NULL) {
			return false;
		}
		group->outputs[i].buffer = partials->values[i]->buffer;
	}
	return !ocl_get_output_instruction(group, 0)->reducer->finds_index
		|| (partials->indices = ocl_node_allocate(OCL_LONG, &partials->shape, group->queue)) != NULL;
}

/* Reduces each tile of the group's axis to one partial result. `previous_indices` is NULL, or the indices of the
 * previous pass. The caller releases `partials`, after a failure too. */
static bool launch_pass(
	ocl_fusion_group *group, ocl_kernel_kind kind, const ocl_node *previous_indices, partial_results *partials)
{
	ocl_shape reduced_shape = ocl_get_reduced_shape(&group->shape, group->axis);
	ocl_layout layout = ocl_get_contiguous_layout(&reduced_shape);
	ocl_plan plan;
	ocl_fused_params params;

	*partials = (partial_results){0};
	for (uint32_t i = 0; i < group->output_count; i++) {
		group->outputs[i].layout = ocl_layout_broadcast(&layout, &reduced_shape, &group->shape);
		group->outputs[i].is_per_row = kind == OCL_KERNEL_ROW_REDUCE;
	}
	ocl_plan_init(&plan, kind, group);

	ocl_cached_kernel *cached_kernel = ocl_fused_kernel_compile(&plan, &kernels[kind].sources);
	if (cached_kernel == NULL) {
		return false;
	}
	partials->shape = (ocl_shape){2, {0, ocl_shape_get_element_count(&reduced_shape)}};
	size_t group_count =
		kernels[kind].configure_tiles(&plan, cached_kernel->group_size, &params, &partials->shape.sizes[0]);
	return allocate_partials(group, partials)
		&& ocl_fused_kernel_launch(&plan, cached_kernel, &params, group_count,
			(ocl_device_buffer *[]){get_buffer_or_null(partials->indices), get_buffer_or_null(previous_indices)}, 2);
}

/* Rewrites `group` to reduce the `partials` of its outputs along their first axis. */
static void load_partials(ocl_fusion_group *group, const partial_results *partials, const ocl_reducer *reducers)
{
	uint32_t output_count = group->output_count;

	ocl_fusion_group_init(group, group->queue, &partials->shape, 0);
	for (uint32_t i = 0; i < output_count; i++) {
		const ocl_node *values = partials->values[i];

		group->instructions[group->instruction_count++] = (ocl_instruction){
			.op = OCL_OP_BUFFER, .type = values->type, .buffer = values->buffer, .layout = values->layout};
		group->outputs[group->output_count++].instruction = group->instruction_count;
		group->instructions[group->instruction_count++] = (ocl_instruction){.op = OCL_OP_REDUCE,
			.type = values->type,
			.input_count = 1,
			.inputs = {2 * i},
			.bits = reducers[i].identity,
			.text = reducers[i].text,
			.reducer = &reducers[i]};
	}
}

bool ocl_run_reductions(ocl_fusion_group *group, ocl_node **results)
{
	ocl_reducer partial_reducers[OCL_MAX_OUTPUTS];
	partial_results partials;

	for (uint32_t i = 0; i < group->output_count; i++) {
		ocl_reducer *reducer = &partial_reducers[i];

		*reducer = *ocl_get_output_instruction(group, i)->reducer;
		reducer->op = reducer->sums_squares ? OCL_OP_add_squares : reducer->op;
		reducer->widens = reducer->sums_squares = false;
	}

	if (group->axis == OCL_NO_AXIS && !ocl_get_output_instruction(group, 0)->reducer->finds_index
		&& !ocl_has_order_sensitive_output(group)) {
		sort_axes_by_stride(group);
	}

	bool has_succeeded = launch_pass(group, choose_kernel_kind(group), NULL, &partials);
	while (has_succeeded && partials.shape.sizes[0] > 1) {
		partial_results previous = partials;

		load_partials(group, &previous, partial_reducers);
		has_succeeded = launch_pass(group, choose_partial_kernel_kind(group), previous.indices, &partials);
		release_partials(&previous);
	}
	for (uint32_t i = 0; has_succeeded && i < group->output_count; i++) {
		results[i] = ocl_node_retain(partials.indices != NULL ? partials.indices : partials.values[i]);
	}
	release_partials(&partials);
	return has_succeeded;
}
