#include "runtime/driver/error_code.h"

typedef struct {
	cl_int code;
	const char *name;
	const char *cause;
} error_entry;

#define CODE(constant) constant, #constant

static const error_entry errors[] = {
	{CODE(CL_DEVICE_NOT_FOUND), "no matching device was found"},
	{CODE(CL_DEVICE_NOT_AVAILABLE), "the device is currently unavailable"},
	{CODE(CL_COMPILER_NOT_AVAILABLE), "the device has no compiler"},
	{CODE(CL_MEM_OBJECT_ALLOCATION_FAILURE), "the device is out of memory"},
	{CODE(CL_OUT_OF_RESOURCES), "the device ran out of resources, or a kernel faulted"},
	{CODE(CL_OUT_OF_HOST_MEMORY), "the driver is out of host memory"},
	{CODE(CL_PROFILING_INFO_NOT_AVAILABLE),
		"timestamps exist only for completed commands of a queue with CL_QUEUE_PROFILING_ENABLE"},
	{CODE(CL_MEM_COPY_OVERLAP), "the source and the destination overlap"},
	{CODE(CL_IMAGE_FORMAT_MISMATCH), "the images have different formats"},
	{CODE(CL_IMAGE_FORMAT_NOT_SUPPORTED),
		"the device does not support this image format; see cl_get_supported_image_formats()"},
	{CODE(CL_BUILD_PROGRAM_FAILURE), "the program did not build"},
	{CODE(CL_MAP_FAILURE), "the memory could not be mapped"},
	{CODE(CL_MISALIGNED_SUB_BUFFER_OFFSET), "the offset is not aligned to CL_DEVICE_MEM_BASE_ADDR_ALIGN"},
	{CODE(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST), "an awaited event failed"},
	{CODE(CL_COMPILE_PROGRAM_FAILURE), "the program did not compile"},
	{CODE(CL_LINKER_NOT_AVAILABLE), "the device has no linker"},
	{CODE(CL_LINK_PROGRAM_FAILURE), "the programs did not link"},
	{CODE(CL_DEVICE_PARTITION_FAILED), "the device does not support this partition"},
	{CODE(CL_KERNEL_ARG_INFO_NOT_AVAILABLE), "the driver has no information on this kernel's arguments"},
	{CODE(CL_INVALID_VALUE), "the driver rejected the value of an argument"},
	{CODE(CL_INVALID_DEVICE_TYPE), "the device type is unknown"},
	{CODE(CL_INVALID_PLATFORM), "the platform is not valid"},
	{CODE(CL_INVALID_DEVICE), "the device is not valid for this call"},
	{CODE(CL_INVALID_CONTEXT), "the context is not valid"},
	{CODE(CL_INVALID_QUEUE_PROPERTIES), "the device does not support these queue properties"},
	{CODE(CL_INVALID_COMMAND_QUEUE), "the queue is not valid, which can follow a kernel's fault"},
	{CODE(CL_INVALID_HOST_PTR), "the host memory is incompatible with the flags"},
	{CODE(CL_INVALID_MEM_OBJECT), "the memory object is not valid for this call"},
	{CODE(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR), "the image format is not valid"},
	{CODE(CL_INVALID_IMAGE_SIZE), "the image size exceeds the device's limit"},
	{CODE(CL_INVALID_SAMPLER), "the sampler is not valid"},
	{CODE(CL_INVALID_BINARY), "the binary is incompatible with this device or driver"},
	{CODE(CL_INVALID_BUILD_OPTIONS), "the compiler rejected the options"},
	{CODE(CL_INVALID_PROGRAM), "the program is not valid for this call"},
	{CODE(CL_INVALID_PROGRAM_EXECUTABLE), "the program has not been built for the device"},
	{CODE(CL_INVALID_KERNEL_NAME), "the program has no such kernel"},
	{CODE(CL_INVALID_KERNEL_DEFINITION), "the kernel's parameters differ between devices"},
	{CODE(CL_INVALID_KERNEL), "the kernel is not valid"},
	{CODE(CL_INVALID_ARG_INDEX), "the kernel has no such argument"},
	{CODE(CL_INVALID_ARG_VALUE), "the value is not valid for the kernel's parameter"},
	{CODE(CL_INVALID_ARG_SIZE), "the value's size does not match the kernel's parameter"},
	{CODE(CL_INVALID_KERNEL_ARGS), "an argument of the kernel is not set"},
	{CODE(CL_INVALID_WORK_DIMENSION), "the device does not support this number of dimensions"},
	{CODE(CL_INVALID_WORK_GROUP_SIZE), "the local size is not valid for the kernel"},
	{CODE(CL_INVALID_WORK_ITEM_SIZE), "the local size exceeds CL_DEVICE_MAX_WORK_ITEM_SIZES"},
	{CODE(CL_INVALID_GLOBAL_OFFSET), "the global offset is too large for the device"},
	{CODE(CL_INVALID_EVENT_WAIT_LIST), "the wait list is not valid"},
	{CODE(CL_INVALID_EVENT), "the event is not valid for this call"},
	{CODE(CL_INVALID_OPERATION), "the device or the object's state does not allow this"},
	{CODE(CL_INVALID_GL_OBJECT), "the OpenGL object is not valid"},
	{CODE(CL_INVALID_BUFFER_SIZE), "the size exceeds the device's maximum allocation size"},
	{CODE(CL_INVALID_MIP_LEVEL), "the mip level is not valid"},
	{CODE(CL_INVALID_GLOBAL_WORK_SIZE), "the global size is too large for the device"},
	{CODE(CL_INVALID_PROPERTY), "the driver rejected a property"},
	{CODE(CL_INVALID_IMAGE_DESCRIPTOR), "the driver rejected the image descriptor"},
	{CODE(CL_INVALID_COMPILER_OPTIONS), "the compiler rejected the options"},
	{CODE(CL_INVALID_LINKER_OPTIONS), "the linker rejected the options"},
	{CODE(CL_INVALID_DEVICE_PARTITION_COUNT), "the device has too few compute units for these sub-devices"},
	{CODE(CL_INVALID_PIPE_SIZE), "the pipe size exceeds the device's limit"},
	{CODE(CL_INVALID_DEVICE_QUEUE), "the queue is not an on-device queue"},
	{CODE(CL_INVALID_SPEC_ID), "the program has no specialization constant with this ID"},
	{CODE(CL_MAX_SIZE_RESTRICTION_EXCEEDED), "the memory size exceeds the limit of the kernel's parameter"},
	{CODE(CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR), "the device cannot share objects with this OpenGL context"},
	{CODE(CL_INVALID_COMMAND_BUFFER_KHR), "the command buffer is not valid"},
	{CODE(CL_INVALID_SYNC_POINT_WAIT_LIST_KHR), "the list of sync points is not valid"},
	{CODE(CL_INCOMPATIBLE_COMMAND_QUEUE_KHR), "the queue is incompatible with the command buffer"},
};

static const error_entry *find_error(cl_int code)
{
	static const error_entry unknown = {0, NULL, "the driver returned a vendor-specific error code"};

	for (size_t i = 0; i < OCL_COUNT(errors); i++) {
		if (errors[i].code == code) {
			return &errors[i];
		}
	}
	return &unknown;
}

const char *ocl_error_get_name(cl_int code)
{
	return find_error(code)->name;
}

const char *ocl_error_get_cause(cl_int code)
{
	return find_error(code)->cause;
}
