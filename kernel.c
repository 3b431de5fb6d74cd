/* Kernel creation and cloning. */

#include "binding/kernel.h"
#include "runtime/command/backlog.h"
#include "runtime/object/exception.h"
#include "runtime/object/resource.h"
#include "runtime/object/info_query.h"

static void cleanup_kernel(ocl_object *object)
{
	ocl_kernel *kernel = (ocl_kernel *) object;

	kernel->program->kernel_count--;
	for (cl_uint i = 0; i < kernel->parameter_count; i++) {
		ocl_parameter_clear_argument(&kernel->parameters[i]);
		zend_string_release(kernel->parameters[i].name);
		zend_string_release(kernel->parameters[i].type_name);
	}
	zval_ptr_dtor(&kernel->indirect_svm_arrays);
	zend_string_release(kernel->name);
	pefree(kernel->parameters, true);
	pefree(kernel->limits, true);
}

static void read_kernel_limits(ocl_kernel *kernel)
{
	const ocl_device_list *devices = &kernel->program->built_devices;

	kernel->limits = pecalloc(devices->count, sizeof(*kernel->limits), true);
	for (cl_uint i = 0; i < devices->count; i++) {
		struct ocl_kernel_limits *limits = &kernel->limits[i];
		ocl_info_query query = {
			.target = OCL_TARGET_WORK_GROUP, .object = &kernel->object, .device = devices->objects[i]};

		ocl_query_info(&query, CL_KERNEL_LOCAL_MEM_SIZE, sizeof(limits->local_memory), &limits->local_memory, NULL);
		ocl_query_info(
			&query, CL_KERNEL_COMPILE_WORK_GROUP_SIZE, sizeof(limits->required_size), limits->required_size, NULL);
	}
}

static void throw_unknown_kernel_error(const ocl_program *program, const char *name)
{
	zend_string *names = ocl_query_string(program, CL_PROGRAM_KERNEL_NAMES);

	ocl_throw(CL_INVALID_KERNEL_NAME, "the program has no kernel \"%.200s\"; it has %s", name,
		ZSTR_LEN(names) > 0 ? ZSTR_VAL(names) : "none");
	zend_string_release(names);
}

static ocl_kernel *create_kernel(ocl_program *program, const char *name)
{
	cl_uint parameter_count;
	cl_int error;
	cl_kernel native = clCreateKernel(ocl_program_get_executable(program), name, &error);

	if (error == CL_INVALID_KERNEL_NAME) {
		throw_unknown_kernel_error(program, name);
		return NULL;
	}
	if (!ocl_check(error)) {
		return NULL;
	}
	if (!ocl_check(clGetKernelInfo(native, CL_KERNEL_NUM_ARGS, sizeof(parameter_count), &parameter_count, NULL))) {
		clReleaseKernel(native);
		return NULL;
	}

	ocl_kernel *kernel = ocl_object_create(OCL_KERNEL, sizeof(*kernel), native, program);
	ocl_backlog_track_kernel(&kernel->object);
	kernel->object.cleanup = cleanup_kernel;
	kernel->program = program;
	kernel->name = zend_string_init(name, strlen(name), true);
	kernel->parameter_count = parameter_count;
	program->kernel_count++;
	ocl_take_query_error();
	ocl_kernel_read_signature(kernel);
	read_kernel_limits(kernel);
	if (!ocl_check(ocl_take_query_error())) {
		ocl_release(kernel);
		return NULL;
	}
	return kernel;
}

static ocl_program *fetch_executable_program(const zval *value)
{
	ocl_program *program = ocl_program_fetch(value, 1);

	if (program == NULL || !ocl_program_check_build(program)) {
		return NULL;
	}
	if (!program->is_executable) {
		ocl_throw(CL_INVALID_PROGRAM_EXECUTABLE,
			"the program has not been built; call cl_build_program() or cl_link_program() first");
		return NULL;
	}
	return program;
}

PHP_FUNCTION(cl_create_kernel)
{
	zval *program_value;
	char *name;
	size_t length;
	zval *errcode = NULL;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zp|z", &program_value, &name, &length, &errcode) == FAILURE) {
		RETURN_THROWS();
	}
	ocl_program *program = fetch_executable_program(program_value);
	ocl_handle_return_created(return_value, program != NULL ? create_kernel(program, name) : NULL, errcode);
}

static void create_all_kernels(ocl_program *program, zval *result)
{
	char *strtok_state = NULL;

	ocl_take_query_error();
	zend_string *names = ocl_query_string(program, CL_PROGRAM_KERNEL_NAMES);
	ocl_check(ocl_take_query_error());
	array_init(result);
	for (char *name = php_strtok_r(ZSTR_VAL(names), ";", &strtok_state); name != NULL;
		 name = php_strtok_r(NULL, ";", &strtok_state)) {
		ocl_kernel *kernel = create_kernel(program, name);
		zval handle;

		if (kernel == NULL) {
			break;
		}
		ocl_handle_return(&handle, kernel);
		add_assoc_zval(result, name, &handle);
	}
	zend_string_release(names);
}

PHP_FUNCTION(cl_create_kernels_in_program)
{
	zval *program_value;
	zval *errcode = NULL;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z|z", &program_value, &errcode) == FAILURE) {
		RETURN_THROWS();
	}
	ocl_program *program = fetch_executable_program(program_value);
	if (program != NULL) {
		create_all_kernels(program, return_value);
	}
	ocl_handle_return_created(return_value, NULL, errcode);
}

/* Creates a kernel and copies the arguments, since clCloneKernel() needs OpenCL 2.1. */
ocl_kernel *ocl_kernel_clone(const ocl_kernel *kernel)
{
	ocl_kernel *clone = create_kernel(kernel->program, ZSTR_VAL(kernel->name));

	if (clone != NULL && !ocl_kernel_copy_arguments(clone, kernel)) {
		ocl_release(clone);
		return NULL;
	}
	return clone;
}

PHP_FUNCTION(cl_clone_kernel)
{
	zval *kernel_value;
	zval *errcode = NULL;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z|z", &kernel_value, &errcode) == FAILURE) {
		RETURN_THROWS();
	}
	const ocl_kernel *kernel = ocl_handle_fetch(kernel_value, OCL_KERNEL, 1);
	ocl_handle_return_created(return_value, kernel != NULL ? ocl_kernel_clone(kernel) : NULL, errcode);
}
