#include "runtime/driver/driver_wait.h"
#include "runtime/driver/remote.h"

#define MAX_ATTEMPTS 100
#define RETRY_DELAY_MICROSECONDS 10000

#define MIN_POLL_INTERVAL_MICROSECONDS 20
#define MAX_POLL_INTERVAL_MICROSECONDS 2000

static bool should_retry(cl_int error, int *attempt_count)
{
	if (EXPECTED(error != CL_OUT_OF_HOST_MEMORY) || ++*attempt_count == MAX_ATTEMPTS) {
		return false;
	}
	usleep(RETRY_DELAY_MICROSECONDS);
	return true;
}

/* Polls a remote event until clWaitForEvents() is safe to call. Returns CL_SUCCESS or an error. */
static cl_int poll_remote_event(cl_event event)
{
	unsigned interval = MIN_POLL_INTERVAL_MICROSECONDS;
	cl_int status = CL_COMPLETE;

	while (ocl_remote_get_event_device(event) != NULL && (status = ocl_driver_get_event_status(event)) > CL_COMPLETE) {
		usleep(interval);
		interval = MIN(interval + interval / 8, MAX_POLL_INTERVAL_MICROSECONDS);
	}
	return status;
}

cl_int ocl_driver_poll_remote_queue(cl_command_queue queue)
{
	cl_event marker;

	if (ocl_remote_get_queue_device(queue) == NULL) {
		return CL_SUCCESS;
	}
	cl_int error = clEnqueueMarkerWithWaitList(queue, 0, NULL, &marker);
	if (error == CL_SUCCESS) {
		error = poll_remote_event(marker);
		clReleaseEvent(marker);
	}
	return error;
}

cl_int ocl_driver_finish(cl_command_queue queue)
{
	int attempt_count = 0;
	cl_int error = ocl_driver_poll_remote_queue(queue);

	if (UNEXPECTED(error != CL_SUCCESS)) {
		return error;
	}
	do {
		error = clFinish(queue);
	} while (should_retry(error, &attempt_count));
	return error;
}

cl_int ocl_driver_wait(cl_event event)
{
	int attempt_count = 0;
	cl_int error = poll_remote_event(event);

	if (UNEXPECTED(error != CL_SUCCESS)) {
		return error;
	}
	do {
		error = clWaitForEvents(1, &event);
	} while (should_retry(error, &attempt_count));
	return error;
}

cl_int ocl_driver_get_event_status(cl_event event)
{
	int attempt_count = 0;
	cl_int status;
	cl_int error;

	do {
		error = clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof(status), &status, NULL);
	} while (should_retry(error, &attempt_count));
	if (error != CL_SUCCESS) {
		return error;
	}
	return status > CL_COMPLETE && ocl_remote_is_abandoned(event) ? CL_DEVICE_NOT_AVAILABLE : status;
}
