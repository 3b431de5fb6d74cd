/* The names and causes of OpenCL's error codes. */

#ifndef OCL_RUNTIME_DRIVER_ERROR_CODE_H
#define OCL_RUNTIME_DRIVER_ERROR_CODE_H

#include "util/base.h"

/* Returns the name of the CL_* constant, or NULL if `code` is not a standard error code. */
const char *ocl_error_get_name(cl_int code);

/* Returns the likely cause of `code`, for an exception message. */
const char *ocl_error_get_cause(cl_int code);

/* Returns whether `code` means that the driver ran out of resources, in a call that may be valid. */
static inline bool ocl_is_resource_error(cl_int code)
{
	return code == CL_OUT_OF_HOST_MEMORY || code == CL_OUT_OF_RESOURCES;
}

#endif
