/* The iteration space of one fused kernel: everything that its source and its arguments depend on.
 *
 * Axes are merged where all layouts allow, and then split into row axes and column axes. A vector covers columns of
 * one row. The reduced axis is the columns in a row reduction, and a third coordinate in a column reduction. */

#ifndef OCL_ARRAY_CODEGEN_PLAN_H
#define OCL_ARRAY_CODEGEN_PLAN_H

#include "array/device/capabilities.h"
#include "array/codegen/fusion_group.h"

typedef enum {
	OCL_KERNEL_ELEMENTWISE,
	OCL_KERNEL_ROW_REDUCE, /* vectors run along the reduced axis */
	OCL_KERNEL_COLUMN_REDUCE, /* vectors run along the output */
	OCL_KERNEL_SHORT_ROW, /* a row kernel whose vectors run across the rows, as in a column reduction */

	/* These two have one variant for all sizes: the columns are the last axis, and alignment is an argument */
	OCL_KERNEL_ROW, /* reductions of rows that fit on chip, and the element-wise steps around them */
	OCL_KERNEL_EMBEDDED, /* a prologue or epilogue in another kernel */
} ocl_kernel_kind;

/* The memory access pattern of a vector's lanes in one operand. Without a flag, the stride is arbitrary. */
enum {
	OCL_ACCESS_BROADCAST = 1 << 0,
	OCL_ACCESS_CONTIGUOUS = 1 << 1,
	OCL_ACCESS_ALIGNED = 1 << 2,
	OCL_ACCESS_WRAPS = 1 << 3, /* the other flags apply only to vectors that stay within the last axis */
	OCL_ACCESS_SMALL_STRIDE = 1 << 4, /* a few vector loads cover all lanes; the stride is a compile-time constant */
	OCL_ACCESS_TRANSPOSED = 1 << 5, /* each lane is adjacent in memory to the same lane of the next row */
	OCL_ACCESS_INDEXED = 1 << 6, /* a gather whose lanes have different indices */
};

/* An output, or an instruction that has a layout. */
typedef struct {
	ocl_op op; /* of the instruction, or OCL_OP_BUFFER */
	ocl_dtype type;
	bool is_output, is_per_row;
	int64_t offset;
	int64_t strides[OCL_MAX_RANK + 1];
	int64_t index_stride; /* of a gather, and otherwise 0 */
	uint8_t access; /* OCL_ACCESS_* flags */
} ocl_plan_operand;

/* The 32 work-items of a warp access adjacent elements */
#define OCL_WARP_STRIPE_LOG2 5

typedef struct {
	ocl_kernel_kind kind;
	ocl_fusion_group *group;
	const ocl_device_capabilities *capabilities;

	uint32_t vector_width;
	uint32_t rows_per_item;
	bool is_striped; /* adjacent work-items get adjacent columns, so a vector's lanes are `items_per_row` apart */
	bool has_warp_stripes; /* they are 2^OCL_WARP_STRIPE_LOG2 apart instead, so that their offsets are constants */
	bool is_transposed; /* in some operand, adjacent rows rather than adjacent columns share cache lines */
	bool is_interleaved; /* the last two axes are swapped, and `rows_per_item` is the size of the innermost one */
	bool uses_64bit_index;
	bool is_aligned; /* of a kind with one variant: every contiguous operand is aligned in every row */
	uint32_t rank;
	uint32_t row_rank; /* the number of row axes, which come first */
	size_t sizes[OCL_MAX_RANK + 1]; /* in a column reduction, `sizes[rank]` is the reduced axis */
	size_t row_count, column_count;
	size_t reduction_length; /* 1 except in a column reduction */
	uint32_t operand_count;
	ocl_plan_operand operands[OCL_MAX_OUTPUTS + OCL_MAX_INSTRUCTIONS]; /* the outputs, then the leaves */
	uint8_t operand_indices[OCL_MAX_INSTRUCTIONS]; /* of each instruction that has a layout */
	/* Of each instruction: OCL_ACCESS_BROADCAST, perhaps with OCL_ACCESS_WRAPS, if its lanes are equal, and else 0 */
	uint8_t uniformity[OCL_MAX_INSTRUCTIONS];
} ocl_plan;

/* The shape of `group` must not be empty. */
void ocl_plan_init(ocl_plan *plan, ocl_kernel_kind kind, ocl_fusion_group *group);

/* The row rank of the kinds with one variant is at least this, so that batch sizes of 1 need no other kernel. */
#define OCL_MIN_UNIFORM_ROW_RANK 3

static inline bool ocl_plan_has_one_variant(const ocl_plan *plan)
{
	return plan->kind >= OCL_KERNEL_ROW;
}

/* Whether the reduced axis is the third coordinate. */
static inline bool ocl_plan_has_reduction_index(const ocl_plan *plan)
{
	return plan->kind == OCL_KERNEL_COLUMN_REDUCE || plan->kind == OCL_KERNEL_SHORT_ROW;
}

static inline bool ocl_plan_is_row_kernel(const ocl_plan *plan)
{
	return plan->kind == OCL_KERNEL_ROW || plan->kind == OCL_KERNEL_SHORT_ROW;
}

static inline bool ocl_plan_is_reduction(const ocl_plan *plan)
{
	return plan->kind == OCL_KERNEL_ROW_REDUCE || plan->kind == OCL_KERNEL_COLUMN_REDUCE;
}

/* Whether a word of the parameter struct holds the instruction's constant, seed, identity, stride or bound. */
static inline bool ocl_instruction_has_word(const ocl_instruction *instruction)
{
	return instruction->op == OCL_OP_CONSTANT || instruction->op == OCL_OP_RANDOM || instruction->op == OCL_OP_REDUCE
		|| ocl_get_primitive(instruction->op).fusion_class == OCL_FUSION_GATHER;
}

static inline bool ocl_plan_operand_can_merge_axes(
	const ocl_plan_operand *operand, uint32_t outer_axis, uint32_t inner_axis, size_t inner_size)
{
	return operand->strides[outer_axis] == operand->strides[inner_axis] * (int64_t) inner_size;
}

/* Returns the number of strides per operand, including the reduced axis of a column reduction. */
static inline uint32_t ocl_plan_get_stride_count(const ocl_plan *plan)
{
	return plan->rank + ocl_plan_has_reduction_index(plan);
}

/* A kernel's parameter struct has fixed fields followed by an array of 64-bit words: the size and reciprocal of each
 * axis, the offset and strides of each operand, and the constants, seeds and identities in instruction order. */
#define OCL_PLAN_FIXED_PARAMETER_BYTES 64
#define OCL_PLAN_MAX_WORD_COUNT (2 * (OCL_MAX_RANK + 1) + (OCL_MAX_OUTPUTS + OCL_MAX_INSTRUCTIONS) * (OCL_MAX_RANK + 4))

static inline uint32_t ocl_plan_get_axis_word_index(uint32_t axis)
{
	return 2 * axis;
}

static inline uint32_t ocl_plan_get_operand_word_index(const ocl_plan *plan, uint32_t operand)
{
	return 2 * plan->rank + operand * (1 + ocl_plan_get_stride_count(plan));
}

/* Returns an upper bound for the total size of a fused kernel's arguments. */
static inline size_t ocl_plan_get_max_parameter_bytes(size_t constant_count, size_t operand_count, size_t rank)
{
	return OCL_PLAN_FIXED_PARAMETER_BYTES
		+ sizeof(uint64_t) * (2 * (rank + 1) + operand_count * (rank + 3) + constant_count + 2);
}

#endif
