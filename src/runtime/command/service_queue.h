/* Each context's internal queue, which initializes new memory and maps pinned memory. */

#ifndef OCL_RUNTIME_COMMAND_SERVICE_QUEUE_H
#define OCL_RUNTIME_COMMAND_SERVICE_QUEUE_H

#include "runtime/object/object.h"

/* Returns the service queue, which no script can block with a user event. Throws and returns NULL on failure. */
cl_command_queue ocl_get_service_queue(ocl_context *context);

/* Waits for the service queue. Throws if the wait fails, or if `error`, the result of the enqueue, is a failure. */
bool ocl_finish_service_queue(const ocl_context *context, cl_int error);

/* Creates a buffer with CL_MEM_ALLOC_HOST_PTR, which drivers pin, and maps it at `*data`; OpenCL has no direct call for
 * pinned memory. Throws and returns NULL on failure. */
cl_mem ocl_allocate_pinned_memory(ocl_context *context, size_t size, char **data);
void ocl_free_pinned_memory(const ocl_context *context, cl_mem buffer, void *data);

#endif
