/* Selects a device for a script that specifies none. */

#ifndef OCL_RUNTIME_OBJECT_DEVICE_SELECTION_H
#define OCL_RUNTIME_OBJECT_DEVICE_SELECTION_H

#include "runtime/object/object.h"

/* Returns the device that is likely the fastest. `devices` must not be empty. */
ocl_device *ocl_find_best_device(const ocl_device_list *devices);

/* Returns the best device that matches opencl.device or PHP_OPENCL_DEVICE, borrowed from the platform list. Throws and
 * returns NULL if there is none. */
ocl_device *ocl_select_default_device(void);

#endif
