#include "array/schedule/lower.h"
#include "array/schedule/gather.h"

static ocl_layout get_leaf_layout(const ocl_value *value, const ocl_shape *shape)
{
	const ocl_node *node = value->node;
	ocl_layout layout = *value->map;

	if (ocl_layout_is_contiguous(&node->layout, &node->shape)) {
		layout.offset += node->layout.offset;
	} else {
		ocl_layout_compose(&layout, value->map, shape, &node->layout, &node->shape);
	}
	return layout;
}

static ocl_value *get_original(ocl_value *value)
{
	while (value->original != NULL) {
		value = value->original;
	}
	return value;
}

/* Returns the index of the instruction. The recursion is no deeper than OCL_MAX_INSTRUCTIONS. */
static uint8_t lower_value(ocl_value *value, ocl_fusion_group *group)
{
	value = get_original(value);
	if (value->instruction_number > 0) {
		return value->instruction_number - 1;
	}

	ocl_node *node = value->node;
	uint8_t input_count = value->input_count;

	for (uint8_t i = 0; i < input_count; i++) {
		lower_value(value->inputs[i], group);
	}
	/* A lazy copy needs no instruction, so it shares the kernel of a view */
	if (node->op == OCL_OP_CONVERT && input_count == 1 && node->inputs[0]->type == node->type) {
		value->instruction_number = get_original(value->inputs[0])->instruction_number;
		return value->instruction_number - 1;
	}

	ocl_instruction *instruction = &group->instructions[group->instruction_count];
	instruction->op = node->op;
	instruction->type = node->type;
	instruction->input_count = input_count;
	for (uint8_t i = 0; i < input_count; i++) {
		instruction->inputs[i] = get_original(value->inputs[i])->instruction_number - 1;
	}
	instruction->rng_subsequence = node->rng_subsequence;
	instruction->bits = node->bits;
	instruction->text = node->text;
	instruction->buffer = node->buffer;
	if (node->op == OCL_OP_REDUCE) {
		instruction->reducer = &node->attributes.reducer;
		instruction->type = ocl_get_reduced_type(instruction->reducer, node->inputs[0]->type);
		instruction->bits = instruction->reducer->identity;
		group->axis = node->attributes.axis;
	} else if (ocl_node_has_layout(node)) {
		instruction->layout = get_leaf_layout(value, &group->shape);
	} else if (ocl_node_get_fusion_class(node) == OCL_FUSION_GATHER) {
		ocl_lower_gather(value, &group->shape, instruction);
	}
	value->instruction_number = ++group->instruction_count;
	return value->instruction_number - 1;
}

void ocl_lower_task(ocl_task *task, ocl_fusion_group *group)
{
	ocl_fusion_group_init(group, task->queue, &task->shape, OCL_NO_AXIS);
	for (const ocl_task_output *output = task->outputs; output != NULL; output = output->next) {
		group->outputs[group->output_count++] = (ocl_group_output){.instruction = lower_value(output->value, group),
			.is_per_row = output->is_per_row,
			.layout = *output->layout};
	}
}
