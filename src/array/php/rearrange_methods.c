/* The DeviceArray methods that repeat, rotate, pad or mask elements. */

#include "array/graph/view.h"
#include "array/ops/pad.h"
#include "array/ops/repeat.h"
#include "array/ops/shape.h"
#include "array/php/device_array.h"
#include "array/php/integer_list.h"
#include "array/php/arguments.h"
#include "array/php/nested_array.h"
#include "array/ops/complex.h"
#include "runtime/object/validate.h"

/* A single shift or a single axis is broadcast. The shifts of a repeated axis add up. */
static ocl_node *roll_axes(ocl_node *node, const ocl_integer_list *shifts, ocl_integer_list *axes)
{
	size_t total_shifts[OCL_MAX_RANK] = {0};

	if (node == NULL || !ocl_integer_list_to_axes(axes, node->shape.rank)
		|| (shifts->count != 1 && axes->count != 1 && !ocl_integer_list_check_count(shifts, axes->count))) {
		return NULL;
	}
	for (uint32_t i = 0; i < (axes->count == 1 ? shifts->count : axes->count); i++) {
		uint32_t axis = axes->axes[axes->count == 1 ? 0 : i];
		zend_long size = (zend_long) MAX(node->shape.sizes[axis], 1);

		total_shifts[axis] = (total_shifts[axis] + shifts->values[shifts->count == 1 ? 0 : i] % size + size) % size;
	}
	return ocl_roll(node, total_shifts);
}

OCL_ARRAY_METHOD(roll)
{
	ocl_integer_list shifts = {.arg_num = 1}, axes = {.arg_num = 2, .is_null = true};
	ocl_node *node = OCL_THIS_NODE;

	ZEND_PARSE_PARAMETERS_START(1, 2)
		OCL_PARAM_INTEGER_LIST(shifts)
		Z_PARAM_OPTIONAL
		OCL_PARAM_INTEGER_LIST_OR_NULL(axes)
	ZEND_PARSE_PARAMETERS_END();

	if (!ocl_integer_list_read(&shifts) || !ocl_integer_list_read(&axes)) {
		RETURN_THROWS();
	}

	ocl_node *result = axes.is_null ? ocl_merge_rows(node, node->shape.rank) : ocl_node_retain(node);
	ocl_node_assign(&result, roll_axes(result, &shifts, &axes));
	if (axes.is_null) {
		ocl_node_assign(&result, ocl_node_reshape(result, &node->shape));
	}
	ocl_array_return(return_value, result);
}

OCL_ARRAY_METHOD(tile)
{
	HashTable *list;
	zend_long count = 0;
	ocl_shape counts;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ARRAY_HT_OR_LONG(list, count)
	ZEND_PARSE_PARAMETERS_END();

	if (ocl_shape_parse(list, count, 1, NULL, &counts)) {
		ocl_array_return(return_value, ocl_tile(OCL_THIS_NODE, &counts));
	}
}

static ocl_node *repeat_by_counts(ocl_node *node, uint32_t axis, const zval *argument)
{
	ocl_node *counts = Z_TYPE_P(argument) == IS_ARRAY
		? ocl_node_from_nested(argument, OCL_LONG, node->queue, "OpenCL\\DeviceArray::repeat(): Argument #1 ($repeats)")
		: ocl_node_retain(ocl_node_from_zval(argument));

	if (counts == NULL) {
		return NULL;
	}

	size_t count = ocl_node_get_element_count(counts);
	ocl_node *result = NULL;
	if (ocl_dtype_is_floating(counts->type)) {
		zend_argument_type_error(1, "must have integer elements, %s given", ocl_dtype_get_name(counts->type));
	} else if (counts->shape.rank > 1 || (count != 1 && count != node->shape.sizes[axis])) {
		zend_argument_value_error(1, "must have the shape [1] or [%zu], %s given", node->shape.sizes[axis],
			ocl_shape_format(&counts->shape).text);
	} else {
		result = ocl_repeat_each(node, axis, counts);
	}
	ocl_node_release(counts);
	return result;
}

static ocl_node *repeat_along_axis(ocl_node *node, zend_long axis_value, zval *repeats)
{
	zend_long count;
	uint32_t axis;

	if (node == NULL || !ocl_axis_parse(axis_value, node->shape.rank, 2, &axis)) {
		return NULL;
	}
	if (Z_TYPE_P(repeats) == IS_ARRAY || ocl_node_from_zval(repeats) != NULL) {
		return repeat_by_counts(node, axis, repeats);
	}
	if (!ocl_read_integer(repeats, ZEND_LONG_MIN, 1, &count) || !ocl_check_minimum(count, 0, 1)) {
		return NULL;
	}
	return ocl_repeat(node, axis, count);
}

OCL_ARRAY_METHOD(repeat)
{
	ocl_node *node = OCL_THIS_NODE;
	zval *repeats;
	zend_long axis_value = 0;
	bool axis_is_null = true;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z|l!", &repeats, &axis_value, &axis_is_null) == FAILURE) {
		RETURN_THROWS();
	}
	node = axis_is_null ? ocl_merge_rows(node, node->shape.rank) : ocl_node_retain(node);
	ocl_array_return(return_value, repeat_along_axis(node, axis_value, repeats));
	ocl_node_release(node);
}

static bool throw_width_error(const ocl_shape *shape)
{
	zend_argument_value_error(1, "must be a width, [$before, $after], or such a pair for each axis of the shape %s",
		ocl_shape_format(shape).text);
	return false;
}

/* `list` has one or two widths, unless it is NULL. */
static bool parse_width_pair(HashTable *list, zend_long width, const ocl_shape *shape, size_t *pair)
{
	ocl_integer_list widths = {.arg_num = 1, .array = list, .values = {width}};

	if (!ocl_integer_list_read(&widths)) {
		return false;
	}
	if (widths.count < 1 || widths.count > 2) {
		return throw_width_error(shape);
	}
	for (uint32_t side = 0; side < 2; side++) {
		width = widths.values[side % widths.count];
		if (width < 0 || (size_t) width > OCL_MAX_ELEMENTS) {
			zend_argument_value_error(1, "must have widths from 0 to 2^48, " ZEND_LONG_FMT " given", width);
			return false;
		}
		pair[side] = width;
	}
	return true;
}

static bool parse_widths(HashTable *list, zend_long width, const ocl_shape *shape, size_t widths[][2])
{
	uint32_t count = 0;
	zval *value;

	ZEND_HASH_FOREACH_VAL (list != NULL ? list : (HashTable *) &zend_empty_array, value) {
		ZVAL_DEREF(value);
		if (Z_TYPE_P(value) != IS_ARRAY && count == 0) {
			break;
		}
		if (Z_TYPE_P(value) != IS_ARRAY || count == OCL_MAX_RANK) {
			return throw_width_error(shape);
		}
		if (!parse_width_pair(Z_ARRVAL_P(value), 0, shape, widths[count++])) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	if (count > 1) {
		return count == shape->rank || throw_width_error(shape);
	}
	if (count == 0 && !parse_width_pair(list, width, shape, widths[0])) {
		return false;
	}
	for (uint32_t axis = 1; axis < shape->rank; axis++) {
		memcpy(widths[axis], widths[0], sizeof(widths[0]));
	}
	return true;
}

static bool parse_pad_mode(const zend_string *name, const ocl_shape *shape, size_t widths[][2], ocl_pad_mode *mode)
{
	static const char *const names[] = {"constant", "edge", "reflect", "wrap"};

	*mode = (ocl_pad_mode) ocl_find_name(name, names, OCL_COUNT(names));
	if (*mode == OCL_COUNT(names)) {
		zend_argument_value_error(2, "must be constant, edge, reflect or wrap, \"%.40s\" given", ZSTR_VAL(name));
		return false;
	}
	for (uint32_t axis = 0; *mode != OCL_PAD_CONSTANT && axis < shape->rank; axis++) {
		if (shape->sizes[axis] == 0 && widths[axis][0] + widths[axis][1] > 0) {
			zend_argument_value_error(2, "must be constant to extend the empty axis %u", axis);
			return false;
		}
	}
	return true;
}

/* A constant node has no imaginary part, so each part is padded with its own constant. */
static ocl_node *pad_with_pair(ocl_node *node, size_t widths[][2], ocl_pad_mode mode, const zval *pair)
{
	ocl_node *value =
		ocl_node_from_number(pair, node->type, node->queue, "OpenCL\\DeviceArray::pad(): Argument #3 ($value)");
	ocl_node *parts[2] = {0};

	for (uint32_t i = 0; value != NULL && i < OCL_COUNT(parts); i++) {
		parts[i] = ocl_get_complex_part(node, i);
		ocl_node_assign(&parts[i], parts[i] != NULL ? ocl_pad(parts[i], widths, mode, value->inputs[i]->bits) : NULL);
	}
	ocl_node_release(value);
	return ocl_combine_parts(OCL_OP_complex, parts);
}

OCL_ARRAY_METHOD(pad)
{
	ocl_node *node = OCL_THIS_NODE;
	HashTable *list;
	zend_long width = 0;
	zend_string *mode_name = NULL;
	zval *value = NULL;
	size_t widths[OCL_MAX_RANK][2];
	ocl_pad_mode mode = OCL_PAD_CONSTANT;
	uint64_t bits = 0;

	ZEND_PARSE_PARAMETERS_START(1, 3)
		Z_PARAM_ARRAY_HT_OR_LONG(list, width)
		Z_PARAM_OPTIONAL
		Z_PARAM_STR(mode_name)
		Z_PARAM_ZVAL(value)
	ZEND_PARSE_PARAMETERS_END();

	if (!parse_widths(list, width, &node->shape, widths)
		|| (mode_name != NULL && !parse_pad_mode(mode_name, &node->shape, widths, &mode))) {
		RETURN_THROWS();
	}
	if (value != NULL && Z_TYPE_P(value) == IS_ARRAY && ocl_dtype_is_complex(node->type)) {
		ocl_array_return(return_value, pad_with_pair(node, widths, mode, value));
	} else if (value == NULL || ocl_element_parse(value, node->type, 3, &bits)) {
		ocl_array_return(return_value, ocl_pad(node, widths, mode, bits));
	}
}

static void return_triangle(INTERNAL_FUNCTION_PARAMETERS, bool is_upper)
{
	zend_long offset = 0;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "|l", &offset) == FAILURE) {
		RETURN_THROWS();
	}
	if (OCL_THIS_NODE->shape.rank < 2) {
		zend_value_error("Cannot call %s() on the shape %s, which has fewer than 2 dimensions",
			get_active_function_name(), ocl_shape_format(&OCL_THIS_NODE->shape).text);
		RETURN_THROWS();
	}
	ocl_array_return(return_value, ocl_triangle(OCL_THIS_NODE, offset, is_upper));
}

OCL_ARRAY_METHOD(tril)
{
	return_triangle(INTERNAL_FUNCTION_PARAM_PASSTHRU, false);
}

OCL_ARRAY_METHOD(triu)
{
	return_triangle(INTERNAL_FUNCTION_PARAM_PASSTHRU, true);
}
