#include "runtime/object/event.h"
#include "runtime/driver/driver_wait.h"

ocl_event *ocl_event_create(cl_event native, cl_command_type type, void *parent)
{
	ocl_event *event = ocl_object_create(OCL_EVENT, sizeof(*event), native, parent);

	if (event->object.parent->kind == OCL_QUEUE) {
		event->queue = parent;
		event->sequence = event->queue->submitted_count;
	}
	event->type = type;
	ocl_list_init(&event->callbacks);
	return event;
}

cl_int ocl_event_get_status(const ocl_event *event)
{
	if (event->failure != CL_SUCCESS) {
		return event->failure;
	}
	if (event->queue == NULL) {
		return ocl_event_is_deferred(event) ? CL_SUBMITTED : CL_COMPLETE;
	}
	return event->native != NULL ? ocl_driver_get_event_status(event->native) : CL_QUEUED;
}

void ocl_event_list_add(ocl_event_list *list, ocl_event *event)
{
	bool is_full = (list->count & (list->count - 1)) == 0;

	if (is_full) {
		list->items = safe_perealloc(list->items, MAX(list->count, 1), 2 * sizeof(ocl_event *), 0, true);
	}
	list->items[list->count++] = ocl_retain(event);
}

void ocl_event_list_clear(ocl_event_list *list)
{
	for (uint32_t i = 0; i < list->count; i++) {
		ocl_release(list->items[i]);
	}
	pefree(list->items, true);
	*list = (ocl_event_list){0};
}

cl_event *ocl_event_list_get_native_events(const ocl_event_list *list, const ocl_queue *queue, cl_uint *count)
{
	cl_event *natives = NULL;

	*count = 0;
	for (uint32_t i = 0; i < list->count; i++) {
		const ocl_event *event = list->items[i];

		if (event->failure != CL_SUCCESS || event->queue == NULL) {
			continue;
		}
		natives = natives != NULL ? natives : safe_pemalloc(list->count, sizeof(cl_event), 0, true);
		natives[(*count)++] = event->native;
		/* Waiting for a command that another queue has not flushed could block forever */
		if (event->queue != queue) {
			ocl_queue_flush(event->queue);
		}
	}
	return natives;
}
