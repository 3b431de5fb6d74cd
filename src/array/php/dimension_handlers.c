/* Subscripts, append() and count(): the dimension handlers, and the methods of ArrayAccess and Countable. */

#include "array/php/handlers.h"
#include "array/php/device_array.h"
#include "array/php/nested_array.h"
#include "array/php/subscript_parser.h"
#include "array/graph/materialize.h"
#include "array/ops/assign.h"
#include "array/ops/concatenate.h"
#include "util/temporary_write.h"

#include "zend_exceptions.h"

/* Returns the node of a DeviceArray, or converts a number or nested PHP arrays to the type of `target`. */
static ocl_node *parse_assigned_value(const ocl_node *target, const zval *value)
{
	static const char subject[] = "A value for a DeviceArray";
	ocl_node *node = ocl_node_from_zval(value);

	if (node != NULL) {
		return ocl_node_retain(node);
	}
	ZVAL_DEREF(value);
	return Z_TYPE_P(value) == IS_ARRAY ? ocl_node_from_nested(value, target->type, target->queue, subject)
									   : ocl_node_from_number(value, target->type, target->queue, subject);
}

ocl_node *ocl_node_from_assigned_value(const ocl_node *target, const zval *value, const ocl_shape *shape)
{
	ocl_node *node = parse_assigned_value(target, value);
	ocl_node *prepared = ocl_prepare_assigned_value(target, node, shape);

	ocl_node_release(node);
	return prepared;
}

/* Ends the use of `subscript`. After a failure, quotes `offset` in the exception, or with `is_silent` clears one that
 * `offset` has caused. */
static void finish_subscript(ocl_subscript *subscript, const zval *offset, bool is_silent)
{
	ocl_subscript_destroy(subscript);
	if (is_silent && ocl_has_input_error()) {
		zend_clear_exception();
	} else if (EG(exception) != NULL) {
		ocl_quote_subscript_in_error(offset);
	}
}

/* Returns NULL after an exception, or with `is_silent` for an invalid `offset`. */
static ocl_node *select_offset(const zend_object *object, const zval *offset, bool is_silent)
{
	ocl_node *node = ocl_device_array_from_obj(object)->node;
	ocl_subscript subscript;
	ocl_node *selected = ocl_subscript_parse(offset, node, &subscript) ? ocl_subscript_read(node, &subscript) : NULL;

	finish_subscript(&subscript, offset, is_silent);
	return selected;
}

/* Returns `result`, or NULL after an exception. With BP_VAR_IS, an invalid `offset` sets `result` to null. */
static zval *read_offset(zend_object *object, const zval *offset, int fetch_type, zval *result)
{
	if (offset == NULL || (fetch_type != BP_VAR_R && fetch_type != BP_VAR_IS)) {
		zend_throw_error(NULL,
			"Cannot modify part of a DeviceArray in place, since [] returns a snapshot; "
			"write $array[[$i, $j]] = $value or $array[$i] += 1");
		return NULL;
	}
	ZVAL_NULL(result);
	ocl_array_return_or_number(result, select_offset(object, offset, fetch_type == BP_VAR_IS));
	return Z_TYPE_P(result) != IS_NULL || EG(exception) == NULL ? result : NULL;
}

/* `rows` is one row, which is broadcast, unless `is_batch`. */
static void append_rows(zend_object *object, const zval *rows, bool is_batch)
{
	ocl_node **target = &ocl_device_array_from_obj(object)->node;
	const ocl_shape *shape = &(*target)->shape;
	ocl_node *node = ocl_check_has_rows(*target) ? parse_assigned_value(*target, rows) : NULL;

	/* An empty PHP array cannot have the shape of the rows */
	if (node == NULL || (is_batch && ocl_shape_equals(&node->shape, &(ocl_shape){.rank = 1}))) {
		ocl_node_release(node);
		return;
	}
	if (is_batch && !ocl_can_concatenate(shape, &node->shape, 0)) {
		zend_argument_value_error(1,
			"must have the shape %s except along the first axis, %s given; add one row with []",
			ocl_shape_format(shape).text, ocl_shape_format(&node->shape).text);
	} else {
		ocl_append(target, node, is_batch ? node->shape.sizes[0] : 1);
		ocl_device_array_update_shape(object);
	}
	ocl_node_release(node);
}

static void write_offset(zend_object *object, const zval *offset, const zval *value)
{
	ocl_node **target = &ocl_device_array_from_obj(object)->node;
	ocl_subscript subscript;

	if (offset == NULL) {
		append_rows(object, value, false);
		return;
	}
	if (ocl_subscript_parse(offset, *target, &subscript)) {
		ocl_node *node = parse_assigned_value(*target, value);

		ocl_subscript_write(target, &subscript, node);
		ocl_node_release(node);
	}
	finish_subscript(&subscript, offset, false);
}

static bool has_offset(const zend_object *object, const zval *offset, bool check_empty)
{
	ocl_node *selected = select_offset(object, offset, true);
	zval element = {0};
	bool is_set = selected != NULL
		&& (!check_empty || selected->shape.rank > 0
			|| (ocl_node_read_number(selected, &element) && zend_is_true(&element)));

	zval_ptr_dtor_nogc(&element);
	ocl_node_release(selected);
	return is_set;
}

/* The check depends on the refcount of `object`, so it must precede retain_arguments(). */
static bool check_not_temporary(const zend_object *object)
{
	bool is_temporary = ocl_is_temporary_write_target(object);

	if (is_temporary) {
		zend_throw_error(NULL,
			"Cannot write to a temporary DeviceArray, since a view or a result is a snapshot; "
			"write to the original array, or assign the snapshot to a variable first");
	}
	return !is_temporary;
}

/* A handler's own references to its arguments. A garbage collection runs destructors, which can unset or reassign any
 * variable. */
typedef struct {
	zend_object *object;
	zval offset, value;
} dimension_arguments;

/* `offset` and `value` may be NULL. Returns the copy of `offset`, or NULL if `offset` is NULL. */
static const zval *retain_arguments(dimension_arguments *arguments, zend_object *object, zval *offset, zval *value)
{
	arguments->object = object;
	GC_ADDREF(object);
	ZVAL_COPY_DEREF(&arguments->offset, offset != NULL ? offset : &EG(uninitialized_zval));
	ZVAL_COPY_DEREF(&arguments->value, value != NULL ? value : &EG(uninitialized_zval));
	return offset != NULL ? &arguments->offset : NULL;
}

static void release_arguments(dimension_arguments *arguments)
{
	zval_ptr_dtor(&arguments->offset);
	zval_ptr_dtor(&arguments->value);
	OBJ_RELEASE(arguments->object);
}

static zval *read_dimension(zend_object *object, zval *offset, int fetch_type, zval *result)
{
	dimension_arguments arguments;
	const zval *retained_offset = retain_arguments(&arguments, object, offset, NULL);
	zval *element = NULL;

	OCL_RUN_ALLOCATING(OCL_COLLECT_ALL, element = read_offset(object, retained_offset, fetch_type, result));
	release_arguments(&arguments);
	/* In a compound assignment, PHP would replace the exception after NULL. It now continues with the operator and the
	 * write, which do nothing while an exception is pending. */
	return element == NULL && fetch_type == BP_VAR_R ? &EG(uninitialized_zval) : element;
}

static void write_dimension(zend_object *object, zval *offset, zval *value)
{
	if (EG(exception) != NULL || !check_not_temporary(object)) {
		return;
	}

	dimension_arguments arguments;
	const zval *retained_offset = retain_arguments(&arguments, object, offset, value);
	OCL_RUN_ALLOCATING(OCL_COLLECT_ALL, write_offset(object, retained_offset, &arguments.value));
	release_arguments(&arguments);
}

static int has_dimension(zend_object *object, zval *offset, int check_empty)
{
	dimension_arguments arguments;
	const zval *retained_offset = retain_arguments(&arguments, object, offset, NULL);
	bool has_element = false;

	OCL_RUN_ALLOCATING(OCL_COLLECT_ALL, has_element = has_offset(object, retained_offset, check_empty));
	release_arguments(&arguments);
	return has_element;
}

static void unset_dimension(zend_object *object, zval *offset)
{
	zend_throw_error(NULL, "Cannot unset an element of a DeviceArray; select the others with a subscript");
}

bool ocl_check_has_rows(const ocl_node *node)
{
	if (node->shape.rank == 0) {
		zend_value_error("A zero-dimensional DeviceArray has no rows; toArray() returns its value");
	}
	return node->shape.rank > 0;
}

static zend_result count_elements(zend_object *object, zend_long *count)
{
	const ocl_node *node = ocl_device_array_from_obj(object)->node;

	*count = (zend_long) node->shape.sizes[0];
	return ocl_check_has_rows(node) ? SUCCESS : FAILURE;
}

void ocl_dimension_handlers_install(zend_object_handlers *handlers)
{
	handlers->read_dimension = read_dimension;
	handlers->write_dimension = write_dimension;
	handlers->has_dimension = has_dimension;
	handlers->unset_dimension = unset_dimension;
	handlers->count_elements = count_elements;
}

ZEND_METHOD(OpenCL_DeviceArray, offsetExists)
{
	zval *offset;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &offset) == SUCCESS) {
		RETURN_BOOL(has_offset(Z_OBJ_P(ZEND_THIS), offset, false));
	}
}

OCL_ARRAY_METHOD(offsetGet)
{
	zval *offset;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &offset) == SUCCESS) {
		read_offset(Z_OBJ_P(ZEND_THIS), offset, BP_VAR_R, return_value);
	}
}

OCL_ARRAY_METHOD(offsetSet)
{
	zval *offset;
	zval *value;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z!z", &offset, &value) == SUCCESS
		&& check_not_temporary(Z_OBJ_P(ZEND_THIS))) {
		write_offset(Z_OBJ_P(ZEND_THIS), offset, value);
	}
}

OCL_ARRAY_METHOD(append)
{
	zval *rows;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &rows) == FAILURE || !check_not_temporary(Z_OBJ_P(ZEND_THIS))) {
		RETURN_THROWS();
	}
	if (Z_TYPE_P(rows) != IS_ARRAY && ocl_node_from_zval(rows) == NULL) {
		zend_argument_type_error(1, "must be of type OpenCL\\DeviceArray|array, %s given", zend_zval_type_name(rows));
		RETURN_THROWS();
	}
	append_rows(Z_OBJ_P(ZEND_THIS), rows, true);
}

ZEND_METHOD(OpenCL_DeviceArray, offsetUnset)
{
	zval *offset;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &offset) == SUCCESS) {
		unset_dimension(Z_OBJ_P(ZEND_THIS), offset);
	}
}

ZEND_METHOD(OpenCL_DeviceArray, count)
{
	zend_long count;

	ZEND_PARSE_PARAMETERS_NONE();
	if (count_elements(Z_OBJ_P(ZEND_THIS), &count) == SUCCESS) {
		RETURN_LONG(count);
	}
}
