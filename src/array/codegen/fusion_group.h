/* What one kernel computes: a list of instructions over one iteration space, and the results that it stores. */

#ifndef OCL_ARRAY_CODEGEN_FUSION_GROUP_H
#define OCL_ARRAY_CODEGEN_FUSION_GROUP_H

#include "array/graph/primitives/reduce.h"

#define OCL_MAX_INSTRUCTIONS 96
#define OCL_MAX_OUTPUTS 8

/* Up to this element count, a launch costs more than any kernel variant saves */
#define OCL_MAX_LAUNCH_BOUND_COUNT 16384

/* Beside element-wise operations and leaves, OCL_OP_REDUCE reduces its input along the group's axis, and OCL_OP_MATMUL
 * is the product that an epilogue receives. OCL_OP_GATHER loads from its buffer at its layout's offset plus its input
 * times `bits`. OCL_OP_NORMALIZE_INDEX has its status slot there. All pointers are borrowed. */
typedef struct {
	ocl_op op;
	ocl_dtype type; /* for OCL_OP_REDUCE, the type of the reduced values */
	uint8_t input_count;
	uint8_t inputs[OCL_MAX_INPUTS]; /* the indices of earlier instructions */
	uint32_t rng_subsequence;
	uint64_t bits;
	size_t axis_length; /* the exclusive bound of the input of OCL_OP_GATHER */
	const zend_string *text;
	const ocl_reducer *reducer;
	ocl_device_buffer *buffer;
	ocl_layout layout; /* of a leaf, over the group's shape */
} ocl_instruction;

typedef struct {
	uint8_t instruction;
	bool is_per_row; /* a row kernel stores one element for each row */
	ocl_device_buffer *buffer;
	ocl_layout layout; /* over the group's shape */
} ocl_group_output;

typedef struct {
	ocl_queue *queue;
	ocl_shape shape;
	uint32_t axis; /* that the reductions run along */
	bool requires_cached_kernel; /* the caller would rather split the group than compile it */
	bool is_rejected; /* set by a launch that fails without throwing, because the group must be split */
	uint32_t instruction_count, output_count;
	ocl_instruction instructions[OCL_MAX_INSTRUCTIONS];
	ocl_group_output outputs[OCL_MAX_OUTPUTS];
} ocl_fusion_group;

static inline void ocl_fusion_group_init(
	ocl_fusion_group *group, ocl_queue *queue, const ocl_shape *shape, uint32_t axis)
{
	group->queue = queue;
	group->shape = *shape;
	group->axis = axis;
	group->requires_cached_kernel = group->is_rejected = false;
	group->instruction_count = group->output_count = 0;
}

static inline bool ocl_op_has_buffer(ocl_op op)
{
	return op == OCL_OP_BUFFER || op == OCL_OP_GATHER || op == OCL_OP_NORMALIZE_INDEX;
}

static inline bool ocl_instruction_has_layout(const ocl_instruction *instruction)
{
	return instruction->op >= OCL_OP_BUFFER || ocl_op_has_buffer(instruction->op);
}

static inline const ocl_instruction *ocl_get_output_instruction(const ocl_fusion_group *group, uint32_t output)
{
	return &group->instructions[group->outputs[output].instruction];
}

static inline ocl_dtype ocl_get_input_type(const ocl_fusion_group *group, const ocl_instruction *instruction)
{
	return group->instructions[instruction->inputs[0]].type;
}

/* Whether the order of `instruction`'s reduction may change its result, so that it must depend on the shape alone. */
static inline bool ocl_is_order_sensitive(const ocl_instruction *instruction)
{
	const ocl_reducer *reducer = instruction->reducer;

	return !reducer->allows_any_order
		&& (reducer->op == OCL_OP_CUSTOM
			|| (ocl_dtype_is_inexact(instruction->type) && !ocl_op_is_extremum(reducer->op)));
}

/* These two apply to a group whose outputs are all reductions. */
static inline bool ocl_has_order_sensitive_output(const ocl_fusion_group *group)
{
	bool is_sensitive = false;

	for (uint32_t i = 0; i < group->output_count; i++) {
		is_sensitive |= ocl_is_order_sensitive(ocl_get_output_instruction(group, i));
	}
	return is_sensitive;
}

/* Whether another schedule could compute the reductions in a row kernel, whose order they must therefore have. */
static inline bool ocl_must_match_row_kernel(const ocl_fusion_group *group)
{
	return ocl_is_on_chip_row(&group->shape, group->axis) && ocl_has_order_sensitive_output(group);
}

#endif
