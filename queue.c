/* The cl_* functions that create, flush and finish a command queue. */

#include "binding/device.h"
#include "runtime/command/command.h"
#include "runtime/command/default_context.h"
#include "runtime/command/queue.h"
#include "runtime/command/wait.h"
#include "runtime/object/exception.h"
#include "runtime/object/resource.h"
#include "runtime/driver/loader.h"
#include "runtime/object/validate.h"

static const cl_ulong property_names[] = {
	CL_QUEUE_PROPERTIES,
	CL_QUEUE_SIZE,
#ifdef CL_QUEUE_PRIORITY_KHR
	CL_QUEUE_PRIORITY_KHR,
	CL_QUEUE_THROTTLE_KHR,
#endif
	0,
};

PHP_FUNCTION(cl_create_command_queue)
{
	zval *context_value;
	zval *device_value = NULL;
	HashTable *properties = NULL;
	zend_long flags = 0;
	zval *errcode = NULL;
	ocl_queue *queue = NULL;

	ZEND_PARSE_PARAMETERS_START(1, 4)
		Z_PARAM_ZVAL(context_value)
		Z_PARAM_OPTIONAL
		Z_PARAM_ZVAL(device_value)
		Z_PARAM_ARRAY_HT_OR_LONG(properties, flags)
		Z_PARAM_ZVAL(errcode)
	ZEND_PARSE_PARAMETERS_END();

	cl_ulong list[2 * OCL_MAX_PROPERTIES + 1] = {flags != 0 ? CL_QUEUE_PROPERTIES : 0, flags};
	ocl_context *context = ocl_handle_fetch(context_value, OCL_CONTEXT, 1);
	ocl_device *device = context != NULL ? ocl_device_fetch_from_list(device_value, 2, &context->devices) : NULL;
	if (device != NULL && (properties == NULL || ocl_read_properties(properties, property_names, 3, list))
		&& ocl_check_flags((zend_long) ocl_get_property_value(list, CL_QUEUE_PROPERTIES, 0),
			OCL_HOST_QUEUE_FLAGS | OCL_DEVICE_QUEUE_FLAGS, 3, "CL_QUEUE_* flags")) {
		queue = ocl_queue_create(context, device, list);
	}
	ocl_handle_return_created(return_value, queue, errcode);
}

PHP_FUNCTION(cl_set_default_device_command_queue)
{
	zval *context_value;
	zval *device_value;
	zval *queue_value;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zzz", &context_value, &device_value, &queue_value) == FAILURE) {
		RETURN_THROWS();
	}
	const ocl_context *context = ocl_handle_fetch(context_value, OCL_CONTEXT, 1);
	const ocl_device *device = context != NULL ? ocl_device_fetch_from_list(device_value, 2, &context->devices) : NULL;
	const ocl_queue *queue = device != NULL ? ocl_handle_fetch_in_context(queue_value, OCL_QUEUE, 3, context) : NULL;
	if (queue == NULL || !ocl_require_version(device, OCL_V2_1)) {
		RETURN_THROWS();
	}
	if (!queue->on_device || queue->device != device) {
		zend_argument_value_error(3, "must be an on-device queue of that device");
		RETURN_THROWS();
	}
	ocl_check(ocl_loader.clSetDefaultDeviceCommandQueue(context->native, device->native, queue->native));
}

static ocl_queue *parse_queue(zend_execute_data *execute_data)
{
	return ocl_handle_parse_single_arg(execute_data, OCL_QUEUE) != NULL
		? ocl_queue_fetch(ZEND_CALL_ARG(execute_data, 1), 1)
		: NULL;
}

PHP_FUNCTION(cl_flush)
{
	const ocl_queue *queue = parse_queue(execute_data);

	if (queue != NULL) {
		ocl_check(ocl_queue_flush(queue));
	}
}

PHP_FUNCTION(cl_finish)
{
	ocl_queue *queue = parse_queue(execute_data);

	if (queue != NULL) {
		ocl_wait_for_queue(queue);
	}
}

PHP_FUNCTION(cl_get_default_queue)
{
	ZEND_PARSE_PARAMETERS_NONE();

	ocl_queue *queue = ocl_get_default_queue();
	if (queue != NULL) {
		ocl_handle_create(return_value, queue);
	}
}
