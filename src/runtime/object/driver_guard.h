/* Guards against driver calls that would hang: in a forked child, or on a lost remote device. */

#ifndef OCL_RUNTIME_OBJECT_DRIVER_GUARD_H
#define OCL_RUNTIME_OBJECT_DRIVER_GUARD_H

#include "runtime/driver/process.h"
#include "runtime/driver/remote.h"
#include "runtime/object/exception.h"

/* Throws if the process must not call a driver: in a forked child, or during preloading. */
bool ocl_process_check(void);

/* Call before a driver may run the system's linker. Throws if SIGCHLD is ignored, which would abort the driver. */
bool ocl_process_check_can_link(void);

/* The slow path of ocl_is_lost(). */
bool ocl_object_is_on_lost_device(const ocl_object *object);

static zend_always_inline bool ocl_is_remote(const ocl_device *device)
{
	return UNEXPECTED(ocl_remote_devices != NULL) && ocl_remote_has_device(device->native);
}

/* Returns whether `object` is a lost remote device, or belongs to a context with one. Releasing it could hang. */
static zend_always_inline bool ocl_is_lost(const void *object)
{
	return UNEXPECTED(ocl_remote_devices != NULL) && ocl_object_is_on_lost_device(object);
}

/* Returns false for a lost `object`, and in a forked child, whose native objects belong to the parent process. */
static zend_always_inline bool ocl_can_release(const void *object)
{
	return !ocl_forked && !ocl_is_lost(object);
}

static zend_always_inline bool ocl_check_not_lost(const void *object)
{
	return !ocl_is_lost(object) || ocl_throw_device_lost();
}

#endif
