/* The submission of a launch whose sizes are valid. */

#ifndef OCL_BINDING_LAUNCH_H
#define OCL_BINDING_LAUNCH_H

#include "binding/kernel.h"

/* Registers the arguments of `kernel` with `command`. `is_new_range` means that the driver may compile the kernel. */
void ocl_launch_use_kernel(ocl_command *command, ocl_kernel *kernel, bool is_new_range);

/* Sets `args->kernel`, and ends `command`. Throws and returns false on failure. */
bool ocl_launch_submit(ocl_command *command, ocl_kernel *kernel, ocl_enqueue_args *args);

#endif
