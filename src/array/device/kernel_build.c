#include "array/device/kernel_build.h"
#include "array/device/builtin_declarations.h"
#include "array/device/capabilities.h"
#include "array/device/outline.h"
#include "array/device/ptx_retarget.h"
#include "array/globals.h"
#include "runtime/driver/process.h"
#include "runtime/driver/quirk.h"
#include "runtime/object/exception.h"
#include "runtime/object/info_query.h"
#include "runtime/program/compiler.h"
#include "runtime/program/program_cache.h"
#include "util/parallel_for.h"

#define MAX_OPTIONS_SIZE 256

static const char *get_options(const ocl_kernel_build *build)
{
	return ocl_get_capabilities(build->queue)->build_options;
}

static const char *get_compiled_source(const ocl_kernel_build *build)
{
	return ZSTR_VAL(build->outlined_source != NULL ? build->outlined_source : build->source);
}

void ocl_kernel_build_prepare(ocl_kernel_build *build, const ocl_queue *queue, zend_string *source)
{
	*build = (ocl_kernel_build){.queue = queue, .source = source, .origin = OCL_FROM_PROGRAM_CACHE};
	build->program = ocl_program_cache_find(queue->context, ZSTR_VAL(source), get_options(build));
	if (build->program != NULL) {
		return;
	}
	if (ocl_has_quirk(queue->context, OCL_QUIRK_SLOW_COMPILER) && ocl_get_capabilities(queue)->max_group_size == 1) {
		build->outlined_source = ocl_outline_kernel(ZSTR_VAL(source));
	}
	build->binary_cache_entry = ocl_binary_cache_open(queue->context, get_compiled_source(build), get_options(build),
		build->outlined_source != NULL ? OCL_BINARY_IS_UNSPECIALIZED : 0);
}

static void compile_source(ocl_kernel_build *build, const char *source, const char *options)
{
	if (build->program != NULL) {
		clReleaseProgram(build->program);
	}
	build->program =
		ocl_build_source_unguarded(build->queue->context, build->queue->device, source, options, &build->error);
}

static void compile_and_store(ocl_kernel_build *build)
{
	const char *source = get_compiled_source(build);
	zend_string *declared_source = ocl_has_quirk(build->queue->context, OCL_QUIRK_SLOW_COMPILER)
		? ocl_prepend_builtin_declarations(build->queue->device, source)
		: NULL;
	bool is_rewritten = declared_source != NULL || build->outlined_source != NULL;

	if (declared_source != NULL) {
		char options[MAX_OPTIONS_SIZE];

		snprintf(options, sizeof(options), "%s " OCL_SKIP_BUILTINS_OPTION, get_options(build));
		compile_source(build, ZSTR_VAL(declared_source), options);
		zend_string_release(declared_source);
	} else {
		compile_source(build, source, get_options(build));
	}
	if (build->error == CL_SUCCESS && strstr(source, OCL_PTX_RETARGET_MARKER) != NULL) {
		build->error = ocl_ptx_retarget(build->queue, &build->program);
	}
	if (build->error == CL_SUCCESS) {
		ocl_binary_cache_store(build->binary_cache_entry, build->program);
	} else if (build->error == CL_BUILD_PROGRAM_FAILURE && is_rewritten) {
		/* A script's OpenCL C may be valid only in the original source, which also gives the clearer build log */
		compile_source(build, ZSTR_VAL(build->source), get_options(build));
	}
}

/* Runs on any thread. */
static void run_build(size_t index, void *builds)
{
	ocl_kernel_build *build = ((ocl_kernel_build *const *) builds)[index];

	if (build->program != NULL) {
		return;
	}
	build->program = ocl_binary_cache_load(build->binary_cache_entry);
	build->origin = build->program != NULL ? OCL_FROM_BINARY_CACHE : OCL_FROM_SOURCE;
	if (build->program == NULL) {
		compile_and_store(build);
	}
}

static size_t get_max_thread_count(const ocl_context *context)
{
	if (!ocl_has_quirk(context, OCL_QUIRK_RUNS_LINKER)) {
		return OCL_MAX_PARALLEL_THREADS;
	}
	/* PoCL compiles under one lock, so only its linker process runs in parallel with another build */
	return ocl_has_memory_for_binaries(context, 2) ? 2 : 1;
}

void ocl_kernel_builds_run(ocl_kernel_build *const *builds, size_t count)
{
	ocl_signal_state signals;

	ocl_process_enter_driver(&signals);
	ocl_parallel_for(count, get_max_thread_count(builds[0]->queue->context), run_build, (void *) builds);
	ocl_process_leave_driver(&signals);
}

static void throw_build_failure(const ocl_kernel_build *build)
{
	zend_string *log = ocl_query_build_log(&(ocl_object){.native = build->program}, build->queue->device);
	zend_string *copy = zend_string_init(ZSTR_VAL(log), ZSTR_LEN(log), false);

	zend_string_release(log);
	ocl_throw_build(build->error, copy);
	zend_string_release(copy);
}

cl_kernel ocl_kernel_build_finish(ocl_kernel_build *build)
{
	cl_kernel kernel = build->error == CL_SUCCESS ? clCreateKernel(build->program, "run", &build->error) : NULL;

	OCL_ARRAY_G(compile_count) += build->origin == OCL_FROM_SOURCE;
	OCL_ARRAY_G(binary_cache_hit_count) += build->origin == OCL_FROM_BINARY_CACHE;
	if (kernel != NULL && build->origin != OCL_FROM_PROGRAM_CACHE) {
		ocl_program_cache_insert(build->queue->context, ZSTR_VAL(build->source), get_options(build), build->program);
	}
	if (build->error == CL_BUILD_PROGRAM_FAILURE) {
		throw_build_failure(build);
	} else {
		ocl_check(build->error);
	}
	if (build->program != NULL) {
		clReleaseProgram(build->program);
	}
	ocl_binary_cache_close(build->binary_cache_entry);
	if (build->outlined_source != NULL) {
		zend_string_release(build->outlined_source);
	}
	zend_string_release(build->source);
	return kernel;
}
