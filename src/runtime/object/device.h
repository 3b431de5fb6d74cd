/* Device objects, their numeric properties, and lists of devices. */

#ifndef OCL_RUNTIME_OBJECT_DEVICE_H
#define OCL_RUNTIME_OBJECT_DEVICE_H

#include "runtime/object/object.h"

/* `parent` is a platform, or the partitioned device of a sub-device. */
ocl_device *ocl_device_create(cl_device_id native, void *parent);

/* Returns the numeric property `name` of `device`, or 0 if the query fails. */
cl_ulong ocl_device_query_number(const ocl_device *device, cl_device_info name);

/* A device list owns a reference to each device, and contains no duplicates. */
void ocl_device_list_add(ocl_device_list *list, ocl_device *device);
void ocl_device_list_add_all(ocl_device_list *list, const ocl_device_list *source);
void ocl_device_list_clear(ocl_device_list *list);
bool ocl_device_list_contains(const ocl_device_list *list, const ocl_device *device);

/* Returns the maximum of the numeric property `name` over the devices of `context`. */
cl_ulong ocl_context_query_limit(const ocl_context *context, cl_device_info name);

/* Parses a version string such as "OpenCL 3.0 ...". Returns OCL_V1_0 if `text` is malformed. */
ocl_version ocl_parse_version(const zend_string *text);

#endif
