/* Runs the driver's compiler, and checks its preconditions. */

#ifndef OCL_RUNTIME_PROGRAM_COMPILER_H
#define OCL_RUNTIME_PROGRAM_COMPILER_H

#include "runtime/object/object.h"

/* Throws if the driver cannot compile or load code: its server is disconnected, SIGCHLD is ignored, its cache directory
 * is unusable, or the process is near its limit of address space or memory mappings. */
bool ocl_check_can_compile(const ocl_context *context);

/* Returns whether the address space suffices for `query_count` concurrent queries of binaries. Thread-safe. */
bool ocl_has_memory_for_binaries(const ocl_context *context, size_t query_count);

/* Calls clBuildProgram(), on any thread. */
cl_int ocl_build_native(
	const ocl_context *context, cl_program program, const ocl_device_list *devices, const char *options);

/* Creates and builds a program. After a failed build it still returns the program, for its build log. */
cl_program ocl_build_source(
	const ocl_context *context, const ocl_device *device, const char *source, const char *options, cl_int *error);

/* The same without ocl_process_enter_driver(), for any thread. */
cl_program ocl_build_source_unguarded(
	const ocl_context *context, const ocl_device *device, const char *source, const char *options, cl_int *error);

#endif
