/* The cl_get_*_info functions, driven by the tables in params_table.h. */

#include "runtime/object/validate.h"
#include "runtime/object/exception.h"
#include "runtime/object/resource.h"
#include "binding/device.h"
#include "binding/kernel.h"
#include "binding/param_readers.h"
#include "binding/gl_context.h"
#include "binding/mem_object.h"
#include "runtime/object/info_query.h"

static const void *get_version_source(const ocl_info_query *query)
{
	return query->device != NULL ? &query->device->object : query->object;
}

/* Vendors reuse each other's constant values, so a parameter is queried only with its version or its extension. */
static bool is_supported(const ocl_info_query *query, const ocl_param *param)
{
	ocl_version version =
		query->device != NULL ? query->device->version : ocl_object_get_platform(query->object)->version;
	cl_uint list = query->target == OCL_TARGET_PLATFORM ? CL_PLATFORM_EXTENSIONS : CL_DEVICE_EXTENSIONS;

	return (param->since != 0 && version >= param->since)
		|| (param->extension != NULL
			&& ocl_query_list_contains(get_version_source(query), list, param->extension, strlen(param->extension)));
}

static void throw_unsupported(const ocl_info_query *query, const ocl_param *param)
{
	if (param->extension == NULL) {
		ocl_require_driver_version(get_version_source(query), param->since);
	} else if (param->since == 0) {
		ocl_throw(
			CL_INVALID_VALUE, "%s needs the extension %s, which the driver lacks", param->constant, param->extension);
	} else {
		ocl_throw(CL_INVALID_VALUE, "%s needs OpenCL %d.%d or the extension %s, which the driver lacks",
			param->constant, param->since / 10, param->since % 10, param->extension);
	}
}

static void return_all_params(const ocl_info_query *query, zval *result)
{
	const char *const *prefixes = ocl_param_tables[query->target].prefixes;

	array_init(result);
	add_assoc_str(result, "id",
		zend_strpprintf(0, "%s 0x%" PRIxPTR, ocl_get_kind_name(query->object->kind), (uintptr_t) query->object));
	for (const ocl_param *param = ocl_param_tables[query->target].params; param->constant != NULL; param++) {
		const char *key =
			param->constant + strlen(prefixes[strncmp(param->constant, prefixes[0], strlen(prefixes[0])) != 0]);
		char lowercase_key[64];
		zval value;

		if (param->name == CL_PROGRAM_BINARIES) {
			continue;
		}
		ZVAL_NULL(&value);
		if (is_supported(query, param)) {
			ocl_param_read(query, param, &value);
		}
		add_assoc_zval(
			result, zend_str_tolower_copy(lowercase_key, key, MIN(strlen(key), sizeof(lowercase_key) - 1)), &value);
	}
}

static void return_info(const ocl_info_query *query, zend_long name, bool name_is_null, uint32_t name_arg, zval *result)
{
	const ocl_param *param = ocl_param_tables[query->target].params;

	if (name_is_null) {
		ocl_take_query_error();
		return_all_params(query, result);
		ocl_check(ocl_take_query_error());
		return;
	}
	while (param->constant != NULL && param->name != name) {
		param++;
	}
	if (param->constant == NULL) {
		zend_argument_value_error(
			name_arg, "must be one of this call's %s* constants", ocl_param_tables[query->target].prefixes[0]);
	} else if (!is_supported(query, param)) {
		throw_unsupported(query, param);
	} else {
		cl_int error = ocl_param_read(query, param, result);

		if (error == CL_INVALID_VALUE) {
			ocl_throw(error, "the driver has no value of %s for these arguments", param->constant);
		} else {
			ocl_check(error);
		}
	}
}

static bool fetch_query_object(ocl_info_query *query, const zval *handle)
{
	query->object = ocl_handle_fetch(handle, ocl_param_tables[query->target].kind, 1);
	if (query->object == NULL) {
		return false;
	}

	const ocl_mem *mem = (ocl_mem *) query->object;
	if ((query->target == OCL_TARGET_IMAGE && !ocl_mem_is_image(mem))
		|| (query->target == OCL_TARGET_PIPE && !ocl_mem_is_pipe(mem))) {
		zend_argument_type_error(1, "must be %s, %s given", query->target == OCL_TARGET_IMAGE ? "an image" : "a pipe",
			ocl_mem_get_type_name(mem->type));
		return false;
	}
	if ((query->target == OCL_TARGET_GL_OBJECT && mem->gl_object_type == 0)
		|| (query->target == OCL_TARGET_GL_TEXTURE && !ocl_mem_is_gl_texture(mem))) {
		zend_argument_value_error(
			1, "must be created from an OpenGL %s", query->target == OCL_TARGET_GL_OBJECT ? "object" : "texture");
		return false;
	}
	if (query->target == OCL_TARGET_GL_CONTEXT) {
		return ocl_gl_check_platform((ocl_platform *) query->object);
	}
	if (query->target == OCL_TARGET_DEVICE) {
		query->device = (ocl_device *) query->object;
	} else if (query->target == OCL_TARGET_PROGRAM) {
		ocl_program_wait_for_build((ocl_program *) query->object);
		/* PoCL runs the linker to compute the size of a binary */
		return ocl_check_can_compile(query->object->context);
	}
	return true;
}

static void get_info(INTERNAL_FUNCTION_PARAMETERS, ocl_info_target target)
{
	ocl_info_query query = {.target = target};
	zval *handle;
	zend_long name = 0;
	bool name_is_null = true;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z|l!", &handle, &name, &name_is_null) == SUCCESS
		&& fetch_query_object(&query, handle)) {
		return_info(&query, name, name_is_null, 2, return_value);
	}
}

static bool read_sub_group_input(ocl_info_query *query, const zval *input)
{
	if (input == NULL) {
		return true;
	}
	if (Z_TYPE_P(input) == IS_ARRAY) {
		query->input_count = ocl_read_sizes(Z_ARRVAL_P(input), 1, 4, query->input);
	} else {
		query->input_count = ocl_read_integer(input, 1, 4, (zend_long *) query->input);
	}
	return query->input_count > 0;
}

static void get_info_for_device(INTERNAL_FUNCTION_PARAMETERS, ocl_info_target target)
{
	ocl_info_query query = {.target = target};
	zval *handle;
	zval *device = NULL;
	zend_long name = 0;
	bool name_is_null = true;
	zval *input = NULL;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), target == OCL_TARGET_SUB_GROUP ? "z|zl!z!" : "z|zl!", &handle, &device,
			&name, &name_is_null, &input)
			== FAILURE
		|| !fetch_query_object(&query, handle) || !read_sub_group_input(&query, input)) {
		RETURN_THROWS();
	}
	ocl_program *program =
		target == OCL_TARGET_BUILD ? (ocl_program *) query.object : ((ocl_kernel *) query.object)->program;
	query.device =
		ocl_device_fetch_from_list(device, 2, target == OCL_TARGET_BUILD ? &program->devices : &program->built_devices);
	if (query.device == NULL) {
		RETURN_THROWS();
	}
	if (target == OCL_TARGET_SUB_GROUP && ocl_device_query_number(query.device, CL_DEVICE_MAX_NUM_SUB_GROUPS) == 0) {
		ocl_throw(CL_INVALID_OPERATION, "the device has no sub-groups");
		RETURN_THROWS();
	}
	if (target == OCL_TARGET_SUB_GROUP && !ocl_require_version(query.device, OCL_V2_1)) {
		RETURN_THROWS();
	}
	/* CL_PROGRAM_BUILD_STATUS does not wait, so that a script can poll a background build */
	if (program->task != NULL && (name_is_null || name != CL_PROGRAM_BUILD_STATUS || program->task->is_done)) {
		ocl_program_wait_for_build(program);
	}
	return_info(&query, name, name_is_null, 3, return_value);
}

PHP_FUNCTION(cl_get_kernel_arg_info)
{
	ocl_info_query query = {.target = OCL_TARGET_ARGUMENT};
	zval *handle;
	zend_string *arg_name;
	zend_long index = 0;
	zend_long name = 0;
	bool name_is_null = true;

	ZEND_PARSE_PARAMETERS_START(2, 3)
		Z_PARAM_ZVAL(handle)
		Z_PARAM_STR_OR_LONG(arg_name, index)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG_OR_NULL(name, name_is_null)
	ZEND_PARSE_PARAMETERS_END();

	const ocl_kernel *kernel = fetch_query_object(&query, handle) ? (ocl_kernel *) query.object : NULL;
	const ocl_parameter *parameter = kernel != NULL ? ocl_parameter_find(kernel, arg_name, index, 2) : NULL;
	if (parameter != NULL) {
		query.index = parameter - kernel->parameters;
		return_info(&query, name, name_is_null, 3, return_value);
	}
}

PHP_FUNCTION(cl_get_gl_object_info)
{
	ocl_info_query query = {.target = OCL_TARGET_GL_OBJECT};
	zval *handle;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &handle) == SUCCESS && fetch_query_object(&query, handle)) {
		return_info(&query, 0, true, 0, return_value);
	}
}

#define INFO_FUNCTION(function, getter, target) \
	PHP_FUNCTION(function) \
	{ \
		getter(INTERNAL_FUNCTION_PARAM_PASSTHRU, target); \
	}

INFO_FUNCTION(cl_get_platform_info, get_info, OCL_TARGET_PLATFORM)
INFO_FUNCTION(cl_get_device_info, get_info, OCL_TARGET_DEVICE)
INFO_FUNCTION(cl_get_context_info, get_info, OCL_TARGET_CONTEXT)
INFO_FUNCTION(cl_get_command_queue_info, get_info, OCL_TARGET_QUEUE)
INFO_FUNCTION(cl_get_mem_object_info, get_info, OCL_TARGET_MEM)
INFO_FUNCTION(cl_get_image_info, get_info, OCL_TARGET_IMAGE)
INFO_FUNCTION(cl_get_sampler_info, get_info, OCL_TARGET_SAMPLER)
INFO_FUNCTION(cl_get_program_info, get_info, OCL_TARGET_PROGRAM)
INFO_FUNCTION(cl_get_program_build_info, get_info_for_device, OCL_TARGET_BUILD)
INFO_FUNCTION(cl_get_kernel_info, get_info, OCL_TARGET_KERNEL)
INFO_FUNCTION(cl_get_kernel_work_group_info, get_info_for_device, OCL_TARGET_WORK_GROUP)
INFO_FUNCTION(cl_get_event_info, get_info, OCL_TARGET_EVENT)
INFO_FUNCTION(cl_get_event_profiling_info, get_info, OCL_TARGET_PROFILING)
INFO_FUNCTION(cl_get_pipe_info, get_info, OCL_TARGET_PIPE)
INFO_FUNCTION(cl_get_kernel_sub_group_info, get_info_for_device, OCL_TARGET_SUB_GROUP)
INFO_FUNCTION(cl_get_command_buffer_info, get_info, OCL_TARGET_COMMAND_BUFFER)
INFO_FUNCTION(cl_get_gl_context_info, get_info, OCL_TARGET_GL_CONTEXT)
INFO_FUNCTION(cl_get_gl_texture_info, get_info, OCL_TARGET_GL_TEXTURE)
