#include "array/ops/shape.h"
#include "array/graph/expression.h"
#include "array/graph/view.h"

ocl_node *ocl_transpose(ocl_node *node, const uint32_t *axes)
{
	uint32_t reversed_axes[OCL_MAX_RANK] = {0};

	if (node == NULL) {
		return NULL;
	}
	for (uint32_t axis = 0; axis < node->shape.rank; axis++) {
		reversed_axes[axis] = node->shape.rank - 1 - axis;
	}
	return ocl_node_permute(node, axes != NULL ? axes : reversed_axes);
}

ocl_node *ocl_expand_dims(ocl_node *node, uint32_t axis_mask)
{
	ocl_selection selection = ocl_select_all(&node->shape);

	for (uint32_t axis = 0; axis_mask >> axis != 0; axis++) {
		if ((axis_mask >> axis & 1) && !ocl_selection_insert_axis(&selection, axis, 0, 1, 0)) {
			return NULL;
		}
	}
	return ocl_node_select(node, &selection);
}

ocl_node *ocl_squeeze(ocl_node *node, uint32_t axis_mask)
{
	ocl_selection selection = ocl_select_all(&node->shape);

	for (uint32_t axis = node->shape.rank; axis-- > 0;) {
		if (axis_mask >> axis & 1) {
			ocl_selection_index_axis(&selection, axis, 0);
		}
	}
	return ocl_node_select(node, &selection);
}

ocl_node *ocl_flip(ocl_node *node, uint32_t axis_mask)
{
	ocl_selection selection = ocl_select_all(&node->shape);

	for (uint32_t axis = 0; axis < node->shape.rank; axis++) {
		if ((axis_mask >> axis & 1) && node->shape.sizes[axis] > 0) {
			selection.starts[axis] = node->shape.sizes[axis] - 1;
			selection.strides[axis] = -1;
		}
	}
	return ocl_node_select(node, &selection);
}

ocl_node *ocl_move_axes(ocl_node *node, const uint32_t *sources, const uint32_t *destinations, uint32_t count)
{
	uint32_t axes[OCL_MAX_RANK], source_mask = 0, destination_mask = 0;

	for (uint32_t i = 0; i < count; i++) {
		axes[destinations[i]] = sources[i];
		source_mask |= 1U << sources[i];
		destination_mask |= 1U << destinations[i];
	}
	for (uint32_t source = 0, destination = 0; source < node->shape.rank; source++) {
		while (destination_mask >> destination & 1) {
			destination++;
		}
		if (!(source_mask >> source & 1)) {
			axes[destination++] = source;
		}
	}
	return ocl_node_permute(node, axes);
}

ocl_node *ocl_diagonal(ocl_node *node, int64_t offset, uint32_t first_axis, uint32_t second_axis)
{
	uint32_t last_axis = node->shape.rank - 1;
	ocl_node *square =
		ocl_move_axes(node, (uint32_t[]){first_axis, second_axis}, (uint32_t[]){last_axis - 1, last_axis}, 2);

	if (square == NULL) {
		return NULL;
	}

	ocl_selection selection = ocl_select_all(&square->shape);
	size_t *sizes = &selection.shape.sizes[last_axis - 1];
	uint32_t shifted = offset > 0;
	size_t start = MIN(offset > 0 ? (uint64_t) offset : -(uint64_t) offset, sizes[shifted]);

	selection.starts[last_axis - 1 + shifted] = start;
	sizes[0] = sizes[1] = MIN(sizes[shifted] - start, sizes[!shifted]);
	ocl_node_assign(&square, ocl_node_select(square, &selection));

	ocl_layout layout = square->layout;
	layout.strides[last_axis - 1] += layout.strides[last_axis];
	layout.strides[last_axis] = 0;
	selection.shape.rank--;
	ocl_node_assign(&square, ocl_node_create_view(square, &selection.shape, &layout));
	return square;
}

ocl_node *ocl_sliding_window(ocl_node *node, uint32_t axis, size_t length)
{
	ocl_selection selection = ocl_select_all(&node->shape);

	selection.shape.sizes[axis] += 1 - length;
	return ocl_selection_insert_axis(&selection, node->shape.rank, axis, length, 1)
			&& ocl_shape_check_element_count(&selection.shape)
		? ocl_node_select(node, &selection)
		: NULL;
}

ocl_node *ocl_triangle(ocl_node *node, int64_t offset, bool is_upper)
{
	const size_t *sizes = &node->shape.sizes[node->shape.rank - 2];
	int64_t row_count = (int64_t) sizes[0], column_count = (int64_t) sizes[1];
	/* Numbers the diagonals, with the main one at `row_count` */
	ocl_selection selection = {{2, {sizes[0], sizes[1]}}, .strides = {-1, 1}, .starts = {sizes[0]}};
	ocl_node *mask = ocl_get_selected_indices(&(ocl_shape){1, {sizes[0] + sizes[1] + 1}}, &selection, node->queue);
	ocl_operand bound = ocl_operand_from_integer(row_count + MIN(MAX(offset, -row_count), column_count));

	ocl_node_assign(&mask, ocl_apply_scalar(is_upper ? OCL_OP_ge : OCL_OP_le, mask, bound));

	ocl_node *zero = mask != NULL ? ocl_node_create_constant(node->type, 0, NULL, node->queue) : NULL;
	ocl_node *result = ocl_node_create_elementwise(OCL_OP_where, node->type, (ocl_node *[]){mask, node, zero}, 3);
	ocl_node_release(mask);
	ocl_node_release(zero);
	return result;
}
