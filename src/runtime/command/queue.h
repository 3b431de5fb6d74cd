/* Creation of command queues. */

#ifndef OCL_RUNTIME_COMMAND_QUEUE_H
#define OCL_RUNTIME_COMMAND_QUEUE_H

#include "runtime/object/object.h"

#define OCL_HOST_QUEUE_FLAGS (CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE | CL_QUEUE_PROFILING_ENABLE)
#define OCL_DEVICE_QUEUE_FLAGS (CL_QUEUE_ON_DEVICE | CL_QUEUE_ON_DEVICE_DEFAULT)

/* `properties` is a zero-terminated list. Throws and returns NULL on failure. */
ocl_queue *ocl_queue_create(ocl_context *context, ocl_device *device, const cl_ulong *properties);

#endif
