#include "runtime/program/compiler.h"
#include "runtime/program/build_lock.h"
#include "runtime/program/cache_directory.h"
#include "runtime/program/map_limit.h"
#include "runtime/object/exception.h"
#include "runtime/driver/process.h"
#include "runtime/driver/quirk.h"
#include "runtime/object/driver_guard.h"
#include "util/system.h"

#define COMPILER_MEMORY_MIB 160
#define BINARY_QUERY_MEMORY_MIB 256

/* PoCL's compiler aborts the process when an allocation fails. Its first run needs about 130 MiB. */
static bool check_compiler_memory(void)
{
	return ocl_system_can_map((size_t) COMPILER_MEMORY_MIB << 20)
		|| ocl_throw(CL_OUT_OF_HOST_MEMORY,
			"the driver's compiler needs %d MiB of address space; raise RLIMIT_AS (ulimit -v) or RLIMIT_DATA",
			COMPILER_MEMORY_MIB);
}

bool ocl_check_can_compile(const ocl_context *context)
{
	return ocl_check_not_lost(context)
		&& (!ocl_has_quirk(context, OCL_QUIRK_RUNS_LINKER) || (ocl_process_check_can_link() && check_compiler_memory()))
		&& (!ocl_has_quirk(context, OCL_QUIRK_NEEDS_CACHE_DIRECTORY)
			|| (ocl_cache_directory_check() && ocl_map_limit_check()));
}

/* PoCL writes a binary to a buffer of a fixed size, and crashes if it cannot allocate it. */
bool ocl_has_memory_for_binaries(const ocl_context *context, size_t query_count)
{
	return !ocl_has_quirk(context, OCL_QUIRK_COMPILES_ON_BINARY_QUERY)
		|| ocl_system_can_map(query_count * (COMPILER_MEMORY_MIB + BINARY_QUERY_MEMORY_MIB) << 20);
}

cl_int ocl_build_native(
	const ocl_context *context, cl_program program, const ocl_device_list *devices, const char *options)
{
	int lock = ocl_build_lock_acquire_shared(context, program);
	cl_int error = clBuildProgram(program, devices->count, devices->natives, options, NULL, NULL);

	ocl_build_lock_release(lock);
	return error;
}

cl_program ocl_build_source_unguarded(
	const ocl_context *context, const ocl_device *device, const char *source, const char *options, cl_int *error)
{
	cl_program program = clCreateProgramWithSource(context->native, 1, &source, NULL, error);
	cl_device_id native_device = device->native;

	if (*error == CL_SUCCESS) {
		*error = ocl_build_native(context, program, &(ocl_device_list){.count = 1, .natives = &native_device}, options);
	}
	return program;
}

cl_program ocl_build_source(
	const ocl_context *context, const ocl_device *device, const char *source, const char *options, cl_int *error)
{
	ocl_signal_state signals;

	ocl_process_enter_driver(&signals);
	cl_program program = ocl_build_source_unguarded(context, device, source, options, error);
	ocl_process_leave_driver(&signals);
	return program;
}
