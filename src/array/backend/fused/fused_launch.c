#include "array/backend/fused/fused_launch.h"
#include "array/device/launch.h"
#include "util/integer_math.h"

_Static_assert(offsetof(ocl_fused_params, words) == OCL_PLAN_FIXED_PARAMETER_BYTES,
	"OCL_PLAN_FIXED_PARAMETER_BYTES must match ocl_fused_params");

typedef struct {
	const ocl_plan *plan;
	const ocl_kernel_sources *sources;
} generator_args;

static zend_string *generate_source(const void *context)
{
	const generator_args *args = context;
	const ocl_plan *plan = args->plan;
	ocl_queue *queue = plan->group->queue;
	bool uses_ptx = (plan->kind == OCL_KERNEL_ROW || plan->kind == OCL_KERNEL_ROW_REDUCE)
		&& ocl_has_quirk(queue->context, OCL_QUIRK_SUPPORTS_INLINE_PTX);
	ocl_emitter emitter = ocl_emitter_create(queue, plan->vector_width, plan->uses_64bit_index, uses_ptx);

	ocl_emit_plan(&emitter, plan, ocl_kernel_source_fused_params, args->sources);
	return smart_str_extract(&emitter.source);
}

static void append_instruction_to_key(ocl_kernel_key *key, const ocl_instruction *instruction)
{
	uint8_t *bytes = ocl_kernel_key_extend(key, 3 + instruction->input_count);

	*bytes++ = instruction->op;
	*bytes++ = instruction->type;
	*bytes++ = instruction->op == OCL_OP_RANDOM ? instruction->rng_subsequence : instruction->input_count;
	for (uint32_t input = 0; input < instruction->input_count; input++) {
		*bytes++ = instruction->inputs[input];
	}
	if (instruction->op == OCL_OP_REDUCE) {
		const ocl_reducer *reducer = instruction->reducer;
		const uint8_t options[] = {reducer->op, reducer->finds_index, reducer->sums_squares, reducer->allows_any_order};

		ocl_kernel_key_append(key, options, sizeof(options));
	}
	ocl_kernel_key_append_string(key, instruction->text);
}

void ocl_plan_append_to_key(ocl_kernel_key *key, const ocl_plan *plan)
{
	const ocl_fusion_group *group = plan->group;
	const uint8_t header[] = {plan->kind, plan->rank, plan->row_rank, plan->uses_64bit_index, group->instruction_count,
		group->output_count, plan->vector_width, plan->rows_per_item, plan->is_striped, plan->has_warp_stripes,
		plan->is_interleaved, plan->kind == OCL_KERNEL_ROW_REDUCE && plan->is_transposed};

	ocl_kernel_key_append(key, header, sizeof(header));
	for (uint32_t i = 0; i < group->instruction_count; i++) {
		append_instruction_to_key(key, &group->instructions[i]);
	}

	uint8_t *bytes = ocl_kernel_key_extend(key, (size_t) 2 * (group->output_count + plan->operand_count));
	for (uint32_t i = 0; i < group->output_count; i++) {
		*bytes++ = group->outputs[i].instruction;
		*bytes++ = group->outputs[i].is_per_row;
	}
	for (uint32_t i = 0; i < plan->operand_count; i++) {
		const ocl_plan_operand *operand = &plan->operands[i];

		*bytes++ = operand->access;
		*bytes++ = (operand->access & OCL_ACCESS_SMALL_STRIDE) ? operand->strides[plan->rank - 1] : 0;
	}
}

ocl_cached_kernel *ocl_plan_find_or_build_kernel(const ocl_plan *plan, ocl_kernel_key *key, const void *context)
{
	ocl_fusion_group *group = plan->group;

	if (!group->requires_cached_kernel) {
		return ocl_kernel_cache_find_or_build(group->queue, key, context);
	}

	ocl_cached_kernel *cached_kernel = ocl_kernel_cache_find(group->queue, key);
	group->is_rejected = cached_kernel == NULL;
	return cached_kernel;
}

ocl_cached_kernel *ocl_fused_kernel_compile(const ocl_plan *plan, const ocl_kernel_sources *sources)
{
	ocl_kernel_key key;

	ocl_kernel_key_init(&key, generate_source);
	ocl_plan_append_to_key(&key, plan);
	return ocl_plan_find_or_build_kernel(plan, &key, &(generator_args){plan, sources});
}

size_t ocl_plan_set_params(const ocl_plan *plan, ocl_fused_params *params)
{
	const uint32_t stride_count = ocl_plan_get_stride_count(plan);
	cl_ulong *word = params->words;

	params->row_count = plan->row_count;
	params->column_count = plan->column_count;
	params->reduction_length = plan->reduction_length;
	params->is_aligned = ocl_plan_has_one_variant(plan) && plan->is_aligned;
	for (uint32_t axis = 0; axis < plan->rank; axis++) {
		*word++ = plan->sizes[axis];
		*word++ = axis > 0 && !plan->uses_64bit_index ? ocl_compute_reciprocal(plan->sizes[axis]) : 0;
	}
	for (uint32_t i = 0; i < plan->operand_count; i++) {
		*word++ = plan->operands[i].offset;
		for (uint32_t axis = 0; axis < stride_count; axis++) {
			*word++ = plan->operands[i].strides[axis];
		}
	}
	for (uint32_t i = 0; i < plan->group->instruction_count; i++) {
		if (ocl_instruction_has_word(&plan->group->instructions[i])) {
			*word++ = plan->group->instructions[i].bits;
		}
	}
	return (char *) word - (char *) params;
}

uint32_t ocl_plan_get_buffers(const ocl_plan *plan, ocl_device_buffer **buffers)
{
	const ocl_fusion_group *group = plan->group;
	uint32_t count = 0;

	for (uint32_t i = 0; i < group->output_count; i++) {
		buffers[count++] = group->outputs[i].buffer;
	}
	for (uint32_t i = 0; i < group->instruction_count; i++) {
		if (ocl_op_has_buffer(group->instructions[i].op)) {
			buffers[count++] = group->instructions[i].buffer;
		}
	}
	return count;
}

bool ocl_fused_kernel_launch(const ocl_plan *plan, ocl_cached_kernel *cached_kernel, ocl_fused_params *params,
	size_t group_count, ocl_device_buffer *const *leading_buffers, uint32_t leading_buffer_count)
{
	ocl_device_buffer *buffers[OCL_MAX_KERNEL_BUFFERS];

	for (uint32_t i = 0; i < leading_buffer_count; i++) {
		buffers[i] = leading_buffers[i];
	}
	return ocl_launch_kernel(plan->group->queue, cached_kernel,
		&(ocl_kernel_launch){
			.params = params,
			.params_size = ocl_plan_set_params(plan, params),
			.buffers = buffers,
			.buffer_count = leading_buffer_count + ocl_plan_get_buffers(plan, buffers + leading_buffer_count),
			.group_count = group_count,
			.size_hash = ocl_workload_add_size(0, ocl_shape_get_element_count(&plan->group->shape)),
		});
}
