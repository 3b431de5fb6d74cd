/* The functions that build, compile and link a program: validates their arguments, and starts a job. */

#include "binding/build_job.h"
#include "binding/device.h"
#include "runtime/object/device.h"
#include "runtime/object/exception.h"
#include "runtime/object/resource.h"
#include "runtime/program/build_options.h"

/* `devices_arg` is the argument number of `$devices`, and `$options` is the next argument. */
static ocl_build_job *create_job(ocl_build_kind kind, const ocl_context *context,
	const ocl_device_list *allowed_devices, const zval *devices, uint32_t devices_arg, const char *options)
{
	ocl_build_job *job = ocl_build_job_create(kind);

	options = options != NULL ? options : "";
	if (ocl_device_list_fetch(devices, devices_arg, allowed_devices, &job->devices)) {
		job->driver_options = ocl_build_options_translate(context, options, kind == OCL_JOB_LINK, devices_arg + 1);
	}
	if (job->driver_options == NULL || !ocl_check_can_compile(context)) {
		ocl_build_job_free(job);
		return NULL;
	}
	job->options = pestrdup(options, true);
	return job;
}

static bool check_input(const ocl_build_job *job, const ocl_program *input, const zend_string *name, uint32_t arg_num)
{
	if (job->kind == OCL_JOB_COMPILE) {
		if (name == NULL || ZSTR_LEN(name) == 0 || strlen(ZSTR_VAL(name)) != ZSTR_LEN(name) || input->source == NULL) {
			zend_argument_value_error(arg_num, "must have programs from source, keyed by their #include names");
			return false;
		}
		/* Drivers write each header to a file of that name in a temporary directory */
		if (strstr(ZSTR_VAL(name), "..") != NULL || ZSTR_VAL(name)[0] == '/' || ZSTR_LEN(name) > 255) {
			zend_argument_value_error(arg_num, "must have relative names of at most 255 bytes, without \"..\"");
			return false;
		}
		return true;
	}
	if (!ocl_program_check_build(input)) {
		return false;
	}
	/* Oclgrind crashes on an uncompiled program, and NVIDIA's linker on the binary of an executable */
	for (cl_uint i = 0; i < job->devices.count; i++) {
		cl_program_binary_type type = CL_PROGRAM_BINARY_TYPE_NONE;

		if (input->source == NULL || ocl_device_list_contains(&input->built_devices, job->devices.objects[i])) {
			clGetProgramBuildInfo(
				input->native, job->devices.natives[i], CL_PROGRAM_BINARY_TYPE, sizeof(type), &type, NULL);
		}
		if ((type != CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT && type != CL_PROGRAM_BINARY_TYPE_LIBRARY)
			|| input->is_executable) {
			return ocl_throw(CL_INVALID_OPERATION, "each program must be a library or come from cl_compile_program()");
		}
	}
	return true;
}

/* A header needs a native program with source, which that of a program from the binary cache is not. */
static bool acquire_input_native(const ocl_build_job *job, const ocl_program *input, cl_program *native)
{
	cl_int error;

	if (job->kind == OCL_JOB_COMPILE) {
		*native = ocl_program_create_native(input, NULL, &error);
	} else {
		*native = input->native;
		error = clRetainProgram(*native);
	}
	return ocl_check(error);
}

static bool add_inputs(ocl_build_job *job, const ocl_context *context, HashTable *inputs, uint32_t arg_num)
{
	uint32_t count = inputs != NULL ? zend_hash_num_elements(inputs) : 0;
	zend_string *name;
	const zval *value;

	if (count == 0) {
		if (job->kind == OCL_JOB_LINK) {
			zend_argument_value_error(arg_num, "must contain at least one program");
		}
		return job->kind != OCL_JOB_LINK;
	}
	job->inputs = pecalloc(count, sizeof(ocl_program *), true);
	job->input_natives = pecalloc(count, sizeof(cl_program), true);
	job->input_names = pecalloc(count, sizeof(char *), true);
	ZEND_HASH_FOREACH_STR_KEY_VAL (inputs, name, value) {
		ocl_program *input = ocl_handle_fetch_element(value, OCL_PROGRAM, arg_num, context);

		if (input == NULL) {
			return false;
		}
		/* Headers are read-only, so concurrent compiles can share them without waiting */
		if (job->kind == OCL_JOB_LINK) {
			ocl_program_wait_for_build(input);
		}
		if (!check_input(job, input, name, arg_num)
			|| !acquire_input_native(job, input, &job->input_natives[job->input_count])) {
			return false;
		}
		job->input_names[job->input_count] = name != NULL ? pestrdup(ZSTR_VAL(name), true) : NULL;
		job->inputs[job->input_count++] = ocl_retain(input);
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

static void build_or_compile_program(ocl_build_kind kind, const zval *program_value, const zval *devices,
	const char *options, HashTable *headers, const ocl_callable *callable)
{
	ocl_program *program = ocl_program_fetch(program_value, 1);

	if (program == NULL) {
		return;
	}
	/* Oclgrind crashes on a program with kernels */
	if (program->kernel_count > 0) {
		ocl_throw(CL_INVALID_OPERATION, "the program cannot be built again while it has kernels");
		return;
	}
	if (!program->is_buildable || (kind == OCL_JOB_COMPILE && program->source == NULL && !program->is_from_il)) {
		ocl_throw(CL_INVALID_OPERATION, "the program has no source%s",
			kind == OCL_JOB_BUILD ? " or binary to build from" : "");
		return;
	}

	ocl_build_job *job = create_job(kind, program->context, &program->devices, devices, 2, options);
	if (job != NULL && add_inputs(job, program->context, headers, 4) && ocl_build_job_select_native(job, program)) {
		ocl_build_job_start(job, program, callable);
	} else if (job != NULL) {
		ocl_build_job_free(job);
	}
}

PHP_FUNCTION(cl_build_program)
{
	zval *program;
	zval *devices = NULL;
	char *options = NULL;
	size_t length;
	ocl_callable callable = {0};

	if (zend_parse_parameters(
			ZEND_NUM_ARGS(), "z|zp!f!z", &program, &devices, &options, &length, OCL_CALLABLE_PARAMS(callable))
		== SUCCESS) {
		build_or_compile_program(OCL_JOB_BUILD, program, devices, options, NULL, &callable);
	}
}

PHP_FUNCTION(cl_compile_program)
{
	zval *program;
	zval *devices = NULL;
	char *options = NULL;
	size_t length;
	HashTable *headers = NULL;
	ocl_callable callable = {0};

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z|zp!hf!z", &program, &devices, &options, &length, &headers,
			OCL_CALLABLE_PARAMS(callable))
		== SUCCESS) {
		build_or_compile_program(OCL_JOB_COMPILE, program, devices, options, headers, &callable);
	}
}

PHP_FUNCTION(cl_link_program)
{
	zval *context_value;
	HashTable *programs;
	zval *devices = NULL;
	char *options = NULL;
	size_t length;
	ocl_callable callable = {0};
	zval *errcode = NULL;
	ocl_program *program = NULL;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zh|zp!f!zz", &context_value, &programs, &devices, &options, &length,
			OCL_CALLABLE_PARAMS(callable), &errcode)
		== FAILURE) {
		RETURN_THROWS();
	}
	ocl_context *context = ocl_handle_fetch(context_value, OCL_CONTEXT, 1);
	ocl_build_job *job =
		context != NULL ? create_job(OCL_JOB_LINK, context, &context->devices, devices, 3, options) : NULL;
	if (job != NULL && add_inputs(job, context, programs, 2)) {
		program = ocl_program_create(NULL, context, &job->devices);
		program->is_buildable = false;
		if (!ocl_build_job_start(job, program, &callable)) {
			ocl_release(program);
			program = NULL;
		}
	} else if (job != NULL) {
		ocl_build_job_free(job);
	}
	ocl_handle_return_created(return_value, program, errcode);
}
