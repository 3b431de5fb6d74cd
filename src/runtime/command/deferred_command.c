#include "runtime/command/deferred_command.h"
#include "runtime/command/callback.h"
#include "runtime/command/completion.h"
#include "runtime/driver/driver_wait.h"
#include "runtime/driver/process.h"
#include "runtime/object/deferred_release.h"
#include "runtime/object/exception.h"
#include "runtime/object/globals.h"

static void for_each_mem_object(const ocl_enqueue_args *args, cl_int(CL_API_CALL *action)(cl_mem))
{
	for (size_t i = 0; i < OCL_COUNT(args->locations); i++) {
		if (args->locations[i].mem != NULL) {
			action(args->locations[i].mem);
		}
	}
	for (cl_uint i = 0; i < args->object_count; i++) {
		action(args->objects[i]);
	}
}

static void *duplicate_bytes(const void *data, size_t size)
{
	return size > 0 ? memcpy(pemalloc(size, true), data, size) : NULL;
}

/* Returns a deep copy that retains the memory objects and the kernel, whose arguments must not change afterwards. */
static ocl_enqueue_args *clone_args(const ocl_enqueue_args *args)
{
	ocl_enqueue_args *clone = pemalloc(sizeof(*clone), true);

	*clone = *args;
	clone->data = duplicate_bytes(args->data, args->data_size);
	clone->objects = duplicate_bytes(args->objects, args->object_count * sizeof(cl_mem));
	for_each_mem_object(args, clRetainMemObject);
	if (args->kernel != NULL) {
		clRetainKernel(args->kernel);
	}
	return clone;
}

static void free_args(ocl_enqueue_args *args)
{
	if (!ocl_forked) {
		for_each_mem_object(args, clReleaseMemObject);
	}
	if (args->kernel != NULL) {
		ocl_release_deferred((ocl_deferred_release){.kernel = args->kernel});
	}
	pefree((void *) args->data, true);
	pefree((void *) args->objects, true);
	pefree(args, true);
}

void ocl_command_defer(ocl_event *event, const ocl_enqueue_args *args, ocl_event_list *prerequisites)
{
	event->deferred_args = clone_args(args);
	event->prerequisites = *prerequisites;
	*prerequisites = (ocl_event_list){0};
	for (uint32_t i = 0; i < event->prerequisites.count; i++) {
		ocl_event *prerequisite = event->prerequisites.items[i];

		if (!ocl_event_is_deferred(prerequisite)) {
			continue;
		}
		if (prerequisite->queue == NULL && prerequisite->dependents.count == 0) {
			zend_hash_index_add_new_ptr(&OCL_G(awaited_user_events), ocl_hash_address(prerequisite), prerequisite);
		}
		ocl_event_list_add(&prerequisite->dependents, event);
		event->unresolved_count++;
		if (prerequisite->failure != CL_SUCCESS) {
			ocl_event_record_failure(event, prerequisite->failure);
		}
	}
	ocl_list_append(&event->queue->deferred_commands, &event->queue_link);
	if (event->queue->in_order || args->type == CL_COMMAND_BARRIER) {
		event->queue->blocking_event = event;
	}
}

/* Dependency chains can be far deeper than the C stack allows, so the traversals here are iterative. */
static void propagate_failure(ocl_event *user_event, cl_int status)
{
	ocl_event_list failed = {0};

	ocl_event_record_failure(user_event, status);
	ocl_event_list_add(&failed, user_event);
	for (uint32_t next = 0; next < failed.count; next++) {
		const ocl_event_list *dependents = &failed.items[next]->dependents;

		for (uint32_t i = 0; i < dependents->count; i++) {
			if (dependents->items[i]->failure == CL_SUCCESS) {
				ocl_event_record_failure(dependents->items[i], status);
				ocl_event_list_add(&failed, dependents->items[i]);
			}
		}
	}
	ocl_event_list_clear(&failed);
}

/* Returns `user_event`, followed in topological order by the commands that have no deferred prerequisite left. */
static ocl_event_list collect_unblocked_events(ocl_event *user_event)
{
	ocl_event_list unblocked = {0};

	ocl_event_list_add(&unblocked, user_event);
	for (uint32_t next = 0; next < unblocked.count; next++) {
		ocl_event_list *dependents = &unblocked.items[next]->dependents;

		for (uint32_t i = 0; i < dependents->count; i++) {
			if (--dependents->items[i]->unresolved_count == 0) {
				ocl_event_list_add(&unblocked, dependents->items[i]);
			}
		}
		ocl_event_list_clear(dependents);
	}
	return unblocked;
}

/* A prerequisite may have failed in the driver, or been rejected by it. */
static void inherit_failure(ocl_event *event)
{
	for (uint32_t i = 0; i < event->prerequisites.count && event->failure == CL_SUCCESS; i++) {
		if (event->has_deferred_source) {
			ocl_event_wait(event->prerequisites.items[i]);
		}
		cl_int status = ocl_event_get_status(event->prerequisites.items[i]);
		if (status < 0) {
			ocl_event_record_failure(event, status);
		}
	}
}

/* A failed command is replaced by a marker, which is waited for, so that a failed event is always finished. */
static void submit_to_driver(ocl_event *event)
{
	static const ocl_enqueue_args marker = {.type = CL_COMMAND_MARKER};
	static const ocl_event_list empty_list;
	cl_event native = NULL;
	cl_uint count;

	inherit_failure(event);
	bool has_failed = event->failure != CL_SUCCESS;
	cl_event *wait_list = ocl_event_list_get_native_events(
		event->waits_for_queue ? &empty_list : &event->prerequisites, event->queue, &count);
	cl_int error = ocl_enqueue_args_submit(
		has_failed && !ocl_enqueue_args_is_ordering_only(event->deferred_args) ? &marker : event->deferred_args,
		event->queue->native, false, count, wait_list, &native);
	pefree(wait_list, true);

	if (error != CL_SUCCESS) {
		/* Later commands and memory releases may assume that this command's predecessors are complete */
		ocl_driver_finish(event->queue->native);
		ocl_record_error(error);
		ocl_event_record_failure(event, has_failed ? event->failure : error);
		return;
	}
	event->native = native;
	ocl_queue_flush(event->queue);
	if (has_failed) {
		ocl_driver_wait(native);
	}
}

static void resume_command(ocl_event *event)
{
	if (!ocl_forked) {
		submit_to_driver(event);
	}
	free_args(event->deferred_args);
	event->deferred_args = NULL;
	ocl_event_list_clear(&event->prerequisites);
	ocl_list_remove(&event->queue_link);
	if (event->queue->blocking_event == event) {
		event->queue->blocking_event = NULL;
	}
	ocl_callbacks_watch_event(event);
}

void ocl_user_event_resolve(ocl_event *user_event, cl_int status)
{
	user_event->unresolved_count = 0;
	zend_hash_index_del(&OCL_G(awaited_user_events), ocl_hash_address(user_event));
	if (status < 0) {
		propagate_failure(user_event, status);
	} else {
		ocl_callbacks_notify_event(user_event);
	}

	ocl_event_list unblocked = collect_unblocked_events(user_event);
	for (uint32_t i = 1; i < unblocked.count; i++) {
		resume_command(unblocked.items[i]);
	}
	ocl_event_list_clear(&unblocked);
}

void ocl_fail_unresolved_user_events(void)
{
	ocl_event *user_event;

	/* Each user event is kept alive by the prerequisite lists of its dependents */
	ZEND_HASH_FOREACH_PTR (&OCL_G(awaited_user_events), user_event) {
		ocl_user_event_resolve(user_event, CL_INVALID_OPERATION);
	}
	ZEND_HASH_FOREACH_END();
}
