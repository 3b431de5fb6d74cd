/* Applies max_execution_time to waits. No signal interrupts a driver's wait, so under a time limit the extension polls
 * until the driver's wait would return immediately. Without a limit, these functions are no-ops.
 *
 * On a timeout they report PHP's fatal error and return false, and the script unwinds as for exit(). */

#ifndef OCL_RUNTIME_COMMAND_DEADLINE_H
#define OCL_RUNTIME_COMMAND_DEADLINE_H

#include "runtime/object/object.h"

static inline bool ocl_has_deadline(void)
{
	return EG(timeout_seconds) > 0;
}

/* Poll until `event` or `queue` is finished. Neither may depend on an unset user event. */
bool ocl_deadline_await_event(const ocl_event *event);
bool ocl_deadline_await_queue(const ocl_queue *queue);

/* Call periodically during a wait that began at `start`, a value of ocl_get_monotonic_time(). */
bool ocl_deadline_check(uint64_t start);

#endif
