#include "binding/build_job.h"
#include "runtime/object/deferred_release.h"
#include "runtime/object/device.h"
#include "runtime/object/driver_guard.h"
#include "runtime/object/exception.h"
#include "runtime/object/info_query.h"
#include "runtime/program/build_options.h"
#include "runtime/program/cacheability.h"
#include "runtime/program/program_cache.h"
#include "runtime/program/static_variables.h"

#include "zend_smart_str.h"

bool ocl_program_check_build(const ocl_program *program)
{
	smart_str log = {0};

	if (program->build_error == CL_SUCCESS) {
		return true;
	}
	for (cl_uint i = 0; program->native != NULL && i < program->devices.count; i++) {
		zend_string *device_log = ocl_query_build_log(program, program->devices.objects[i]);

		/* Devices of one driver usually have identical logs */
		smart_str_0(&log);
		if (log.s == NULL || strstr(ZSTR_VAL(log.s), ZSTR_VAL(device_log)) == NULL) {
			smart_str_append(&log, device_log);
		}
		zend_string_release(device_log);
	}
	zend_string *text = smart_str_extract(&log);
	ocl_throw_build(program->build_error, text);
	zend_string_release(text);
	return false;
}

/* With -cl-kernel-arg-info, NVIDIA's compiler emits PTX that ptxas cannot parse for a kernel without parameters. */
static bool has_arg_info_parse_error(const ocl_build_job *job)
{
	zend_string *log;

	ocl_driver_get_info_bytes(
		(ocl_info_subject){
			.target = OCL_TARGET_BUILD, .native = job->program->native, .device = job->devices.natives[0]},
		CL_PROGRAM_BUILD_LOG, &log);
	bool has_parse_error = strstr(ZSTR_VAL(log), "ptxas") != NULL && strstr(ZSTR_VAL(log), "Parsing error") != NULL;
	zend_string_release(log);
	return has_parse_error;
}

static cl_int build_with_options(const ocl_build_job *job, const char *options)
{
	return ocl_build_native(job->program->context, job->program->native, &job->devices, options);
}

static cl_int build_native_program(const ocl_build_job *job)
{
	cl_int error = build_with_options(job, job->driver_options);

	if (error == CL_BUILD_PROGRAM_FAILURE && has_arg_info_parse_error(job)) {
		return build_with_options(job, job->driver_options + strlen(OCL_ARG_INFO_OPTION));
	}
	return error;
}

static bool has_built_executable(const ocl_build_job *job)
{
	return job->error == CL_SUCCESS && job->kind != OCL_JOB_COMPILE && strstr(job->options, "-create-library") == NULL;
}

static void load_or_build_program(ocl_build_job *job)
{
	const ocl_program *program = job->program;

	job->new_native = ocl_binary_cache_load(job->binary_cache_entry);
	job->error = job->new_native != NULL ? CL_SUCCESS : build_native_program(job);
	if (job->new_native != NULL) {
		job->is_cacheable = true;
	} else if (has_built_executable(job) && program->source != NULL && program->context->devices.count == 1) {
		job->is_cacheable = !ocl_program_may_have_variables(program->context, program->native, job->driver_options);
		ocl_binary_cache_store(job->is_cacheable ? job->binary_cache_entry : NULL, program->native);
	}
}

/* Returns NULL if the source needs no labels, or does not compile with them. */
static cl_program build_with_labels(const ocl_build_job *job)
{
	const ocl_device_list *devices = &job->devices;
	char *source = job->program->source != NULL ? ocl_static_variables_add_labels(job->program->source) : NULL;
	cl_program native = source != NULL
		? clCreateProgramWithSource(job->program->context->native, 1, (const char **) &source, NULL, NULL)
		: NULL;

	pefree(source, true);
	if (native != NULL
		&& clBuildProgram(native, devices->count, devices->natives, job->driver_options, NULL, NULL) != CL_SUCCESS) {
		clReleaseProgram(native);
		return NULL;
	}
	return native;
}

static cl_int create_instance(ocl_build_job *job)
{
	cl_program built = job->kind == OCL_JOB_LINK ? job->new_native : job->program->native;
	cl_program labeled = build_with_labels(job);
	cl_int error = ocl_program_instance_create(
		labeled != NULL ? labeled : built, job->program->context, &job->devices, &job->instance);

	if (labeled != NULL) {
		clReleaseProgram(labeled);
	}
	return error;
}

static void run_job(ocl_task *task)
{
	ocl_build_job *job = (ocl_build_job *) task;
	const ocl_device_list *devices = &job->devices;

	switch (job->kind) {
		case OCL_JOB_BUILD:
			if (!job->is_cached) {
				load_or_build_program(job);
			}
			break;
		case OCL_JOB_COMPILE:
			job->error = clCompileProgram(job->program->native, devices->count, devices->natives, job->driver_options,
				job->input_count, job->input_natives, (const char **) job->input_names, NULL, NULL);
			break;
		case OCL_JOB_LINK:
			job->new_native = clLinkProgram(job->program->context->native, devices->count, devices->natives,
				job->driver_options, job->input_count, job->input_natives, NULL, NULL, &job->error);
			break;
	}
	if (job->may_have_variables && has_built_executable(job)) {
		job->error = create_instance(job);
	}
}

void ocl_build_job_free(ocl_build_job *job)
{
	for (cl_uint i = 0; i < job->input_count; i++) {
		if (job->inputs[i]->task == &job->task) {
			job->inputs[i]->task = NULL;
		}
		if (ocl_can_release(job->inputs[i])) {
			clReleaseProgram(job->input_natives[i]);
		}
		ocl_release(job->inputs[i]);
		pefree(job->input_names[i], true);
	}
	ocl_binary_cache_close(job->binary_cache_entry);
	pefree(job->inputs, true);
	pefree(job->input_natives, true);
	pefree(job->input_names, true);
	pefree(job->options, true);
	pefree(job->driver_options, true);
	ocl_device_list_clear(&job->devices);
	ocl_release(job->program);
	pefree(job, true);
}

static void finish_job(ocl_task *task)
{
	static const cl_int failure_codes[] = {
		CL_BUILD_PROGRAM_FAILURE, CL_COMPILE_PROGRAM_FAILURE, CL_LINK_PROGRAM_FAILURE};
	ocl_build_job *job = (ocl_build_job *) task;
	ocl_program *program = job->program;

	if (job->new_native != NULL) {
		if (program->native != NULL && ocl_can_release(program)) {
			clReleaseProgram(program->native);
		}
		program->native = job->new_native;
	}
	program->task = NULL;
	/* Oclgrind returns CL_BUILD_PROGRAM_FAILURE for a compile or link too */
	program->build_error = job->error == CL_BUILD_PROGRAM_FAILURE ? failure_codes[job->kind] : job->error;
	program->is_executable = has_built_executable(job);
	program->has_queried_binaries = false;
	program->may_have_variables = job->may_have_variables;
	ocl_program_instance_release(program->instance);
	program->instance = job->instance;
	if (job->error == CL_SUCCESS) {
		ocl_device_list_add_all(&program->built_devices, &job->devices);
	} else {
		ocl_device_list_clear(&program->built_devices);
	}
	program->is_cached = job->is_cached
		|| (job->is_cacheable && program->is_executable && program->instance == NULL
			&& ocl_program_cache_insert(program->context, program->source, job->driver_options, program->native));
	pefree(program->options, true);
	program->options = job->options;
	job->options = NULL;
	ocl_build_job_free(job);
}

ocl_build_job *ocl_build_job_create(ocl_build_kind kind)
{
	ocl_build_job *job = pecalloc(1, sizeof(*job), true);

	job->kind = kind;
	job->task.run = run_job;
	job->task.finish = finish_job;
	return job;
}

/* A conservative estimate: only the executable's binary is conclusive, and PoCL recompiles every kernel to produce
 * it. */
static bool may_have_variables(const ocl_build_job *job)
{
	const ocl_program *program = job->program;
	/* PoCL 3 accepts program-scope variables only in OpenCL C 2 */
	bool is_possible = program->is_from_il || (program->source != NULL && strstr(job->options, "-cl-std=CL2") != NULL);

	for (cl_uint i = 0; program->binaries != NULL && i < program->devices.count; i++) {
		is_possible |= ocl_binary_may_have_variables((char *) program->binaries[i], program->binary_sizes[i]);
	}
	for (cl_uint i = 0; job->kind == OCL_JOB_LINK && i < job->input_count; i++) {
		is_possible |= job->inputs[i]->may_have_variables || job->inputs[i]->binaries != NULL;
	}
	return is_possible && ocl_program_instance_is_needed(program->context);
}

bool ocl_build_job_start(ocl_build_job *job, ocl_program *program, const ocl_callable *callable)
{
	ocl_signal_state signals;

	job->program = ocl_retain(program);
	job->may_have_variables = !job->is_cached && may_have_variables(job);
	if (job->kind == OCL_JOB_BUILD && program->source != NULL && !job->is_cached && !job->may_have_variables) {
		job->binary_cache_entry =
			ocl_binary_cache_open(program->context, program->source, job->driver_options, OCL_BINARY_NEEDS_METADATA);
	}
	if (!ocl_callable_is_set(callable)) {
		if (!job->is_cached) {
			ocl_process_enter_driver(&signals);
			run_job(&job->task);
			ocl_process_leave_driver(&signals);
		}
		finish_job(&job->task);
		return ocl_program_check_build(program);
	}

	ocl_callback *callback = ocl_callback_add(OCL_CALLBACK_BUILD, callable, program);
	job->task.token = ocl_callback_get_token(callback);
	if (!ocl_task_start(&job->task)) {
		ocl_build_job_free(job);
		ocl_callback_remove(callback);
		return false;
	}
	program->task = &job->task;
	/* A later use of an input could rebuild it, so it must wait for the link too */
	for (cl_uint i = 0; job->kind == OCL_JOB_LINK && i < job->input_count; i++) {
		job->inputs[i]->task = &job->task;
	}
	if (ocl_has_quirk(program->context, OCL_QUIRK_NOT_THREAD_SAFE)) {
		ocl_program_wait_for_build(program);
	}
	return true;
}

static bool replaces_all_builds(const ocl_build_job *job, const ocl_program *program)
{
	bool is_replaced = true;

	for (cl_uint i = 0; i < program->built_devices.count; i++) {
		is_replaced &= ocl_device_list_contains(&job->devices, program->built_devices.objects[i]);
	}
	return is_replaced;
}

/* A native program cannot be rebuilt if the cache shares it, or if its build failed, since Intel's runtime would repeat
 * the failure. A rebuild does not initialize program-scope variables on Intel's runtime or PoCL 7, and PoCL 3 aborts
 * when it rebuilds from binaries. */
static bool can_rebuild(const ocl_build_job *job, const ocl_program *program)
{
	if (program->source == NULL) {
		return program->binaries == NULL || program->options == NULL;
	}
	return !program->is_cached && program->build_error == CL_SUCCESS
		&& !(program->is_executable && replaces_all_builds(job, program));
}

bool ocl_build_job_select_native(ocl_build_job *job, ocl_program *program)
{
	cl_program native = NULL;
	cl_int error = CL_SUCCESS;

	/* The driver would count a kernel whose release is deferred as attached to the program */
	if (program->is_executable) {
		ocl_flush_deferred_releases();
	}
	if (job->kind == OCL_JOB_BUILD && program->source != NULL) {
		native = ocl_program_cache_find(program->context, program->source, job->driver_options);
	}
	job->is_cached = native != NULL;
	if (native == NULL && !can_rebuild(job, program)) {
		native = ocl_program_create_native(program, NULL, &error);
	}
	if (native != NULL) {
		clReleaseProgram(program->native);
		program->native = native;
	}
	return ocl_check(error);
}
