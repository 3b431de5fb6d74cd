/* clFinish() and clWaitForEvents(), retried on CL_OUT_OF_HOST_MEMORY, because callers free memory once they return. */

#ifndef OCL_RUNTIME_DRIVER_DRIVER_WAIT_H
#define OCL_RUNTIME_DRIVER_DRIVER_WAIT_H

#include "util/base.h"

cl_int ocl_driver_finish(cl_command_queue queue);
cl_int ocl_driver_wait(cl_event event);

/* Returns the execution status of `event`, or the query's error. This is not a synchronization point: before reading or
 * freeing host memory, wait for the event, even if it is complete. */
cl_int ocl_driver_get_event_status(cl_event event);

/* Polls a remote queue until a blocking driver call is safe. No-op for a local queue. */
cl_int ocl_driver_poll_remote_queue(cl_command_queue queue);

#endif
