/* Obtains an array kernel from the program cache, the binary cache or the compiler. */

#ifndef OCL_ARRAY_DEVICE_KERNEL_BUILD_H
#define OCL_ARRAY_DEVICE_KERNEL_BUILD_H

#include "runtime/program/binary_cache.h"

typedef struct {
	const ocl_queue *queue;
	zend_string *source;
	zend_string *outlined_source; /* NULL unless the driver compiles it faster than `source` */
	ocl_binary_cache_entry *binary_cache_entry;
	cl_program program;
	cl_int error;
	enum {
		OCL_FROM_PROGRAM_CACHE,
		OCL_FROM_BINARY_CACHE,
		OCL_FROM_SOURCE
	} origin;
} ocl_kernel_build;

/* Takes ownership of `source`. Call ocl_check_can_compile() first. */
void ocl_kernel_build_prepare(ocl_kernel_build *build, const ocl_queue *queue, zend_string *source);

/* Loads or compiles the programs, in parallel if there are several. */
void ocl_kernel_builds_run(ocl_kernel_build *const *builds, size_t count);

/* Frees `build`, and returns the kernel `run`. Throws and returns NULL on failure. */
cl_kernel ocl_kernel_build_finish(ocl_kernel_build *build);

#endif
