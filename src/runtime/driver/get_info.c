#include "runtime/driver/get_info.h"
#include "runtime/driver/loader.h"

cl_int ocl_driver_get_info(ocl_info_subject subject, cl_uint name, size_t size, void *data, size_t *required_size)
{
	void *native = subject.native;

	switch (subject.target) {
		case OCL_TARGET_PLATFORM:
			return clGetPlatformInfo(native, name, size, data, required_size);
		case OCL_TARGET_DEVICE:
			return clGetDeviceInfo(native, name, size, data, required_size);
		case OCL_TARGET_CONTEXT:
			return clGetContextInfo(native, name, size, data, required_size);
		case OCL_TARGET_QUEUE:
			return clGetCommandQueueInfo(native, name, size, data, required_size);
		case OCL_TARGET_MEM:
			return clGetMemObjectInfo(native, name, size, data, required_size);
		case OCL_TARGET_IMAGE:
			return clGetImageInfo(native, name, size, data, required_size);
		case OCL_TARGET_PIPE:
			return ocl_loader.clGetPipeInfo(native, name, size, data, required_size);
		case OCL_TARGET_SAMPLER:
			return clGetSamplerInfo(native, name, size, data, required_size);
		case OCL_TARGET_PROGRAM:
			return clGetProgramInfo(native, name, size, data, required_size);
		case OCL_TARGET_BUILD:
			return clGetProgramBuildInfo(native, subject.device, name, size, data, required_size);
		case OCL_TARGET_KERNEL:
			return clGetKernelInfo(native, name, size, data, required_size);
		case OCL_TARGET_ARGUMENT:
			return clGetKernelArgInfo(native, subject.index, name, size, data, required_size);
		case OCL_TARGET_WORK_GROUP:
			return clGetKernelWorkGroupInfo(native, subject.device, name, size, data, required_size);
		case OCL_TARGET_EVENT:
			return clGetEventInfo(native, name, size, data, required_size);
		case OCL_TARGET_PROFILING:
			return clGetEventProfilingInfo(native, name, size, data, required_size);
		case OCL_TARGET_GL_TEXTURE:
			return ocl_loader.clGetGLTextureInfo(native, name, size, data, required_size);
		default:
			return CL_INVALID_VALUE;
	}
}

/* NVIDIA's driver crashes on CL_PROGRAM_KERNEL_NAMES for a program without kernels. */
static cl_int get_info_size(ocl_info_subject subject, cl_uint name, size_t *size)
{
	size_t kernel_count = 1;
	cl_int error = subject.target == OCL_TARGET_PROGRAM && name == CL_PROGRAM_KERNEL_NAMES
		? ocl_driver_get_info(subject, CL_PROGRAM_NUM_KERNELS, sizeof(kernel_count), &kernel_count, NULL)
		: CL_SUCCESS;

	return error != CL_SUCCESS || kernel_count == 0 ? error : ocl_driver_get_info(subject, name, 0, NULL, size);
}

cl_int ocl_driver_get_info_bytes(ocl_info_subject subject, cl_uint name, zend_string **bytes)
{
	size_t size = 0;
	cl_int error = subject.native != NULL ? get_info_size(subject, name, &size) : CL_INVALID_PROGRAM;

	size = error == CL_SUCCESS ? size : 0;
	*bytes = zend_string_alloc(size + OCL_INFO_PADDING, true);
	memset(ZSTR_VAL(*bytes), 0, size + OCL_INFO_PADDING);
	if (size > 0) {
		error = ocl_driver_get_info(subject, name, size, ZSTR_VAL(*bytes), NULL);
	}
	ZSTR_LEN(*bytes) = error == CL_SUCCESS ? size : 0;
	return error;
}

zend_string *ocl_driver_get_binary(cl_program program)
{
	size_t size = 0;

	if (clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof(size), &size, NULL) != CL_SUCCESS || size == 0) {
		return NULL;
	}

	zend_string *binary = zend_string_alloc(size, true);
	char *data = memset(ZSTR_VAL(binary), 0, size + 1);
	if (clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof(data), &data, NULL) != CL_SUCCESS) {
		zend_string_release(binary);
		return NULL;
	}
	return binary;
}
