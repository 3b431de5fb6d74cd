/* A layer of the ICD loader that presents a CPU device as an NVIDIA card, and replaces the matrix
 * instructions of each source by emulated_mma.cl. It reads MOCK_EMULATION_PATH, MOCK_CAPABILITY and MOCK_COMPUTE_UNITS,
 * and rejects retargeted programs if MOCK_REJECTS_BINARIES is set. */

#define CL_TARGET_OPENCL_VERSION 300

#include <CL/cl_layer.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const cl_icd_dispatch *driver;

#define VENDOR_HEADER_START "/* The matrix instructions of NVIDIA"
#define VENDOR_HEADER_END "/* Warp-level products on matrix units"

static const char original_ptx[] = ".target sm_90, texmode_independent\n//sm_90a first;\n//sm_90a second;\n";
static const char retargeted_ptx[] = ".target sm_90a, texmode_independent\n        first;\n         second;\n";

static char item_states[(size_t) 64 << 20] __attribute__((aligned(16)));
static _Thread_local cl_program queried_program;

static cl_int copy_info(const void *source, size_t size, void *value, size_t *actual_size)
{
	if (value != NULL) {
		memcpy(value, source, size);
	}
	if (actual_size != NULL) {
		*actual_size = size;
	}
	return CL_SUCCESS;
}

static cl_uint read_setting(const char *name)
{
	const char *text = getenv(name);

	return text != NULL ? strtoul(text, NULL, 10) : 0;
}

static cl_int get_platform_info(
	cl_platform_id platform, cl_platform_info name, size_t size, void *value, size_t *actual_size)
{
	const char *text = name == CL_PLATFORM_NAME ? "NVIDIA CUDA"
		: name == CL_PLATFORM_VERSION           ? "OpenCL 3.0 CUDA"
												: NULL;

	return text != NULL ? copy_info(text, strlen(text) + 1, value, actual_size)
						: driver->clGetPlatformInfo(platform, name, size, value, actual_size);
}

static cl_int get_device_info(cl_device_id device, cl_device_info name, size_t size, void *value, size_t *actual_size)
{
	cl_uint capability = read_setting("MOCK_CAPABILITY");

	switch (name) {
		case CL_DEVICE_TYPE:
			return copy_info(&(cl_device_type){CL_DEVICE_TYPE_GPU}, sizeof(cl_device_type), value, actual_size);
		case CL_DEVICE_MAX_COMPUTE_UNITS:
			return copy_info(&(cl_uint){read_setting("MOCK_COMPUTE_UNITS")}, sizeof(cl_uint), value, actual_size);
		case CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV:
			return copy_info(&(cl_uint){capability / 10}, sizeof(cl_uint), value, actual_size);
		case CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV:
			return copy_info(&(cl_uint){capability % 10}, sizeof(cl_uint), value, actual_size);
		default:
			return driver->clGetDeviceInfo(device, name, size, value, actual_size);
	}
}

static cl_program create_program_with_source(
	cl_context context, cl_uint count, const char **strings, const size_t *lengths, cl_int *error)
{
	char *source = strdup(strings[0]), *emulated_source = NULL;
	char *uses_ptx = strstr(source, "USES_PTX 1"), *start = strstr(source, VENDOR_HEADER_START);

	if (uses_ptx != NULL) {
		uses_ptx[strlen("USES_PTX ")] = '0';
	}
	/* Each copy of a barrier takes long to compile, so no loop is unrolled */
	if (start != NULL
		&& asprintf(&emulated_source,
			   "%.*s#undef UNROLLED\n#define UNROLLED NOT_UNROLLED\n#define ITEM_STATES %pUL\n#include \"%s\"\n%s",
			   (int) (start - source), source, item_states, getenv("MOCK_EMULATION_PATH"),
			   strstr(start, VENDOR_HEADER_END))
			< 0) {
		abort();
	}

	const char *text = start != NULL ? emulated_source : source;
	cl_program program = driver->clCreateProgramWithSource(context, 1, &text, NULL, error);
	free(source);
	free(emulated_source);
	return program;
}

static cl_int get_program_info(cl_program program, cl_program_info name, size_t size, void *value, size_t *actual_size)
{
	queried_program = program;
	switch (name) {
		case CL_PROGRAM_BINARY_SIZES:
			return copy_info(&(size_t){sizeof(original_ptx)}, sizeof(size_t), value, actual_size);
		case CL_PROGRAM_BINARIES:
			return copy_info(original_ptx, sizeof(original_ptx), *(char **) value, NULL);
		default:
			return driver->clGetProgramInfo(program, name, size, value, actual_size);
	}
}

/* The emulated program needs no retargeting, so it stands for the retargeted one. */
static cl_program create_program_with_binary(cl_context context, cl_uint count, const cl_device_id *devices,
	const size_t *lengths, const unsigned char **binaries, cl_int *statuses, cl_int *error)
{
	if (getenv("MOCK_REJECTS_BINARIES") != NULL || strcmp((const char *) binaries[0], retargeted_ptx) != 0) {
		puts("Rejected a retargeted program");
		fflush(stdout);
		*error = CL_INVALID_BINARY;
		return NULL;
	}
	*error = driver->clRetainProgram(queried_program);
	return queried_program;
}

cl_int clGetLayerInfo(cl_layer_info name, size_t size, void *value, size_t *actual_size)
{
	return name == CL_LAYER_API_VERSION
		? copy_info(&(cl_layer_api_version){CL_LAYER_API_VERSION_100}, sizeof(cl_layer_api_version), value, actual_size)
		: CL_INVALID_VALUE;
}

cl_int clInitLayer(
	cl_uint entry_count, const cl_icd_dispatch *target, cl_uint *layer_entry_count, const cl_icd_dispatch **layer)
{
	static const cl_icd_dispatch overrides = {
		.clGetPlatformInfo = get_platform_info,
		.clGetDeviceInfo = get_device_info,
		.clCreateProgramWithSource = create_program_with_source,
		.clGetProgramInfo = get_program_info,
		.clCreateProgramWithBinary = create_program_with_binary,
	};

	driver = target;
	*layer_entry_count = sizeof(overrides) / sizeof(void *);
	*layer = &overrides;
	return CL_SUCCESS;
}
