#include "runtime/command/queue.h"
#include "runtime/command/backlog.h"
#include "runtime/command/inflight.h"
#include "runtime/driver/process.h"
#include "runtime/object/device.h"
#include "runtime/object/exception.h"
#include "runtime/driver/loader.h"
#include "runtime/object/validate.h"

static void cleanup_queue(ocl_object *object)
{
	ocl_backlog_free((ocl_queue *) object);
	ocl_list_remove(&((ocl_queue *) object)->link);
}

/* PoCL 3 exits the process on a request for an on-device queue. */
static bool require_device_queues(const ocl_device *device)
{
	return ocl_require_version(device, OCL_V2_0)
		&& (ocl_device_query_number(device, CL_DEVICE_MAX_ON_DEVICE_QUEUES) > 0
			|| ocl_throw(CL_INVALID_QUEUE_PROPERTIES, "the device has no on-device queues"));
}

static cl_command_queue create_native_queue(
	const ocl_context *context, const ocl_device *device, const cl_ulong *properties)
{
	cl_ulong flags = ocl_get_property_value(properties, CL_QUEUE_PROPERTIES, 0);
	bool has_extended_properties = properties[0] != 0 && (properties[0] != CL_QUEUE_PROPERTIES || properties[2] != 0);
	cl_int error;

	if ((flags & OCL_HOST_QUEUE_FLAGS & ~ocl_device_query_number(device, CL_DEVICE_QUEUE_PROPERTIES))
		&& !(flags & OCL_DEVICE_QUEUE_FLAGS)) {
		ocl_throw_code(CL_INVALID_QUEUE_PROPERTIES);
		return NULL;
	}
	if (ocl_get_property_value(properties, CL_QUEUE_SIZE, 0) != 0 && !(flags & CL_QUEUE_ON_DEVICE)) {
		ocl_throw(CL_INVALID_VALUE, "only an on-device queue has a CL_QUEUE_SIZE");
		return NULL;
	}
	if ((flags & OCL_DEVICE_QUEUE_FLAGS) ? !require_device_queues(device)
										 : has_extended_properties && !ocl_require_version(device, OCL_V2_0)) {
		return NULL;
	}
	bool is_legacy = device->version < OCL_V2_0 || !ocl_loader_has_functions(OCL_V2_0);
	cl_command_queue native = is_legacy ? clCreateCommandQueue(context->native, device->native, flags, &error)
										: ocl_loader.clCreateCommandQueueWithProperties(context->native, device->native,
											properties[0] != 0 ? properties : NULL, &error);
	return ocl_check(error) ? native : NULL;
}

ocl_queue *ocl_queue_create(ocl_context *context, ocl_device *device, const cl_ulong *properties)
{
	cl_ulong flags = ocl_get_property_value(properties, CL_QUEUE_PROPERTIES, 0);
	ocl_signal_state signals;

	ocl_inflight_sweep();
	ocl_process_enter_driver(&signals);
	cl_command_queue native = create_native_queue(context, device, properties);
	ocl_process_leave_driver(&signals);
	if (native == NULL) {
		return NULL;
	}

	/* The driver returns the existing default on-device queue, with a new reference */
	ocl_queue *queue = (ocl_queue *) ocl_object_find(&context->object, native);
	if (queue != NULL) {
		clReleaseCommandQueue(native);
		return ocl_retain(queue);
	}
	queue = ocl_object_create(OCL_QUEUE, sizeof(*queue), native, context);
	queue->object.cleanup = cleanup_queue;
	queue->device = device;
	queue->in_order = !(flags & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
	queue->is_profiling = flags & CL_QUEUE_PROFILING_ENABLE;
	queue->on_device = (flags & OCL_DEVICE_QUEUE_FLAGS) != 0;
	ocl_list_init(&queue->link);
	ocl_list_init(&queue->inflight);
	ocl_list_init(&queue->deferred_commands);
	ocl_list_init(&queue->callbacks);
	if (queue->on_device) {
		ocl_list_append(&context->device_queues, &queue->link);
	}
	return queue;
}
