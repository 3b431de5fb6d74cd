#include "runtime/command/wait.h"
#include "runtime/command/callback.h"
#include "runtime/command/completion.h"
#include "runtime/command/deadline.h"
#include "runtime/command/deferred_command.h"
#include "runtime/command/inflight.h"
#include "runtime/driver/driver_wait.h"
#include "runtime/driver/process.h"
#include "runtime/object/driver_guard.h"
#include "runtime/object/event.h"
#include "runtime/object/exception.h"

static bool dispatch_callbacks(void)
{
	ocl_callbacks_dispatch();
	return EG(exception) == NULL && (!ocl_forked || ocl_process_check());
}

/* While the script waits, only a callback can set a user event. */
static bool run_next_callbacks(void)
{
	return ocl_callbacks_await() ? dispatch_callbacks() : EG(exception) == NULL && ocl_throw_deadlock();
}

static bool wait_for_events(const ocl_event_list *events)
{
	const ocl_event *failed = NULL;

	for (uint32_t i = 0; i < events->count; i++) {
		while (ocl_event_is_deferred(events->items[i]) && events->items[i]->failure == CL_SUCCESS) {
			if (!run_next_callbacks()) {
				return false;
			}
		}
	}
	/* Each wait would flush only its own queue */
	for (uint32_t i = 1; i < events->count; i++) {
		if (events->items[i]->queue != NULL && events->items[i]->queue != events->items[i - 1]->queue) {
			ocl_queue_flush(events->items[i]->queue);
		}
	}
	for (uint32_t i = 0; i < events->count; i++) {
		ocl_event *event = events->items[i];

		if (!ocl_deadline_await_event(event)) {
			return false;
		}
		ocl_event_wait(event);
		if (event->queue != NULL) {
			ocl_callbacks_notify_queue(event->queue, false);
		}
		ocl_callbacks_notify_event(event);
		if (event->failure != CL_SUCCESS) {
			failed = failed != NULL ? failed : event;
		} else if (event->queue != NULL && event->queue->in_order) {
			ocl_queue_mark_completed(event->queue, event->sequence);
		}
	}
	ocl_inflight_sweep();
	if (!dispatch_callbacks()) {
		return false;
	}
	for (uint32_t i = 0; failed != NULL && i < events->count; i++) {
		events->items[i]->is_failure_reported = true;
	}
	return failed == NULL || ocl_throw_command_failure("an awaited event", failed->failure);
}

static bool wait_for_queue(ocl_queue *queue)
{
	while (ocl_queue_has_deferred_commands(queue)) {
		if (!run_next_callbacks()) {
			return false;
		}
	}
	if (!ocl_deadline_await_queue(queue)) {
		return false;
	}
	cl_int error = ocl_driver_finish(queue->native);
	queue->has_failed |= error != CL_SUCCESS;
	ocl_callbacks_notify_queue(queue, error == CL_SUCCESS);
	if (error == CL_SUCCESS) {
		ocl_queue_mark_completed(queue, queue->submitted_count);
	}
	ocl_inflight_sweep();
	if (!dispatch_callbacks()) {
		return false;
	}

	/* Drivers return success for a queue whose commands failed */
	cl_int failure = queue->failure;
	queue->failure = CL_SUCCESS;
	return failure != CL_SUCCESS ? ocl_throw_command_failure("a command of the queue", failure) : ocl_check(error);
}

/* A fatal error in a callback bails out of a wait, and objects are persistent, so the references are released here. */

void ocl_wait_for_events(ocl_event_list *events)
{
	zend_try
	{
		wait_for_events(events);
	}
	zend_catch
	{
		ocl_event_list_clear(events);
		zend_bailout();
	}
	zend_end_try();
	ocl_event_list_clear(events);
}

bool ocl_wait_for_queue(ocl_queue *queue)
{
	volatile bool has_succeeded = false;

	ocl_retain(queue);
	zend_try
	{
		has_succeeded = wait_for_queue(queue);
	}
	zend_catch
	{
		ocl_release(queue);
		zend_bailout();
	}
	zend_end_try();
	ocl_release(queue);
	return has_succeeded;
}
