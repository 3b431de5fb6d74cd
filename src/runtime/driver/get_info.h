/* One entry point for the clGet*Info() functions. */

#ifndef OCL_RUNTIME_DRIVER_GET_INFO_H
#define OCL_RUNTIME_DRIVER_GET_INFO_H

#include "util/base.h"

typedef enum {
	OCL_TARGET_PLATFORM,
	OCL_TARGET_DEVICE,
	OCL_TARGET_CONTEXT,
	OCL_TARGET_QUEUE,
	OCL_TARGET_MEM,
	OCL_TARGET_IMAGE,
	OCL_TARGET_PIPE,
	OCL_TARGET_SAMPLER,
	OCL_TARGET_PROGRAM,
	OCL_TARGET_BUILD,
	OCL_TARGET_KERNEL,
	OCL_TARGET_ARGUMENT,
	OCL_TARGET_WORK_GROUP,
	OCL_TARGET_SUB_GROUP,
	OCL_TARGET_EVENT,
	OCL_TARGET_PROFILING,
	OCL_TARGET_COMMAND_BUFFER,
	OCL_TARGET_GL_CONTEXT,
	OCL_TARGET_GL_OBJECT,
	OCL_TARGET_GL_TEXTURE,
} ocl_info_target;

typedef struct {
	ocl_info_target target;
	void *native;
	cl_device_id device; /* for OCL_TARGET_BUILD and OCL_TARGET_WORK_GROUP */
	cl_uint index; /* for OCL_TARGET_ARGUMENT */
} ocl_info_subject;

/* The number of zero bytes after a query result, so that a truncated result reads as zeros. */
#define OCL_INFO_PADDING 128

cl_int ocl_driver_get_info(ocl_info_subject subject, cl_uint name, size_t size, void *data, size_t *required_size);

/* Sets `*bytes` to a new persistent string followed by OCL_INFO_PADDING zeros. The string is empty on failure. */
cl_int ocl_driver_get_info_bytes(ocl_info_subject subject, cl_uint name, zend_string **bytes);

/* Returns the binary of a program for one device as a new persistent string, or NULL. */
zend_string *ocl_driver_get_binary(cl_program program);

#endif
