/* A lock between processes on a program's files in PoCL's cache directory. A build deletes and rewrites the bitcode
 * file, and PoCL reads uninitialized memory if that happens during a binary query for the same source. A lock is a file
 * descriptor, or -1 if none is held. Thread-safe. */

#ifndef OCL_RUNTIME_PROGRAM_BUILD_LOCK_H
#define OCL_RUNTIME_PROGRAM_BUILD_LOCK_H

#include "runtime/object/object.h"

/* For a build. Waits a bounded time, since the holder may be a stopped process. */
int ocl_build_lock_acquire_shared(const ocl_context *context, cl_program program);

/* For a binary query. Does not wait, and returns whether the query is safe. */
bool ocl_build_lock_try_exclusive(const ocl_context *context, cl_program program, int *lock);

void ocl_build_lock_release(int lock);

#endif
