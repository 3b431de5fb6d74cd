/* Imitates the quirks of NVIDIA's driver, each in a more severe form, on machines without that driver. */

#include "icd.h"

#include <pthread.h>
#include <unistd.h>

static cl_icd_dispatch next;

/* Replaces every clEnqueue*BufferRect() call */
static cl_int reject_buffer_rect(void)
{
	return CL_INVALID_VALUE;
}

/* The platform name enables the extension's workarounds for NVIDIA's driver. */
static cl_int get_platform_info(cl_platform_id platform, cl_uint name, size_t size, void *value, size_t *size_ret)
{
	static const char platform_name[] = "NVIDIA CUDA";

	return name == CL_PLATFORM_NAME ? return_info(platform_name, sizeof(platform_name), size, value, size_ret)
									: next.clGetPlatformInfo(platform, name, size, value, size_ret);
}

static cl_int get_program_info(cl_program program, cl_uint name, size_t size, void *value, size_t *size_ret)
{
	size_t count = 1;

	if (name == CL_PROGRAM_KERNEL_NAMES
		&& next.clGetProgramInfo(program, CL_PROGRAM_NUM_KERNELS, sizeof(count), &count, NULL) == CL_SUCCESS
		&& count == 0) {
		abort();
	}
	return next.clGetProgramInfo(program, name, size, value, size_ret);
}

static cl_int migrate_mem_objects(cl_command_queue queue, cl_uint count, const cl_mem *objects,
	cl_mem_migration_flags flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
	if (count > 1) {
		abort();
	}
	return next.clEnqueueMigrateMemObjects(queue, count, objects, flags, wait_count, wait_list, event);
}

/* NVIDIA's driver copies a small source at enqueue time. */
static cl_int write_buffer(cl_command_queue queue, cl_mem buffer, cl_bool is_blocking, size_t offset, size_t size,
	const void *data, cl_uint count, const cl_event *wait_list, cl_event *event)
{
	static char copies[1 << 20];
	static size_t used;

	if (size <= 256 && used + size <= sizeof(copies)) {
		data = memcpy(copies + used, data, size);
		used += size;
	}
	return next.clEnqueueWriteBuffer(queue, buffer, is_blocking, offset, size, data, count, wait_list, event);
}

/* Setting any other value on an argument that was an SVM pointer leaves the argument unset. */
static struct {
	cl_kernel kernel;
	cl_uint index;
	bool is_unset;
} svm_argument;

static cl_int set_svm_argument(cl_kernel kernel, cl_uint index, const void *pointer)
{
	svm_argument = (typeof(svm_argument)){kernel, index, false};
	return next.clSetKernelArgSVMPointer(kernel, index, pointer);
}

static cl_int set_argument(cl_kernel kernel, cl_uint index, size_t size, const void *value)
{
	svm_argument.is_unset |= kernel == svm_argument.kernel && index == svm_argument.index;
	return next.clSetKernelArg(kernel, index, size, value);
}

static cl_int enqueue_kernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset,
	const size_t *global, const size_t *local, cl_uint count, const cl_event *wait_list, cl_event *event)
{
	return kernel == svm_argument.kernel && svm_argument.is_unset
		? CL_INVALID_KERNEL_ARGS
		: next.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, count, wait_list, event);
}

/* A kernel without parameters fails to build with -cl-kernel-arg-info. */
static cl_program failed_program;

static cl_int build_program(cl_program program, cl_uint count, const cl_device_id *devices, const char *options,
	void (*notify)(cl_program, void *), void *data)
{
	char source[256] = "";

	next.clGetProgramInfo(program, CL_PROGRAM_SOURCE, sizeof(source), source, NULL);
	bool fails = strstr(source, "()") != NULL && options != NULL && strstr(options, "-cl-kernel-arg-info") != NULL;
	failed_program = fails ? program : NULL;
	return fails ? CL_BUILD_PROGRAM_FAILURE : next.clBuildProgram(program, count, devices, options, notify, data);
}

static cl_int get_build_info(
	cl_program program, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret)
{
	static const char log[] = "ptxas application ptx input, line 143; fatal   : Parsing error near '}': syntax error";

	return program == failed_program && name == CL_PROGRAM_BUILD_LOG
		? return_info(log, sizeof(log), size, value, size_ret)
		: next.clGetProgramBuildInfo(program, device, name, size, value, size_ret);
}

/* NVIDIA's driver frees sub-buffers on its own thread, and crashes if a newer sub-buffer overlaps the freed one. */
static struct {
	cl_mem buffer;
	cl_buffer_region region;
} sub_buffers[1 << 16];
static size_t sub_buffer_count;

static void CL_CALLBACK on_sub_buffer_destroyed(cl_mem sub_buffer, void *number)
{
	size_t index = (size_t) number;

	for (size_t i = index + 1; i < sub_buffer_count; i++) {
		if (sub_buffers[i].buffer == sub_buffers[index].buffer
			&& sub_buffers[i].region.origin < sub_buffers[index].region.origin + sub_buffers[index].region.size
			&& sub_buffers[index].region.origin < sub_buffers[i].region.origin + sub_buffers[i].region.size) {
			abort();
		}
	}
	sub_buffers[index].buffer = NULL;
}

static cl_mem create_sub_buffer(
	cl_mem buffer, cl_mem_flags flags, cl_buffer_create_type type, const void *region, cl_int *error)
{
	cl_mem sub_buffer = next.clCreateSubBuffer(buffer, flags, type, region, error);

	if (sub_buffer != NULL && sub_buffer_count < sizeof(sub_buffers) / sizeof(*sub_buffers)) {
		sub_buffers[sub_buffer_count] = (typeof(*sub_buffers)){buffer, *(const cl_buffer_region *) region};
		next.clSetMemObjectDestructorCallback(sub_buffer, on_sub_buffer_destroyed, (void *) sub_buffer_count++);
	}
	return sub_buffer;
}

static void *release_after_delay(void *sub_buffer)
{
	usleep(200);
	next.clReleaseMemObject(sub_buffer);
	return NULL;
}

static cl_int release_memory(cl_mem memory)
{
	cl_mem buffer = NULL;
	pthread_t thread;

	next.clGetMemObjectInfo(memory, CL_MEM_ASSOCIATED_MEMOBJECT, sizeof(cl_mem), &buffer, NULL);
	if (buffer == NULL || pthread_create(&thread, NULL, release_after_delay, memory) != 0) {
		return next.clReleaseMemObject(memory);
	}
	pthread_detach(thread);
	return CL_SUCCESS;
}

void nvidia_install(cl_icd_dispatch *table, size_t size)
{
	memcpy(&next, table, size);
	table->clEnqueueReadBufferRect = (void *) reject_buffer_rect;
	table->clEnqueueWriteBufferRect = (void *) reject_buffer_rect;
	table->clEnqueueCopyBufferRect = (void *) reject_buffer_rect;
	table->clGetPlatformInfo = get_platform_info;
	table->clGetProgramInfo = get_program_info;
	table->clEnqueueMigrateMemObjects = migrate_mem_objects;
	table->clReleaseMemObject = release_memory;
	table->clCreateSubBuffer = create_sub_buffer;
	table->clEnqueueWriteBuffer = write_buffer;
	table->clSetKernelArg = set_argument;
	table->clEnqueueNDRangeKernel = enqueue_kernel;
	table->clBuildProgram = build_program;
	table->clGetProgramBuildInfo = get_build_info;
	if (next.clSetKernelArgSVMPointer != NULL) {
		table->clSetKernelArgSVMPointer = set_svm_argument;
	}
}
