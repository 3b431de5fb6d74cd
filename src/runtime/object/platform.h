/* The process's platforms and their devices, enumerated once. */

#ifndef OCL_RUNTIME_OBJECT_PLATFORM_H
#define OCL_RUNTIME_OBJECT_PLATFORM_H

#include "runtime/object/object.h"

/* Sets the function that prepares the environment before the drivers start. Call at module startup. */
void ocl_platforms_set_startup_handler(void (*handler)(void));

/* Starts the drivers and enumerates the platforms, once. Throws and returns false on failure. */
bool ocl_platforms_load(void);

/* Returns NULL if `index` is past the last loaded platform. */
ocl_platform *ocl_platform_get_by_index(cl_uint index);

/* Appends the devices of `type` to `list`; a NULL `platform` means all. Throws and returns false on failure. */
bool ocl_platform_list_devices(const ocl_platform *platform, cl_device_type type, ocl_device_list *list);

/* Returns the loaded platform whose handle is `native`, or NULL. */
ocl_platform *ocl_platform_find(cl_platform_id native);

/* Throws CL_DEVICE_NOT_FOUND with installation advice. */
bool ocl_throw_no_device(void);

void ocl_platforms_shutdown(void);

#endif
