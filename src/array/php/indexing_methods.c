/* The DeviceArray methods that select or replace elements by indices or by a mask. */

#include "array/ops/indexing.h"
#include "array/php/device_array.h"
#include "array/php/arguments.h"
#include "array/php/nested_array.h"

/* Parses argument 1, a PHP array or a DeviceArray of integers, and normalizes it for `axis` of `node`. */
static ocl_node *parse_indices(const zval *argument, const ocl_node *node, uint32_t axis)
{
	if (Z_TYPE_P(argument) == IS_ARRAY) {
		zend_string *subject =
			zend_strpprintf(0, "OpenCL\\DeviceArray::%s(): Argument #1 ($indices)", get_active_function_name());
		ocl_node *uploaded = ocl_node_from_indices(argument, node, axis, ZSTR_VAL(subject));

		zend_string_release(subject);
		return uploaded;
	}

	ocl_node *indices = ocl_node_from_zval(argument);
	if (indices == NULL) {
		zend_argument_type_error(
			1, "must be of type OpenCL\\DeviceArray|array, %s given", zend_zval_type_name(argument));
		return NULL;
	}
	if (indices->type > OCL_ULONG) {
		zend_argument_type_error(1, "must have integer elements, %s given; %s", ocl_dtype_get_name(indices->type),
			indices->type == OCL_BOOL ? "use filter() or where() for a mask" : "convert them with astype()");
		return NULL;
	}
	return ocl_normalize_indices(indices, node, axis);
}

OCL_ARRAY_METHOD(take)
{
	zval *indices_argument;
	zend_long axis_argument = 0;
	uint32_t axis;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z|l", &indices_argument, &axis_argument) == FAILURE) {
		RETURN_THROWS();
	}

	ocl_node *node = OCL_THIS_NODE;
	if (!ocl_axis_parse(axis_argument, node->shape.rank, 2, &axis)) {
		RETURN_THROWS();
	}

	ocl_node *indices = parse_indices(indices_argument, node, axis);
	ocl_array_return(return_value, ocl_take(node, indices, axis));
	ocl_node_release(indices);
}

static bool check_put_index_count(const ocl_node *indices)
{
	if (ocl_node_get_element_count(indices) > UINT32_MAX) {
		zend_argument_value_error(1, "must have fewer than 2^32 elements");
		return false;
	}
	return true;
}

static ocl_node *scatter_values(ocl_node *node, const zval *indices_argument, const zval *values_argument, ocl_op op)
{
	ocl_node *result = NULL;
	ocl_shape shape;

	if (node->shape.rank == 0) {
		zend_value_error("Cannot call %s() on a DeviceArray of 0 dimensions", get_active_function_name());
		return NULL;
	}

	ocl_node *indices = parse_indices(indices_argument, node, 0);
	if (indices != NULL && check_put_index_count(indices) && ocl_get_put_shape(node, indices, &shape)) {
		ocl_node *values = ocl_node_from_assigned_value(node, values_argument, &shape);

		result = ocl_scatter(node, indices, values, op);
		ocl_node_release(values);
	}
	ocl_node_release(indices);
	return result;
}

OCL_ARRAY_METHOD(put)
{
	zval *indices;
	zval *values;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zz", &indices, &values) == SUCCESS) {
		ocl_array_return(return_value, scatter_values(OCL_THIS_NODE, indices, values, OCL_SCATTER_ASSIGN));
	}
}

OCL_ARRAY_METHOD(scatter)
{
	static const char *const names[] = {"add", "min", "max"};
	static const ocl_op ops[] = {OCL_OP_add, OCL_OP_minimum, OCL_OP_maximum};
	zval *indices;
	zval *values;
	zend_string *name;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zzS", &indices, &values, &name) == FAILURE) {
		RETURN_THROWS();
	}
	size_t index = ocl_find_name(name, names, OCL_COUNT(names));
	if (index == OCL_COUNT(names)) {
		zend_argument_value_error(3, "must be add, min or max, \"%.40s\" given", ZSTR_VAL(name));
		RETURN_THROWS();
	}
	if (ops[index] != OCL_OP_add && ocl_dtype_is_complex(OCL_THIS_NODE->type)) {
		zend_argument_value_error(3, "must be add for complex values, which have no order");
		RETURN_THROWS();
	}
	ocl_array_return(return_value, scatter_values(OCL_THIS_NODE, indices, values, ops[index]));
}

static bool check_along_axis_shape(const ocl_shape *shape, const ocl_shape *indices_shape, uint32_t axis)
{
	bool is_valid = indices_shape->rank == shape->rank;

	for (uint32_t i = 0; is_valid && i < shape->rank; i++) {
		size_t size = indices_shape->sizes[i];

		is_valid = i == axis || size == shape->sizes[i] || size == 1 || shape->sizes[i] == 1;
	}
	if (!is_valid) {
		zend_argument_value_error(1,
			"must have the dimensions of the shape %s, and broadcast with it except along axis %u, %s given",
			ocl_shape_format(shape).text, axis, ocl_shape_format(indices_shape).text);
	}
	return is_valid;
}

OCL_ARRAY_METHOD(takeAlongAxis)
{
	zval *indices_argument;
	zend_long axis_argument = -1;
	ocl_node *node = OCL_THIS_NODE;
	uint32_t axis;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z|l", &indices_argument, &axis_argument) == FAILURE
		|| !ocl_axis_parse(axis_argument, node->shape.rank, 2, &axis)) {
		RETURN_THROWS();
	}

	ocl_node *indices = parse_indices(indices_argument, node, axis);
	if (indices != NULL && check_along_axis_shape(&node->shape, &indices->shape, axis)) {
		ocl_array_return(return_value, ocl_take_along_axis(node, indices, axis));
	}
	ocl_node_release(indices);
}

OCL_ARRAY_METHOD(nonzero)
{
	ocl_node *indices[OCL_MAX_RANK];
	uint32_t rank = OCL_THIS_NODE->shape.rank;

	ZEND_PARSE_PARAMETERS_NONE();
	if (rank == 0) {
		zend_value_error("Cannot call nonzero() on a DeviceArray of 0 dimensions");
		RETURN_THROWS();
	}
	if (ocl_nonzero(OCL_THIS_NODE, indices)) {
		array_init_size(return_value, rank);
		for (uint32_t axis = 0; axis < rank; axis++) {
			ocl_array_add_to_list(return_value, indices[axis]);
		}
	}
}

OCL_ARRAY_METHOD(filter)
{
	zval *mask_argument;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "O", &mask_argument, ocl_device_array_ce) == FAILURE) {
		RETURN_THROWS();
	}

	ocl_node *node = OCL_THIS_NODE;
	ocl_node *mask = ocl_node_from_zval(mask_argument);
	if (mask->type != OCL_BOOL) {
		zend_argument_type_error(
			1, "must have bool elements, %s given; compare them, or use take()", ocl_dtype_get_name(mask->type));
		RETURN_THROWS();
	}
	if (!ocl_is_filter_shape(node, mask)) {
		zend_argument_value_error(1, "must have the shape %s or that of its first axis, %s given",
			ocl_shape_format(&node->shape).text, ocl_shape_format(&mask->shape).text);
		RETURN_THROWS();
	}
	ocl_array_return(return_value, ocl_filter(node, mask));
}
