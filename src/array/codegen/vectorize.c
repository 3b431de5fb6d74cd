#include "array/codegen/vectorize.h"
#include "runtime/driver/quirk.h"

/* The largest stride that is read by vector loads and shuffles */
#define MAX_SMALL_STRIDE 4

/* Shorter rows would leave most lanes idle, so there a vector continues into the next row */
#define MIN_VECTORS_PER_ROW 4

/* The vector width for 8- and 16-bit types on a GPU, and the shortest row that uses it */
#define WIDE_VECTOR_WIDTH 16
#define MIN_WIDE_ROW_LENGTH 256

static uint8_t classify_access(const ocl_plan *plan, const ocl_plan_operand *operand)
{
	int64_t width = plan->vector_width;
	int64_t stride = operand->strides[plan->rank - 1];
	/* A CPU shuffles far faster than it gathers */
	bool is_small_stride =
		plan->capabilities->is_cpu && stride >= -1 && stride <= MAX_SMALL_STRIDE && !operand->is_output;
	uint8_t access = stride == 0 ? OCL_ACCESS_BROADCAST
		: stride == 1            ? OCL_ACCESS_CONTIGUOUS
		: is_small_stride        ? OCL_ACCESS_SMALL_STRIDE
								 : 0;
	bool is_aligned = access == OCL_ACCESS_CONTIGUOUS && operand->offset % width == 0
		&& operand->index_stride % width == 0
		&& (!ocl_plan_has_reduction_index(plan) || operand->strides[plan->rank] % width == 0);

	for (uint32_t axis = 0; axis + 1 < plan->rank; axis++) {
		if (axis < plan->row_rank) {
			is_aligned &= operand->strides[axis] % width == 0;
		} else if (!ocl_plan_operand_can_merge_axes(operand, axis, axis + 1, plan->sizes[axis + 1])) {
			return access | OCL_ACCESS_WRAPS;
		}
	}
	/* Unaligned loads are as fast on a CPU, so there only the random generator gets an aligned kernel variant */
	bool benefits_from_alignment = !plan->capabilities->is_cpu || operand->op == OCL_OP_RANDOM;
	return access | (is_aligned && benefits_from_alignment ? OCL_ACCESS_ALIGNED : 0);
}

/* Finds the instructions whose lanes are equal. A gather keeps its access pattern only where those of its index are. */
static void classify_gathers(ocl_plan *plan)
{
	for (uint32_t i = 0; i < plan->group->instruction_count; i++) {
		const ocl_instruction *instruction = &plan->group->instructions[i];
		uint8_t *access =
			ocl_instruction_has_layout(instruction) ? &plan->operands[plan->operand_indices[i]].access : NULL;
		uint8_t common = ocl_get_primitive(instruction->op).accepts_epilogue ? 0 : OCL_ACCESS_BROADCAST, wraps = 0;

		for (uint32_t input = 0; input < instruction->input_count; input++) {
			common &= plan->uniformity[instruction->inputs[input]];
			wraps |= plan->uniformity[instruction->inputs[input]] & OCL_ACCESS_WRAPS;
		}
		if (instruction->op == OCL_OP_GATHER) {
			*access = !common ? OCL_ACCESS_INDEXED | (*access & OCL_ACCESS_WRAPS)
				: wraps       ? (*access & ~OCL_ACCESS_ALIGNED) | wraps
							  : *access;
		}
		if (access != NULL) {
			common &= *access;
			wraps |= *access & OCL_ACCESS_WRAPS;
		}
		plan->uniformity[i] = common ? common | wraps : 0;
	}
}

/* A GPU needs about 16 bytes in each load. The width may depend on the layout only if all results are exact.
 * On llvmpipe a wide sum of bools compiles for minutes. */
static bool should_use_wide_vectors(const ocl_plan *plan)
{
	bool is_eligible = !plan->capabilities->is_cpu
		&& !ocl_has_quirk(plan->group->queue->context, OCL_QUIRK_SCALARIZES_VECTORS)
		&& (plan->rank == 1 || plan->sizes[plan->rank - 1] >= MIN_WIDE_ROW_LENGTH)
		&& !ocl_plan_has_reduction_index(plan);

	for (uint32_t i = 0; is_eligible && i < plan->group->instruction_count; i++) {
		const ocl_instruction *instruction = &plan->group->instructions[i];

		is_eligible = !ocl_dtype_is_floating(instruction->type) && instruction->text == NULL
			&& instruction->op != OCL_OP_RANDOM
			&& (instruction->op == OCL_OP_REDUCE || ocl_dtype_get_size(instruction->type) <= sizeof(cl_int));
	}
	for (uint32_t i = 0; is_eligible && i < plan->operand_count; i++) {
		const ocl_plan_operand *operand = &plan->operands[i];

		is_eligible = (operand->is_output && ocl_plan_is_reduction(plan))
			|| ocl_dtype_get_size(operand->type) <= sizeof(cl_short);
	}
	return is_eligible;
}

/* Sets the vector width and access patterns. Returns whether every operand is aligned or broadcast. */
static bool classify_operands(ocl_plan *plan, uint32_t width)
{
	bool are_all_aligned = true;

	plan->vector_width = width;
	for (uint32_t i = 0; i < plan->operand_count; i++) {
		uint8_t access = plan->operands[i].access = classify_access(plan, &plan->operands[i]);

		are_all_aligned &= access == OCL_ACCESS_BROADCAST || (access & OCL_ACCESS_ALIGNED);
	}
	return are_all_aligned;
}

/* A GPU coalesces the accesses of adjacent work-items. If a vector needs several accesses, each of them has gaps
 * unless the lanes are striped. */
static bool should_stripe_lanes(const ocl_plan *plan)
{
	bool has_gaps = plan->is_transposed && !(plan->operands[0].access & OCL_ACCESS_ALIGNED);
	bool has_unaligned_operand = false, has_wrapping_operand = false;

	if (plan->capabilities->is_cpu || plan->kind != OCL_KERNEL_ELEMENTWISE) {
		return false;
	}
	for (uint32_t i = 0; i < plan->operand_count; i++) {
		const ocl_plan_operand *operand = &plan->operands[i];

		if (operand->op == OCL_OP_RANDOM) {
			return false;
		}
		has_gaps |= ocl_op_has_buffer(operand->op) && ocl_dtype_get_size(operand->type) > sizeof(cl_int)
			&& operand->access != OCL_ACCESS_BROADCAST;
		has_gaps |= operand->op == OCL_OP_BUFFER && operand->access == 0 && !plan->is_transposed;
		has_gaps |= operand->is_output && (operand->access & OCL_ACCESS_WRAPS);
		has_unaligned_operand |= operand->op == OCL_OP_BUFFER && operand->access == OCL_ACCESS_CONTIGUOUS
			&& ocl_dtype_get_size(operand->type) == sizeof(cl_int);
		has_wrapping_operand |= (operand->access & OCL_ACCESS_WRAPS) != 0;
	}
	/* Striped lanes are far apart, so they would leave a short last axis in almost every vector of an input */
	return has_gaps || (has_unaligned_operand && !has_wrapping_operand);
}

static bool has_transposed_operand(const ocl_plan *plan)
{
	for (uint32_t i = 0; plan->row_rank > 0 && i < plan->operand_count; i++) {
		const ocl_plan_operand *operand = &plan->operands[i];
		int64_t row_stride = operand->strides[plan->row_rank - 1];

		if (row_stride != 0 && llabs(row_stride) < llabs(operand->strides[plan->rank - 1])) {
			return true;
		}
	}
	return false;
}

/* A CPU transposes a tile in registers far faster than it gathers the vectors. A tile must not span two matrices. */
static bool should_transpose_in_registers(const ocl_plan *plan, const ocl_plan_operand *operand)
{
	size_t row_count = plan->row_rank > 0 ? plan->sizes[plan->row_rank - 1] : 0;

	return plan->capabilities->is_cpu && !ocl_plan_has_reduction_index(plan) && !operand->is_output
		&& !ocl_dtype_is_complex(operand->type) && operand->access == 0 && operand->op == OCL_OP_BUFFER
		&& row_count > MAX_SMALL_STRIDE && operand->strides[plan->row_rank - 1] == 1
		&& (plan->row_rank == 1 || row_count % plan->vector_width == 0);
}

bool ocl_should_interleave_store(const ocl_plan *plan)
{
	const ocl_plan_operand *target = &plan->operands[0];
	uint32_t last_axis = plan->rank - 1;
	bool is_eligible = plan->capabilities->is_cpu && plan->kind == OCL_KERNEL_ELEMENTWISE && plan->rank > 1
		&& plan->group->output_count == 1 && !ocl_dtype_is_complex(target->type)
		&& plan->sizes[last_axis] <= MAX_SMALL_STRIDE
		&& plan->sizes[last_axis - 1] >= (size_t) MIN_VECTORS_PER_ROW * plan->capabilities->width
		&& target->strides[last_axis] == 1
		&& ocl_plan_operand_can_merge_axes(target, last_axis - 1, last_axis, plan->sizes[last_axis]);

	/* Random numbers are cheap only when generated at consecutive offsets */
	for (uint32_t i = 0; is_eligible && i < plan->operand_count; i++) {
		is_eligible = plan->operands[i].op != OCL_OP_RANDOM;
	}
	return is_eligible;
}

static bool has_costly_instruction(const ocl_fusion_group *group)
{
	bool is_costly = false;

	for (uint32_t i = 0; i < group->instruction_count; i++) {
		is_costly |= group->instructions[i].op == OCL_OP_RANDOM || ocl_op_is_function(group->instructions[i].op);
	}
	return is_costly;
}

/* Whether a row that is shorter than a vector still takes one load from each input, and one partial store. */
static bool has_contiguous_short_rows(const ocl_plan *plan)
{
	bool is_contiguous = plan->capabilities->is_cpu && plan->rank > 1 && plan->kind == OCL_KERNEL_ELEMENTWISE;

	for (uint32_t i = 0; is_contiguous && i < plan->operand_count; i++) {
		is_contiguous =
			llabs(plan->operands[i].strides[plan->rank - 1]) <= 1 && !ocl_dtype_is_complex(plan->operands[i].type);
	}
	return is_contiguous;
}

bool ocl_should_vectorize_within_rows(const ocl_plan *plan)
{
	uint32_t last_axis = plan->rank - 1;
	size_t vectors_per_row = plan->sizes[last_axis] / plan->capabilities->width;
	bool has_cpu_rows = plan->capabilities->is_cpu && plan->rank > 1 && vectors_per_row > 0;
	bool may_transpose = has_cpu_rows && plan->kind == OCL_KERNEL_ELEMENTWISE;

	/* A vector that spans two rows is loaded and stored by lanes, which only costly arithmetic outweighs */
	if ((has_cpu_rows || has_contiguous_short_rows(plan)) && !has_costly_instruction(plan->group)) {
		return true;
	}
	/* Transposing in registers outweighs some idle lanes */
	for (uint32_t i = plan->group->output_count; may_transpose && i < plan->operand_count; i++) {
		const int64_t *strides = plan->operands[i].strides;

		if (strides[last_axis - 1] == 1 && strides[last_axis] > MAX_SMALL_STRIDE) {
			return true;
		}
	}
	/* So does loading a gathered row by vectors */
	for (uint32_t i = 0; plan->capabilities->is_cpu && vectors_per_row > 0 && i < plan->operand_count; i++) {
		if (plan->operands[i].op == OCL_OP_GATHER && plan->operands[i].strides[last_axis] == 1) {
			return true;
		}
	}
	return vectors_per_row >= MIN_VECTORS_PER_ROW;
}

/* Chooses access patterns that depend on neither sizes nor offsets. */
static void classify_for_all_sizes(ocl_plan *plan)
{
	const uint32_t width = plan->vector_width = plan->capabilities->width;

	plan->rows_per_item = 1;
	plan->is_transposed = plan->is_striped = plan->has_warp_stripes = false;
	plan->is_aligned = !plan->capabilities->is_cpu && plan->column_count % width == 0;
	for (uint32_t i = 0; i < plan->operand_count; i++) {
		ocl_plan_operand *operand = &plan->operands[i];
		int64_t *stride = &operand->strides[plan->row_rank];
		int64_t offset_bits = operand->offset | operand->index_stride;

		/* Any stride suits a single column, and most operands are contiguous */
		if (plan->column_count == 1) {
			*stride = !operand->is_per_row && operand->op != OCL_OP_NORMALIZE_INDEX;
		}
		operand->access = *stride == 0 ? OCL_ACCESS_BROADCAST : *stride == 1 ? OCL_ACCESS_CONTIGUOUS : 0;
		for (uint32_t axis = 0; axis < plan->row_rank; axis++) {
			offset_bits |= operand->strides[axis];
		}
		plan->is_aligned &= *stride != 1 || (offset_bits & (width - 1)) == 0;
	}
}

void ocl_vectorize_plan(ocl_plan *plan)
{
	if (ocl_plan_has_one_variant(plan)) {
		classify_for_all_sizes(plan);
		classify_gathers(plan);
		return;
	}
	if (!should_use_wide_vectors(plan) || !classify_operands(plan, WIDE_VECTOR_WIDTH)) {
		classify_operands(plan, plan->capabilities->width);
	}
	plan->is_transposed = has_transposed_operand(plan);
	plan->is_striped = should_stripe_lanes(plan);
	plan->has_warp_stripes = plan->is_striped && !plan->is_transposed && !has_costly_instruction(plan->group)
		&& plan->column_count >= plan->vector_width << OCL_WARP_STRIPE_LOG2;
	plan->rows_per_item = plan->is_interleaved ? plan->sizes[plan->row_rank - 1] : 1;
	for (uint32_t i = 0; i < plan->operand_count; i++) {
		plan->operands[i].access &= plan->is_striped ? ~OCL_ACCESS_ALIGNED : ~0;
		if (should_transpose_in_registers(plan, &plan->operands[i])) {
			plan->operands[i].access = OCL_ACCESS_TRANSPOSED;
			plan->rows_per_item = plan->vector_width;
		}
	}
	classify_gathers(plan);
}
