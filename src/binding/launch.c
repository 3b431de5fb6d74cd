/* Enqueues or records a launch, and suggests a local size for one. */

#include "binding/launch.h"
#include "binding/command_buffer.h"
#include "binding/nd_range.h"
#include "runtime/driver/loader.h"
#include "runtime/object/exception.h"
#include "runtime/object/info_query.h"
#include "runtime/object/resource.h"

static ZEND_COLD bool throw_unset_argument_error(const ocl_kernel *kernel)
{
	const ocl_parameter *parameter = kernel->parameters;

	while (parameter->is_set) {
		parameter++;
	}
	zend_string *subject = ocl_parameter_describe(kernel, parameter);
	ocl_throw(CL_INVALID_KERNEL_ARGS, "%s is not set", ZSTR_VAL(subject));
	zend_string_release(subject);
	return false;
}

/* Throws and returns NULL unless `kernel` has all of its arguments, and is built for `device`. */
static const struct ocl_kernel_limits *find_kernel_limits(const ocl_kernel *kernel, const ocl_device *device)
{
	const ocl_device_list *devices = &kernel->program->built_devices;

	if (UNEXPECTED(kernel->set_argument_count < kernel->parameter_count)) {
		throw_unset_argument_error(kernel);
		return NULL;
	}
	for (cl_uint i = 0; i < devices->count; i++) {
		if (devices->objects[i] == device) {
			return &kernel->limits[i];
		}
	}
	ocl_throw_code(CL_INVALID_PROGRAM_EXECUTABLE);
	return NULL;
}

void ocl_launch_use_kernel(ocl_command *command, ocl_kernel *kernel, bool is_new_range)
{
	if (UNEXPECTED(is_new_range) && !command->has_failed) {
		command->has_failed =
			!ocl_check_can_compile(kernel->context) || !ocl_program_instance_check_files(kernel->program->instance);
		if (ocl_has_quirk(kernel->context, OCL_QUIRK_RUNS_LINKER)) {
			ocl_command_track_status(command);
		}
	}
	ocl_kernel_use_arguments(kernel, command);
}

/* A deferred command gets its own native kernel, since the script may change the arguments before it is enqueued. */
static bool submit_deferred_launch(ocl_command *command, ocl_kernel *kernel, ocl_enqueue_args args)
{
	cl_mem *objects = safe_emalloc(kernel->parameter_count, sizeof(cl_mem), 0);

	ocl_command_retain_object(command, kernel);
	args.kernel = command->has_failed ? NULL : ocl_kernel_create_snapshot(kernel, objects, &args.object_count);
	args.objects = objects;
	command->has_failed = args.kernel == NULL;
	bool is_submitted = ocl_command_submit(command, &args);
	if (args.kernel != NULL) {
		clReleaseKernel(args.kernel);
	}
	efree(objects);
	return is_submitted;
}

bool ocl_launch_submit(ocl_command *command, ocl_kernel *kernel, ocl_enqueue_args *args)
{
	if (UNEXPECTED(ocl_command_is_deferred(command))) {
		return submit_deferred_launch(command, kernel, *args);
	}
	args->kernel = kernel->native;
	cl_int error = ocl_command_enqueue(command, args);
	if ((error == CL_INVALID_WORK_GROUP_SIZE || error == CL_INVALID_WORK_ITEM_SIZE) && args->local[0] != 0) {
		ocl_nd_range_check_local_size(args, kernel, command->queue->device);
	}
	return ocl_command_end(command, args, error);
}

/* The command keeps a clone, so that later changes to the arguments of `kernel` do not affect it. */
static void record_launch(ocl_command *command, const ocl_kernel *kernel, ocl_enqueue_args *args)
{
	ocl_kernel *clone = !command->has_failed && ocl_nd_range_check_ahead(args, kernel, command->queue->device)
		? ocl_kernel_clone(kernel)
		: NULL;

	command->has_failed = clone == NULL;
	if (clone != NULL) {
		args->kernel = clone->native;
		ocl_command_retain_object(command, clone);
		ocl_release(clone);
	}
	ocl_command_submit_or_marker(command, args, ocl_nd_range_is_empty(args));
}

static void enqueue_launch(ocl_command *command, ocl_kernel *kernel, ocl_enqueue_args *args, bool is_new_range)
{
	ocl_launch_use_kernel(command, kernel, is_new_range);
	if (UNEXPECTED(is_new_range) && !command->has_failed) {
		memcpy(kernel->last_global_size, args->region, sizeof(args->region));
		memcpy(kernel->last_local_size, args->local, sizeof(args->local));
		kernel->had_offset = ocl_nd_range_has_offset(args);
	}
	if (UNEXPECTED(ocl_nd_range_is_empty(args))) {
		ocl_command_submit_marker(command);
	} else {
		ocl_launch_submit(command, kernel, args);
	}
}

static zend_always_inline bool is_same_range(const ocl_kernel *kernel, const ocl_enqueue_args *range)
{
	return memcmp(kernel->last_global_size, range->region, sizeof(range->region)) == 0
		&& memcmp(kernel->last_local_size, range->local, sizeof(range->local)) == 0
		&& kernel->had_offset == ocl_nd_range_has_offset(range);
}

static void launch_kernel(INTERNAL_FUNCTION_PARAMETERS, ocl_command_target *target)
{
	zval *target_value;
	zval *kernel_value;
	ocl_nd_range_arguments sizes = {{.arg_num = 3}, {.is_null = true, .arg_num = 4}, {.is_null = true, .arg_num = 5}};
	HashTable *wait_for = NULL;
	const struct ocl_kernel_limits *limits;
	ocl_enqueue_args args;
	ocl_command command;

	ZEND_PARSE_PARAMETERS_START(3, 6)
		Z_PARAM_ZVAL(target_value)
		Z_PARAM_ZVAL(kernel_value)
		OCL_PARAM_SIZES(sizes.global)
		Z_PARAM_OPTIONAL
		OCL_PARAM_SIZES_OR_NULL(sizes.local)
		OCL_PARAM_SIZES_OR_NULL(sizes.offset)
		Z_PARAM_ARRAY_HT(wait_for)
	ZEND_PARSE_PARAMETERS_END();

	const ocl_queue *queue = ocl_command_target_fetch(target, target_value);
	ocl_kernel *kernel =
		queue != NULL ? ocl_handle_fetch_in_context(kernel_value, OCL_KERNEL, 2, queue->context) : NULL;
	if (kernel == NULL || !ocl_nd_range_read(&args, &sizes, queue->device)
		|| (limits = find_kernel_limits(kernel, queue->device)) == NULL) {
		RETURN_THROWS();
	}
	if (sizes.local.is_null) {
		memcpy(args.local, limits->required_size, args.count * sizeof(size_t));
	}
	/* The checks that call the driver or the system run once for consecutive launches with the same NDRange */
	bool is_new_range = !is_same_range(kernel, &args);
	if (is_new_range && !ocl_nd_range_check(&args, kernel, queue->device, limits->required_size)) {
		RETURN_THROWS();
	}
	/* PoCL crashes if the local memory size exceeds the device's limit */
	size_t local_memory_size = kernel->local_argument_size + limits->local_memory;
	if (UNEXPECTED(local_memory_size > queue->device->local_memory)) {
		ocl_throw_local_memory_error(local_memory_size, queue->device->local_memory);
		RETURN_THROWS();
	}
	ocl_command_target_begin(target, &command, wait_for, 6);
	if (UNEXPECTED(target->is_recorded)) {
		record_launch(&command, kernel, &args);
	} else {
		enqueue_launch(&command, kernel, &args, is_new_range);
	}
}

OCL_RECORDABLE(cl_enqueue_nd_range_kernel, cl_command_nd_range_kernel, launch_kernel)

typedef cl_int(CL_API_CALL *suggest_function)(
	cl_command_queue, cl_kernel, cl_uint, const size_t *, const size_t *, size_t *);

/* Throws and returns NULL if there is none. The extension's function is preferred: it needs no ICD loader of
 * OpenCL 3.1, and Intel's CPU runtime reports that version but crashes in the core function. */
static suggest_function find_suggest_function(const ocl_device *device)
{
	static const char extension[] = "cl_khr_suggested_local_work_size";
	suggest_function function = NULL;

	if (ocl_query_list_contains(device, CL_DEVICE_EXTENSIONS, ZEND_STRL(extension))) {
		function =
			clGetExtensionFunctionAddressForPlatform(device->platform->native, "clGetKernelSuggestedLocalWorkSizeKHR");
	} else if (device->version >= OCL_V3_1) {
		function = ocl_loader.clGetKernelSuggestedLocalWorkSize;
	}
	if (function == NULL) {
		ocl_throw(CL_INVALID_OPERATION,
			"this call requires OpenCL 3.1 in the device and the ICD loader, or the extension %s", extension);
	}
	return function;
}

/* The driver requires all arguments, and a provider's memory is only set at each launch. */
static bool set_providers_to_null(const ocl_kernel *kernel)
{
	cl_int error = CL_SUCCESS;

	for (cl_uint i = 0; error == CL_SUCCESS && i < kernel->parameter_count; i++) {
		if (kernel->parameters[i].provider != NULL) {
			error = clSetKernelArg(kernel->native, i, sizeof(cl_mem), &(cl_mem){NULL});
		}
	}
	return ocl_check(error);
}

PHP_FUNCTION(cl_get_kernel_suggested_local_work_size)
{
	zval *queue_value;
	zval *kernel_value;
	ocl_nd_range_arguments sizes = {{.arg_num = 3}, {.is_null = true}, {.is_null = true, .arg_num = 4}};
	ocl_enqueue_args range;
	suggest_function suggest;

	ZEND_PARSE_PARAMETERS_START(3, 4)
		Z_PARAM_ZVAL(queue_value)
		Z_PARAM_ZVAL(kernel_value)
		OCL_PARAM_SIZES(sizes.global)
		Z_PARAM_OPTIONAL
		OCL_PARAM_SIZES_OR_NULL(sizes.offset)
	ZEND_PARSE_PARAMETERS_END();

	const ocl_queue *queue = ocl_queue_fetch(queue_value, 1);
	const ocl_kernel *kernel =
		queue != NULL ? ocl_handle_fetch_in_context(kernel_value, OCL_KERNEL, 2, queue->context) : NULL;
	if (kernel == NULL || !ocl_nd_range_read(&range, &sizes, queue->device)) {
		RETURN_THROWS();
	}
	if (ocl_nd_range_is_empty(&range)) {
		zend_argument_value_error(3, "must be at least 1 in each dimension");
		RETURN_THROWS();
	}
	if (find_kernel_limits(kernel, queue->device) == NULL || (suggest = find_suggest_function(queue->device)) == NULL
		|| !set_providers_to_null(kernel)
		|| !ocl_check(suggest(
			queue->native, kernel->native, range.count, range.locations[0].origin, range.region, range.local))) {
		RETURN_THROWS();
	}
	array_init(return_value);
	for (cl_uint i = 0; i < range.count; i++) {
		add_next_index_long(return_value, (zend_long) range.local[i]);
	}
}
