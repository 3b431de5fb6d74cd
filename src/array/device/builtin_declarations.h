/* Under OCL_QUIRK_SLOW_COMPILER, replaces Clang's opencl-c.h by the part of it that a kernel needs. */

#ifndef OCL_ARRAY_DEVICE_BUILTIN_DECLARATIONS_H
#define OCL_ARRAY_DEVICE_BUILTIN_DECLARATIONS_H

#include "runtime/object/object.h"

/* Defines the header's include guard, so that the driver skips it */
#define OCL_SKIP_BUILTINS_OPTION "-D_OPENCL_H_"

/* Returns a new persistent string with the declarations of the built-ins that `source` may call, and then `source`.
 * Returns NULL if the driver's header is not found. Thread-safe. */
zend_string *ocl_prepend_builtin_declarations(const ocl_device *device, const char *source);

#endif
