/* A sequence of validated commands, stored so that they can be submitted many times. */

#ifndef OCL_RUNTIME_COMMAND_RECORDING_H
#define OCL_RUNTIME_COMMAND_RECORDING_H

#include "runtime/command/command.h"

typedef struct {
	ocl_list link;
	ocl_list uses; /* of ocl_inflight_use: the memory objects, host memory or kernel that the command retains */
	ocl_enqueue_args args;
	_Alignas(16) char data[]; /* the copy of args.data */
} ocl_recorded_command;

struct ocl_recording {
	ocl_list commands;
	zend_long sync_point_count; /* sync points are numbered from 1 */
	bool is_finalized;
};

/* Replaces ocl_command_begin(): submitting `command` appends it to `recording`, and sets `result` to its sync point.
 * `wait_for` contains sync points, and may be NULL. */
void ocl_recording_begin_command(ocl_recording *recording, ocl_command *command, ocl_queue *queue, HashTable *wait_for,
	uint32_t wait_arg, zval *result);

/* Moves the uses of `command` to a new recorded command. Only ocl_command_submit() calls this. */
void ocl_recording_append(ocl_command *command, const ocl_enqueue_args *args);

void ocl_recording_clear(ocl_recording *recording);

#endif
