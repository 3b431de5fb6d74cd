/* Command buffers, and the functions that either enqueue a command or record it in one. */

#ifndef OCL_BINDING_COMMAND_BUFFER_H
#define OCL_BINDING_COMMAND_BUFFER_H

#include "runtime/command/recording.h"

/* The parent is the queue that it was created for. */
typedef struct {
	ocl_object object;
	ocl_recording recording;
	ocl_native_command_buffer *native; /* NULL unless the driver has recorded all of the commands too */
	bool has_run;
} ocl_command_buffer;

/* The first argument of a cl_enqueue_* function, or of its cl_command_* counterpart. */
typedef struct {
	bool is_recorded;
	zval *result;
	ocl_queue *queue;
	ocl_recording *recording;
} ocl_command_target;

/* Defines both functions, which differ only in their first argument, their wait list and their result. */
#define OCL_RECORDABLE(enqueue_function, record_function, handler) \
	PHP_FUNCTION(enqueue_function) \
	{ \
		handler(INTERNAL_FUNCTION_PARAM_PASSTHRU, &(ocl_command_target){.result = OCL_EVENT_RESULT}); \
	} \
	PHP_FUNCTION(record_function) \
	{ \
		handler(INTERNAL_FUNCTION_PARAM_PASSTHRU, &(ocl_command_target){.is_recorded = true, .result = return_value}); \
	}

/* Fetches the first argument. Throws and returns NULL unless it is a command buffer that is not finalized. */
ocl_command_buffer *ocl_command_buffer_fetch_recording(const zval *value);

/* Returns the queue, or that of the command buffer. Throws and returns NULL if `value` is not valid. */
static zend_always_inline ocl_queue *ocl_command_target_fetch(ocl_command_target *target, const zval *value)
{
	if (EXPECTED(!target->is_recorded)) {
		return target->queue = ocl_queue_fetch(value, 1);
	}
	ocl_command_buffer *command_buffer = ocl_command_buffer_fetch_recording(value);
	if (command_buffer != NULL) {
		target->queue = (ocl_queue *) command_buffer->object.parent;
		target->recording = &command_buffer->recording;
	}
	return target->queue;
}

static zend_always_inline void ocl_command_target_begin(
	const ocl_command_target *target, ocl_command *command, HashTable *wait_for, uint32_t wait_arg)
{
	if (EXPECTED(!target->is_recorded)) {
		ocl_command_begin(command, target->queue, wait_for, wait_arg, target->result);
	} else {
		ocl_recording_begin_command(target->recording, command, target->queue, wait_for, wait_arg, target->result);
	}
}

#endif
