/* Parses the device arguments of the cl_* functions. */

#ifndef OCL_BINDING_DEVICE_H
#define OCL_BINDING_DEVICE_H

#include "runtime/object/device.h"

/* Reads a device or an array of devices into `list`, which the caller must clear, even on failure. If `allowed` is not
 * NULL, it must contain each device, and a null `value` selects all of its devices. */
bool ocl_device_list_fetch(const zval *value, uint32_t arg_num, const ocl_device_list *allowed, ocl_device_list *list);

/* Fetches a device that `allowed` must contain. A null `value` selects the first device of `allowed`. */
ocl_device *ocl_device_fetch_from_list(const zval *value, uint32_t arg_num, const ocl_device_list *allowed);

/* Throws unless `type` is a combination of CL_DEVICE_TYPE_* constants. */
bool ocl_check_device_type(zend_long type, uint32_t arg_num);

#endif
