/* Creation of contexts. */

#ifndef OCL_RUNTIME_COMMAND_CONTEXT_H
#define OCL_RUNTIME_COMMAND_CONTEXT_H

#include "runtime/command/callback.h"

/* `properties` and `on_error` may be NULL. Throws and returns NULL on failure. */
ocl_context *ocl_context_create(
	const ocl_device_list *devices, const cl_ulong *properties, const ocl_callable *on_error);

#endif
