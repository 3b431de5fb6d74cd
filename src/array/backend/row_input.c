#include "array/backend/row_input.h"
#include "array/backend/elementwise/elementwise.h"
#include "array/graph/materialize.h"

/* A longer expression is bound by arithmetic, not by memory bandwidth */
#define MAX_CHEAP_INSTRUCTION_COUNT 24

/* With a larger stride, a load uses little of its cache line */
#define MAX_DENSE_STRIDE 4

/* Shorter rows leave too many lanes idle */
#define MIN_VECTORIZED_ROW_LENGTH 32

/* The largest parameter struct of a template, without its input */
#define MAX_PARAMS_SIZE 128

/* A custom expression also may not be deterministic, and a radix scatter must see the keys that were counted. */
static bool is_costly(const ocl_plan *plan)
{
	const ocl_fusion_group *prologue = plan->group;

	for (uint32_t i = 0; i < plan->operand_count; i++) {
		if (plan->operands[i].access & OCL_ACCESS_INDEXED) {
			return true;
		}
	}
	for (uint32_t i = 0; i < prologue->instruction_count; i++) {
		ocl_op op = prologue->instructions[i].op;

		if (op == OCL_OP_RANDOM || ocl_op_is_function(op)) {
			return true;
		}
	}
	return prologue->instruction_count > MAX_CHEAP_INSTRUCTION_COUNT;
}

/* Whether reading row by row is slower than the element-wise kernel, which transposes tiles and joins short rows. On a
 * CPU, that kernel also shuffles a small stride, which a prologue gathers. */
static bool has_inefficient_rows(const ocl_plan *plan, bool is_reread)
{
	bool is_inefficient = plan->column_count < MIN_VECTORIZED_ROW_LENGTH;

	for (uint32_t i = 0; i < plan->operand_count; i++) {
		const ocl_plan_operand *operand = &plan->operands[i];

		is_inefficient |= ocl_op_has_buffer(operand->op) && operand->access == 0
			&& (llabs(operand->strides[plan->row_rank]) > MAX_DENSE_STRIDE
				|| (is_reread && plan->capabilities->is_cpu));
	}
	return is_inefficient && plan->row_count * plan->column_count > OCL_MAX_LAUNCH_BOUND_COUNT;
}

bool ocl_row_input_init(ocl_row_input *input, ocl_fusion_group *prologue, ocl_plan *plan, bool is_reread)
{
	const ocl_instruction *result = ocl_get_output_instruction(prologue, 0);

	*input = (ocl_row_input){0};
	if (result->op == OCL_OP_BUFFER && ocl_layout_is_contiguous(&result->layout, &prologue->shape)) {
		input->node = ocl_node_create_leaf(OCL_OP_BUFFER, result->type, &prologue->shape, prologue->queue);
		if (input->node != NULL) {
			input->node->buffer = ocl_node_buffer_retain(result->buffer);
			input->node->layout.offset = result->layout.offset;
		}
		return input->node != NULL;
	}

	/* A lazy array may have so many elements that a pass over them would not finish */
	if (!ocl_device_buffer_check_size(
			prologue->queue, ocl_shape_get_element_count(&prologue->shape) * ocl_dtype_get_size(result->type))) {
		return false;
	}
	input->plan = plan;
	ocl_plan_init(plan, OCL_KERNEL_EMBEDDED, prologue);
	bool should_materialize = (is_reread && is_costly(plan)) || has_inefficient_rows(plan, is_reread);
	return !should_materialize || ocl_row_input_materialize(input);
}

bool ocl_row_input_materialize(ocl_row_input *input)
{
	ocl_fusion_group *prologue = input->plan->group;
	ocl_node *node =
		ocl_node_allocate(ocl_get_output_instruction(prologue, 0)->type, &prologue->shape, prologue->queue);

	if (node != NULL) {
		prologue->outputs[0].buffer = node->buffer;
		if (!ocl_run_elementwise(prologue)) {
			ocl_node_assign(&node, NULL);
		}
		prologue->outputs[0].buffer = NULL;
	}
	*input = (ocl_row_input){.node = node};
	return node != NULL;
}

ocl_dtype ocl_row_input_choose_index_type(ocl_row_input *input, ocl_dtype min_type)
{
	if (input->plan == NULL) {
		return min_type;
	}
	input->plan->uses_64bit_index |= min_type == OCL_LONG;
	return input->plan->uses_64bit_index ? OCL_LONG : OCL_INT;
}

bool ocl_row_input_launch(const ocl_row_input *input, ocl_cached_kernel *cached_kernel, const void *params,
	size_t params_size, ocl_node *const *nodes, uint32_t node_count)
{
	cl_ulong words[(MAX_PARAMS_SIZE + sizeof(ocl_fused_params)) / sizeof(cl_ulong)];
	cl_ulong *input_params = words + params_size / sizeof(cl_ulong);
	ocl_device_buffer *buffers[OCL_MAX_KERNEL_BUFFERS];
	ocl_kernel_launch launch = {.params = words, .buffers = buffers};

	ZEND_ASSERT(params_size <= MAX_PARAMS_SIZE);
	memcpy(words, params, params_size);
	launch.size_hash = ocl_get_node_buffers(nodes, node_count, buffers);
	launch.buffer_count = node_count;
	if (input->plan == NULL) {
		*input_params = input->node->layout.offset;
		buffers[launch.buffer_count++] = input->node->buffer;
		launch.params_size = params_size + sizeof(*input_params);
	} else {
		memset(input_params, 0, OCL_PLAN_FIXED_PARAMETER_BYTES);
		launch.params_size = params_size + ocl_plan_set_params(input->plan, (ocl_fused_params *) input_params);
		launch.buffer_count += ocl_plan_get_buffers(input->plan, buffers + node_count);
	}

	ocl_queue *queue = input->plan != NULL ? input->plan->group->queue : input->node->queue;
	const ocl_shape *shape = input->plan != NULL ? &input->plan->group->shape : &input->node->shape;
	launch.size_hash = ocl_workload_add_size(launch.size_hash, ocl_shape_get_element_count(shape));
	return ocl_kernel_template_launch_tasks(queue, cached_kernel, &launch);
}
