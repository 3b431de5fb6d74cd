/* Exceptions. An error that is independent of the device is a TypeError or ValueError; one that depends on the driver
 * or device is an OpenCLException with the error code of the C API. */

#ifndef OCL_RUNTIME_OBJECT_EXCEPTION_H
#define OCL_RUNTIME_OBJECT_EXCEPTION_H

#include "runtime/driver/error_code.h"
#include "runtime/object/object.h"

extern zend_class_entry *ocl_exception_ce;
extern zend_class_entry *ocl_build_exception_ce;

/* Each ocl_throw*() function returns false, so that a check can end in `return ocl_throw(...)`. */
ZEND_COLD bool ocl_throw(cl_int code, const char *cause, ...) OCL_PRINTF(2, 3);
ZEND_COLD bool ocl_throw_code(cl_int code);
ZEND_COLD bool ocl_throw_build(cl_int code, zend_string *log);
ZEND_COLD bool ocl_throw_device_lost(void);
ZEND_COLD bool ocl_throw_deadlock(void);
ZEND_COLD bool ocl_throw_command_failure(const char *subject, cl_int status);

static zend_always_inline bool ocl_check(cl_int code)
{
	return EXPECTED(code == CL_SUCCESS) || ocl_throw_code(code);
}

ZEND_COLD void ocl_throw_if_faulted(const ocl_context *first, const ocl_context *second);

/* Returns whether the contexts are equal. A device fault replaces the default context, so a mismatch may be due to one,
 * which is thrown here. The caller's argument error must not replace that exception; zend_argument_error() does not. */
static zend_always_inline bool ocl_is_same_context(const ocl_context *first, const ocl_context *second)
{
	if (UNEXPECTED(first != second)) {
		ocl_throw_if_faulted(first, second);
	}
	return first == second;
}

/* Records `code` as the last error and as a possible device fault, without throwing. */
ZEND_COLD void ocl_record_error(cl_int code);

/* Between a call with true and one with false, ocl_throw() only records its error. For destructors; calls may nest. */
void ocl_suppress_exceptions(bool suppress);

/* Returns the code of the pending OpenCLException, or CL_SUCCESS if the pending exception has another class. */
cl_int ocl_get_exception_code(void);

/* Throws unless `object` supports OpenCL `version`: its own version for a device, otherwise its platform's. */
bool ocl_require_driver_version(const void *object, ocl_version version);

/* Also throws unless the ICD loader has the functions that `version` added. */
bool ocl_require_version(const void *object, ocl_version version);

#endif
