#include "array/backend/attention/attention_layout.h"
#include "array/graph/primitives/attention.h"
#include "array/graph/primitives/matmul.h"

#define MAX_ALIGNMENT 16

static uint64_t get_scale_bits(const ocl_node *node)
{
	double scale = node->attributes.attention.scale;
	union {
		double as_double;
		uint64_t double_bits;
		float as_float;
		uint32_t float_bits;
	} pun;

	if (node->type == OCL_DOUBLE) {
		pun.as_double = scale;
		return pun.double_bits;
	}
	pun.as_float = (float) scale;
	return pun.float_bits;
}

/* `layout` has the rank of `result_shape`. Batch axes of size 1 are omitted. */
static ocl_attention_operand describe_operand(ocl_layout layout, const ocl_shape *result_shape)
{
	uint32_t row_axis = result_shape->rank - 2, batch_rank = 0;
	ocl_attention_operand operand = {
		.offset = layout.offset, .row_stride = layout.strides[row_axis], .column_stride = layout.strides[row_axis + 1]};
	uint64_t stride_bits = MAX_ALIGNMENT | operand.offset | operand.row_stride;

	for (uint32_t axis = row_axis; axis-- > 0;) {
		if (result_shape->sizes[axis] > 1) {
			operand.batch_strides[batch_rank++] = layout.strides[axis];
			stride_bits |= layout.strides[axis];
		}
	}
	operand.alignment = operand.column_stride == 1 ? stride_bits & -stride_bits : 0;
	return operand;
}

static void convert_innermost_axis_to_rows(ocl_attention_operand *operand, bool has_query_rows)
{
	operand->row_stride = has_query_rows ? operand->batch_strides[0] : operand->row_stride;
	memmove(operand->batch_strides, operand->batch_strides + 1, sizeof(operand->batch_strides) - sizeof(cl_long));
}

/* Heads of one row that share their keys and values become the rows of one matrix, which reads those once. */
static void convert_heads_to_rows(ocl_attention_params *params)
{
	params->row_count = params->batch_sizes[0];
	params->matrix_count /= params->row_count;
	memmove(params->batch_sizes, params->batch_sizes + 1, --params->batch_rank * sizeof(cl_ulong));
	convert_innermost_axis_to_rows(&params->query, true);
	convert_innermost_axis_to_rows(&params->key, false);
	convert_innermost_axis_to_rows(&params->value, false);
	convert_innermost_axis_to_rows(&params->mask, true);
	convert_innermost_axis_to_rows(&params->result, true);
}

ocl_attention_params ocl_attention_describe_operands(const ocl_node *node, ocl_node *const *inputs)
{
	ocl_shape shape = node->shape;
	ocl_layout layout = ocl_get_contiguous_layout(&shape);

	if (node->attributes.attention.interleaves_heads) {
		ocl_swap_heads_and_rows(&shape, &layout);
	}

	ocl_attention_params params = {
		.matrix_count = 1,
		.row_count = ocl_matrix_get_row_count(&shape),
		.key_count = ocl_matrix_get_row_count(&inputs[OCL_ATTENTION_KEY]->shape),
		.head_size = ocl_matrix_get_column_count(&inputs[OCL_ATTENTION_KEY]->shape),
		.value_size = ocl_matrix_get_column_count(&shape),
		.scale_bits = get_scale_bits(node),
		.is_causal = node->attributes.attention.is_causal,
		.result = describe_operand(layout, &shape),
	};
	ocl_attention_operand *operands[] = {&params.query, &params.key, &params.value, &params.mask};

	for (uint32_t i = 0; i < node->input_count; i++) {
		*operands[i] = describe_operand(ocl_layout_broadcast(&inputs[i]->layout, &inputs[i]->shape, &shape), &shape);
	}
	for (uint32_t axis = shape.rank - 2; axis-- > 0;) {
		if (shape.sizes[axis] > 1) {
			params.batch_sizes[params.batch_rank++] = shape.sizes[axis];
			params.matrix_count *= shape.sizes[axis];
		}
	}
	if (params.is_causal) {
		params.key_count = MIN(params.key_count, params.row_count);
	} else if (params.row_count == 1 && params.batch_rank > 0 && params.key.batch_strides[0] == 0
		&& params.value.batch_strides[0] == 0) {
		convert_heads_to_rows(&params);
	}
	return params;
}
