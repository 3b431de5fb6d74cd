#include "binding/replay.h"
#include "binding/launch.h"
#include "binding/svm.h"
#include "runtime/command/inflight.h"
#include "runtime/object/event.h"
#include "runtime/object/resource.h"

/* Returns NULL unless `recorded` is a launch, whose only use is its kernel. */
static ocl_kernel *get_kernel(const ocl_recorded_command *recorded)
{
	return recorded->args.type == CL_COMMAND_NDRANGE_KERNEL
		? (ocl_kernel *) OCL_CONTAINER(recorded->uses.next, ocl_inflight_use, queue_link)->object
		: NULL;
}

static bool uses_image_of_buffer(const ocl_recorded_command *recorded)
{
	for (ocl_list *link = recorded->uses.next; link != &recorded->uses; link = link->next) {
		const ocl_object *object = OCL_CONTAINER(link, ocl_inflight_use, queue_link)->object;
		const ocl_mem *mem = object->kind == OCL_MEM ? (const ocl_mem *) object : NULL;

		if (mem != NULL && ocl_mem_is_image(mem) && ocl_mem_get_parent(mem) != NULL) {
			return true;
		}
	}
	return false;
}

/* The driver has no access to the memory of a buffer provider, which may move between two submissions. PoCL 7 crashes
 * when it records a sampler, or a copy between images of buffers. */
bool ocl_requires_replay(const ocl_recorded_command *recorded)
{
	const ocl_kernel *kernel = get_kernel(recorded);

	if (kernel == NULL) {
		return uses_image_of_buffer(recorded);
	}
	for (cl_uint i = 0; i < kernel->parameter_count; i++) {
		const ocl_parameter *parameter = &kernel->parameters[i];

		if (parameter->provider != NULL || (parameter->object != NULL && parameter->object->kind == OCL_SAMPLER)) {
			return true;
		}
	}
	return Z_TYPE(kernel->indirect_svm_arrays) == IS_ARRAY;
}

void ocl_replay_use_memory(ocl_command *command, const ocl_recorded_command *recorded, bool is_first_run)
{
	for (ocl_list *link = recorded->uses.next; link != &recorded->uses; link = link->next) {
		const ocl_inflight_use *use = OCL_CONTAINER(link, ocl_inflight_use, queue_link);

		if (use->object->kind == OCL_KERNEL) {
			ocl_launch_use_kernel(command, (ocl_kernel *) use->object, is_first_run);
		} else if (use->object->kind == OCL_MEM) {
			ocl_command_use_mem(command, (ocl_mem *) use->object, use->access);
		} else {
			ocl_svm_use_operand(
				command, &(ocl_span){(ocl_host_memory *) use->object, (char *) use->data, use->size}, use->access);
		}
	}
}

static bool submit_recorded(ocl_command *command, ocl_recorded_command *recorded, bool is_first_run)
{
	ocl_kernel *kernel = get_kernel(recorded);

	ocl_replay_use_memory(command, recorded, is_first_run);
	return kernel != NULL ? ocl_launch_submit(command, kernel, &recorded->args)
						  : ocl_command_submit(command, &recorded->args);
}

static void release_first_event(ocl_object *event)
{
	ocl_release(event->user_data);
}

ocl_object *ocl_replay_get_first_event(ocl_object *event)
{
	return event->user_data != NULL ? event->user_data : event;
}

/* Makes the event of the last command represent the command buffer. `first` may be NULL. */
static void convert_last_event(ocl_event *last, ocl_event *first)
{
	last->type = CL_COMMAND_COMMAND_BUFFER_KHR;
	if (first != NULL && first != last) {
		last->object.user_data = ocl_retain(first);
		ocl_object_add_destructor(&last->object, release_first_event);
	}
}

/* If a user event fails, the first command then fails with the later ones, as in a driver's command buffer. */
static void add_deferred_prerequisites(ocl_command *command, const ocl_event_list *prerequisites)
{
	for (uint32_t i = 0; i < prerequisites->count; i++) {
		if (ocl_event_is_deferred(prerequisites->items[i])) {
			ocl_command_add_prerequisite(command, prerequisites->items[i]);
		}
	}
}

/* Sets `first_event` and `last_event` only where they are needed. */
static bool submit_all(ocl_recording *recording, const ocl_command *whole, HashTable *wait_for, uint32_t wait_arg,
	bool needs_result, bool is_first_run, zval *first_event, zval *last_event)
{
	ocl_queue *queue = whole->queue;
	ocl_command command;

	if (ocl_list_is_empty(&recording->commands)) {
		ocl_command_begin(&command, queue, wait_for, wait_arg, last_event);
		return ocl_command_submit_marker(&command);
	}
	OCL_LIST_FOREACH (link, &recording->commands) {
		bool is_first = link == recording->commands.next;
		bool is_last = link == recording->commands.previous;
		bool needs_event = !queue->in_order || (needs_result && (is_last || (is_first && queue->is_profiling)));

		ocl_command_begin(&command, queue, is_first ? wait_for : NULL, wait_arg, needs_event ? last_event : NULL);
		if (is_first) {
			add_deferred_prerequisites(&command, &whole->prerequisites);
		} else if (!queue->in_order) {
			ocl_command_add_prerequisite(&command, ocl_handle_peek(last_event, OCL_EVENT));
		}
		if (needs_event) {
			zval_ptr_dtor(last_event);
			ZVAL_UNDEF(last_event);
		}
		if (!submit_recorded(&command, OCL_CONTAINER(link, ocl_recorded_command, link), is_first_run)) {
			return false;
		}
		if (is_first) {
			ZVAL_COPY(first_event, last_event);
		}
	}
	return true;
}

bool ocl_replay(
	ocl_recording *recording, const ocl_command *whole, HashTable *wait_for, uint32_t wait_arg, bool is_first_run)
{
	zval *result = whole->result;
	zval first_event = {0};
	zval last_event = {0};
	bool is_submitted =
		submit_all(recording, whole, wait_for, wait_arg, result != NULL, is_first_run, &first_event, &last_event);
	if (is_submitted && result != NULL) {
		convert_last_event(ocl_handle_peek(&last_event, OCL_EVENT), ocl_handle_peek(&first_event, OCL_EVENT));
		ZVAL_COPY(result, &last_event);
	}
	zval_ptr_dtor(&first_event);
	zval_ptr_dtor(&last_event);
	return is_submitted;
}
