#include "runtime/command/completion.h"
#include "runtime/command/callback.h"
#include "runtime/driver/driver_wait.h"

void ocl_event_record_failure(ocl_event *event, cl_int status)
{
	event->failure = status;
	if (event->queue != NULL) {
		event->queue->failure = status;
		event->queue->has_failed = true;
	}
	ocl_callbacks_notify_event(event);
}

void ocl_event_wait(ocl_event *event)
{
	if (event->failure != CL_SUCCESS || event->queue == NULL) {
		return;
	}
	cl_int error = ocl_driver_wait(event->native);
	if (error != CL_SUCCESS) {
		cl_int status = ocl_event_get_status(event);

		ocl_event_record_failure(event, status < 0 ? status : error);
	}
}
