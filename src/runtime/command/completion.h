/* Records the outcome of one command. Runs no PHP code and never throws. */

#ifndef OCL_RUNTIME_COMMAND_COMPLETION_H
#define OCL_RUNTIME_COMMAND_COMPLETION_H

#include "runtime/object/event.h"

/* Marks `event` and its queue as failed with `status`, and marks the event's callbacks ready. */
void ocl_event_record_failure(ocl_event *event, cl_int status);

/* Waits for `event`, and sets event->failure on an error. `event` must not be deferred, unless it has failed. */
void ocl_event_wait(ocl_event *event);

#endif
