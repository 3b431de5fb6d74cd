/* The cl_* functions that create or return a context. */

#include "binding/device.h"
#include "binding/gl_context.h"
#include "runtime/command/callback.h"
#include "runtime/command/context.h"
#include "runtime/command/default_context.h"
#include "runtime/object/device.h"
#include "runtime/object/device_selection.h"
#include "runtime/object/exception.h"
#include "runtime/object/platform.h"
#include "runtime/object/resource.h"
#include "runtime/object/validate.h"

static const cl_ulong property_names[] = {CL_CONTEXT_PLATFORM, CL_CONTEXT_INTEROP_USER_SYNC, CL_GL_CONTEXT_KHR, 0};

static ocl_context *create_context(
	const ocl_device_list *devices, cl_ulong properties[2 * OCL_MAX_PROPERTIES + 1], const ocl_callable *on_error)
{
	bool has_gl_sharing;
	ocl_context *context = ocl_gl_resolve_properties(devices, properties, &has_gl_sharing)
		? ocl_context_create(devices, properties, on_error)
		: NULL;

	if (context != NULL) {
		context->has_gl_sharing = has_gl_sharing;
	}
	return context;
}

PHP_FUNCTION(cl_create_context)
{
	zval *devices_value;
	HashTable *properties = NULL;
	ocl_callable on_error = {0};
	zval *errcode = NULL;
	ocl_device_list devices = {0};
	cl_ulong list[2 * OCL_MAX_PROPERTIES + 1];
	ocl_context *context = NULL;

	if (zend_parse_parameters(
			ZEND_NUM_ARGS(), "z|h!f!zz", &devices_value, &properties, OCL_CALLABLE_PARAMS(on_error), &errcode)
		== FAILURE) {
		RETURN_THROWS();
	}
	if (ocl_device_list_fetch(devices_value, 1, NULL, &devices)
		&& ocl_read_properties(properties, property_names, 2, list)) {
		context = create_context(&devices, list, &on_error);
	}
	ocl_device_list_clear(&devices);
	ocl_handle_return_created(return_value, context, errcode);
}

static bool list_devices_of_type(cl_device_type type, const cl_ulong *properties, ocl_device_list *devices)
{
	cl_ulong native_platform = ocl_get_property_value(properties, CL_CONTEXT_PLATFORM, 0);
	const ocl_platform *platform =
		native_platform != 0 ? ocl_platform_find((cl_platform_id) (uintptr_t) native_platform) : NULL;

	if (!ocl_platform_list_devices(platform, type, devices)) {
		return false;
	}
	if (devices->count == 0) {
		return type == CL_DEVICE_TYPE_ALL && platform == NULL
			? ocl_throw_no_device()
			: ocl_throw(CL_DEVICE_NOT_FOUND, "there is no device of this type; see cl_get_device_ids()");
	}
	platform = ocl_find_best_device(devices)->platform;
	ocl_device_list_clear(devices);
	return ocl_platform_list_devices(platform, type, devices);
}

PHP_FUNCTION(cl_create_context_from_type)
{
	zend_long type;
	HashTable *properties = NULL;
	ocl_callable on_error = {0};
	zval *errcode = NULL;
	ocl_device_list devices = {0};
	cl_ulong list[2 * OCL_MAX_PROPERTIES + 1];
	ocl_context *context = NULL;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "l|h!f!zz", &type, &properties, OCL_CALLABLE_PARAMS(on_error), &errcode)
		== FAILURE) {
		RETURN_THROWS();
	}
	if (ocl_check_device_type(type, 1) && ocl_read_properties(properties, property_names, 2, list)
		&& list_devices_of_type(type, list, &devices)) {
		context = create_context(&devices, list, &on_error);
	}
	ocl_device_list_clear(&devices);
	ocl_handle_return_created(return_value, context, errcode);
}

PHP_FUNCTION(cl_get_default_context)
{
	ZEND_PARSE_PARAMETERS_NONE();

	const ocl_queue *queue = ocl_get_default_queue();
	if (queue != NULL) {
		ocl_handle_create(return_value, queue->context);
	}
}
