#include "runtime/command/deadline.h"
#include "runtime/driver/driver_wait.h"
#include "runtime/object/globals.h"
#include "util/clock.h"
#include "util/thread.h"

#include "zend_exceptions.h"

#define MICROSECOND ((uint64_t) 1000)
#define SECOND 1000000000

/* usleep() oversleeps by about 50 µs, which would be significant in a shorter wait */
#define MAX_SPIN_TIME (1000 * MICROSECOND)
#define MAX_SLEEP_TIME (10000 * MICROSECOND)

/* After a wall-clock timeout PHP's own timer still runs, and would soon abort the shutdown functions too. This gives
 * them hard_timeout seconds, as after PHP's own timeout. */
static ZEND_COLD void start_hard_timeout(void)
{
	zend_unset_timeout();
#ifndef ZTS
	zend_long seconds = EG(timeout_seconds);

	zend_set_timeout(EG(hard_timeout), true);
	EG(timeout_seconds) = seconds;
#endif
}

/* zend_timeout() would bail out of the callers, and leak the objects that they reference. */
static ZEND_COLD bool raise_timeout_error(void)
{
	zend_long seconds = EG(timeout_seconds);

	start_hard_timeout();
	PG(connection_status) |= PHP_CONNECTION_TIMEOUT;
	zend_error_at(E_ERROR | E_DONT_BAIL, zend_get_executed_filename_ex(), zend_get_executed_lineno(),
		"Maximum execution time of " ZEND_LONG_FMT " second%s exceeded", seconds, seconds == 1 ? "" : "s");
	zend_objects_store_mark_destructed(&EG(objects_store));
	zend_throw_unwind_exit();
	return false;
}

bool ocl_deadline_check(uint64_t start)
{
	if (!ocl_has_deadline() || EG(current_execute_data) == NULL || EG(exception) != NULL
		|| OCL_G(exception_suppression_depth) > 0) {
		return true;
	}
	/* On Linux PHP's timer counts CPU time, which a wait for a GPU does not consume */
	bool has_expired = (ocl_get_monotonic_time() - start) / SECOND >= (uint64_t) EG(timeout_seconds);
	return !(has_expired || zend_atomic_bool_load_ex(&EG(timed_out))) || raise_timeout_error();
}

static bool is_finished(cl_event event)
{
	return ocl_driver_get_event_status(event) <= CL_COMPLETE;
}

static bool poll_event(cl_command_queue queue, cl_event event)
{
	if (is_finished(event) || clFlush(queue) != CL_SUCCESS) {
		return true;
	}
	for (uint64_t start = ocl_get_monotonic_time(); !is_finished(event);) {
		uint64_t elapsed = ocl_get_monotonic_time() - start;

		if (elapsed < MAX_SPIN_TIME) {
			ocl_thread_yield();
		} else if (ocl_deadline_check(start)) {
			usleep(MIN(elapsed / 64, MAX_SLEEP_TIME) / MICROSECOND);
		} else {
			return false;
		}
	}
	return true;
}

bool ocl_deadline_await_event(const ocl_event *event)
{
	return !ocl_has_deadline() || event->queue == NULL || event->failure != CL_SUCCESS
		|| poll_event(event->queue->native, event->native);
}

bool ocl_deadline_await_queue(const ocl_queue *queue)
{
	cl_event marker;

	/* After a failed command, some drivers never complete a marker */
	if (!ocl_has_deadline() || ocl_list_is_empty(&queue->link) || queue->failure != CL_SUCCESS
		|| clEnqueueMarkerWithWaitList(queue->native, 0, NULL, &marker) != CL_SUCCESS) {
		return true;
	}
	bool is_within_deadline = poll_event(queue->native, marker);
	clReleaseEvent(marker);
	return is_within_deadline;
}
