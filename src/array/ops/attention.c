#include "array/ops/attention.h"
#include "array/graph/expression.h"
#include "array/graph/primitives/attention.h"
#include "array/graph/primitives/matmul.h"
#include "array/graph/view.h"

#include <math.h>

static bool can_broadcast_batches(const ocl_shape *first, const ocl_shape *second)
{
	for (uint32_t from_end = 3; from_end <= MIN(first->rank, second->rank); from_end++) {
		size_t first_size = first->sizes[first->rank - from_end], second_size = second->sizes[second->rank - from_end];

		if (first_size != second_size && first_size != 1 && second_size != 1) {
			return false;
		}
	}
	return true;
}

static bool check_operand_shapes(const ocl_shape *query, const ocl_shape *key, const ocl_shape *value)
{
	const char *violated_rule = NULL;

	if (MIN(query->rank, MIN(key->rank, value->rank)) < 2) {
		violated_rule = "each must have at least two axes";
	} else if (ocl_matrix_get_column_count(query) != ocl_matrix_get_column_count(key)) {
		violated_rule = "the last axes of the query and the key must match";
	} else if (ocl_matrix_get_row_count(key) != ocl_matrix_get_row_count(value)) {
		violated_rule = "the key and the value must have the same number of rows";
	} else if (!can_broadcast_batches(query, key) || !can_broadcast_batches(query, value)
		|| !can_broadcast_batches(key, value)) {
		violated_rule = "the axes before the last two must broadcast";
	}
	if (violated_rule != NULL) {
		zend_value_error("Cannot compute attention for the query %s, the key %s and the value %s: %s",
			ocl_shape_format(query).text, ocl_shape_format(key).text, ocl_shape_format(value).text, violated_rule);
	}
	return violated_rule == NULL;
}

static bool infer_result_shape(ocl_node *const *operands, ocl_shape *shape)
{
	*shape = (ocl_shape){0};
	for (uint32_t i = 0; i < OCL_ATTENTION_MASK; i++) {
		ocl_shape batch = operands[i]->shape;

		batch.rank -= 2;
		if (!ocl_check_same_context(operands[0], operands[i]) || !ocl_shape_broadcast(shape, &batch)) {
			return false;
		}
	}
	shape->sizes[shape->rank++] = ocl_matrix_get_row_count(&operands[OCL_ATTENTION_QUERY]->shape);
	shape->sizes[shape->rank++] = ocl_matrix_get_column_count(&operands[OCL_ATTENTION_VALUE]->shape);
	return ocl_shape_check_element_count(shape);
}

static bool check_mask(const ocl_node *mask, const ocl_node *key, const ocl_shape *result_shape)
{
	ocl_shape scores = *result_shape;
	bool can_broadcast = mask->shape.rank <= scores.rank;

	if (ocl_dtype_is_integer(mask->type)) {
		zend_type_error("Cannot use %s values as an attention mask; convert them with astype('bool') to select keys, "
						"or with astype('float') to add them to the scores",
			ocl_dtype_get_name(mask->type));
		return false;
	}
	scores.sizes[scores.rank - 1] = ocl_matrix_get_row_count(&key->shape);
	for (uint32_t from_end = 1; can_broadcast && from_end <= mask->shape.rank; from_end++) {
		size_t size = mask->shape.sizes[mask->shape.rank - from_end];

		can_broadcast = size == 1 || size == scores.sizes[scores.rank - from_end];
	}
	if (!can_broadcast) {
		zend_value_error("Cannot broadcast the mask %s to the attention scores %s", ocl_shape_format(&mask->shape).text,
			ocl_shape_format(&scores).text);
	}
	return can_broadcast && ocl_check_same_context(key, mask);
}

/* Returns the first input of the element-wise `node` that has its shape, or NULL. */
static const ocl_node *find_full_size_input(const ocl_node *node)
{
	for (uint32_t i = 0; i < node->input_count; i++) {
		if (ocl_shape_equals(&node->inputs[i]->shape, &node->shape)) {
			return node->inputs[i];
		}
	}
	return NULL;
}

/* Whether `query` derives from a transpose of [..., L, H, D]. The script will then transpose the result back. */
static bool has_interleaved_heads(const ocl_node *query)
{
	while (query != NULL && ocl_node_get_fusion_class(query) == OCL_FUSION_ELEMENTWISE) {
		query = find_full_size_input(query);
	}
	if (query == NULL || query->shape.rank < 3 || (query->op != OCL_OP_VIEW && query->op != OCL_OP_BUFFER)) {
		return false;
	}

	const int64_t *strides = query->layout.strides + query->shape.rank - 3;
	return strides[0] > 0 && strides[0] < strides[1];
}

static ocl_node *create_attention(
	ocl_node *const *inputs, ocl_dtype type, const ocl_shape *shape, const ocl_attention_options *options)
{
	ocl_shape stored_shape = *shape;
	ocl_layout layout = {0};

	if (options->interleaves_heads) {
		ocl_swap_heads_and_rows(&stored_shape, &layout);
	}

	ocl_node *node = ocl_node_create(OCL_OP_ATTENTION, type, &stored_shape, inputs,
		inputs[OCL_ATTENTION_MASK] != NULL ? OCL_ATTENTION_INPUT_COUNT : OCL_ATTENTION_MASK);
	if (node == NULL) {
		return NULL;
	}
	node->attributes.attention = *options;
	if (options->interleaves_heads) {
		layout = ocl_get_contiguous_layout(&stored_shape);
		ocl_swap_heads_and_rows(&stored_shape, &layout);
		ocl_node_assign(&node, ocl_node_create_view(node, shape, &layout));
	}
	return node;
}

ocl_node *ocl_attend(
	ocl_node *query, ocl_node *key, ocl_node *value, ocl_node *mask, bool is_causal, const double *scale)
{
	ocl_node *inputs[] = {query, key, value, mask};
	ocl_shape shape;

	if (!check_operand_shapes(&query->shape, &key->shape, &value->shape) || !infer_result_shape(inputs, &shape)
		|| (mask != NULL && !check_mask(mask, key, &shape))) {
		return NULL;
	}

	ocl_dtype type = ocl_dtype_to_floating(ocl_dtype_promote(ocl_dtype_promote(query->type, key->type), value->type));
	if (ocl_shape_get_element_count(&shape) == 0 || ocl_matrix_get_row_count(&key->shape) == 0) {
		return ocl_node_create_constant(type, 0, &shape, query->queue);
	}

	ocl_autorelease_pool pool = {0};
	ocl_attention_options options = {
		.scale = scale != NULL ? *scale : 1 / sqrt((double) MAX(ocl_matrix_get_column_count(&query->shape), 1)),
		.is_causal = is_causal,
		.interleaves_heads = has_interleaved_heads(query),
	};
	for (uint32_t i = 0; i < OCL_ATTENTION_MASK; i++) {
		if ((inputs[i] = ocl_autorelease(&pool, ocl_astype(inputs[i], type))) == NULL) {
			return ocl_autorelease_pool_drain(&pool, NULL);
		}
	}
	return ocl_autorelease_pool_drain(&pool, create_attention(inputs, type, &shape, &options));
}
