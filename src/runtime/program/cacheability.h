/* Detects programs that a cache must not keep, because source and options do not determine their behavior. False
 * positives are possible. Thread-safe. */

#ifndef OCL_RUNTIME_PROGRAM_CACHEABILITY_H
#define OCL_RUNTIME_PROGRAM_CACHEABILITY_H

#include "runtime/object/object.h"

bool ocl_source_may_include_files(const char *source, const char *options);
bool ocl_source_may_use_build_time(const char *source, const char *options);

/* Program-scope variables would leak one request's data into the next. `program` is built for one device. */
bool ocl_program_may_have_variables(const ocl_context *context, cl_program program, const char *options);

#endif
