#include "array/graph/primitives/host_access.h"
#include "array/device/buffer_pool.h"
#include "array/graph/primitives/transfer.h"
#include "runtime/command/service_queue.h"
#include "runtime/object/exception.h"

/* Mapping takes three round trips to the driver's threads, where a chunk takes one */
#define MIN_MAPPED_BYTES ((size_t) 512 << 10)

bool ocl_should_map(const ocl_queue *queue, size_t size)
{
	return ocl_get_capabilities(queue)->is_cpu && size >= MIN_MAPPED_BYTES;
}

char *ocl_node_map(ocl_node *node, bool is_write)
{
	char byte;
	cl_int error;
	/* A blocking read waits for the buffer's earlier uses, under the script's time limit */
	cl_command_queue queue =
		ocl_node_read_range(node, 0, 0, &byte) ? ocl_get_service_queue(node->queue->context) : NULL;

	if (queue == NULL) {
		return NULL;
	}

	char *data = clEnqueueMapBuffer(queue, node->buffer->native, CL_TRUE,
		is_write ? CL_MAP_WRITE_INVALIDATE_REGION : CL_MAP_READ, node->layout.offset * ocl_dtype_get_size(node->type),
		ocl_node_get_byte_size(node), 0, NULL, NULL, &error);
	return ocl_check(error) ? data : NULL;
}

bool ocl_node_unmap(const ocl_node *node, char *data)
{
	ocl_context *context = node->queue->context;

	return ocl_finish_service_queue(
		context, clEnqueueUnmapMemObject(ocl_get_service_queue(context), node->buffer->native, data, 0, NULL, NULL));
}
