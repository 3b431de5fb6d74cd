/* The command buffers of cl_khr_command_buffer, in the revisions from 0.9.6 to 1.x, which have equal signatures. */

#ifndef OCL_RUNTIME_DRIVER_NATIVE_COMMAND_BUFFER_H
#define OCL_RUNTIME_DRIVER_NATIVE_COMMAND_BUFFER_H

#include "runtime/driver/enqueue_args.h"
#include "runtime/driver/loader.h"

typedef struct _cl_command_buffer_khr *cl_command_buffer_khr; /* NOLINT(bugprone-reserved-identifier): Khronos's */
struct _cl_mutable_command_khr; /* NOLINT(bugprone-reserved-identifier) */

#define OCL_COMMAND_TYPES(...) \
	(cl_command_buffer_khr, cl_command_queue, const cl_ulong *, __VA_ARGS__, cl_uint, const cl_uint *, cl_uint *, \
		struct _cl_mutable_command_khr **)

/* In the format of OCL_LOADER_FUNCTIONS. */
#define OCL_COMMAND_BUFFER_FUNCTIONS(X) \
	X(OCL_V1_2, cl_command_buffer_khr, clCreateCommandBufferKHR, \
		(cl_uint, const cl_command_queue *, const cl_ulong *, cl_int *) ) \
	X(OCL_V1_2, cl_int, clFinalizeCommandBufferKHR, (cl_command_buffer_khr)) \
	X(OCL_V1_2, cl_int, clReleaseCommandBufferKHR, (cl_command_buffer_khr)) \
	X(OCL_V1_2, cl_int, clEnqueueCommandBufferKHR, \
		(cl_uint, cl_command_queue *, cl_command_buffer_khr, OCL_EVENT_TYPES)) \
	X(OCL_V1_2, cl_int, clCommandNDRangeKernelKHR, \
		OCL_COMMAND_TYPES(cl_kernel, cl_uint, const size_t *, const size_t *, const size_t *)) \
	X(OCL_V1_2, cl_int, clCommandCopyBufferKHR, OCL_COMMAND_TYPES(cl_mem, cl_mem, size_t, size_t, size_t)) \
	X(OCL_V1_2, cl_int, clCommandCopyBufferRectKHR, \
		OCL_COMMAND_TYPES( \
			cl_mem, cl_mem, const size_t *, const size_t *, const size_t *, size_t, size_t, size_t, size_t)) \
	X(OCL_V1_2, cl_int, clCommandFillBufferKHR, OCL_COMMAND_TYPES(cl_mem, const void *, size_t, size_t, size_t)) \
	X(OCL_V1_2, cl_int, clCommandCopyImageKHR, \
		OCL_COMMAND_TYPES(cl_mem, cl_mem, const size_t *, const size_t *, const size_t *)) \
	X(OCL_V1_2, cl_int, clCommandFillImageKHR, \
		OCL_COMMAND_TYPES(cl_mem, const void *, const size_t *, const size_t *)) \
	X(OCL_V1_2, cl_int, clCommandCopyImageToBufferKHR, \
		OCL_COMMAND_TYPES(cl_mem, cl_mem, const size_t *, const size_t *, size_t)) \
	X(OCL_V1_2, cl_int, clCommandCopyBufferToImageKHR, \
		OCL_COMMAND_TYPES(cl_mem, cl_mem, size_t, const size_t *, const size_t *))

struct ocl_native_command_buffer {
	cl_command_buffer_khr handle;
	OCL_COMMAND_BUFFER_FUNCTIONS(OCL_DECLARE_FUNCTION_POINTER)
};

/* Returns NULL if the device has no known revision of the extension, or if the driver fails.
 * `queue` must have no properties. */
ocl_native_command_buffer *ocl_native_command_buffer_create(
	cl_platform_id platform, cl_device_id device, cl_command_queue queue);

/* Returns CL_INVALID_OPERATION for a command that has no native equivalent. */
cl_int ocl_native_command_buffer_record(const ocl_native_command_buffer *native, const ocl_enqueue_args *args);

/* No-op for NULL. Without `can_release`, the driver is not called. */
void ocl_native_command_buffer_free(ocl_native_command_buffer *native, bool can_release);

#endif
