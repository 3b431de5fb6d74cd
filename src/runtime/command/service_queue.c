#include "runtime/command/service_queue.h"
#include "runtime/driver/driver_wait.h"
#include "runtime/object/driver_guard.h"
#include "runtime/object/exception.h"
#include "util/thread.h"

cl_command_queue ocl_get_service_queue(ocl_context *context)
{
	static ocl_mutex mutex = OCL_MUTEX_INITIALIZER;
	cl_int error = CL_SUCCESS;

	ocl_mutex_lock(&mutex);
	if (context->service_queue == NULL) {
		context->service_queue = clCreateCommandQueue(context->native, context->devices.natives[0], 0, &error);
	}
	ocl_mutex_unlock(&mutex);
	return ocl_check(error) ? context->service_queue : NULL;
}

bool ocl_finish_service_queue(const ocl_context *context, cl_int error)
{
	cl_int finish_error = ocl_driver_finish(context->service_queue);

	return ocl_check(error) && ocl_check(finish_error);
}

cl_mem ocl_allocate_pinned_memory(ocl_context *context, size_t size, char **data)
{
	cl_command_queue queue = ocl_get_service_queue(context);
	cl_int error;

	if (queue == NULL) {
		return NULL;
	}
	cl_mem buffer = clCreateBuffer(context->native, CL_MEM_ALLOC_HOST_PTR, size, NULL, &error);
	if (!ocl_check(error)) {
		return NULL;
	}
	*data = clEnqueueMapBuffer(queue, buffer, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, size, 0, NULL, NULL, &error);
	if (!ocl_check(error)) {
		clReleaseMemObject(buffer);
		return NULL;
	}
	return buffer;
}

void ocl_free_pinned_memory(const ocl_context *context, cl_mem buffer, void *data)
{
	if (buffer != NULL && ocl_can_release(context)) {
		clEnqueueUnmapMemObject(context->service_queue, buffer, data, 0, NULL, NULL);
		clFlush(context->service_queue);
		clReleaseMemObject(buffer);
	}
}
