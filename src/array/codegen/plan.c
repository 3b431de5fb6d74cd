#include "array/codegen/plan.h"
#include "array/codegen/vectorize.h"

/* Half the range of an int, so that the indices of a tile that crosses the end cannot overflow */
#define INDEX_32BIT_LIMIT ((int64_t) 1 << 30)

static void add_operand(ocl_plan *plan, ocl_op op, ocl_dtype type, bool is_output, const ocl_layout *layout)
{
	ocl_plan_operand *operand = &plan->operands[plan->operand_count++];

	operand->op = op;
	operand->type = type;
	operand->is_output = is_output;
	operand->is_per_row = is_output && plan->group->outputs[operand - plan->operands].is_per_row;
	operand->offset = layout->offset;
	operand->index_stride = 0;
	memcpy(operand->strides, layout->strides, sizeof(layout->strides));
}

static void add_operands(ocl_plan *plan)
{
	const ocl_fusion_group *group = plan->group;

	plan->operand_count = 0;
	for (uint32_t i = 0; i < group->output_count; i++) {
		const ocl_instruction *instruction = ocl_get_output_instruction(group, i);

		add_operand(plan, OCL_OP_BUFFER, instruction->type, true, &group->outputs[i].layout);
	}
	for (uint32_t i = 0; i < group->instruction_count; i++) {
		const ocl_instruction *instruction = &group->instructions[i];

		if (ocl_instruction_has_layout(instruction)) {
			plan->operand_indices[i] = plan->operand_count;
			add_operand(plan, instruction->op, instruction->op == OCL_OP_NORMALIZE_INDEX ? OCL_UINT : instruction->type,
				false, &instruction->layout);
		}
		if (instruction->op == OCL_OP_GATHER) {
			plan->operands[plan->operand_indices[i]].index_stride = (int64_t) instruction->bits;
		}
	}
}

/* Merges `axis` into the plan's last axis if every operand allows it, and appends it otherwise. */
static void append_axis(ocl_plan *plan, uint32_t axis, size_t size)
{
	bool can_merge = plan->rank > 0;

	for (uint32_t i = 0; can_merge && i < plan->operand_count; i++) {
		can_merge = ocl_plan_operand_can_merge_axes(&plan->operands[i], plan->rank - 1, axis, size);
	}
	plan->rank += !can_merge;
	plan->sizes[plan->rank - 1] = can_merge ? plan->sizes[plan->rank - 1] * size : size;
	for (uint32_t i = 0; i < plan->operand_count; i++) {
		plan->operands[i].strides[plan->rank - 1] = plan->operands[i].strides[axis];
	}
}

static void prepend_unit_axis(ocl_plan *plan, int64_t stride)
{
	for (uint32_t axis = plan->rank++; axis > 0; axis--) {
		plan->sizes[axis] = plan->sizes[axis - 1];
		for (uint32_t i = 0; i < plan->operand_count; i++) {
			plan->operands[i].strides[axis] = plan->operands[i].strides[axis - 1];
		}
	}
	plan->sizes[0] = 1;
	for (uint32_t i = 0; i < plan->operand_count; i++) {
		plan->operands[i].strides[0] = plan->operands[i].is_per_row ? 0 : stride;
	}
}

/* Drops axes of size 1, merges the others, and moves `reduced_axis` to index `plan->rank`. */
static void merge_axes(ocl_plan *plan, uint32_t reduced_axis)
{
	const ocl_shape *shape = &plan->group->shape;
	const uint32_t count = plan->operand_count;
	int64_t reduced_strides[OCL_COUNT(plan->operands)];

	for (uint32_t i = 0; i < count; i++) {
		reduced_strides[i] = reduced_axis != OCL_NO_AXIS ? plan->operands[i].strides[reduced_axis] : 0;
	}
	plan->rank = 0;
	for (uint32_t axis = 0; axis < shape->rank; axis++) {
		if (axis != reduced_axis && shape->sizes[axis] != 1) {
			append_axis(plan, axis, shape->sizes[axis]);
		}
	}

	/* A single element gets one axis, so that it shares the kernel of other lengths */
	if (plan->rank == 0 && (ocl_plan_has_reduction_index(plan) || reduced_axis == OCL_NO_AXIS)) {
		prepend_unit_axis(plan, 1);
	}
	while (ocl_plan_has_one_variant(plan) && plan->rank < OCL_MIN_UNIFORM_ROW_RANK) {
		prepend_unit_axis(plan, 0);
	}
	plan->sizes[plan->rank] = reduced_axis != OCL_NO_AXIS ? shape->sizes[reduced_axis] : 1;
	for (uint32_t i = 0; i < count; i++) {
		plan->operands[i].strides[plan->rank] = reduced_strides[i];
	}
}

static void swap_axes(ocl_plan *plan, uint32_t first, uint32_t second)
{
	size_t size = plan->sizes[first];

	plan->sizes[first] = plan->sizes[second];
	plan->sizes[second] = size;
	for (uint32_t i = 0; i < plan->operand_count; i++) {
		int64_t *strides = plan->operands[i].strides;
		int64_t stride = strides[first];

		strides[first] = strides[second];
		strides[second] = stride;
	}
}

/* A tile spans the last two axes, and uses whole cache lines of a transposed input only if it is contiguous along one.
 */
static void move_contiguous_axis_into_tile(ocl_plan *plan)
{
	for (uint32_t i = plan->group->output_count; i < plan->operand_count; i++) {
		const int64_t *strides = plan->operands[i].strides;

		for (uint32_t axis = 0; plan->operands[i].op == OCL_OP_BUFFER && axis < plan->row_rank; axis++) {
			if (strides[axis] == 1 && llabs(strides[plan->row_rank]) > 1) {
				swap_axes(plan, axis, plan->row_rank - 1);
				return;
			}
		}
	}
}

static bool needs_64bit_index(const ocl_plan *plan, const ocl_plan_operand *operand, int64_t max_index)
{
	int64_t max_offset = operand->offset + MAX(operand->index_stride, 0) * max_index;

	for (uint32_t axis = 0; axis < ocl_plan_get_stride_count(plan); axis++) {
		max_offset += MAX(operand->strides[axis], 0) * (int64_t) (plan->sizes[axis] - 1);
	}
	return max_offset >= INDEX_32BIT_LIMIT;
}

void ocl_plan_init(ocl_plan *plan, ocl_kernel_kind kind, ocl_fusion_group *group)
{
	plan->kind = kind;
	plan->group = group;
	plan->capabilities = ocl_get_capabilities(group->queue);
	add_operands(plan);

	uint32_t reduced_axis = ocl_plan_has_one_variant(plan) ? group->shape.rank - 1
		: kind != OCL_KERNEL_ELEMENTWISE                   ? group->axis
														   : OCL_NO_AXIS;
	merge_axes(plan, reduced_axis);
	if ((plan->is_interleaved = ocl_should_interleave_store(plan))) {
		swap_axes(plan, plan->rank - 2, plan->rank - 1);
	}
	if (kind == OCL_KERNEL_ROW_REDUCE || ocl_plan_has_one_variant(plan)) {
		plan->row_rank = reduced_axis != OCL_NO_AXIS ? plan->rank++ : 0;
	} else {
		plan->row_rank = ocl_should_vectorize_within_rows(plan) ? plan->rank - 1 : 0;
	}

	if (kind == OCL_KERNEL_ELEMENTWISE && !plan->is_interleaved) {
		move_contiguous_axis_into_tile(plan);
	}

	plan->row_count = plan->column_count = 1;
	plan->reduction_length = ocl_plan_has_reduction_index(plan) ? plan->sizes[plan->rank] : 1;
	for (uint32_t i = 0; i < plan->rank; i++) {
		*(i < plan->row_rank ? &plan->row_count : &plan->column_count) *= plan->sizes[i];
	}
	ocl_vectorize_plan(plan);
	plan->uses_64bit_index = ocl_shape_get_element_count(&group->shape) >= INDEX_32BIT_LIMIT;
	for (uint32_t i = 0; i < plan->operand_count; i++) {
		plan->uses_64bit_index |= needs_64bit_index(plan, &plan->operands[i], 0);
	}
	for (uint32_t i = 0; i < group->instruction_count; i++) {
		const ocl_instruction *instruction = &group->instructions[i];

		plan->uses_64bit_index |= instruction->op == OCL_OP_GATHER
			&& needs_64bit_index(
				plan, &plan->operands[plan->operand_indices[i]], (int64_t) instruction->axis_length - 1);
	}
}
