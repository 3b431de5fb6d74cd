/* Overrides info queries and related calls, so that the driver reports different capabilities. */

#include "icd.h"

/* The second platform and its device forward info queries to the wrapped ones, and support no other call. */
static struct {
	cl_icd_dispatch *dispatch;
} second_platform, second_device;
static cl_platform_id wrapped_platform;
static cl_device_id wrapped_device;

cl_int return_info(const void *result, size_t result_size, size_t size, void *value, size_t *size_ret)
{
	if (value != NULL && size < result_size) {
		return CL_INVALID_VALUE;
	}
	if (value != NULL) {
		memcpy(value, result, result_size);
	}
	if (size_ret != NULL) {
		*size_ret = result_size;
	}
	return CL_SUCCESS;
}

static const char old_version[] = "OpenCL 1.2 mock";

static cl_int get_platform_info(cl_platform_id platform, cl_uint name, size_t size, void *value, size_t *size_ret)
{
	char state[512] = "";

	if (name == CL_PLATFORM_PROFILE) {
		intercept_format_state(state, sizeof(state));
		return return_info(state, sizeof(state), size, value, size_ret);
	}
	if (name == CL_PLATFORM_VERSION && get_setting("FAULT_OPENCL_1_2")) {
		return return_info(old_version, sizeof(old_version), size, value, size_ret);
	}
	return wrapped.clGetPlatformInfo(wrapped_platform, name, size, value, size_ret);
}

static cl_int get_device_ids(
	cl_platform_id platform, cl_device_type type, cl_uint capacity, cl_device_id *devices, cl_uint *count)
{
	if (platform == wrapped_platform) {
		return wrapped.clGetDeviceIDs(platform, type, capacity, devices, count);
	}
	if (devices != NULL) {
		devices[0] = (cl_device_id) &second_device;
	}
	if (count != NULL) {
		*count = 1;
	}
	return CL_SUCCESS;
}

static void clamp_group_sizes(size_t *sizes, size_t count)
{
	size_t limit = get_setting("FAULT_GROUP_SIZE");

	for (size_t i = 0; limit > 0 && i < count; i++) {
		sizes[i] = sizes[i] < limit ? sizes[i] : limit;
	}
}

static void hide_doubles(cl_uint name, void *value, size_t size)
{
	char *extension = name == CL_DEVICE_EXTENSIONS ? strstr(value, "cl_khr_fp64") : NULL;

	if (extension != NULL) {
		memset(extension, ' ', strlen("cl_khr_fp64"));
	}
	if (name == CL_DEVICE_DOUBLE_FP_CONFIG || name == CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE
		|| name == CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE) {
		memset(value, 0, size);
	}
}

static void override_command_buffer_revision(cl_name_version *extensions, size_t count)
{
	cl_version revision = get_setting("FAULT_COMMAND_BUFFER_REVISION");

	for (size_t i = 0; revision != 0 && i < count; i++) {
		if (strcmp(extensions[i].name, "cl_khr_command_buffer") == 0) {
			extensions[i].version = revision;
		}
	}
}

static cl_int get_device_info(cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret)
{
	bool is_second_device = device == (cl_device_id) &second_device;
	bool is_opencl_1_1 = is_second_device && get_setting("FAULT_OPENCL_1_1");
	size_t actual_size = 0;

	if (name == CL_DEVICE_PLATFORM && is_second_device) {
		return return_info(&(void *){&second_platform}, sizeof(void *), size, value, size_ret);
	}
	if (name == CL_DEVICE_VERSION && get_setting("FAULT_OPENCL_1_2")) {
		return return_info(old_version, sizeof(old_version), size, value, size_ret);
	}
	if (name == CL_DRIVER_VERSION && get_setting("FAULT_DRIVER_VERSION")) {
		char version[32];

		snprintf(version, sizeof(version), "%zu.0", (size_t) get_setting("FAULT_DRIVER_VERSION"));
		return return_info(version, strlen(version) + 1, size, value, size_ret);
	}
	if (name == CL_DEVICE_VERSION && is_opencl_1_1) {
		return return_info("OpenCL 1.1 mock", sizeof("OpenCL 1.1 mock"), size, value, size_ret);
	}
	if (name == CL_DEVICE_SVM_CAPABILITIES && get_setting("FAULT_COARSE_SVM")) {
		return return_info(
			&(cl_bitfield){CL_DEVICE_SVM_COARSE_GRAIN_BUFFER}, sizeof(cl_bitfield), size, value, size_ret);
	}
	/* Reports an unknown vendor, or CLBlast would use the extensions of that vendor's GPUs */
	if (name == CL_DEVICE_VENDOR && get_setting("FAULT_GPU")) {
		return return_info("mock", sizeof("mock"), size, value, size_ret);
	}
	if (name == CL_DEVICE_TYPE && (get_setting("FAULT_GPU") || is_opencl_1_1)) {
		return return_info(&(cl_device_type){CL_DEVICE_TYPE_GPU}, sizeof(cl_device_type), size, value, size_ret);
	}
	if (name == CL_DEVICE_TYPE && get_setting("FAULT_CPU")) {
		return return_info(&(cl_device_type){CL_DEVICE_TYPE_CPU}, sizeof(cl_device_type), size, value, size_ret);
	}
	if (name == CL_DEVICE_BUILT_IN_KERNELS && get_setting("FAULT_BUILT_IN")) {
		return return_info("add", sizeof("add"), size, value, size_ret);
	}
	cl_int error = wrapped.clGetDeviceInfo(is_second_device ? wrapped_device : device, name, size, value, &actual_size);
	if (size_ret != NULL) {
		*size_ret = actual_size;
	}
	if (error != CL_SUCCESS || value == NULL) {
		return error;
	}
	if (name == CL_DEVICE_MAX_WORK_GROUP_SIZE || name == CL_DEVICE_MAX_WORK_ITEM_SIZES) {
		clamp_group_sizes(value, actual_size / sizeof(size_t));
	}
	if (name == CL_DEVICE_EXTENSIONS_WITH_VERSION) {
		override_command_buffer_revision(value, actual_size / sizeof(cl_name_version));
	}
	if (get_setting("FAULT_NO_DOUBLE")) {
		hide_doubles(name, value, actual_size);
	}
	return CL_SUCCESS;
}

static cl_int get_work_group_info(
	cl_kernel kernel, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret)
{
	cl_int error = wrapped.clGetKernelWorkGroupInfo(kernel, device, name, size, value, size_ret);

	if (error == CL_SUCCESS && value != NULL
		&& (name == CL_KERNEL_WORK_GROUP_SIZE || name == CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE)) {
		clamp_group_sizes(value, 1);
	}
	return error;
}

static cl_int enqueue_kernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset,
	const size_t *global, const size_t *local, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
	static const size_t ones[] = {1, 1, 1};
	size_t limit = get_setting("FAULT_GROUP_SIZE");
	size_t items = 1;

	for (cl_uint i = 0; local != NULL && i < dimensions; i++) {
		items *= local[i];
	}
	if (limit > 0 && items > limit) {
		return CL_INVALID_WORK_GROUP_SIZE;
	}
	return wrapped.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global,
		limit > 0 && local == NULL ? ones : local, wait_count, wait_list, event);
}

static cl_int get_argument_info(
	cl_kernel kernel, cl_uint index, cl_uint name, size_t size, void *value, size_t *size_ret)
{
	return get_setting("FAULT_NO_ARG_INFO") ? CL_KERNEL_ARG_INFO_NOT_AVAILABLE
											: wrapped.clGetKernelArgInfo(kernel, index, name, size, value, size_ret);
}

/* Makes `double` a compile error, which the wrapped compiler would accept. The extension always passes one
 * NUL-terminated source. */
static cl_program create_program(
	cl_context context, cl_uint count, const char **sources, const size_t *lengths, cl_int *error)
{
	const char *patched_sources[] = {"#undef cl_khr_fp64\n#undef __opencl_c_fp64\n#define double no_double\n"
									 "#define double2 no_double\n#define double3 no_double\n#define double4 no_double\n"
									 "#define double8 no_double\n#define double16 no_double\n#line 1\n",
		sources[0]};

	if (get_setting("FAULT_NO_COMPILER")) {
		if (error != NULL) {
			*error = CL_COMPILER_NOT_AVAILABLE;
		}
		return NULL;
	}
	return get_setting("FAULT_NO_DOUBLE") ? wrapped.clCreateProgramWithSource(context, 2, patched_sources, NULL, error)
										  : wrapped.clCreateProgramWithSource(context, count, sources, lengths, error);
}

static cl_program built_in_program;

static cl_program create_built_in_program(
	cl_context context, cl_uint count, const cl_device_id *devices, const char *names, cl_int *error)
{
	const char *source = "kernel void add(global char *a, global char *b, global char *sum)"
						 "{ size_t i = get_global_id(0); sum[i] = a[i] + b[i]; }";

	if (!get_setting("FAULT_BUILT_IN")) {
		return wrapped.clCreateProgramWithBuiltInKernels(context, count, devices, names, error);
	}
	built_in_program = wrapped.clCreateProgramWithSource(context, 1, &source, NULL, error);
	wrapped.clBuildProgram(built_in_program, count, devices, "-cl-kernel-arg-info", NULL, NULL);
	return built_in_program;
}

/* OpenCL forbids building a program of built-in kernels. */
static cl_int build_program(cl_program program, cl_uint count, const cl_device_id *devices, const char *options,
	void (*notify)(cl_program, void *), void *data)
{
	return program == built_in_program ? CL_INVALID_OPERATION
									   : wrapped.clBuildProgram(program, count, devices, options, notify, data);
}

void info_override_install(cl_icd_dispatch *table, cl_platform_id platform, cl_device_id device)
{
	wrapped_platform = platform;
	wrapped_device = device;
	second_platform.dispatch = second_device.dispatch = table;
	table->clGetPlatformInfo = get_platform_info;
	table->clGetDeviceIDs = get_device_ids;
	table->clGetDeviceInfo = get_device_info;
	table->clGetKernelWorkGroupInfo = get_work_group_info;
	table->clEnqueueNDRangeKernel = enqueue_kernel;
	table->clGetKernelArgInfo = get_argument_info;
	table->clCreateProgramWithSource = create_program;
	table->clCreateProgramWithBuiltInKernels = create_built_in_program;
	table->clBuildProgram = build_program;
}

cl_platform_id get_second_platform(void)
{
	return get_setting("FAULT_SECOND_PLATFORM") ? (cl_platform_id) &second_platform : NULL;
}
