#include "array/php/arguments.h"
#include "array/php/device_array.h"
#include "array/php/nested_array.h"
#include "runtime/object/exception.h"
#include "runtime/object/validate.h"
#include "types/numeric_string.h"
#include "util/describe_type.h"

size_t ocl_find_name(const zend_string *name, const char *const *names, size_t count)
{
	size_t index = 0;

	while (index < count && !zend_string_equals_cstr(name, names[index], strlen(names[index]))) {
		index++;
	}
	return index;
}

bool ocl_dtype_parse(const zend_string *name, uint32_t arg_num, ocl_dtype *type)
{
	for (*type = 0; *type < OCL_NO_DTYPE; (*type)++) {
		if (zend_string_equals_cstr(name, ocl_dtype_get_name(*type), strlen(ocl_dtype_get_name(*type)))) {
			return true;
		}
	}
	zend_argument_value_error(arg_num,
		"must be bool, char, uchar, short, ushort, int, uint, long, ulong, half, bfloat16, float, double, "
		"complex64 or complex128, \"%.40s\" given",
		ZSTR_VAL(name));
	return false;
}

bool ocl_element_parse(const zval *value, ocl_dtype type, uint32_t arg_num, uint64_t *bits)
{
	ocl_conversion_error conversion_error;

	if (!ocl_dtype_pack(type, value, bits, &conversion_error)) {
		ocl_conversion_error_throw_for_argument(&conversion_error, arg_num);
		return false;
	}
	return true;
}

/* Replaces a size of -1 in `shape` by the inferred size, and checks the element count against `source_shape`. */
static bool resolve_reshape(ocl_shape *shape, const ocl_shape *source_shape, uint32_t arg_num)
{
	ocl_shape requested_shape = *shape;
	size_t element_count = ocl_shape_get_element_count(source_shape);
	size_t *inferred_size = NULL;

	for (uint32_t axis = 0; axis < shape->rank; axis++) {
		if (shape->sizes[axis] != SIZE_MAX) {
			continue;
		}
		if (inferred_size != NULL) {
			zend_argument_value_error(arg_num, "must have at most one size of -1");
			return false;
		}
		inferred_size = &shape->sizes[axis];
		*inferred_size = 1;
	}
	if (!ocl_shape_check_element_count(shape)) {
		return false;
	}

	size_t known_count = ocl_shape_get_element_count(shape);
	if (inferred_size != NULL ? known_count == 0 || element_count % known_count != 0 : known_count != element_count) {
		zend_argument_value_error(arg_num, "must have the %zu elements of the shape %s, %s given", element_count,
			ocl_shape_format(source_shape).text, ocl_shape_format(&requested_shape).text);
		return false;
	}
	if (inferred_size != NULL) {
		*inferred_size = element_count / known_count;
	}
	return true;
}

bool ocl_shape_parse(HashTable *list, zend_long size, uint32_t arg_num, const ocl_shape *source_shape, ocl_shape *shape)
{
	zend_long min_size = source_shape != NULL ? -1 : 0;
	const zval *value;

	*shape = (ocl_shape){.rank = list == NULL, .sizes = {size}};
	if (list == NULL && !ocl_check_minimum(size, min_size, arg_num)) {
		return false;
	}
	ZEND_HASH_FOREACH_VAL (list != NULL ? list : (HashTable *) &zend_empty_array, value) {
		if (!ocl_read_integer(value, min_size, arg_num, &size) || !ocl_shape_insert_axis(shape, shape->rank, size)) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return source_shape != NULL ? resolve_reshape(shape, source_shape, arg_num) : ocl_shape_check_element_count(shape);
}

void ocl_shape_to_list(const ocl_shape *shape, zval *list)
{
	array_init_size(list, shape->rank);
	for (uint32_t axis = 0; axis < shape->rank; axis++) {
		add_next_index_long(list, (zend_long) shape->sizes[axis]);
	}
}

bool ocl_axis_parse(zend_long value, uint32_t rank, uint32_t arg_num, uint32_t *axis)
{
	if (value < -(zend_long) rank || value >= rank) {
		zend_argument_value_error(arg_num, "must name an axis of an array of %u dimension%s, " ZEND_LONG_FMT " given",
			rank, rank == 1 ? "" : "s", value);
		return false;
	}
	*axis = (uint32_t) (value < 0 ? value + rank : value);
	return true;
}

bool ocl_double_parse(const zval *value, uint32_t arg_num, double *number)
{
	uint64_t bits;
	bool is_valid = ocl_element_parse(value, OCL_DOUBLE, arg_num, &bits);

	memcpy(number, &bits, sizeof(*number));
	return is_valid;
}

/* Returns `type`, or the narrowest wider type that represents the PHP `value`, if there is one. Without double, a
 * fraction beside integers takes the floating type of `array`, as in arithmetic. */
static ocl_dtype widen_to_represent(ocl_dtype type, const zval *value, const ocl_node *array)
{
	bool has_double = ocl_get_capabilities(array->queue)->has_double;
	const ocl_dtype integer_types[] = {OCL_LONG, has_double ? OCL_DOUBLE : ocl_dtype_to_floating(array->type)};
	static const ocl_dtype floating_types[] = {OCL_FLOAT, OCL_DOUBLE};
	const ocl_dtype *wider_types = ocl_dtype_is_floating(type) ? floating_types : integer_types;

	if (ocl_number_is_representable(value, type)) {
		return type;
	}
	for (size_t i = 0; i < OCL_COUNT(integer_types); i++) {
		if (ocl_number_is_representable(value, wider_types[i])) {
			return ocl_dtype_promote(type, wider_types[i]);
		}
	}
	return type;
}

ocl_node *ocl_comparand_parse(const zval *value, const ocl_node *array, uint32_t arg_num)
{
	ocl_node *node = ocl_node_from_zval(value);
	ocl_dtype type = array->type;
	const zval *element;

	if (node != NULL) {
		return ocl_node_retain(node);
	}
	if (Z_TYPE_P(value) != IS_ARRAY) {
		uint64_t bits;

		type = widen_to_represent(type, value, array);
		return ocl_element_parse(value, type, arg_num, &bits) ? ocl_node_create_constant(type, bits, NULL, array->queue)
															  : NULL;
	}
	ZEND_HASH_FOREACH_VAL (Z_ARRVAL_P(value), element) {
		type = widen_to_represent(type, element, array);
	}
	ZEND_HASH_FOREACH_END();

	zend_string *subject = zend_strpprintf(0, "OpenCL\\DeviceArray::%s(): Argument #%u ($%s)",
		get_active_function_name(), arg_num, get_active_function_arg_name(arg_num));
	node = ocl_node_from_nested(value, type, array->queue, ZSTR_VAL(subject));
	zend_string_release(subject);
	return node;
}

bool ocl_operand_from_zval(const zval *value, uint32_t arg_num, ocl_operand *operand)
{
	ZVAL_DEREF(value);
	*operand = (ocl_operand){.node = ocl_node_from_zval(value)};
	if (operand->node != NULL) {
		return true;
	}

	zval *number = &operand->number;
	if (Z_TYPE_P(value) >= IS_FALSE && Z_TYPE_P(value) <= IS_DOUBLE) {
		ZVAL_COPY_VALUE(number, value);
		return true;
	}
	if (Z_TYPE_P(value) == IS_STRING && ocl_numeric_string_parse(Z_STR_P(value), number)) {
		/* An integer above PHP_INT_MAX stays a string, so that it converts to ulong exactly */
		if (Z_TYPE_P(number) == IS_DOUBLE && strspn(Z_STRVAL_P(value), "0123456789") == Z_STRLEN_P(value)) {
			ZVAL_COPY_VALUE(number, value);
		}
		return true;
	}

	zend_string *type_name = ocl_describe_type(value);
	const char *hint = Z_TYPE_P(value) == IS_ARRAY ? "; convert it with DeviceArray::from()" : "";
	if (arg_num > 0) {
		zend_argument_type_error(arg_num, "must be a DeviceArray or a number, %s given%s", ZSTR_VAL(type_name), hint);
	} else {
		zend_type_error("An operand must be a DeviceArray or a number, %s given%s", ZSTR_VAL(type_name), hint);
	}
	zend_string_release(type_name);
	return false;
}

bool ocl_operands_from_zvals(const zval *const *values, uint32_t count, bool are_arguments, ocl_operand *operands)
{
	bool has_complex_array = false;

	for (uint32_t i = 0; i < count; i++) {
		const ocl_node *node = ocl_node_from_zval(values[i]);

		has_complex_array |= node != NULL && ocl_dtype_is_complex(node->type);
	}
	for (uint32_t i = 0; i < count; i++) {
		const zval *value = values[i];

		ZVAL_DEREF(value);
		if (has_complex_array && Z_TYPE_P(value) == IS_ARRAY) {
			operands[i] = (ocl_operand){.number = *value};
		} else if (!ocl_operand_from_zval(value, are_arguments ? i : 0, &operands[i])) {
			return false;
		}
	}
	return true;
}

void ocl_array_return_pair(zval *result, ocl_node *first, ocl_node *second)
{
	array_init_size(result, 2);
	ocl_array_add_to_list(result, first);
	ocl_array_add_to_list(result, second);
}

void ocl_call_axis_operation(INTERNAL_FUNCTION_PARAMETERS, ocl_node *(*operation)(ocl_node *node, uint32_t axis))
{
	zend_long axis_argument = -1;
	uint32_t axis;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "|l", &axis_argument) == FAILURE
		|| !ocl_axis_parse(axis_argument, OCL_THIS_NODE->shape.rank, 1, &axis)) {
		RETURN_THROWS();
	}
	ocl_array_return(return_value, operation(OCL_THIS_NODE, axis));
}
