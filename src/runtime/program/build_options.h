/* Validates and translates the options of a build, compile or link. */

#ifndef OCL_RUNTIME_PROGRAM_BUILD_OPTIONS_H
#define OCL_RUNTIME_PROGRAM_BUILD_OPTIONS_H

#include "runtime/object/object.h"

/* Requests the parameter types that kernel argument conversion needs. Always the first option. */
#define OCL_ARG_INFO_OPTION "-cl-kernel-arg-info"

/* Returns the options for the driver, to be freed with pefree(). Throws and returns NULL for options that would crash
 * the driver. */
char *ocl_build_options_translate(const ocl_context *context, const char *options, bool is_for_link, uint32_t arg_num);

#endif
