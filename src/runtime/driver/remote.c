#include "runtime/driver/remote.h"
#include "util/clock.h"

/* A server that is still connected may be sending a reply, whose destination must not be freed yet */
#define REPLY_GRACE_PERIOD_NANOSECONDS 2000000000

struct ocl_remote_device {
	cl_device_id native;
	struct ocl_remote_device *next;
};

struct ocl_remote_device *_Atomic ocl_remote_devices;
static _Atomic uint64_t disconnect_time;

void ocl_remote_register_device(cl_device_id device, const char *version)
{
	if (strstr(version, "pocl-remote") != NULL && !ocl_remote_has_device(device)) {
		struct ocl_remote_device *entry = pemalloc(sizeof(*entry), true);

		*entry = (struct ocl_remote_device){device, ocl_remote_devices};
		ocl_remote_devices = entry;
	}
}

bool ocl_remote_has_device(cl_device_id device)
{
	const struct ocl_remote_device *remote = ocl_remote_devices;

	while (remote != NULL && remote->native != device) {
		remote = remote->next;
	}
	return remote != NULL;
}

static bool is_connected(cl_device_id device)
{
	cl_bool is_available = CL_FALSE;

	clGetDeviceInfo(device, CL_DEVICE_AVAILABLE, sizeof(is_available), &is_available, NULL);
	return is_available;
}

bool ocl_remote_is_any_lost(void)
{
	for (const struct ocl_remote_device *remote = ocl_remote_devices; remote != NULL; remote = remote->next) {
		if (disconnect_time == 0 && !is_connected(remote->native)) {
			disconnect_time = ocl_get_monotonic_time();
		}
	}
	return disconnect_time != 0;
}

cl_device_id ocl_remote_get_queue_device(cl_command_queue queue)
{
	cl_device_id device = NULL;

	if (UNEXPECTED(ocl_remote_devices != NULL) && queue != NULL) {
		clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof(cl_device_id), &device, NULL);
	}
	return ocl_remote_has_device(device) ? device : NULL;
}

cl_device_id ocl_remote_get_event_device(cl_event event)
{
	cl_command_queue queue = NULL;

	if (UNEXPECTED(ocl_remote_devices != NULL)) {
		clGetEventInfo(event, CL_EVENT_COMMAND_QUEUE, sizeof(cl_command_queue), &queue, NULL);
	}
	return ocl_remote_get_queue_device(queue);
}

bool ocl_remote_is_abandoned(cl_event event)
{
	cl_device_id device = ocl_remote_get_event_device(event);

	return device != NULL && ocl_remote_is_any_lost()
		&& (!is_connected(device) || ocl_get_monotonic_time() - disconnect_time > REPLY_GRACE_PERIOD_NANOSECONDS);
}
