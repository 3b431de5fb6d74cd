/* The method from(). */

#include "array/php/arguments.h"
#include "array/php/iterable_upload.h"
#include "array/php/queue_guard.h"
#include "array/graph/materialize.h"
#include "array/graph/view.h"
#include "array/ops/transfer.h"
#include "array/ops/complex.h"
#include "host_array/host_array.h"
#include "types/record.h"
#include "types/row_alignment.h"

#define VALUES_SUBJECT "OpenCL\\DeviceArray::from(): Argument #1 ($values)"

typedef struct {
	zval *values;
	zend_string *type_name;
	zval *queue_value;
	/* Unset without `type_name` */
	ocl_dtype type;
	ocl_element_format format;
} from_arguments;

static bool has_own_type(const zval *values)
{
	return ocl_host_array_peek(values) != NULL || ocl_node_from_zval(values) != NULL;
}

static void parse_format(from_arguments *arguments, const zval *missing)
{
	ocl_element_format *format = &arguments->format;

	if (arguments->type_name == NULL) {
		if (!has_own_type(arguments->values)) {
			zend_argument_value_error(2, "must be given for PHP values, which have no type of their own");
		}
	} else if (ocl_dtype_parse(arguments->type_name, 2, &arguments->type)) {
		format->type = ocl_dtype_get_part_type(arguments->type);
		format->accepts_missing = missing != NULL && ocl_element_parse(missing, format->type, 4, &format->missing_bits);
	}
}

static void parse_arguments(zend_execute_data *execute_data, from_arguments *arguments)
{
	zval *missing = NULL;

	ZEND_PARSE_PARAMETERS_START(1, 4)
		Z_PARAM_ITERABLE(arguments->values)
		Z_PARAM_OPTIONAL
		Z_PARAM_STR_OR_NULL(arguments->type_name)
		Z_PARAM_ZVAL(arguments->queue_value)
		Z_PARAM_NUMBER_OR_NULL(missing)
	ZEND_PARSE_PARAMETERS_END();

	parse_format(arguments, missing);
}

/* The components of a vector element type become an innermost axis. */
static ocl_node *upload_host_array(const ocl_host_array *array, ocl_queue *queue)
{
	const ocl_type *element = array->type->scalar != NULL ? array->type : array->type->element;

	if (array->type->kind == OCL_TYPE_STRUCT || element->scalar == NULL) {
		zend_argument_value_error(1, "must have scalar or vector elements; see HostArray::view()");
		return NULL;
	}

	ocl_shape shape = {array->type == element ? 1 : 2, {array->length, array->type->size / element->size}};
	ocl_node *node = ocl_node_upload((ocl_dtype) (element->scalar - ocl_scalars), &shape, queue, &array->span);
	if (node == NULL || shape.rank == 1) {
		return node;
	}
	/* A 3-component vector is padded to four components */
	ocl_node_assign(&node, ocl_node_slice(node, 1, 0, array->type->count, 1));
	return node;
}

/* Converts the uploaded `node` to the requested type, and consumes it. With `has_pairs`, its last axis has the parts
 * of the elements of a complex type. */
static void return_converted(zval *return_value, ocl_node *node, const from_arguments *arguments, bool has_pairs)
{
	if (has_pairs && ocl_dtype_is_complex(arguments->type)) {
		ocl_node_assign(&node, ocl_astype(node, arguments->format.type));
		ocl_node_assign(&node, ocl_node_make_contiguous(node) ? ocl_complex_from_pairs(node, VALUES_SUBJECT) : NULL);
	} else if (arguments->type_name != NULL) {
		ocl_node_assign(&node, ocl_astype(node, arguments->type));
	}
	ocl_array_return(return_value, node);
}

/* For values that can be read again, after a failed allocation. */
static ZEND_NAMED_FUNCTION(upload_values)
{
	from_arguments arguments = {0};
	ocl_queue *queue;

	parse_arguments(execute_data, &arguments);
	if (EG(exception) != NULL || (queue = ocl_array_queue_fetch(arguments.queue_value, 3)) == NULL) {
		RETURN_THROWS();
	}

	const ocl_host_array *host = ocl_host_array_peek(arguments.values);
	ocl_node *source = ocl_node_from_zval(arguments.values);
	ocl_node *node;

	if (host != NULL) {
		node = upload_host_array(host, queue);
	} else if (source != NULL) {
		node = ocl_transfer_to_queue(source, queue);
	} else {
		node = ocl_node_from_nested_with_format(arguments.values, &arguments.format, queue, VALUES_SUBJECT);
	}
	return_converted(return_value, node, &arguments, host != NULL ? host->type->scalar == NULL : source == NULL);
}

static bool needs_iteration(const zval *values)
{
	if (Z_TYPE_P(values) != IS_ARRAY) {
		return !has_own_type(values);
	}

	const zval *first_row = ocl_row_get_first_value(Z_ARRVAL_P(values));
	return first_row != NULL && ocl_record_classify(first_row) != OCL_RECORD_PLAIN;
}

ZEND_METHOD(OpenCL_DeviceArray, from)
{
	from_arguments arguments = {0};
	ocl_node *guard;

	if (ZEND_NUM_ARGS() == 0 || !needs_iteration(ZEND_CALL_ARG(execute_data, 1))) {
		ocl_array_call_method(INTERNAL_FUNCTION_PARAM_PASSTHRU, upload_values);
		return;
	}
	parse_arguments(execute_data, &arguments);
	if (EG(exception) == NULL && (guard = ocl_queue_guard_create(arguments.queue_value, 3)) != NULL) {
		ocl_node *node = ocl_node_from_iterable(arguments.values, &arguments.format, guard->queue, VALUES_SUBJECT);

		return_converted(return_value, node, &arguments, true);
		ocl_node_release(guard);
	}
}
