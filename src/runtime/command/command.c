#include "runtime/command/command.h"
#include "runtime/command/backlog.h"
#include "runtime/command/deadline.h"
#include "runtime/command/deferred_command.h"
#include "runtime/command/inflight.h"
#include "runtime/command/staging.h"
#include "runtime/driver/driver_wait.h"
#include "runtime/object/driver_guard.h"
#include "runtime/object/event.h"
#include "runtime/object/exception.h"
#include "runtime/object/resource.h"
#include "runtime/command/recording.h"

ocl_queue *ocl_queue_fetch(const zval *value, uint32_t arg_num)
{
	ocl_queue *queue = ocl_handle_fetch(value, OCL_QUEUE, arg_num);

	if (queue != NULL && UNEXPECTED(queue->on_device)) {
		zend_argument_value_error(arg_num, "must not be an on-device queue, which only kernels can use");
		return NULL;
	}
	return queue;
}

void ocl_command_add_prerequisite(ocl_command *command, ocl_event *event)
{
	ocl_event_list_add(&command->prerequisites, event);
	command->is_deferred |= ocl_event_is_deferred(event);
}

static bool read_wait_list(ocl_command *command, HashTable *wait_for, uint32_t arg_num)
{
	zval *element;

	ZEND_HASH_FOREACH_VAL (wait_for, element) {
		ocl_event *event = ocl_handle_fetch_element(element, OCL_EVENT, arg_num, command->queue->context);
		if (event == NULL) {
			return false;
		}

		/* Drivers hang on a failed event in a wait list, or ignore it */
		cl_int status = ocl_event_get_status(event);
		if (status < 0) {
			return ocl_throw_command_failure("an event in $wait_for", status);
		}
		ocl_command_add_prerequisite(command, event);
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

void ocl_command_begin(ocl_command *command, ocl_queue *queue, HashTable *wait_for, uint32_t wait_arg, zval *result)
{
	*command = (ocl_command){.queue = queue, .result = result};
	ocl_list_init(&command->uses);
	if (!ocl_check_not_lost(queue)) {
		command->has_failed = true;
	} else if (wait_for != NULL && zend_hash_num_elements(wait_for) > 0) {
		command->has_failed = !read_wait_list(command, wait_for, wait_arg);
	}
}

static void add_use(ocl_command *command, void *object, const char *data, size_t size, ocl_access access)
{
	/* A blocking command stops accessing host memory before any other PHP code runs */
	if (!command->is_blocking) {
		ocl_inflight_use *use = pemalloc(sizeof(*use), true);

		*use = (ocl_inflight_use){.object = ocl_retain(object), .data = data, .size = size, .access = access};
		ocl_list_append(&command->uses, &use->queue_link);
	}
}

void ocl_command_retain_object(ocl_command *command, void *object)
{
	add_use(command, object, NULL, 0, OCL_READ);
}

void ocl_command_track_status(ocl_command *command)
{
	ocl_command_retain_object(command, command->queue->device);
}

static bool order_after_conflicts(ocl_command *command, const ocl_span *span, ocl_access access)
{
	const ocl_queue *queue = command->queue;
	ocl_list *link = span->host_memory->inflight.next;

	if (span->host_memory->single_queue == queue && queue->failure == CL_SUCCESS) {
		return true;
	}
	while (link != &span->host_memory->inflight) {
		ocl_inflight_use *use = OCL_CONTAINER(link, ocl_inflight_use, host_memory_link);
		ocl_event *event = use->event;

		link = link->next;
		if (!ocl_inflight_conflicts(use, span, access)) {
			continue;
		}
		if (event->context != queue->context || event->failure != CL_SUCCESS) {
			if (!ocl_inflight_complete(use)) {
				return false;
			}
		} else if (event->queue != queue || !queue->in_order) {
			ocl_command_add_prerequisite(command, event);
		}
	}
	return true;
}

void ocl_command_use_svm(ocl_command *command, const ocl_span *span, ocl_access access)
{
	if (command->has_failed || (command->recording == NULL && !order_after_conflicts(command, span, access))) {
		command->has_failed = true;
		return;
	}
	add_use(command, span->host_memory, span->data, span->size, access);
}

/* NVIDIA's driver copies a small source during the enqueue call, regardless of the wait list. */
static bool wait_for_writers(ocl_command *command, const ocl_span *span)
{
	for (ocl_list *link = span->host_memory->inflight.next; link != &span->host_memory->inflight;) {
		ocl_inflight_use *use = OCL_CONTAINER(link, ocl_inflight_use, host_memory_link);

		link = link->next;
		if (!ocl_inflight_conflicts(use, span, OCL_READ)) {
			continue;
		}
		if (ocl_event_is_deferred(use->event) && use->event->failure == CL_SUCCESS) {
			command->has_deferred_source = true;
		} else if (!ocl_inflight_complete(use)) {
			return false;
		}
	}
	return true;
}

void ocl_command_use_host(ocl_command *command, const ocl_span *span, ocl_access access)
{
	command->uses_driver_host_memory |= span->host_memory->kind > OCL_HOST_MEMORY_STRING;
	command->has_failed = command->has_failed || !ocl_span_check(span, access)
		|| (access == OCL_READ && span->host_memory->inflight_write_count > 0 && !wait_for_writers(command, span));
	ocl_command_use_svm(command, span, access);
}

void ocl_command_check_acquired(ocl_command *command, const ocl_mem *mem)
{
	for (; mem != NULL && !command->has_failed; mem = ocl_mem_get_parent(mem)) {
		if (mem->needs_gl_acquire) {
			command->has_failed = true;
			ocl_throw(
				CL_INVALID_OPERATION, "the OpenGL object is not acquired; call cl_enqueue_acquire_gl_objects() first");
		}
	}
}

void ocl_command_use_mem(ocl_command *command, const ocl_mem *mem, ocl_access access)
{
	/* The state of the memory is checked at each submission of a recorded command */
	if (UNEXPECTED(command->recording != NULL)) {
		add_use(command, (ocl_mem *) mem, NULL, 0, access);
		return;
	}
	if (UNEXPECTED(mem->context->has_gl_sharing)) {
		ocl_command_check_acquired(command, mem);
	}
	uint32_t write_mapping_count = mem->descendant_write_mapping_count;

	for (const ocl_mem *ancestor = mem; ancestor != NULL; ancestor = ocl_mem_get_parent(ancestor)) {
		write_mapping_count += ancestor->write_mapping_count;
	}
	if (UNEXPECTED(write_mapping_count > 0) && !command->has_failed) {
		command->has_failed = true;
		ocl_throw(CL_INVALID_OPERATION, "the memory is mapped for writing; call cl_enqueue_unmap_mem_object() first");
	}
	if (mem->host_memory != NULL) {
		command->uses_driver_host_memory = true;
		ocl_command_use_svm(command, &(ocl_span){mem->host_memory, mem->host_data, mem->size}, access);
	}
}

/* Adds the deferred commands that precede `command` in queue order. A marker without a wait list follows all of them.
 */
static void add_implied_prerequisites(ocl_command *command)
{
	const ocl_queue *queue = command->queue;

	if (!command->waits_for_queue || queue->in_order) {
		if (queue->blocking_event != NULL) {
			ocl_command_add_prerequisite(command, queue->blocking_event);
		}
		return;
	}
	for (ocl_list *link = queue->deferred_commands.previous; link != &queue->deferred_commands; link = link->previous) {
		ocl_event *earlier = OCL_CONTAINER(link, ocl_event, queue_link);

		ocl_command_add_prerequisite(command, earlier);
		if (earlier->waits_for_queue) {
			break;
		}
	}
}

/* Polls the predecessors of a blocking command, which may take far longer than the command itself. */
static bool wait_within_deadline(const ocl_command *command)
{
	for (uint32_t i = 0; i < command->prerequisites.count; i++) {
		if (!ocl_deadline_await_event(command->prerequisites.items[i])) {
			return false;
		}
	}
	return !command->queue->in_order || ocl_deadline_await_queue(command->queue);
}

bool ocl_command_prepare(ocl_command *command)
{
	if (command->has_failed) {
		return false;
	}
	if (UNEXPECTED(ocl_command_is_deferred(command))) {
		command->has_failed = true;
		return ocl_throw_deadlock();
	}
	if (command->prerequisites.count > 0) {
		command->wait_list =
			ocl_event_list_get_native_events(&command->prerequisites, command->queue, &command->wait_count);
	}
	if (command->result != NULL || !ocl_list_is_empty(&command->uses)) {
		command->event_out = &command->event;
	}
	command->has_failed = command->is_blocking && ocl_has_deadline() && !wait_within_deadline(command);
	/* A blocking driver call cannot be interrupted, so poll until the earlier commands are complete */
	if (command->is_blocking && !command->waits_on_event && !command->has_failed) {
		command->has_failed = !ocl_check(ocl_driver_poll_remote_queue(command->queue->native));
	}
	return !command->has_failed;
}

static bool should_stage_transfer(const ocl_command *command, const ocl_enqueue_args *args)
{
	return command->is_blocking && (args->type == CL_COMMAND_READ_BUFFER || args->type == CL_COMMAND_WRITE_BUFFER)
		&& ocl_should_use_staging(command->queue->context, args->region[0]) && !command->uses_driver_host_memory
		&& !(command->result != NULL && command->queue->is_profiling);
}

/* Without max_execution_time the backlog is unbounded. A deferred command does not reach the driver yet, and
 * destructors, which must not wait, only unmap. */
static bool needs_throttling(const ocl_command *command, const ocl_enqueue_args *args)
{
	return ocl_has_deadline() && !command->is_in_backlog && !command->is_blocking && !command->is_deferred
		&& !command->has_failed && !ocl_enqueue_args_is_ordering_only(args);
}

cl_int ocl_command_enqueue(ocl_command *command, const ocl_enqueue_args *args)
{
	bool is_empty = args->type == CL_COMMAND_MARKER || args->type == CL_COMMAND_BARRIER;

	command->waits_for_queue = is_empty && command->prerequisites.count == 0;
	command->waits_on_event |= command->is_blocking && ocl_is_remote(command->queue->device);
	if (UNEXPECTED(ocl_queue_has_deferred_commands(command->queue))) {
		add_implied_prerequisites(command);
	}
	if (needs_throttling(command, args)) {
		command->has_failed = !ocl_backlog_reserve_enqueue(command->queue, args);
	}
	if ((command->is_deferred && !command->is_blocking) || !ocl_command_prepare(command)) {
		return CL_SUCCESS;
	}
	if (UNEXPECTED(should_stage_transfer(command, args))) {
		return ocl_staging_transfer(args, command->queue->context, command->queue->native, OCL_COMMAND_EVENTS(command));
	}
	if (!command->is_blocking || !(is_empty || command->waits_on_event)) {
		return ocl_enqueue_args_submit(args, command->queue->native, command->is_blocking, OCL_COMMAND_EVENTS(command));
	}

	command->event_out = &command->event;
	cl_int error = ocl_enqueue_args_submit(args, command->queue->native, false, OCL_COMMAND_EVENTS(command));
	if (error != CL_SUCCESS) {
		return error;
	}
	error = ocl_driver_wait(command->event);
	if (error != CL_SUCCESS) {
		clReleaseEvent(command->event);
	}
	return error;
}

static void create_event(ocl_command *command, const ocl_enqueue_args *args)
{
	ocl_event *event = ocl_event_create(command->event, args->type, command->queue);

	if (command->is_deferred) {
		event->waits_for_queue = command->waits_for_queue;
		event->has_deferred_source = command->has_deferred_source;
		ocl_command_defer(event, args, &command->prerequisites);
	}
	OCL_LIST_FOREACH (link, &command->uses) {
		ocl_inflight_add(OCL_CONTAINER(link, ocl_inflight_use, queue_link), event);
	}
	if (command->result != NULL) {
		ocl_handle_create(command->result, event);
	}
	ocl_release(event);
}

void ocl_command_free_uses(ocl_list *uses)
{
	OCL_LIST_FOREACH (link, uses) {
		ocl_inflight_use *use = OCL_CONTAINER(link, ocl_inflight_use, queue_link);

		ocl_release(use->object);
		pefree(use, true);
	}
}

void ocl_command_discard(ocl_command *command)
{
	ocl_command_free_uses(&command->uses);
	if (command->wait_list != NULL) {
		pefree(command->wait_list, true);
	}
	if (command->prerequisites.count > 0) {
		ocl_event_list_clear(&command->prerequisites);
	}
}

/* A blocking write may return as soon as the driver has copied the source. */
static bool is_completed_on_return(const ocl_command *command, const ocl_enqueue_args *args)
{
	bool is_write = args->type == CL_COMMAND_WRITE_BUFFER || args->type == CL_COMMAND_WRITE_BUFFER_RECT
		|| args->type == CL_COMMAND_WRITE_IMAGE;

	return command->is_blocking && (!is_write || command->waits_on_event);
}

static bool mark_completed(ocl_queue *queue, uint64_t sequence)
{
	cl_int previous_failure = queue->failure;

	ocl_queue_mark_completed(queue, sequence);
	if (EXPECTED(queue->failure == previous_failure)) {
		return true;
	}
	ocl_throw_command_failure("an earlier command of the queue", queue->failure);
	queue->failure = previous_failure;
	return false;
}

bool ocl_command_end(ocl_command *command, const ocl_enqueue_args *args, cl_int error)
{
	ocl_queue *queue = command->queue;
	bool is_submitted = !command->has_failed && error == CL_SUCCESS;

	if (EXPECTED(is_submitted)) {
		uint64_t sequence = ++queue->submitted_count;

		ocl_queue_mark_busy(queue);
		if (command->event_out != NULL || command->is_deferred) {
			create_event(command, args);
		}
		if (queue->in_order && is_completed_on_return(command, args)) {
			is_submitted = mark_completed(queue, sequence);
		}
	} else if (!command->has_failed && EG(exception) == NULL) {
		ocl_throw_code(error);
	}
	ocl_command_discard(command);
	return is_submitted;
}

bool ocl_command_submit(ocl_command *command, const ocl_enqueue_args *args)
{
	if (EXPECTED(command->recording == NULL)) {
		return ocl_command_end(command, args, ocl_command_enqueue(command, args));
	}
	if (!command->has_failed) {
		ocl_recording_append(command, args);
	}
	ocl_command_discard(command);
	return !command->has_failed;
}

bool ocl_command_submit_marker(ocl_command *command)
{
	static const ocl_enqueue_args marker = {.type = CL_COMMAND_MARKER};

	return ocl_command_submit(command, &marker);
}
