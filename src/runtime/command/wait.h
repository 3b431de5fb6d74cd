/* The script's waits for events and queues, which also dispatch callbacks. */

#ifndef OCL_RUNTIME_COMMAND_WAIT_H
#define OCL_RUNTIME_COMMAND_WAIT_H

#include "runtime/object/object.h"

/* Throw if a command has failed or the wait would deadlock. ocl_wait_for_events() clears `events`. */
void ocl_wait_for_events(ocl_event_list *events);
bool ocl_wait_for_queue(ocl_queue *queue);

#endif
