#include "array/ops/indexing.h"
#include "array/graph/bounds_check.h"
#include "array/graph/expression.h"
#include "array/graph/materialize.h"
#include "array/graph/view.h"

#define QUOTIENT_SOURCE "(long dividend, long divisor) { return dividend / divisor; }\n"

/* Sets `shape` to the shape of `node` with `axis` replaced by the shape of `indices`. */
static bool get_indexed_shape(const ocl_node *node, const ocl_node *indices, uint32_t axis, ocl_shape *shape)
{
	*shape = node->shape;
	ocl_shape_remove_axis(shape, axis);
	for (uint32_t i = 0; i < indices->shape.rank; i++) {
		if (!ocl_shape_insert_axis(shape, axis + i, indices->shape.sizes[i])) {
			return false;
		}
	}
	return ocl_shape_check_element_count(shape);
}

bool ocl_normalize_index(int64_t *index, bool is_signed, const ocl_shape *shape, uint32_t axis)
{
	uint64_t position = (uint64_t) *index + (is_signed && *index < 0 ? shape->sizes[axis] : 0);

	if (position >= shape->sizes[axis]) {
		ocl_throw_index_error(*index, is_signed, shape, axis);
		return false;
	}
	*index = (int64_t) position;
	return true;
}

static ocl_node *normalize_constant(const ocl_node *indices, const ocl_node *node, uint32_t axis)
{
	bool is_signed = ocl_dtype_is_signed(indices->type);
	uint64_t sign_bit = (uint64_t) is_signed << (8 * ocl_dtype_get_size(indices->type) - 1);
	int64_t index = (int64_t) (indices->bits | -(indices->bits & sign_bit));

	return ocl_node_get_element_count(indices) == 0 || ocl_normalize_index(&index, is_signed, &node->shape, axis)
		? ocl_node_create_constant(OCL_LONG, index, &indices->shape, node->queue)
		: NULL;
}

ocl_node *ocl_normalize_indices(ocl_node *indices, const ocl_node *node, uint32_t axis)
{
	if (indices == NULL || !ocl_check_same_context(node, indices)) {
		return NULL;
	}
	if (indices->op == OCL_OP_CONSTANT || ocl_node_get_element_count(indices) == 0) {
		return normalize_constant(indices, node, axis);
	}

	ocl_node *normalized = ocl_node_create_bounds_check(indices, node, axis);
	/* No kernel reads an empty array, so none would check the indices */
	if (ocl_node_get_element_count(node) == 0 && !ocl_node_verify_bounds(normalized)) {
		ocl_node_assign(&normalized, NULL);
	}
	return normalized;
}

ocl_node *ocl_take(ocl_node *node, ocl_node *indices, uint32_t axis)
{
	ocl_shape shape;

	if (node == NULL || indices == NULL || !get_indexed_shape(node, indices, axis, &shape)) {
		return NULL;
	}
	return ocl_shape_get_element_count(&shape) > 0 ? ocl_gather(node, indices, axis, &shape)
												   : ocl_node_create_constant(node->type, 0, &shape, node->queue);
}

bool ocl_get_put_shape(const ocl_node *node, const ocl_node *indices, ocl_shape *shape)
{
	return get_indexed_shape(node, indices, 0, shape);
}

ocl_node *ocl_scatter(ocl_node *node, ocl_node *indices, ocl_node *values, ocl_op op)
{
	if (values != NULL && ocl_node_get_element_count(values) == 0) {
		return ocl_node_retain(node);
	}
	return ocl_node_set_reducer(
		ocl_node_create(OCL_OP_SCATTER, node->type, &node->shape, (ocl_node *[]){indices, node, values}, 3),
		&(ocl_reducer){.op = op});
}

ocl_node *ocl_scale_indices(ocl_node *indices, const ocl_shape *shape, uint32_t next_axis)
{
	size_t stride = ocl_shape_count_trailing_elements(shape, next_axis);

	if (stride == 1 && next_axis == 1) {
		return ocl_node_retain(indices);
	}

	ocl_node *scaled = ocl_astype(indices, ocl_shape_get_index_type(shape));
	if (next_axis < shape->rank) {
		ocl_node_assign(&scaled, ocl_apply_scalar(OCL_OP_mul, scaled, ocl_operand_from_integer((zend_long) stride)));
	}
	return scaled;
}

ocl_node *ocl_take_along_axis(ocl_node *node, ocl_node *indices, uint32_t axis)
{
	ocl_autorelease_pool pool = {0};
	ocl_selection selection = ocl_select_all(&node->shape);

	selection.shape.sizes[axis] = 1;

	ocl_node *offsets = ocl_autorelease(&pool, ocl_scale_indices(indices, &node->shape, axis + 1));
	ocl_node *starts = offsets != NULL ? ocl_get_selected_indices(&node->shape, &selection, node->queue) : NULL;
	ocl_node *positions = ocl_autorelease(&pool, ocl_apply_binary(OCL_OP_add, offsets, ocl_autorelease(&pool, starts)));
	ocl_node *elements = positions != NULL ? ocl_autorelease(&pool, ocl_merge_rows(node, node->shape.rank)) : NULL;

	return ocl_autorelease_pool_drain(&pool, ocl_take(elements, positions, 0));
}

/* Divides `*indices` by `size`, and returns the remainders. */
static ocl_node *split_last_coordinate(ocl_node **indices, size_t size)
{
	ocl_autorelease_pool pool = {0};
	ocl_node *dividends = ocl_autorelease(&pool, *indices);
	ocl_node *divisor = ocl_autorelease(&pool, ocl_node_create_constant(OCL_LONG, size, NULL, dividends->queue));
	zend_string *source = zend_string_init(ZEND_STRL(QUOTIENT_SOURCE), false);

	*indices = ocl_node_create_custom(source, OCL_LONG, (ocl_node *[]){dividends, divisor}, 2);
	zend_string_release(source);

	ocl_node *multiples = ocl_autorelease(&pool, ocl_apply_binary(OCL_OP_mul, *indices, divisor));
	return ocl_autorelease_pool_drain(&pool, ocl_apply_binary(OCL_OP_sub, dividends, multiples));
}

bool ocl_nonzero(ocl_node *node, ocl_node **indices)
{
	ocl_node *mask = ocl_astype(node, OCL_BOOL);
	uint32_t axis = node->shape.rank;

	indices[0] = ocl_find_true_indices(mask, node->queue);
	ocl_node_release(mask);
	while (indices[0] != NULL && axis > 1) {
		axis--;
		if ((indices[axis] = split_last_coordinate(&indices[0], node->shape.sizes[axis])) == NULL) {
			ocl_node_assign(&indices[0], NULL);
		}
	}
	while (indices[0] == NULL && axis < node->shape.rank) {
		ocl_node_assign(&indices[axis++], NULL);
	}
	return indices[0] != NULL;
}

bool ocl_is_filter_shape(const ocl_node *node, const ocl_node *mask)
{
	bool selects_rows = mask->shape.rank == 1 && node->shape.rank > 0 && mask->shape.sizes[0] == node->shape.sizes[0];

	return selects_rows || ocl_shape_equals(&mask->shape, &node->shape);
}

ocl_node *ocl_filter(ocl_node *node, ocl_node *mask)
{
	return node != NULL && mask != NULL && ocl_check_same_context(node, mask) ? ocl_compact(node, mask) : NULL;
}
