/* A thread-safe LRU cache of a context's built programs, keyed by source and options. */

#ifndef OCL_RUNTIME_PROGRAM_PROGRAM_CACHE_H
#define OCL_RUNTIME_PROGRAM_PROGRAM_CACHE_H

#include "runtime/object/object.h"

/* Returns a new reference to the cached program, or NULL. The caller must not rebuild the program. */
cl_program ocl_program_cache_find(ocl_context *context, const char *source, const char *options);

/* Caches the built `program` if it is cacheable. The caller rules out program-scope variables that matter, and must not
 * rebuild `program` if the result is true. */
bool ocl_program_cache_insert(ocl_context *context, const char *source, const char *options, cl_program program);

void ocl_program_cache_clear(ocl_context *context);

#endif
