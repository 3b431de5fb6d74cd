#include "runtime/object/exception.h"
#include "runtime/driver/remote.h"
#include "runtime/object/globals.h"
#include "runtime/driver/loader.h"

#include "zend_exceptions.h"

zend_class_entry *ocl_exception_ce;
zend_class_entry *ocl_build_exception_ce;

/* Outside an internal function, as in `$array[0]`, the message has no function name. */
static zend_object *throw_exception(zend_class_entry *class, cl_int code, const char *cause, const char *details)
{
	const zend_execute_data *frame = EG(current_execute_data);
	bool is_in_function = frame != NULL && frame->func != NULL && frame->func->type == ZEND_INTERNAL_FUNCTION;
	zend_string *function_name = is_in_function ? get_active_function_or_method_name() : ZSTR_EMPTY_ALLOC();
	const char *name = ocl_error_get_name(code);
	char number[sizeof("error -2147483648")];

	snprintf(number, sizeof(number), "error %d", code);
	zend_object *exception = zend_throw_exception_ex(class, code, "%s%s%s: %s%s%s", ZSTR_VAL(function_name),
		is_in_function ? "(): " : "", name != NULL ? name : number, cause, *details != '\0' ? "\n" : "", details);
	zend_string_release(function_name);
	return exception;
}

void ocl_suppress_exceptions(bool suppress)
{
	OCL_G(exception_suppression_depth) += suppress ? 1 : -1;
}

void ocl_record_error(cl_int code)
{
	OCL_G(last_error) = code;
	OCL_G(is_fault_suspected) |= code == CL_OUT_OF_RESOURCES || code == CL_INVALID_COMMAND_QUEUE
		|| code == CL_INVALID_CONTEXT || code == CL_DEVICE_NOT_AVAILABLE
		|| code == CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST || ocl_error_get_name(code) == NULL;
}

bool ocl_throw(cl_int code, const char *cause, ...)
{
	va_list arguments;

	ocl_record_error(code);
	if (OCL_G(exception_suppression_depth) > 0) {
		return false;
	}
	va_start(arguments, cause);
	zend_string *text = zend_vstrpprintf(0, cause, arguments);
	va_end(arguments);
	throw_exception(ocl_exception_ce, code, ZSTR_VAL(text), "");
	zend_string_release(text);
	return false;
}

bool ocl_throw_device_lost(void)
{
	return ocl_throw(CL_DEVICE_NOT_AVAILABLE,
		"a PoCL-Remote server has disconnected, so this process can no longer use any remote device");
}

bool ocl_throw_deadlock(void)
{
	return ocl_throw(CL_INVALID_OPERATION,
		"this would wait forever, for a user event that is not set; call cl_set_user_event_status() first");
}

bool ocl_throw_command_failure(const char *subject, cl_int status)
{
	if (status == CL_DEVICE_NOT_AVAILABLE && ocl_remote_is_any_lost()) {
		return ocl_throw_device_lost();
	}
	return ocl_throw(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, "%s failed with status %d", subject, status);
}

bool ocl_throw_code(cl_int code)
{
	if (code == CL_DEVICE_NOT_AVAILABLE && ocl_remote_is_any_lost()) {
		return ocl_throw_device_lost();
	}
	return ocl_throw(code, "%s", ocl_error_get_cause(code));
}

void ocl_throw_if_faulted(const ocl_context *first, const ocl_context *second)
{
	if (first->has_faulted || second->has_faulted) {
		ocl_throw(
			CL_INVALID_CONTEXT, "the context was lost after a device fault; recreate its buffers, programs and arrays");
	}
}

bool ocl_throw_build(cl_int code, zend_string *log)
{
	if (OCL_G(exception_suppression_depth) > 0) {
		ocl_record_error(code);
		return false;
	}

	zend_object *exception = throw_exception(ocl_build_exception_ce, code, ocl_error_get_cause(code), ZSTR_VAL(log));

	zend_update_property_str(ocl_build_exception_ce, exception, ZEND_STRL("log"), log);
	return false;
}

cl_int ocl_get_exception_code(void)
{
	zend_object *exception = EG(exception);
	zval scratch;

	if (!instanceof_function(exception->ce, ocl_exception_ce)) {
		return CL_SUCCESS;
	}
	return (cl_int) zval_get_long(
		zend_read_property_ex(zend_ce_exception, exception, ZSTR_KNOWN(ZEND_STR_CODE), true, &scratch));
}

bool ocl_require_driver_version(const void *object, ocl_version version)
{
	bool is_device = ((const ocl_object *) object)->kind == OCL_DEVICE;
	ocl_version actual = is_device ? ((const ocl_device *) object)->version : ocl_object_get_platform(object)->version;

	return actual >= version
		|| ocl_throw(CL_INVALID_OPERATION, "this call requires OpenCL %d.%d, and the %s has %d.%d", version / 10,
			version % 10, is_device ? "device" : "platform", actual / 10, actual % 10);
}

bool ocl_require_version(const void *object, ocl_version version)
{
	return ocl_require_driver_version(object, version)
		&& (ocl_loader_has_functions(version)
			|| ocl_throw(CL_INVALID_OPERATION, "this call requires OpenCL %d.%d, and the ICD loader is older",
				version / 10, version % 10));
}
