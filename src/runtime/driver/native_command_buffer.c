#include "runtime/driver/native_command_buffer.h"
#include "runtime/driver/get_info.h"

#define REVISION(major, minor, patch) \
	((major) << (CL_VERSION_MINOR_BITS + CL_VERSION_PATCH_BITS) | (minor) << CL_VERSION_PATCH_BITS | (patch))

/* Returns 0 if `device` lacks the extension, or does not report the versions of its extensions. */
static cl_uint get_revision(cl_device_id device)
{
	struct {
		cl_uint version;
		char name[CL_NAME_VERSION_MAX_NAME_SIZE];
	} extension;
	cl_uint revision = 0;
	zend_string *bytes;

	ocl_driver_get_info_bytes(
		(ocl_info_subject){.target = OCL_TARGET_DEVICE, .native = device}, CL_DEVICE_EXTENSIONS_WITH_VERSION, &bytes);
	for (size_t offset = 0; offset + sizeof(extension) <= ZSTR_LEN(bytes); offset += sizeof(extension)) {
		memcpy(&extension, ZSTR_VAL(bytes) + offset, sizeof(extension));
		if (strncmp(extension.name, "cl_khr_command_buffer", sizeof(extension.name)) == 0) {
			revision = extension.version;
		}
	}
	zend_string_release(bytes);
	return revision;
}

static bool get_device_flags(cl_device_id device, cl_device_info name, cl_bitfield *flags)
{
	return clGetDeviceInfo(device, name, sizeof(*flags), flags, NULL) == CL_SUCCESS;
}

/* The query of the supported properties came with revision 0.9.6. So it also excludes a driver that has the older
 * signatures and reports 1.0.0 for every extension. */
static bool supports_plain_queues(cl_device_id device)
{
	cl_bitfield supported;
	cl_bitfield required;

	return get_device_flags(device, CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR, &supported)
		&& get_device_flags(device, CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR, &required) && required == 0;
}

static bool resolve_functions(ocl_native_command_buffer *native, cl_platform_id platform)
{
	bool is_complete = true;

#define RESOLVE(version, type, name, parameters) \
	native->name = clGetExtensionFunctionAddressForPlatform(platform, #name); \
	is_complete &= native->name != NULL;

	OCL_COMMAND_BUFFER_FUNCTIONS(RESOLVE)
	return is_complete;
}

ocl_native_command_buffer *ocl_native_command_buffer_create(
	cl_platform_id platform, cl_device_id device, cl_command_queue queue)
{
	static const cl_ulong simultaneous_use[] = {CL_COMMAND_BUFFER_FLAGS_KHR, CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR, 0};
	cl_uint revision = get_revision(device);
	bool is_known = (revision >= REVISION(0, 9, 6) && revision <= REVISION(0, 9, 8))
		|| (revision >= REVISION(1, 0, 0) && revision < REVISION(2, 0, 0));
	ocl_native_command_buffer native;
	cl_bitfield capabilities;

	if (!is_known || !supports_plain_queues(device)
		|| !get_device_flags(device, CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR, &capabilities)
		|| !resolve_functions(&native, platform)) {
		return NULL;
	}
	/* Before revision 0.9.8, enqueueing a command buffer that is still pending counts as simultaneous use */
	bool has_simultaneous_use = capabilities & CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR;
	if (!has_simultaneous_use && revision < REVISION(0, 9, 8)) {
		return NULL;
	}
	native.handle = native.clCreateCommandBufferKHR(1, &queue, has_simultaneous_use ? simultaneous_use : NULL, NULL);
	return native.handle != NULL ? memcpy(pemalloc(sizeof(native), true), &native, sizeof(native)) : NULL;
}

/* The queue is in order, so the commands need no sync points. */
#define RECORD(function, ...) native->function(native->handle, NULL, NULL, __VA_ARGS__, 0, NULL, NULL, NULL)

cl_int ocl_native_command_buffer_record(const ocl_native_command_buffer *native, const ocl_enqueue_args *args)
{
	const ocl_memory_location *first = &args->locations[0];
	const ocl_memory_location *second = &args->locations[1];
	const size_t *region = args->region;

	if (ocl_enqueue_args_has_pitched_buffer(args)) {
		return CL_INVALID_OPERATION;
	}
	switch (args->type) {
		case CL_COMMAND_NDRANGE_KERNEL:
			return RECORD(clCommandNDRangeKernelKHR, args->kernel, args->count, first->origin, region,
				args->local[0] != 0 ? args->local : NULL);
		case CL_COMMAND_COPY_BUFFER:
			return RECORD(
				clCommandCopyBufferKHR, first->mem, second->mem, first->origin[0], second->origin[0], region[0]);
		case CL_COMMAND_COPY_BUFFER_RECT:
			return RECORD(clCommandCopyBufferRectKHR, first->mem, second->mem, first->origin, second->origin, region,
				first->row_pitch, first->slice_pitch, second->row_pitch, second->slice_pitch);
		case CL_COMMAND_FILL_BUFFER:
			return RECORD(clCommandFillBufferKHR, first->mem, args->data, args->data_size, first->origin[0], region[0]);
		case CL_COMMAND_COPY_IMAGE:
			return RECORD(clCommandCopyImageKHR, first->mem, second->mem, first->origin, second->origin, region);
		case CL_COMMAND_FILL_IMAGE:
			return RECORD(clCommandFillImageKHR, first->mem, args->data, first->origin, region);
		case CL_COMMAND_COPY_IMAGE_TO_BUFFER:
			return RECORD(
				clCommandCopyImageToBufferKHR, first->mem, second->mem, first->origin, region, second->origin[0]);
		case CL_COMMAND_COPY_BUFFER_TO_IMAGE:
			return RECORD(
				clCommandCopyBufferToImageKHR, first->mem, second->mem, first->origin[0], second->origin, region);
		default:
			return CL_INVALID_OPERATION;
	}
}

void ocl_native_command_buffer_free(ocl_native_command_buffer *native, bool can_release)
{
	if (native != NULL && can_release) {
		native->clReleaseCommandBufferKHR(native->handle);
	}
	pefree(native, true);
}
