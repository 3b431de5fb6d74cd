/* The entry points that an ICD loader may lack. They are resolved at run time, so that the module loads with any loader
 * of OpenCL 1.2 or later. */

#ifndef OCL_RUNTIME_DRIVER_LOADER_H
#define OCL_RUNTIME_DRIVER_LOADER_H

#include "runtime/driver/version.h"
#include "util/base.h"

#define OCL_EVENT_TYPES cl_uint, const cl_event *, cl_event *

/* (version, return type, name, parameter types). Those of OpenCL 1.2 belong to cl_khr_gl_sharing. */
#define OCL_LOADER_FUNCTIONS(X) \
	X(OCL_V1_2, cl_mem, clCreateFromGLBuffer, (cl_context, cl_mem_flags, cl_uint, cl_int *) ) \
	X(OCL_V1_2, cl_mem, clCreateFromGLRenderbuffer, (cl_context, cl_mem_flags, cl_uint, cl_int *) ) \
	X(OCL_V1_2, cl_mem, clCreateFromGLTexture, (cl_context, cl_mem_flags, cl_uint, cl_int, cl_uint, cl_int *) ) \
	X(OCL_V1_2, cl_int, clEnqueueAcquireGLObjects, (cl_command_queue, cl_uint, const cl_mem *, OCL_EVENT_TYPES)) \
	X(OCL_V1_2, cl_int, clEnqueueReleaseGLObjects, (cl_command_queue, cl_uint, const cl_mem *, OCL_EVENT_TYPES)) \
	X(OCL_V1_2, cl_int, clGetGLObjectInfo, (cl_mem, cl_uint *, cl_uint *) ) \
	X(OCL_V1_2, cl_int, clGetGLTextureInfo, (cl_mem, cl_uint, size_t, void *, size_t *) ) \
	X(OCL_V2_0, cl_command_queue, clCreateCommandQueueWithProperties, \
		(cl_context, cl_device_id, const cl_ulong *, cl_int *) ) \
	X(OCL_V2_0, cl_mem, clCreatePipe, (cl_context, cl_mem_flags, cl_uint, cl_uint, const intptr_t *, cl_int *) ) \
	X(OCL_V2_0, cl_sampler, clCreateSamplerWithProperties, (cl_context, const cl_ulong *, cl_int *) ) \
	X(OCL_V2_0, cl_int, clEnqueueSVMMap, (cl_command_queue, cl_bool, cl_map_flags, void *, size_t, OCL_EVENT_TYPES)) \
	X(OCL_V2_0, cl_int, clEnqueueSVMMemFill, \
		(cl_command_queue, void *, const void *, size_t, size_t, OCL_EVENT_TYPES)) \
	X(OCL_V2_0, cl_int, clEnqueueSVMMemcpy, \
		(cl_command_queue, cl_bool, void *, const void *, size_t, OCL_EVENT_TYPES)) \
	X(OCL_V2_0, cl_int, clEnqueueSVMUnmap, (cl_command_queue, void *, OCL_EVENT_TYPES)) \
	X(OCL_V2_0, cl_int, clGetPipeInfo, (cl_mem, cl_uint, size_t, void *, size_t *) ) \
	X(OCL_V2_0, void *, clSVMAlloc, (cl_context, cl_svm_mem_flags, size_t, cl_uint)) \
	X(OCL_V2_0, void, clSVMFree, (cl_context, void *) ) \
	X(OCL_V2_0, cl_int, clSetKernelArgSVMPointer, (cl_kernel, cl_uint, const void *) ) \
	X(OCL_V2_0, cl_int, clSetKernelExecInfo, (cl_kernel, cl_uint, size_t, const void *) ) \
	X(OCL_V2_1, cl_program, clCreateProgramWithIL, (cl_context, const void *, size_t, cl_int *) ) \
	X(OCL_V2_1, cl_int, clEnqueueSVMMigrateMem, \
		(cl_command_queue, cl_uint, const void **, const size_t *, cl_mem_migration_flags, OCL_EVENT_TYPES)) \
	X(OCL_V2_1, cl_int, clGetDeviceAndHostTimer, (cl_device_id, cl_ulong *, cl_ulong *) ) \
	X(OCL_V2_1, cl_int, clGetHostTimer, (cl_device_id, cl_ulong *) ) \
	X(OCL_V2_1, cl_int, clGetKernelSubGroupInfo, \
		(cl_kernel, cl_device_id, cl_uint, size_t, const void *, size_t, void *, size_t *) ) \
	X(OCL_V2_1, cl_int, clSetDefaultDeviceCommandQueue, (cl_context, cl_device_id, cl_command_queue)) \
	X(OCL_V2_2, cl_int, clSetProgramSpecializationConstant, (cl_program, cl_uint, size_t, const void *) ) \
	X(OCL_V3_1, cl_int, clGetKernelSuggestedLocalWorkSize, \
		(cl_command_queue, cl_kernel, cl_uint, const size_t *, const size_t *, size_t *) )

/* NOLINTNEXTLINE(bugprone-macro-parentheses): a declarator */
#define OCL_DECLARE_FUNCTION_POINTER(version, type, name, parameters) type(CL_API_CALL *name) parameters;

typedef struct {
	OCL_LOADER_FUNCTIONS(OCL_DECLARE_FUNCTION_POINTER)
} ocl_loader_functions;

/* A function is NULL if the loader lacks it. Call ocl_require_version() first. */
extern ocl_loader_functions ocl_loader;

/* Call at module startup. It starts no driver. */
void ocl_loader_resolve_functions(void);

/* Returns whether the loader has all the functions that are listed with exactly `version`. */
bool ocl_loader_has_functions(ocl_version version);

#endif
