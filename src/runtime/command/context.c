#include "runtime/command/context.h"
#include "runtime/command/service_queue.h"
#include "runtime/driver/affinity.h"
#include "runtime/driver/driver_wait.h"
#include "runtime/driver/process.h"
#include "runtime/object/device.h"
#include "runtime/object/driver_guard.h"
#include "runtime/object/exception.h"
#include "runtime/object/validate.h"

static void cleanup_context(ocl_object *object)
{
	ocl_context *context = (ocl_context *) object;

	ocl_free_pinned_memory(context, context->staging.buffer, context->staging.data);
	if (context->service_queue != NULL && !ocl_forked) {
		/* Only the unmapping of pinned memory can still be queued */
		ocl_driver_finish(context->service_queue);
		clReleaseCommandQueue(context->service_queue);
	}
	if (context->error_token != 0) {
		ocl_mailbox_post(context->error_token, NULL);
	}
	ocl_device_list_clear(&context->devices);
}

static void CL_CALLBACK post_error(const char *message, const void *details, size_t details_size, void *token)
{
	if (message != NULL) {
		ocl_mailbox_post((ocl_token) token, message);
	}
}

static bool check_same_platform(const ocl_device_list *devices, const cl_ulong *properties)
{
	cl_ulong platform = (uintptr_t) devices->objects[0]->platform->native;

	if (properties != NULL) {
		platform = ocl_get_property_value(properties, CL_CONTEXT_PLATFORM, platform);
	}
	for (cl_uint i = 0; i < devices->count; i++) {
		if ((uintptr_t) devices->objects[i]->platform->native != platform) {
			return ocl_throw(CL_INVALID_DEVICE, "all devices of a context must belong to the same platform");
		}
	}
	return true;
}

static void pin_workers(const ocl_context *context, const ocl_device *device)
{
	if (ocl_has_quirk(context, OCL_QUIRK_WORKERS_SHARE_CPUS) && !ocl_is_remote(device)
		&& (device->type & CL_DEVICE_TYPE_CPU)) {
		ocl_affinity_pin_workers(
			context->native, device->native, ocl_device_query_number(device, CL_DEVICE_MAX_COMPUTE_UNITS));
	}
}

ocl_context *ocl_context_create(
	const ocl_device_list *devices, const cl_ulong *properties, const ocl_callable *on_error)
{
	ocl_signal_state signals;
	cl_int error;

	if (!check_same_platform(devices, properties)) {
		return NULL;
	}
	bool has_callback = on_error != NULL && ocl_callable_is_set(on_error);
	ocl_token token = has_callback ? ocl_callback_get_token(ocl_callback_add(OCL_CALLBACK_MESSAGE, on_error, NULL)) : 0;

	ocl_process_enter_driver(&signals);
	cl_context native =
		clCreateContext(properties != NULL && properties[0] != 0 ? (const cl_context_properties *) properties : NULL,
			devices->count, devices->natives, has_callback ? post_error : NULL, (void *) token, &error);
	ocl_process_leave_driver(&signals);
	if (error != CL_SUCCESS) {
		ocl_mailbox_post(token, NULL);
		ocl_throw_code(error);
		return NULL;
	}

	ocl_context *context = ocl_object_create(OCL_CONTEXT, sizeof(*context), native, devices->objects[0]->platform);
	context->context = context;
	context->object.cleanup = cleanup_context;
	context->platform = devices->objects[0]->platform;
	context->error_token = token;
	ocl_list_init(&context->device_queues);
	ocl_list_init(&context->programs);
	ocl_device_list_add_all(&context->devices, devices);
	pin_workers(context, devices->objects[0]);
	return context;
}
