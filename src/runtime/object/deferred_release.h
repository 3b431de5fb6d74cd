/* Defers releases while a queue is busy. NVIDIA's driver waits for all of its work before it frees memory, including a
 * program's code, and no destructor may wait. */

#ifndef OCL_RUNTIME_OBJECT_DEFERRED_RELEASE_H
#define OCL_RUNTIME_OBJECT_DEFERRED_RELEASE_H

#include "util/base.h"

#define OCL_MAX_DEFERRED_RELEASES 64

typedef struct {
	cl_kernel kernel;
	cl_program program;
	cl_mem mem;
	size_t size; /* of `mem`, in bytes */
} ocl_deferred_release;

/* Releases `object`'s kernel, program or buffer, deferring while a queue is busy. Flushes the list at
 * OCL_MAX_DEFERRED_RELEASES entries or at the byte limit. */
void ocl_release_deferred(ocl_deferred_release object);

/* Performs all deferred releases, and sweeps the retired sub-buffer caches. */
void ocl_flush_deferred_releases(void);

#endif
