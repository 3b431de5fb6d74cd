/* Submits recorded commands one by one, as the cl_enqueue_* functions would after validating their arguments. */

#ifndef OCL_BINDING_REPLAY_H
#define OCL_BINDING_REPLAY_H

#include "runtime/command/recording.h"

/* Returns whether `recorded` must not be recorded in the driver's own command buffer. */
bool ocl_requires_replay(const ocl_recorded_command *recorded);

/* Registers the memory of `recorded` with `command`, which fails if some is mapped, freed or not acquired. */
void ocl_replay_use_memory(ocl_command *command, const ocl_recorded_command *recorded, bool is_first_run);

/* `whole` is an unsubmitted command that uses the memory of all recorded ones. Sets its `result`, unless that is NULL,
 * to an event for all of them. Throws and returns false on failure. */
bool ocl_replay(
	ocl_recording *recording, const ocl_command *whole, HashTable *wait_for, uint32_t wait_arg, bool is_first_run);

/* Returns the event that has the start times of `event`: that of the first command of a replay, or else `event`. */
ocl_object *ocl_replay_get_first_event(ocl_object *event);

#endif
