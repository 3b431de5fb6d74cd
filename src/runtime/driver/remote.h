/* Devices on other machines, through PoCL-Remote. When one server disconnects, the driver's waits for it never return,
 * and the other servers silently stop responding. So waits are polled, and one disconnection marks every remote device
 * as lost. */

#ifndef OCL_RUNTIME_DRIVER_REMOTE_H
#define OCL_RUNTIME_DRIVER_REMOTE_H

#include "util/base.h"

/* NULL in a process without remote devices, in which case no function here calls the driver. */
extern struct ocl_remote_device *_Atomic ocl_remote_devices;

/* Registers `device` if `version`, its CL_DEVICE_VERSION, identifies PoCL-Remote. Calls must be serialized. */
void ocl_remote_register_device(cl_device_id device, const char *version);

bool ocl_remote_has_device(cl_device_id device);
bool ocl_remote_is_any_lost(void);

/* Returns whether the incomplete command of `event` will never complete, because a server has disconnected. */
bool ocl_remote_is_abandoned(cl_event event);

/* Return the remote device of `queue` or `event`, or NULL if the device is local. */
cl_device_id ocl_remote_get_queue_device(cl_command_queue queue);
cl_device_id ocl_remote_get_event_device(cl_event event);

#endif
