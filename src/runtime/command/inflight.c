#include "runtime/command/inflight.h"
#include "runtime/command/completion.h"
#include "runtime/command/deadline.h"
#include "runtime/driver/driver_wait.h"
#include "runtime/object/deferred_release.h"
#include "runtime/object/event.h"
#include "runtime/object/exception.h"
#include "runtime/object/globals.h"

/* Polling the driver at every command would slow a sequence of small transfers */
#define POLL_INTERVAL_COMMANDS 16
#define MIN_POLLED_BYTES ((size_t) 64 << 10)

void ocl_queue_mark_busy(ocl_queue *queue)
{
	if (ocl_list_is_empty(&queue->link)) {
		ocl_list_append(&OCL_G(busy_queues), &queue->link);
		ocl_retain(queue);
	}
}

static void mark_idle(ocl_queue *queue)
{
	if (queue->idle_marker != NULL && !ocl_forked) {
		clReleaseEvent(queue->idle_marker);
	}
	queue->idle_marker = NULL;
	if (!ocl_list_is_empty(&queue->link)) {
		ocl_list_remove(&queue->link);
		ocl_release(queue);
	}
	if (UNEXPECTED(OCL_G(deferred_release_count) > 0 || !ocl_list_is_empty(&OCL_G(retired_sub_buffer_caches)))
		&& ocl_list_is_empty(&OCL_G(busy_queues))) {
		ocl_flush_deferred_releases();
	}
}

/* Moves `use` to `finished_uses`, to be released later: releasing a mapping enqueues an unmap, which changes the lists.
 */
static void detach_use(ocl_inflight_use *use, ocl_list *finished_uses)
{
	if (use->object->kind == OCL_HOST_MEMORY) {
		ocl_list_remove(&use->host_memory_link);
		((ocl_host_memory *) use->object)->guard_count--;
		((ocl_host_memory *) use->object)->inflight_write_count -= (use->access & OCL_WRITE) != 0;
	}
	ocl_list_remove(&use->queue_link);
	ocl_list_append(finished_uses, &use->queue_link);
}

static void release_uses(ocl_list *finished_uses)
{
	OCL_LIST_FOREACH (link, finished_uses) {
		ocl_inflight_use *use = OCL_CONTAINER(link, ocl_inflight_use, queue_link);

		if (use->object->kind == OCL_HOST_MEMORY) {
			ocl_host_memory_free_if_revoked((ocl_host_memory *) use->object);
		}
		ocl_release(use->object);
		ocl_release(use->event);
		pefree(use, true);
	}
}

/* The use of a failed read stays until the failure is reported, or the script would read stale data as the result. */
static bool has_unreported_failure(const ocl_inflight_use *use)
{
	const ocl_event *event = use->event;

	return event->failure != CL_SUCCESS && !event->is_failure_reported && event->queue->failure != CL_SUCCESS
		&& (use->access & OCL_WRITE) && use->object->refcount > 1;
}

/* Returns whether `event` is finished, and records its failure. */
static bool poll_event(ocl_event *event)
{
	if (ocl_event_is_deferred(event)) {
		return false;
	}
	cl_int status = ocl_event_get_status(event);
	if (status < 0 && event->failure == CL_SUCCESS) {
		ocl_event_record_failure(event, status);
	}
	return status <= CL_COMPLETE;
}

/* Returns the link of the first unfinished use. A status query is not a synchronization point, so the driver may access
 * host memory until a wait, which returns immediately here. On an in-order queue, one wait covers all earlier commands.
 * An error from the wait is due to a later device fault, and not to the complete command. */
static const ocl_list *synchronize_finished_uses(ocl_queue *queue)
{
	ocl_list *link = queue->inflight.next;
	ocl_event *last_complete = NULL;

	for (; link != &queue->inflight; link = link->next) {
		ocl_event *event = OCL_CONTAINER(link, ocl_inflight_use, queue_link)->event;

		if (!poll_event(event)) {
			break;
		}
		if (event->failure != CL_SUCCESS) {
			continue;
		}
		if (queue->in_order) {
			last_complete = event;
		} else {
			ocl_driver_wait(event->native);
		}
	}
	if (last_complete != NULL) {
		ocl_driver_wait(last_complete->native);
	}
	return link;
}

static void detach_finished_uses(ocl_queue *queue, ocl_list *finished_uses)
{
	const ocl_list *first_running = synchronize_finished_uses(queue);

	OCL_LIST_FOREACH (link, &queue->inflight) {
		ocl_inflight_use *use = OCL_CONTAINER(link, ocl_inflight_use, queue_link);

		if (link == first_running) {
			break;
		}
		if (!has_unreported_failure(use)) {
			detach_use(use, finished_uses);
		}
	}
}

void ocl_inflight_add(ocl_inflight_use *use, ocl_event *event)
{
	ocl_queue *queue = event->queue;
	ocl_list finished_uses;

	ocl_list_init(&finished_uses);
	if (event->sequence % POLL_INTERVAL_COMMANDS == 0 || use->size >= MIN_POLLED_BYTES) {
		detach_finished_uses(queue, &finished_uses);
	}

	use->event = ocl_retain(event);
	ocl_list_remove(&use->queue_link);
	ocl_list_append(&queue->inflight, &use->queue_link);
	if (use->object->kind == OCL_HOST_MEMORY) {
		ocl_host_memory *host_memory = (ocl_host_memory *) use->object;
		bool is_single_queue =
			queue->in_order && (ocl_list_is_empty(&host_memory->inflight) || host_memory->single_queue == queue);

		host_memory->single_queue = is_single_queue ? queue : NULL;
		host_memory->guard_count++;
		host_memory->inflight_write_count += (use->access & OCL_WRITE) != 0;
		ocl_list_append(&host_memory->inflight, &use->host_memory_link);
	}
	release_uses(&finished_uses);
}

static bool wait_and_detach_use(ocl_inflight_use *use, ocl_list *finished_uses)
{
	ocl_event *event = use->event;

	if (ocl_event_is_deferred(event) && event->failure == CL_SUCCESS) {
		return ocl_throw_deadlock();
	}
	if (!ocl_deadline_await_event(event)) {
		return false;
	}
	ocl_event_wait(event);

	bool has_failed = has_unreported_failure(use);
	detach_use(use, finished_uses);
	return !has_failed || ocl_throw_command_failure("the command that writes this HostArray", event->failure);
}

bool ocl_inflight_complete(ocl_inflight_use *use)
{
	ocl_list finished_uses;

	ocl_list_init(&finished_uses);
	bool succeeded = wait_and_detach_use(use, &finished_uses);
	release_uses(&finished_uses);
	return succeeded;
}

bool ocl_inflight_wait(const ocl_span *span, ocl_access access)
{
	bool succeeded = true;
	ocl_list finished_uses;

	ocl_list_init(&finished_uses);
	OCL_LIST_FOREACH (link, &span->host_memory->inflight) {
		ocl_inflight_use *use = OCL_CONTAINER(link, ocl_inflight_use, host_memory_link);

		if (ocl_inflight_conflicts(use, span, access) && !wait_and_detach_use(use, &finished_uses)) {
			succeeded = false;
			break;
		}
	}
	release_uses(&finished_uses);
	return succeeded;
}

void ocl_queue_mark_completed(ocl_queue *queue, uint64_t sequence)
{
	ocl_list finished_uses;

	ocl_list_init(&finished_uses);
	OCL_LIST_FOREACH (link, &queue->inflight) {
		ocl_inflight_use *use = OCL_CONTAINER(link, ocl_inflight_use, queue_link);

		if (use->event->sequence > sequence) {
			break;
		}
		if (use->object->kind == OCL_DEVICE) {
			/* Records the failure of a command passed to ocl_command_track_status() */
			poll_event(use->event);
		}
		if (!has_unreported_failure(use)) {
			detach_use(use, &finished_uses);
		}
	}
	if (sequence == queue->submitted_count && ocl_list_is_empty(&queue->inflight)) {
		mark_idle(queue);
	}
	release_uses(&finished_uses);
}

/* A queue is released only when idle: some drivers wait on releasing a busy queue, and PoCL crashes at exit. */
static bool is_unreferenced_and_idle(ocl_queue *queue)
{
	if (queue->object.refcount > 1) {
		return false;
	}
	if (queue->idle_marker == NULL) {
		if (clEnqueueMarkerWithWaitList(queue->native, 0, NULL, &queue->idle_marker) != CL_SUCCESS) {
			queue->idle_marker = NULL;
			return false;
		}
		clFlush(queue->native);
	}

	cl_int status = ocl_driver_get_event_status(queue->idle_marker);
	if (status == CL_COMPLETE) {
		ocl_driver_wait(queue->idle_marker);
	}
	return status <= CL_COMPLETE;
}

void ocl_inflight_sweep(void)
{
	ocl_list finished_uses;

	ocl_list_init(&finished_uses);
	OCL_LIST_FOREACH (link, &OCL_G(busy_queues)) {
		detach_finished_uses(OCL_CONTAINER(link, ocl_queue, link), &finished_uses);
	}
	release_uses(&finished_uses);
	OCL_LIST_FOREACH (link, &OCL_G(busy_queues)) {
		ocl_queue *queue = OCL_CONTAINER(link, ocl_queue, link);

		if (is_unreferenced_and_idle(queue)) {
			mark_idle(queue);
		}
	}
}

void ocl_inflight_free_unreferenced(void)
{
	ocl_list finished_uses;

	if (ocl_forked) {
		return;
	}
	ocl_list_init(&finished_uses);
	OCL_LIST_FOREACH (queue_link, &OCL_G(busy_queues)) {
		OCL_LIST_FOREACH (link, &OCL_CONTAINER(queue_link, ocl_queue, link)->inflight) {
			ocl_inflight_use *use = OCL_CONTAINER(link, ocl_inflight_use, queue_link);

			if (use->object->kind != OCL_HOST_MEMORY || ocl_event_is_deferred(use->event)) {
				continue;
			}
			if (use->object->refcount <= ((ocl_host_memory *) use->object)->guard_count) {
				ocl_event_wait(use->event);
				detach_use(use, &finished_uses);
			}
		}
	}
	release_uses(&finished_uses);
}

void ocl_inflight_finish_submitted(void)
{
	OCL_LIST_FOREACH (link, &OCL_G(busy_queues)) {
		ocl_driver_finish(OCL_CONTAINER(link, ocl_queue, link)->native);
	}
	ocl_inflight_sweep();
}

void ocl_inflight_drain(void)
{
	while (!ocl_list_is_empty(&OCL_G(busy_queues))) {
		ocl_queue *queue = ocl_retain(OCL_CONTAINER(OCL_G(busy_queues).next, ocl_queue, link));

		cl_int error = ocl_forked ? CL_SUCCESS : ocl_driver_finish(queue->native);

		if (error != CL_SUCCESS) {
			ocl_record_error(error);
			queue->has_failed = true;
		}
		queue->failure = CL_SUCCESS;
		ocl_queue_mark_completed(queue, queue->submitted_count);
		ocl_release(queue);
	}
}
