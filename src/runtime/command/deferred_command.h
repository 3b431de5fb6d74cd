/* Defers commands that depend on unset user events. Drivers hang in a wait for such a command, block unrelated commands
 * behind it, and crash when it fails. So a command is submitted only after all of its user events are set, and every
 * submitted command completes. User events have no native object, since NVIDIA's driver hangs at exit on an unset one.
 */

#ifndef OCL_RUNTIME_COMMAND_DEFERRED_COMMAND_H
#define OCL_RUNTIME_COMMAND_DEFERRED_COMMAND_H

#include "runtime/object/event.h"

static inline bool ocl_queue_has_deferred_commands(const ocl_queue *queue)
{
	return !ocl_list_is_empty(&queue->deferred_commands);
}

/* Defers the command of `event`. Copies `args`, and consumes `prerequisites`, of which at least one is deferred. */
void ocl_command_defer(ocl_event *event, const ocl_enqueue_args *args, ocl_event_list *prerequisites);

/* Sets the unset `user_event` to `status`, and submits or fails the commands that depend on it. */
void ocl_user_event_resolve(ocl_event *user_event, cl_int status);

/* Fails the request's unset user events, so that their queues can drain. */
void ocl_fail_unresolved_user_events(void);

#endif
