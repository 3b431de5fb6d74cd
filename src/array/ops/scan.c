#include "array/ops/scan.h"
#include "array/graph/custom_source.h"
#include "array/graph/primitives/scan.h"
#include "array/ops/last_axis.h"
#include "array/ops/complex.h"
#include "array/ops/indexing.h"

/* With fewer elements after the axis, most lanes of a column scan would be idle, so the array is transposed */
#define MIN_COLUMN_COUNT 16

static ocl_node *scan_axis(ocl_node *node, uint32_t axis, ocl_dtype type, const ocl_reducer *reducer)
{
	size_t column_count = ocl_shape_count_trailing_elements(&node->shape, axis + 1);
	ocl_dtype result_type = ocl_dtype_is_narrow_float(node->type) ? node->type : type;

	if (column_count < MIN_COLUMN_COUNT) {
		ocl_node *result = ocl_convert_and_swap_axis(node, ocl_get_scan_type(node->type), axis);

		ocl_node_assign(&result, ocl_create_scan(result, false, type, reducer));
		ocl_node_assign(&result, ocl_convert_and_swap_axis(result, result_type, axis));
		return result;
	}

	ocl_node *result = ocl_astype(node, ocl_get_scan_type(node->type));
	ocl_shape shape = node->shape;

	shape.rank = axis + 2;
	shape.sizes[axis + 1] = column_count;
	ocl_node_assign(&result, ocl_node_reshape(result, &shape));
	ocl_node_assign(&result, ocl_create_scan(result, true, type, reducer));
	ocl_node_assign(&result, ocl_astype(result, result_type));
	ocl_node_assign(&result, ocl_node_reshape(result, &node->shape));
	return result;
}

ocl_node *ocl_cumsum(ocl_node *node, uint32_t axis)
{
	if (node == NULL) {
		return NULL;
	}

	if (ocl_dtype_is_complex(node->type)) {
		return ocl_apply_to_parts(ocl_cumsum, node, axis, OCL_OP_complex);
	}

	ocl_dtype type = ocl_dtype_get_sum_type(node->type);
	ocl_reducer reducer = ocl_get_cumsum_reducer(type);
	return scan_axis(node, axis, type, &reducer);
}

/* The scan kernels have no complex elements. This scans the products of adjacent pairs, which gives the results at the
 * odd indices, and multiplies those by the next element for the even ones. */
static ocl_node *scan_complex_products(ocl_node *node, uint32_t axis)
{
	if (node == NULL || node->shape.sizes[axis] < 2 || ocl_node_get_element_count(node) == 0) {
		return ocl_node_retain(node);
	}

	ocl_autorelease_pool pool = {0};
	size_t length = node->shape.sizes[axis];
	ocl_node *factors[] = {ocl_node_slice(node, axis, 0, length / 2, 2), ocl_node_slice(node, axis, 1, length / 2, 2)};
	ocl_node *pairs = ocl_autorelease(&pool, ocl_combine_parts(OCL_OP_mul, factors));
	ocl_node *scanned = ocl_autorelease(&pool, scan_complex_products(pairs, axis));

	ocl_selection selection = ocl_select_all(&(ocl_shape){1, {length}});
	ocl_shape line = {node->shape.rank - axis, {length, 1, 1, 1, 1, 1, 1, 1}};
	ocl_operand one = ocl_operand_from_integer(1);
	ocl_node *list = ocl_autorelease(&pool, ocl_get_selected_indices(&selection.shape, &selection, node->queue));
	ocl_node *indices = ocl_autorelease(&pool, ocl_node_reshape(list, &line));
	ocl_operand is_odd = {.node = ocl_autorelease(&pool, ocl_apply_scalar(OCL_OP_and, indices, one))};

	ocl_node *result = ocl_apply_scalar(OCL_OP_maximum, list, one);
	ocl_node_assign(&result, ocl_apply_scalar(OCL_OP_sub, result, one));
	ocl_node_assign(&result, ocl_apply_scalar(OCL_OP_shr, result, one));
	ocl_node_assign(&result, ocl_take(scanned, result, axis));

	ocl_operand product = {.node = ocl_autorelease(&pool, ocl_apply_binary(OCL_OP_mul, result, node))};
	ocl_node_assign(&result, ocl_apply(OCL_OP_where, (ocl_operand[]){is_odd, {.node = result}, product}));
	ocl_node_assign(
		&result, ocl_apply(OCL_OP_where, (ocl_operand[]){{.node = indices}, {.node = result}, {.node = node}}));
	return ocl_autorelease_pool_drain(&pool, result);
}

ocl_node *ocl_cumprod(ocl_node *node, uint32_t axis)
{
	if (ocl_dtype_is_complex(node->type)) {
		return scan_complex_products(node, axis);
	}

	ocl_dtype type = ocl_dtype_get_sum_type(node->type);
	ocl_operand one = ocl_operand_from_integer(1);
	ocl_reducer reducer = {.op = OCL_OP_mul};

	ocl_scalars[type].pack(&one.number, 0, 1, (char *) &reducer.identity);
	return scan_axis(node, axis, type, &reducer);
}

ocl_node *ocl_diff(ocl_node *node, size_t order, uint32_t axis)
{
	if (node == NULL || order >= node->shape.sizes[axis]) {
		return ocl_node_slice(node, axis, 0, 0, 1);
	}

	ocl_node *result = ocl_node_retain(node);
	for (size_t i = 0; i < order && result != NULL; i++) {
		size_t length = result->shape.sizes[axis] - 1;
		ocl_node *successors = ocl_node_slice(result, axis, 1, length, 1);

		ocl_node_assign(&result, ocl_node_slice(result, axis, 0, length, 1));
		ocl_node_assign(&result, ocl_apply_binary(node->type == OCL_BOOL ? OCL_OP_ne : OCL_OP_sub, successors, result));
		ocl_node_release(successors);
	}
	return result;
}

/* Returns `coefficient` with the rank of `node`, converted to `type`. */
static ocl_node *align_coefficient(const ocl_operand *coefficient, const ocl_node *node, ocl_dtype type)
{
	ocl_node *result = coefficient->node != NULL
		? ocl_astype(coefficient->node, type)
		: ocl_node_from_number(&coefficient->number, type, node->queue, "The coefficient");

	if (result == NULL) {
		return NULL;
	}

	ocl_shape shape = result->shape, broadcast_shape = node->shape;
	if (!ocl_check_same_context(node, result) || !ocl_shape_broadcast(&broadcast_shape, &shape)) {
		ocl_node_assign(&result, NULL);
	} else if (!ocl_shape_equals(&broadcast_shape, &node->shape)) {
		zend_value_error("Cannot broadcast coefficients of the shape %s to the shape %s", ocl_shape_format(&shape).text,
			ocl_shape_format(&node->shape).text);
		ocl_node_assign(&result, NULL);
	}
	while (shape.rank < node->shape.rank) {
		ocl_shape_insert_axis(&shape, 0, 1);
	}
	ocl_node_assign(&result, ocl_node_reshape(result, &shape));
	return result;
}

ocl_node *ocl_linear_recurrence(ocl_node *node, const ocl_operand *coefficient, uint32_t axis)
{
	ocl_dtype type = ocl_dtype_to_floating(
		ocl_dtype_promote(node->type, coefficient->node != NULL ? coefficient->node->type : OCL_NO_DTYPE));
	ocl_dtype compute_type = ocl_dtype_get_compute_type(type);
	ocl_node *coefficients = align_coefficient(coefficient, node, compute_type);
	ocl_node *result = coefficients != NULL ? ocl_convert_and_swap_axis(node, compute_type, axis) : NULL;

	ocl_node_assign(&coefficients, ocl_swap_with_last_axis(coefficients, axis));
	if (result != NULL) {
		ocl_node_assign(&result,
			ocl_node_create(OCL_OP_RECURRENCE, compute_type, &result->shape, (ocl_node *[]){result, coefficients}, 2));
	}
	ocl_node_release(coefficients);
	ocl_node_assign(&result, ocl_convert_and_swap_axis(result, type, axis));
	return result;
}

ocl_node *ocl_scan_custom(ocl_node *node, uint32_t axis, const zend_string *expression, uint64_t identity_bits)
{
	if (node == NULL) {
		return NULL;
	}

	ocl_dtype type = ocl_get_scan_type(node->type);
	zend_string *source = ocl_create_combine_source(type, expression);
	ocl_node *result =
		scan_axis(node, axis, type, &(ocl_reducer){.op = OCL_OP_CUSTOM, .text = source, .identity = identity_bits});
	zend_string_release(source);
	return result;
}
