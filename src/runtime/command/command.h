/* Builds and submits a command. After one of these functions has thrown, the later ones are no-ops:
 *
 *     ocl_command command;
 *     ocl_command_begin(&command, queue, wait_for, 6, return_value);
 *     ocl_command_use_mem(&command, buffer, OCL_WRITE);
 *     ocl_command_submit(&command, &(ocl_enqueue_args){.type = CL_COMMAND_FILL_BUFFER, ...});
 */

#ifndef OCL_RUNTIME_COMMAND_COMMAND_H
#define OCL_RUNTIME_COMMAND_COMMAND_H

#include "runtime/command/host_memory.h"

typedef struct ocl_recording ocl_recording;

typedef struct {
	ocl_queue *queue;
	ocl_recording *recording; /* NULL unless the command is recorded instead of enqueued */
	bool is_blocking;
	bool waits_on_event; /* a blocking command that is enqueued as non-blocking, and then waited for */
	bool has_failed;
	bool is_deferred;
	bool is_in_backlog; /* the caller has called ocl_backlog_reserve() */
	bool waits_for_queue; /* a marker or barrier with no wait list */
	bool has_deferred_source; /* a deferred command will write the host memory that this command reads */
	bool uses_driver_host_memory; /* pinned, mapped or SVM memory, or that of CL_MEM_USE_HOST_PTR */
	zval *result; /* receives the event; NULL if the script ignores it */
	ocl_event_list prerequisites;
	ocl_list uses;

	/* The event arguments of the clEnqueue*() call */
	cl_uint wait_count;
	cl_event *wait_list;
	cl_event *event_out;
	cl_event event;
} ocl_command;

/* `wait_for` and `result` may be NULL. */
void ocl_command_begin(ocl_command *command, ocl_queue *queue, HashTable *wait_for, uint32_t wait_arg, zval *result);

void ocl_command_add_prerequisite(ocl_command *command, ocl_event *event);

/* Fails `command` if `mem` belongs to an OpenGL object that is not acquired. ocl_command_use_mem() includes this. */
void ocl_command_check_acquired(ocl_command *command, const ocl_mem *mem);

/* Retain the memory until `command` completes, and order `command` after conflicting accesses to host memory. */
void ocl_command_use_mem(ocl_command *command, const ocl_mem *mem, ocl_access access);
void ocl_command_use_host(ocl_command *command, const ocl_span *span, ocl_access access);
void ocl_command_use_svm(ocl_command *command, const ocl_span *span, ocl_access access); /* skips the mapping check */
void ocl_command_retain_object(ocl_command *command, void *object);

/* Makes the next wait for the queue throw if `command` fails, for a failure that only its event status reports. */
void ocl_command_track_status(ocl_command *command);

/* Returns whether `command` will be deferred until a user event is set. Call after adding all uses. */
static inline bool ocl_command_is_deferred(const ocl_command *command)
{
	return command->is_deferred || command->queue->blocking_event != NULL;
}

/* Enqueues or defers `args`, and ends `command`. Throws and returns false on failure. */
bool ocl_command_submit(ocl_command *command, const ocl_enqueue_args *args);

/* Ends `command` without submitting it. */
void ocl_command_discard(ocl_command *command);

/* Releases and frees a list of uses that are not in flight. */
void ocl_command_free_uses(ocl_list *uses);

/* Submits a marker instead of a zero-size command, which drivers handle inconsistently. */
bool ocl_command_submit_marker(ocl_command *command);

static inline bool ocl_command_submit_or_marker(ocl_command *command, const ocl_enqueue_args *args, bool is_empty)
{
	return is_empty ? ocl_command_submit_marker(command) : ocl_command_submit(command, args);
}

/* The two phases of ocl_command_submit(). ocl_command_end() throws for `error` unless an exception is pending. */
cl_int ocl_command_enqueue(ocl_command *command, const ocl_enqueue_args *args);
bool ocl_command_end(ocl_command *command, const ocl_enqueue_args *args, cl_int error);

/* Replaces ocl_command_enqueue() for a call that cannot be deferred. If it returns true, the caller calls the driver
 * with OCL_COMMAND_EVENTS(). Throws if `command` depends on an unset user event. */
bool ocl_command_prepare(ocl_command *command);

#define OCL_COMMAND_EVENTS(command) (command)->wait_count, (command)->wait_list, (command)->event_out

/* Fetches a queue argument. Throws and returns NULL for an on-device queue. */
ocl_queue *ocl_queue_fetch(const zval *value, uint32_t arg_num);

/* The `result` argument of ocl_command_begin() in a cl_enqueue_* function: NULL if the return value is unused. */
#define OCL_EVENT_RESULT (USED_RET() ? return_value : NULL)

#endif
