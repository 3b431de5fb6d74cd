#include "array/schedule/product_expression.h"
#include "array/graph/view.h"

/* Bounds the search, which visits a shared node again unless it reads a product */
#define MAX_VISIT_COUNT 512

#define NO_AXIS UINT32_MAX

static uint32_t find_node(const ocl_product_expression *expression, const ocl_node *node)
{
	uint32_t index = 0;

	while (index < expression->node_count && expression->nodes[index] != node) {
		index++;
	}
	return index;
}

static bool has_equal_trailing_sizes(const ocl_shape *first, const ocl_shape *second)
{
	uint32_t rank = MIN(first->rank, second->rank);

	return ocl_shape_get_element_count(first) == ocl_shape_get_element_count(second)
		&& memcmp(first->sizes + first->rank - rank, second->sizes + second->rank - rank, rank * sizeof(size_t)) == 0;
}

static bool is_elementwise(const ocl_node *node)
{
	return ocl_node_get_fusion_class(node) == OCL_FUSION_ELEMENTWISE
		|| (node->op == OCL_OP_VIEW && ocl_layout_is_contiguous(&node->layout, &node->shape));
}

/* Adds `node` if it reads a product, and returns whether it does. Sets `*visit_count` to the maximum on overflow. */
static bool add_node(ocl_product_expression *expression, ocl_node *node, uint32_t *visit_count)
{
	uint32_t index = find_node(expression, node);
	bool reads_product = node->op == OCL_OP_MATMUL;

	if (index < expression->node_count) {
		expression->use_counts[index]++;
		return true;
	}
	for (uint32_t i = 0; is_elementwise(node) && i < node->input_count && ++*visit_count < MAX_VISIT_COUNT; i++) {
		reads_product |= has_equal_trailing_sizes(&node->inputs[i]->shape, &node->shape)
			&& add_node(expression, node->inputs[i], visit_count);
	}
	if (reads_product && expression->node_count == OCL_MAX_PRODUCT_EXPRESSION_NODES) {
		*visit_count = MAX_VISIT_COUNT;
	} else if (reads_product) {
		expression->use_counts[expression->node_count] = 1;
		expression->nodes[expression->node_count++] = node;
	}
	return reads_product;
}

bool ocl_product_expression_init(ocl_product_expression *expression, ocl_node *root)
{
	uint32_t visit_count = 0;

	expression->node_count = 0;
	return add_node(expression, root, &visit_count) && visit_count < MAX_VISIT_COUNT;
}

/* Selects what `block` reads of an array of `shape`, with broadcasting. `whole_axis` counts from the last axis. */
static ocl_selection select_block(const ocl_shape *shape, const ocl_block *block, uint32_t whole_axis)
{
	ocl_selection selection = ocl_select_all(shape);

	for (uint32_t from_end = 0; from_end < MIN(shape->rank, block->shape.rank); from_end++) {
		uint32_t axis = shape->rank - 1 - from_end, block_axis = block->shape.rank - 1 - from_end;

		if (from_end != whole_axis && shape->sizes[axis] > 1) {
			selection.starts[axis] = block->starts[block_axis];
			selection.shape.sizes[axis] = block->shape.sizes[block_axis];
		}
	}
	return selection;
}

static ocl_node *slice_input(ocl_node *input, const ocl_block *block, uint32_t whole_axis)
{
	ocl_selection selection = select_block(&input->shape, block, whole_axis);

	return ocl_shape_equals(&selection.shape, &input->shape) ? ocl_node_retain(input)
															 : ocl_node_select(input, &selection);
}

/* `copies` has the blocks of the earlier nodes of `expression`. */
static ocl_node *build_node(
	const ocl_product_expression *expression, const ocl_node *node, const ocl_block *block, ocl_node *const *copies)
{
	const ocl_shape shape = select_block(&node->shape, block, NO_AXIS).shape;
	ocl_node *inputs[OCL_MAX_INPUTS] = {0};

	for (uint32_t i = 0; i < node->input_count && (i == 0 || inputs[i - 1] != NULL); i++) {
		uint32_t index = find_node(expression, node->inputs[i]);

		/* The inner axis is the last of a product's first operand, and the one before it of the second */
		inputs[i] = node->op == OCL_OP_MATMUL ? slice_input(node->inputs[i], block, i)
			: index < expression->node_count  ? ocl_node_retain(copies[index])
											  : slice_input(node->inputs[i], block, NO_AXIS);
	}

	ocl_node *copy = node->op == OCL_OP_VIEW ? ocl_node_reshape(inputs[0], &shape)
											 : ocl_node_create(node->op, node->type, &shape, inputs, node->input_count);
	if (copy != NULL && node->op != OCL_OP_VIEW) {
		copy->attributes = node->attributes;
		copy->text = node->text != NULL ? zend_string_copy(node->text) : NULL;
	}
	for (uint32_t i = 0; i < node->input_count; i++) {
		ocl_node_release(inputs[i]);
	}
	return copy;
}

ocl_node *ocl_product_expression_build_block(const ocl_product_expression *expression, const ocl_block *block)
{
	ocl_node *copies[OCL_MAX_PRODUCT_EXPRESSION_NODES] = {0}, *root = NULL;
	uint32_t count = 0;

	while (count < expression->node_count
		&& (root = copies[count] = build_node(expression, expression->nodes[count], block, copies)) != NULL) {
		count++;
	}
	ocl_node_retain(root);
	while (count > 0) {
		ocl_node_release(copies[--count]);
	}
	return root;
}
