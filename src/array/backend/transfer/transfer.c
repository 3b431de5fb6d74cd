#include "array/graph/primitives/transfer.h"
#include "array/device/launch.h"
#include "array/graph/materialize.h"
#include "array/graph/bounds_check.h"
#include "runtime/command/allocation.h"
#include "runtime/command/deadline.h"
#include "util/clock.h"

static bool transfer_range(const ocl_node *node, size_t offset, const ocl_span *host, bool is_read)
{
	return node != NULL
		&& ocl_device_buffer_transfer(
			node->queue, node->buffer, node->layout.offset * ocl_dtype_get_size(node->type) + offset, host, is_read);
}

bool ocl_node_read_range(ocl_node *node, size_t offset, size_t size, void *destination)
{
	return ocl_node_verify_bounds(node)
		&& transfer_range(node, offset, &(ocl_span){.data = destination, .size = size}, true);
}

bool ocl_node_write_range(const ocl_node *node, size_t offset, size_t size, const void *source)
{
	return transfer_range(node, offset, &(ocl_span){.data = (char *) source, .size = size}, false);
}

ocl_node *ocl_node_allocate_with_retry(ocl_dtype type, const ocl_shape *shape, ocl_queue *queue)
{
	if (!ocl_collect_retained_memory_if_needed(ocl_shape_get_element_count(shape) * ocl_dtype_get_size(type))) {
		return NULL;
	}

	ocl_node *node = ocl_node_allocate(type, shape, queue);

	return node == NULL && ocl_allocation_recover() ? ocl_node_allocate(type, shape, queue) : node;
}

bool ocl_transfer_check_timeout(void)
{
	return ocl_deadline_check(ocl_get_monotonic_time());
}
