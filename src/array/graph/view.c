#include "array/graph/view.h"
#include "array/graph/expression.h"

ocl_selection ocl_select_all(const ocl_shape *shape)
{
	ocl_selection selection = {.shape = *shape};

	for (uint32_t axis = 0; axis < shape->rank; axis++) {
		selection.axes[axis] = axis;
		selection.strides[axis] = 1;
	}
	return selection;
}

void ocl_selection_index_axis(ocl_selection *selection, uint32_t axis, size_t index)
{
	selection->starts[selection->axes[axis]] = index;
	ocl_shape_remove_axis(&selection->shape, axis);
	for (; axis < selection->shape.rank; axis++) {
		selection->axes[axis] = selection->axes[axis + 1];
		selection->strides[axis] = selection->strides[axis + 1];
	}
}

bool ocl_selection_insert_axis(
	ocl_selection *selection, uint32_t axis, uint32_t source_axis, size_t size, int64_t stride)
{
	if (!ocl_shape_insert_axis(&selection->shape, axis, size)) {
		return false;
	}
	for (uint32_t moved = selection->shape.rank - 1; moved > axis; moved--) {
		selection->axes[moved] = selection->axes[moved - 1];
		selection->strides[moved] = selection->strides[moved - 1];
	}
	selection->axes[axis] = source_axis;
	selection->strides[axis] = stride;
	return true;
}

uint32_t ocl_selection_get_row_rank(const ocl_selection *selection, const ocl_shape *source_shape, uint32_t first_axis)
{
	uint32_t row_rank = source_shape->rank;

	for (uint32_t axis = selection->shape.rank; axis-- > first_axis && row_rank > 0; row_rank--) {
		if (selection->axes[axis] != row_rank - 1 || selection->strides[axis] != 1
			|| selection->shape.sizes[axis] != source_shape->sizes[row_rank - 1]) {
			break;
		}
	}
	return row_rank;
}

static void select_layout(ocl_layout *layout, const ocl_shape *shape, const ocl_selection *selection)
{
	ocl_layout result = {.offset = layout->offset};

	for (uint32_t axis = 0; axis < shape->rank; axis++) {
		result.offset += layout->strides[axis] * (int64_t) selection->starts[axis];
	}
	for (uint32_t axis = 0; axis < selection->shape.rank; axis++) {
		if (selection->shape.sizes[axis] > 1) {
			result.strides[axis] = layout->strides[selection->axes[axis]] * selection->strides[axis];
		}
	}
	*layout = ocl_shape_get_element_count(&selection->shape) > 0 ? result : (ocl_layout){0};
}

/* Whether a view of `node` is a copy of it with another layout, rather than a node that has it as input. */
static bool is_strided(const ocl_node *node)
{
	return node->op == OCL_OP_VIEW || node->input_count == 0;
}

static ocl_layout get_layout(ocl_node *node)
{
	ocl_node_resolve_view(node);
	return is_strided(node) ? node->layout : ocl_get_contiguous_layout(&node->shape);
}

ocl_node *ocl_node_create_view(ocl_node *node, const ocl_shape *shape, const ocl_layout *layout)
{
	if (is_strided(node)) {
		return ocl_node_copy_with_layout(node, shape, layout);
	}

	ocl_node *view = ocl_node_create(OCL_OP_VIEW, node->type, shape, &node, 1);
	if (view != NULL) {
		view->layout = *layout;
		view->source_element_count = MIN(view->source_element_count, node->source_element_count);
	}
	return view;
}

ocl_node *ocl_node_select(ocl_node *node, const ocl_selection *selection)
{
	if (node == NULL) {
		return NULL;
	}

	ocl_layout layout = get_layout(node);
	select_layout(&layout, &node->shape, selection);
	return ocl_node_create_view(node, &selection->shape, &layout);
}

ocl_node *ocl_node_slice(ocl_node *node, uint32_t axis, size_t start, size_t length, int64_t stride)
{
	if (node == NULL) {
		return NULL;
	}

	ocl_selection selection = ocl_select_all(&node->shape);

	selection.starts[axis] = start;
	selection.shape.sizes[axis] = length;
	selection.strides[axis] = stride;
	return ocl_node_select(node, &selection);
}

ocl_node *ocl_node_permute(ocl_node *node, const uint32_t *axes)
{
	if (node == NULL) {
		return NULL;
	}

	ocl_selection selection = ocl_select_all(&node->shape);

	for (uint32_t axis = 0; axis < node->shape.rank; axis++) {
		selection.axes[axis] = axes[axis];
		selection.shape.sizes[axis] = node->shape.sizes[axes[axis]];
	}
	return ocl_node_select(node, &selection);
}

ocl_node *ocl_node_broadcast(ocl_node *node, const ocl_shape *shape)
{
	if (node == NULL) {
		return NULL;
	}

	ocl_selection selection = {.shape = *shape};
	uint32_t new_axis_count = shape->rank - node->shape.rank;

	for (uint32_t axis = 0; axis < node->shape.rank; axis++) {
		selection.axes[new_axis_count + axis] = axis;
		selection.strides[new_axis_count + axis] = node->shape.sizes[axis] != 1;
	}
	return ocl_node_select(node, &selection);
}

ocl_node *ocl_node_reshape(ocl_node *node, const ocl_shape *shape)
{
	if (node == NULL) {
		return NULL;
	}

	ocl_layout layout = get_layout(node);
	if (ocl_layout_reshape(&layout, &node->shape, shape)) {
		return ocl_node_create_view(node, shape, &layout);
	}

	/* Only a copy has a layout that can be reshaped. A conversion to the same type is a lazy copy. */
	ocl_node *view = ocl_node_create(OCL_OP_CONVERT, node->type, &node->shape, &node, 1);
	ocl_node_assign(&view, ocl_node_reshape(view, shape));
	return view;
}

ocl_node *ocl_merge_rows(ocl_node *node, uint32_t row_rank)
{
	ocl_shape shape = node->shape;
	size_t row_count = 1;

	for (uint32_t axis = 0; axis < row_rank; axis++) {
		row_count *= shape.sizes[0];
		ocl_shape_remove_axis(&shape, 0);
	}
	return ocl_shape_insert_axis(&shape, 0, row_count) ? ocl_node_reshape(node, &shape) : NULL;
}

ocl_node *ocl_get_selected_indices(const ocl_shape *shape, const ocl_selection *selection, ocl_queue *queue)
{
	ocl_node *indices = ocl_node_create_leaf(OCL_OP_IOTA, OCL_LONG, shape, queue);

	ocl_node_assign(&indices, ocl_node_select(indices, selection));
	ocl_node_assign(&indices, ocl_astype(indices, ocl_shape_get_index_type(shape)));
	return indices;
}
