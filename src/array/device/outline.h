/* Moves a kernel's body into a function that is not inlined, for work-groups of one work-item under
 * OCL_QUIRK_SLOW_COMPILER. The driver then compiles the body once, and to the same code for any local size. */

#ifndef OCL_ARRAY_DEVICE_OUTLINE_H
#define OCL_ARRAY_DEVICE_OUTLINE_H

#include "util/base.h"

/* Returns a new string, or NULL if `source` lacks a declaration `KERNEL void run(...)` whose parameters can be
 * forwarded. A macro `X_PARAMETERS` among them is forwarded as `X_ARGUMENTS`. */
zend_string *ocl_outline_kernel(const char *source);

#endif
