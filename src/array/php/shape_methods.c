/* The DeviceArray methods that return views. */

#include "array/php/arguments.h"
#include "array/php/device_array.h"
#include "array/php/integer_list.h"
#include "array/graph/view.h"
#include "array/ops/shape.h"
#include "array/ops/subscript.h"
#include "runtime/object/validate.h"

OCL_ARRAY_METHOD(reshape)
{
	HashTable *sizes;
	zend_long size = 0;
	ocl_shape shape;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ARRAY_HT_OR_LONG(sizes, size)
	ZEND_PARSE_PARAMETERS_END();

	if (ocl_shape_parse(sizes, size, 1, &OCL_THIS_NODE->shape, &shape)) {
		ocl_array_return(return_value, ocl_node_reshape(OCL_THIS_NODE, &shape));
	}
}

static bool parse_permutation(HashTable *list, uint32_t rank, uint32_t *axes)
{
	uint32_t count = 0;
	uint32_t axis_mask = 0;
	const zval *value;
	zend_long axis_value;

	ZEND_HASH_FOREACH_VAL (list, value) {
		if (count == rank) {
			break;
		}
		if (!ocl_read_integer(value, ZEND_LONG_MIN, 1, &axis_value)
			|| !ocl_axis_parse(axis_value, rank, 1, &axes[count])) {
			return false;
		}
		axis_mask |= 1U << axes[count++];
	}
	ZEND_HASH_FOREACH_END();
	if (zend_hash_num_elements(list) != rank || axis_mask != (1U << rank) - 1) {
		zend_argument_value_error(1, "must name each of the %u axes once", rank);
		return false;
	}
	return true;
}

OCL_ARRAY_METHOD(transpose)
{
	HashTable *list = NULL;
	uint32_t axes[OCL_MAX_RANK];

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "|h!", &list) == FAILURE) {
		RETURN_THROWS();
	}
	if (list == NULL || parse_permutation(list, OCL_THIS_NODE->shape.rank, axes)) {
		ocl_array_return(return_value, ocl_transpose(OCL_THIS_NODE, list != NULL ? axes : NULL));
	}
}

OCL_ARRAY_METHOD(slice)
{
	zend_long offset;
	zend_long length = 0;
	bool length_is_null = true;
	zend_long step = 1;
	zend_long axis_value = 0;
	uint32_t axis;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "l|l!ll", &offset, &length, &length_is_null, &step, &axis_value)
			== FAILURE
		|| !ocl_axis_parse(axis_value, OCL_THIS_NODE->shape.rank, 4, &axis)) {
		RETURN_THROWS();
	}
	if (step == 0) {
		zend_argument_value_error(3, "must not be 0");
		RETURN_THROWS();
	}

	ocl_slice_bounds bounds = {.start = offset, .step = step, .has_start = true};
	size_t start;
	zend_long count = (zend_long) ocl_slice_resolve(&bounds, OCL_THIS_NODE->shape.sizes[axis], &start);

	count = length_is_null ? count : length < 0 ? MAX(count + length, 0) : MIN(count, length);
	ocl_array_return(return_value, ocl_node_slice(OCL_THIS_NODE, axis, start, count, step));
}

OCL_ARRAY_METHOD(broadcastTo)
{
	const ocl_shape *source = &OCL_THIS_NODE->shape;
	HashTable *sizes;
	zend_long size = 0;
	ocl_shape shape;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ARRAY_HT_OR_LONG(sizes, size)
	ZEND_PARSE_PARAMETERS_END();

	if (!ocl_shape_parse(sizes, size, 1, NULL, &shape)) {
		RETURN_THROWS();
	}

	bool is_valid = shape.rank >= source->rank;
	for (uint32_t axis = 0; is_valid && axis < source->rank; axis++) {
		is_valid = source->sizes[axis] == 1 || source->sizes[axis] == shape.sizes[shape.rank - source->rank + axis];
	}
	if (!is_valid) {
		zend_argument_value_error(1, "must be a shape that %s broadcasts to, %s given", ocl_shape_format(source).text,
			ocl_shape_format(&shape).text);
		RETURN_THROWS();
	}
	ocl_array_return(return_value, ocl_node_broadcast(OCL_THIS_NODE, &shape));
}

OCL_ARRAY_METHOD(expandDims)
{
	ocl_integer_list axes = {.arg_num = 1};

	ZEND_PARSE_PARAMETERS_START(1, 1)
		OCL_PARAM_INTEGER_LIST(axes)
	ZEND_PARSE_PARAMETERS_END();

	if (ocl_integer_list_read(&axes)
		&& ocl_integer_list_to_distinct_axes(&axes, OCL_THIS_NODE->shape.rank + axes.count)) {
		ocl_array_return(return_value, ocl_expand_dims(OCL_THIS_NODE, axes.axis_mask));
	}
}

OCL_ARRAY_METHOD(squeeze)
{
	const ocl_shape *shape = &OCL_THIS_NODE->shape;
	ocl_integer_list axes = {.arg_num = 1, .is_null = true};
	uint32_t unit_axis_mask = 0;

	ZEND_PARSE_PARAMETERS_START(0, 1)
		Z_PARAM_OPTIONAL
		OCL_PARAM_INTEGER_LIST_OR_NULL(axes)
	ZEND_PARSE_PARAMETERS_END();

	if (!ocl_integer_list_read(&axes) || !ocl_integer_list_to_distinct_axes(&axes, shape->rank)) {
		RETURN_THROWS();
	}
	for (uint32_t axis = 0; axis < shape->rank; axis++) {
		unit_axis_mask |= (uint32_t) (shape->sizes[axis] == 1) << axis;
	}
	if (!axes.is_null && (axes.axis_mask & ~unit_axis_mask) != 0) {
		zend_argument_value_error(1, "must name only axes of size 1 of the shape %s", ocl_shape_format(shape).text);
		RETURN_THROWS();
	}
	ocl_array_return(return_value, ocl_squeeze(OCL_THIS_NODE, axes.axis_mask & unit_axis_mask));
}

OCL_ARRAY_METHOD(flip)
{
	ocl_integer_list axes = {.arg_num = 1, .is_null = true};

	ZEND_PARSE_PARAMETERS_START(0, 1)
		Z_PARAM_OPTIONAL
		OCL_PARAM_INTEGER_LIST_OR_NULL(axes)
	ZEND_PARSE_PARAMETERS_END();

	if (ocl_integer_list_read(&axes) && ocl_integer_list_to_distinct_axes(&axes, OCL_THIS_NODE->shape.rank)) {
		ocl_array_return(return_value, ocl_flip(OCL_THIS_NODE, axes.axis_mask));
	}
}

OCL_ARRAY_METHOD(moveAxis)
{
	ocl_integer_list sources = {.arg_num = 1}, destinations = {.arg_num = 2};
	uint32_t rank = OCL_THIS_NODE->shape.rank;

	ZEND_PARSE_PARAMETERS_START(2, 2)
		OCL_PARAM_INTEGER_LIST(sources)
		OCL_PARAM_INTEGER_LIST(destinations)
	ZEND_PARSE_PARAMETERS_END();

	if (ocl_integer_list_read(&sources) && ocl_integer_list_to_distinct_axes(&sources, rank)
		&& ocl_integer_list_read(&destinations) && ocl_integer_list_to_distinct_axes(&destinations, rank)
		&& ocl_integer_list_check_count(&destinations, sources.count)) {
		ocl_array_return(return_value, ocl_move_axes(OCL_THIS_NODE, sources.axes, destinations.axes, sources.count));
	}
}

OCL_ARRAY_METHOD(diagonal)
{
	zend_long offset = 0, first_value = 0, second_value = 1;
	uint32_t rank = OCL_THIS_NODE->shape.rank, first_axis, second_axis;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "|lll", &offset, &first_value, &second_value) == FAILURE
		|| !ocl_axis_parse(first_value, rank, 2, &first_axis) || !ocl_axis_parse(second_value, rank, 3, &second_axis)) {
		RETURN_THROWS();
	}
	if (first_axis == second_axis) {
		zend_argument_value_error(3, "must name another axis than argument #2 ($axis1)");
		RETURN_THROWS();
	}
	ocl_array_return(return_value, ocl_diagonal(OCL_THIS_NODE, offset, first_axis, second_axis));
}

static ocl_node *apply_windows(ocl_node *node, const ocl_integer_list *lengths, const ocl_integer_list *axes)
{
	ocl_node *result = ocl_node_retain(node);

	for (uint32_t i = 0; result != NULL && i < axes->count; i++) {
		size_t size = result->shape.sizes[axes->axes[i]];
		zend_long length = lengths->values[i];
		bool is_valid = length >= 0 && (size_t) length <= size;

		if (!is_valid) {
			zend_argument_value_error(
				1, "must be from 0 to the length %zu of axis %u, " ZEND_LONG_FMT " given", size, axes->axes[i], length);
		}
		ocl_node_assign(&result, is_valid ? ocl_sliding_window(result, axes->axes[i], length) : NULL);
	}
	return result;
}

OCL_ARRAY_METHOD(slidingWindow)
{
	ocl_integer_list lengths = {.arg_num = 1}, axes = {.arg_num = 2, .is_null = true};

	ZEND_PARSE_PARAMETERS_START(1, 2)
		OCL_PARAM_INTEGER_LIST(lengths)
		Z_PARAM_OPTIONAL
		OCL_PARAM_INTEGER_LIST_OR_NULL(axes)
	ZEND_PARSE_PARAMETERS_END();

	if (ocl_integer_list_read(&lengths) && ocl_integer_list_read(&axes)
		&& ocl_integer_list_to_axes(&axes, OCL_THIS_NODE->shape.rank)
		&& ocl_integer_list_check_count(&lengths, axes.count)) {
		ocl_array_return(return_value, apply_windows(OCL_THIS_NODE, &lengths, &axes));
	}
}

static void add_part(zval *list, ocl_node *node, uint32_t axis, int64_t start, int64_t stop)
{
	size_t first;
	size_t length = ocl_slice_resolve(&(ocl_slice_bounds){start, stop, 1, true, true}, node->shape.sizes[axis], &first);

	ocl_array_add_to_list(list, ocl_node_slice(node, axis, first, length, 1));
}

static void split_at_indices(zval *list, ocl_node *node, uint32_t axis, HashTable *indices)
{
	zend_long start = 0, stop;
	const zval *value;

	array_init(list);
	ZEND_HASH_FOREACH_VAL (indices, value) {
		if (EG(exception) != NULL || !ocl_read_integer(value, ZEND_LONG_MIN, 1, &stop)) {
			break;
		}
		add_part(list, node, axis, start, stop);
		start = stop;
	}
	ZEND_HASH_FOREACH_END();
	add_part(list, node, axis, start, INT64_MAX);
}

static void split_evenly(zval *list, ocl_node *node, uint32_t axis, zend_long count)
{
	zend_long size = (zend_long) node->shape.sizes[axis];

	if (count <= 0 || size % count != 0) {
		zend_argument_value_error(
			1, "must be a positive divisor of the axis length " ZEND_LONG_FMT ", " ZEND_LONG_FMT " given", size, count);
		return;
	}
	array_init(list);
	for (zend_long i = 0; EG(exception) == NULL && i < count; i++) {
		add_part(list, node, axis, size / count * i, size / count * (i + 1));
	}
}

OCL_ARRAY_METHOD(split)
{
	HashTable *indices;
	zend_long count = 0, axis_value = 0;
	uint32_t axis;

	ZEND_PARSE_PARAMETERS_START(1, 2)
		Z_PARAM_ARRAY_HT_OR_LONG(indices, count)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG(axis_value)
	ZEND_PARSE_PARAMETERS_END();

	if (ocl_axis_parse(axis_value, OCL_THIS_NODE->shape.rank, 2, &axis)) {
		indices != NULL ? split_at_indices(return_value, OCL_THIS_NODE, axis, indices)
						: split_evenly(return_value, OCL_THIS_NODE, axis, count);
	}
}
