/* Pipe creation. */

#include "runtime/command/allocation.h"
#include "runtime/object/validate.h"
#include "runtime/object/exception.h"
#include "runtime/object/resource.h"
#include "runtime/object/device.h"
#include "runtime/driver/loader.h"
#include "binding/mem_object.h"

static ocl_mem *create_pipe(ocl_context *context, cl_mem_flags flags, size_t packet_size, size_t max_packets)
{
	cl_ulong max_packet_size = ocl_context_query_limit(context, CL_DEVICE_PIPE_MAX_PACKET_SIZE);
	size_t size = ocl_multiply_add(packet_size, max_packets, 0);
	cl_int error;

	if (max_packet_size == 0) {
		ocl_throw(CL_INVALID_OPERATION, "the device has no pipes");
		return NULL;
	}
	/* Drivers compute a pipe's size in 32 bits */
	if (packet_size > max_packet_size || size > INT32_MAX) {
		ocl_throw(CL_INVALID_PIPE_SIZE, "a packet has at most %" PRIu64 " bytes on this device, and a pipe at most %d",
			max_packet_size, INT32_MAX);
		return NULL;
	}
	cl_mem native = ocl_loader.clCreatePipe(context->native, flags, packet_size, max_packets, NULL, &error);
	return ocl_mem_create(native, error, context, CL_MEM_OBJECT_PIPE, &(ocl_mem_source){.flags = flags}, size);
}

static ZEND_NAMED_FUNCTION(handle_create_pipe)
{
	zval *context_value;
	zend_long flags;
	zend_long packet_size;
	zend_long max_packets;
	zval *errcode = NULL;
	ocl_mem *pipe = NULL;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zlll|z", &context_value, &flags, &packet_size, &max_packets, &errcode)
		== FAILURE) {
		RETURN_THROWS();
	}
	ocl_context *context = ocl_handle_fetch(context_value, OCL_CONTEXT, 1);
	if (context != NULL && ocl_check_mem_flags(flags, CL_MEM_READ_WRITE | CL_MEM_HOST_NO_ACCESS, 2)
		&& ocl_check_minimum(packet_size, 1, 3) && ocl_check_minimum(max_packets, 1, 4)
		&& ocl_require_version(context, OCL_V2_0)) {
		pipe = create_pipe(context, flags, packet_size, max_packets);
	}
	ocl_handle_return_created(return_value, pipe, errcode);
}

OCL_ALLOCATING(PHP_FUNCTION(cl_create_pipe), handle_create_pipe)
