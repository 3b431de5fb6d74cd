/* Event objects, their execution status, and lists of events. */

#ifndef OCL_RUNTIME_OBJECT_EVENT_H
#define OCL_RUNTIME_OBJECT_EVENT_H

#include "runtime/object/object.h"

/* `parent` is the queue of a command, or the context of a user event. */
ocl_event *ocl_event_create(cl_event native, cl_command_type type, void *parent);

static inline bool ocl_event_is_deferred(const ocl_event *event)
{
	return event->unresolved_count > 0;
}

/* Returns the execution status of `event`, which is negative if it has failed. */
cl_int ocl_event_get_status(const ocl_event *event);

void ocl_event_list_add(ocl_event_list *list, ocl_event *event);
void ocl_event_list_clear(ocl_event_list *list);

/* Returns the native events in `list`, without failed events and user events, and flushes their queues other than
 * `queue`. No event may be deferred. Returns NULL if there are none; otherwise the caller must pefree() the array. */
cl_event *ocl_event_list_get_native_events(const ocl_event_list *list, const ocl_queue *queue, cl_uint *count);

#endif
