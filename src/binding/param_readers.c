#include "binding/param_readers.h"
#include "runtime/program/binary_header.h"
#include "runtime/program/build_options.h"
#include "runtime/driver/quirk.h"
#include "runtime/object/exception.h"
#include "runtime/command/deferred_command.h"
#include "runtime/object/resource.h"
#include "runtime/object/device.h"
#include "host_array/host_array.h"
#include "binding/image_transfer.h"
#include "binding/kernel.h"
#include "runtime/driver/loader.h"
#include "binding/command_buffer.h"
#include "binding/gl_context.h"
#include "binding/replay.h"

#define PARAM(constant) #constant, constant

static cl_int read_from_driver(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	zend_string *bytes;
	cl_int error = ocl_query_info_bytes(query, param->name, &bytes);

	if (error == CL_SUCCESS) {
		ocl_info_decode(param->type, ZSTR_VAL(bytes), ZSTR_LEN(bytes), query->object, value);
	}
	zend_string_release(bytes);
	return error;
}

/* Custom readers. Most return state from the ocl_object, because drivers disagree or crash on the query. */

static const ocl_device_list *get_device_list(const ocl_info_query *query)
{
	return query->target == OCL_TARGET_CONTEXT ? &query->object->context->devices
											   : &((ocl_program *) query->object)->devices;
}

static cl_int read_devices(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	array_init(value);
	for (cl_uint i = 0; i < get_device_list(query)->count; i++) {
		ocl_handle_append(value, get_device_list(query)->objects[i]);
	}
	return CL_SUCCESS;
}

static cl_int read_device_count(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	ZVAL_LONG(value, get_device_list(query)->count);
	return CL_SUCCESS;
}

static cl_int read_parent(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	if (query->object->parent->kind == query->object->kind) {
		ocl_handle_create(value, query->object->parent);
	}
	return CL_SUCCESS;
}

static cl_int read_mem_flags(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	ZVAL_LONG(value, (zend_long) ((ocl_mem *) query->object)->flags);
	return CL_SUCCESS;
}

static cl_int read_host_array(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	const ocl_mem *mem = (ocl_mem *) query->object;

	if (mem->host_memory != NULL) {
		ocl_host_array_create(
			value, (ocl_span){ocl_retain(mem->host_memory), mem->host_data, mem->size}, OCL_SCALAR_TYPE(uchar));
	}
	return CL_SUCCESS;
}

/* Oclgrind returns the pitch from the image descriptor, where 0 means tightly packed. */
static cl_int read_image_pitch(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	const ocl_mem *image = (ocl_mem *) query->object;
	cl_int error = read_from_driver(query, param, value);
	size_t rows_per_slice = image->type == CL_MEM_OBJECT_IMAGE1D_ARRAY ? 1 : image->extent[1];
	size_t row_size = image->extent[0] * image->pixel_size;

	if (error == CL_SUCCESS && Z_LVAL_P(value) == 0) {
		Z_LVAL_P(value) =
			(zend_long) (param->name == CL_IMAGE_ROW_PITCH ? row_size
														   : ocl_image_has_slices(image) * rows_per_slice * row_size);
	}
	return error;
}

/* Without a valid LUID, NVIDIA's driver returns uninitialized memory. */
static cl_int read_if_luid_valid(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	return ocl_device_query_number(query->device, CL_DEVICE_LUID_VALID) ? read_from_driver(query, param, value)
																		: CL_INVALID_VALUE;
}

static cl_int read_if_compiled(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	const ocl_program *program = (ocl_program *) query->object;

	return program->built_devices.count > 0 || (program->source == NULL && !program->is_from_il)
		? read_from_driver(query, param, value)
		: CL_INVALID_PROGRAM_EXECUTABLE;
}

static cl_int read_if_executable(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	return ((ocl_program *) query->object)->is_executable ? read_from_driver(query, param, value)
														  : CL_INVALID_PROGRAM_EXECUTABLE;
}

/* Drivers return no source for a program from the binary cache. */
static cl_int read_source(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	const char *source = ((ocl_program *) query->object)->source;

	if (source == NULL) {
		return read_from_driver(query, param, value);
	}
	ZVAL_STRING(value, source);
	return CL_SUCCESS;
}

static bool is_from_binary_cache(const ocl_program *program)
{
	zend_string *source = ocl_query_string(program, CL_PROGRAM_SOURCE);
	bool lacks_source = ZSTR_LEN(source) == 0;

	zend_string_release(source);
	return lacks_source && program->source != NULL && program->is_executable;
}

/* Builds the source of `program` again, with the same options. Returns NULL on failure. */
static cl_program build_copy(const ocl_program *program, const ocl_device *device)
{
	char *options = ocl_build_options_translate(program->context, program->options, false, 0);
	cl_int error;
	cl_program copy = ocl_build_source(program->context, device, program->source, options, &error);

	pefree(options, true);
	return copy;
}

/* A binary does not contain the compiler's warnings. */
static cl_int read_build_log(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	const ocl_program *program = (ocl_program *) query->object;
	cl_program copy = is_from_binary_cache(program) && ocl_check_can_compile(program->context)
		? build_copy(program, query->device)
		: NULL;

	if (copy == NULL) {
		return read_from_driver(query, param, value);
	}

	ocl_info_query copy_query = {
		.target = query->target, .object = &(ocl_object){.native = copy}, .device = query->device};
	cl_int error = read_from_driver(&copy_query, param, value);
	clReleaseProgram(copy);
	return error;
}

/* PoCL 3 reads uninitialized memory when it creates the binary of a program whose files were removed from its cache
 * directory, so a second build rewrites them. It creates the binary at the first query, and then keeps it. */
static void restore_cache_files(const ocl_program *program)
{
	if (!program->is_executable || program->source == NULL || program->has_queried_binaries
		|| !ocl_has_quirk(program->context, OCL_QUIRK_NEEDS_CACHE_DIRECTORY) || is_from_binary_cache(program)) {
		return;
	}
	for (cl_uint i = 0; i < program->built_devices.count; i++) {
		cl_program copy = build_copy(program, program->built_devices.objects[i]);

		if (copy != NULL) {
			clReleaseProgram(copy);
		}
	}
}

/* A device that the program was not built for has an empty binary, without a header. */
static cl_int read_binary_sizes(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	ocl_program *program = (ocl_program *) query->object;
	zval *size;

	if (!ocl_has_memory_for_binaries(program->context, 1)) {
		return CL_OUT_OF_HOST_MEMORY;
	}
	restore_cache_files(program);
	cl_int error = read_if_compiled(query, param, value);
	if (error == CL_SUCCESS) {
		program->has_queried_binaries = true;
		ZEND_HASH_FOREACH_VAL (Z_ARRVAL_P(value), size) {
			Z_LVAL_P(size) += Z_LVAL_P(size) > 0 ? OCL_BINARY_HEADER_SIZE : 0;
		}
		ZEND_HASH_FOREACH_END();
	}
	return error;
}

static cl_int read_binaries(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	zval *entry;
	cl_int error =
		read_binary_sizes(query, &(ocl_param){.name = CL_PROGRAM_BINARY_SIZES, .type = OCL_INFO_U64S}, value);

	if (error != CL_SUCCESS) {
		return error;
	}
	char **pointers = ecalloc(zend_hash_num_elements(Z_ARRVAL_P(value)), sizeof(char *));
	size_t count = 0;
	ZEND_HASH_FOREACH_VAL (Z_ARRVAL_P(value), entry) {
		size_t size = Z_LVAL_P(entry);

		ZVAL_NEW_STR(entry, zend_string_alloc(size, false));
		memset(Z_STRVAL_P(entry), 0, size + 1);
		pointers[count++] = Z_STRVAL_P(entry) + MIN(size, OCL_BINARY_HEADER_SIZE);
	}
	ZEND_HASH_FOREACH_END();
	error = ocl_query_info(query, param->name, count * sizeof(char *), pointers, NULL);
	efree(pointers);
	ZEND_HASH_FOREACH_VAL (Z_ARRVAL_P(value), entry) {
		if (Z_STRLEN_P(entry) > 0 && !ocl_binary_write_header(Z_STR_P(entry), query->object->context)) {
			break;
		}
	}
	ZEND_HASH_FOREACH_END();
	return error;
}

static cl_int read_program(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	ocl_handle_create(value, ((ocl_kernel *) query->object)->program);
	return CL_SUCCESS;
}

static cl_int read_build_status(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	const ocl_program *program = (ocl_program *) query->object;

	if (program->task == NULL && program->build_error == CL_SUCCESS) {
		return read_from_driver(query, param, value);
	}
	ZVAL_LONG(value, program->task != NULL ? CL_BUILD_IN_PROGRESS : CL_BUILD_ERROR);
	return CL_SUCCESS;
}

static cl_int read_build_options(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	const char *options = ((ocl_program *) query->object)->options;

	ZVAL_STRING(value, options != NULL ? options : "");
	return CL_SUCCESS;
}

static cl_int read_event_status(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	ZVAL_LONG(value, ocl_event_get_status((ocl_event *) query->object));
	return CL_SUCCESS;
}

static cl_int read_event_queue(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	if (((ocl_event *) query->object)->queue != NULL) {
		ocl_handle_create(value, ((ocl_event *) query->object)->queue);
	}
	return CL_SUCCESS;
}

static cl_int read_event_type(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	ZVAL_LONG(value, ((ocl_event *) query->object)->type);
	return CL_SUCCESS;
}

static cl_int read_event_reference_count(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	ZVAL_LONG(value, 1);
	return query->object->native != NULL ? read_from_driver(query, param, value) : CL_SUCCESS;
}

static cl_int read_context(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	ocl_handle_create(value, query->object->context);
	return CL_SUCCESS;
}

static cl_int read_profiling_time(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	const ocl_event *event = (ocl_event *) query->object;
	bool is_end = param->name == CL_PROFILING_COMMAND_END || param->name == CL_PROFILING_COMMAND_COMPLETE;
	ocl_info_query source = *query;

	if (event->queue == NULL || !event->queue->is_profiling || ocl_event_get_status(event) != CL_COMPLETE) {
		return CL_PROFILING_INFO_NOT_AVAILABLE;
	}
	source.object = is_end ? query->object : ocl_replay_get_first_event(query->object);
	return read_from_driver(&source, param, value);
}

static cl_int read_queue_size(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	return ((ocl_queue *) query->object)->on_device ? read_from_driver(query, param, value) : CL_INVALID_VALUE;
}

static cl_int read_sub_group_info(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	bool returns_sizes = param->name == CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT;
	bool takes_sizes =
		param->name == CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE || param->name == CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE;
	size_t input_size = returns_sizes || takes_sizes ? query->input_count * sizeof(size_t) : 0;
	size_t result[3] = {0};
	size_t size = returns_sizes ? sizeof(result) : sizeof(size_t);

	if ((takes_sizes && query->input_count == 0) || (returns_sizes && query->input_count != 1)) {
		return CL_INVALID_VALUE;
	}
	cl_int error = ocl_loader.clGetKernelSubGroupInfo(query->object->native, query->device->native, param->name,
		input_size, input_size > 0 ? query->input : NULL, size, result, NULL);
	ocl_info_decode(param->type, (const char *) result, size, query->object, value);
	return error;
}

static cl_int read_command_buffer_info(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	const ocl_recording *recording = &((ocl_command_buffer *) query->object)->recording;

	switch (param->name) {
		case CL_COMMAND_BUFFER_QUEUES_KHR:
			array_init(value);
			ocl_handle_append(value, query->object->parent);
			break;
		case CL_COMMAND_BUFFER_STATE_KHR:
			ZVAL_LONG(value,
				recording->is_finalized ? CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR
										: CL_COMMAND_BUFFER_STATE_RECORDING_KHR);
			break;
		case CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR:
			ZVAL_EMPTY_ARRAY(value);
			break;
		default: /* the number of queues, and the reference count */
			ZVAL_LONG(value, 1);
			break;
	}
	return CL_SUCCESS;
}

static cl_int read_context_properties(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	cl_int error = read_from_driver(query, param, value);

	if (error == CL_SUCCESS && query->object->context->has_gl_sharing) {
		ocl_gl_hide_native_handles(Z_ARRVAL_P(value));
	}
	return error;
}

static cl_int read_gl_devices(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	ocl_device_list devices = {0};
	cl_int error = ocl_gl_list_devices((ocl_platform *) query->object, param->name, &devices);

	if (param->name == CL_DEVICES_FOR_GL_CONTEXT_KHR) {
		array_init(value);
		for (cl_uint i = 0; i < devices.count; i++) {
			ocl_handle_append(value, devices.objects[i]);
		}
	} else if (devices.count > 0) {
		ocl_handle_create(value, devices.objects[0]);
	}
	ocl_device_list_clear(&devices);
	return error;
}

/* clGetGLObjectInfo() has an output parameter for each value, instead of constants. */
enum {
	OCL_GL_OBJECT_TYPE,
	OCL_GL_OBJECT_NAME
};

static cl_int read_gl_object_info(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	cl_uint results[2] = {0};
	cl_int error =
		ocl_loader.clGetGLObjectInfo(query->object->native, &results[OCL_GL_OBJECT_TYPE], &results[OCL_GL_OBJECT_NAME]);

	ZVAL_LONG(value, results[param->name]);
	return ocl_record_query_error(error);
}

#include "binding/params_table.h"

const ocl_param_table ocl_param_tables[] = {
	[OCL_TARGET_PLATFORM] = {OCL_PLATFORM, platform_params, {"CL_PLATFORM_"}},
	[OCL_TARGET_DEVICE] = {OCL_DEVICE, device_params, {"CL_DEVICE_", "CL_"}},
	[OCL_TARGET_CONTEXT] = {OCL_CONTEXT, context_params, {"CL_CONTEXT_"}},
	[OCL_TARGET_QUEUE] = {OCL_QUEUE, queue_params, {"CL_QUEUE_"}},
	[OCL_TARGET_MEM] = {OCL_MEM, mem_params, {"CL_MEM_"}},
	[OCL_TARGET_IMAGE] = {OCL_MEM, image_params, {"CL_IMAGE_"}},
	[OCL_TARGET_PIPE] = {OCL_MEM, pipe_params, {"CL_PIPE_"}},
	[OCL_TARGET_SAMPLER] = {OCL_SAMPLER, sampler_params, {"CL_SAMPLER_"}},
	[OCL_TARGET_PROGRAM] = {OCL_PROGRAM, program_params, {"CL_PROGRAM_"}},
	[OCL_TARGET_BUILD] = {OCL_PROGRAM, build_params, {"CL_PROGRAM_BUILD_", "CL_PROGRAM_"}},
	[OCL_TARGET_KERNEL] = {OCL_KERNEL, kernel_params, {"CL_KERNEL_"}},
	[OCL_TARGET_ARGUMENT] = {OCL_KERNEL, argument_params, {"CL_KERNEL_ARG_"}},
	[OCL_TARGET_WORK_GROUP] = {OCL_KERNEL, work_group_params, {"CL_KERNEL_"}},
	[OCL_TARGET_SUB_GROUP] = {OCL_KERNEL, sub_group_params, {"CL_KERNEL_"}},
	[OCL_TARGET_EVENT] = {OCL_EVENT, event_params, {"CL_EVENT_"}},
	[OCL_TARGET_PROFILING] = {OCL_EVENT, profiling_params, {"CL_PROFILING_COMMAND_"}},
	[OCL_TARGET_COMMAND_BUFFER] = {OCL_COMMAND_BUFFER, command_buffer_params, {"CL_COMMAND_BUFFER_"}},
	[OCL_TARGET_GL_CONTEXT] = {OCL_PLATFORM, gl_context_params, {"CL_"}},
	[OCL_TARGET_GL_OBJECT] = {OCL_MEM, gl_object_params, {"OCL_GL_OBJECT_"}},
	[OCL_TARGET_GL_TEXTURE] = {OCL_MEM, gl_texture_params, {"CL_GL_"}},
};

cl_int ocl_param_read(const ocl_info_query *query, const ocl_param *param, zval *value)
{
	ZVAL_NULL(value);

	cl_int error = (param->read != NULL ? param->read : read_from_driver)(query, param, value);
	if (error != CL_SUCCESS) {
		zval_ptr_dtor(value);
		ZVAL_NULL(value);
	}
	return error;
}
