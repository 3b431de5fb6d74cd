/* Enqueues kernel launches, transfers and fills, and orders each buffer's uses across queues. Every function throws
 * when it returns false. */

#ifndef OCL_ARRAY_DEVICE_LAUNCH_H
#define OCL_ARRAY_DEVICE_LAUNCH_H

#include "array/device/kernel_cache.h"
#include "array/device/buffer_pool.h"
#include "runtime/command/backlog.h"
#include "runtime/command/host_memory.h"

/* PoCL recompiles a kernel for a launch of more than 65535 work-groups */
#define OCL_CPU_MAX_GROUP_COUNT 32768

/* Makes the next command of `queue` wait for all earlier uses of `buffer`. */
bool ocl_device_buffer_order_uses(ocl_device_buffer *buffer, ocl_queue *queue);

/* Makes the next command of `queue` wait for all earlier uses of `buffers`, which may contain NULL. Fails if that
 * command would depend on an unset user event. Counts one launch, for the library call that follows. */
bool ocl_device_buffers_prepare(ocl_queue *queue, ocl_device_buffer *const *buffers, uint32_t count);

/* Calls ocl_device_buffers_prepare() before a library enqueues kernels whose duration depends on the sizes of
 * `buffers`. Blocks if the queue's backlog is full. */
bool ocl_launch_prepare(ocl_queue *queue, ocl_device_buffer *const *buffers, uint32_t count);

/* Blocking copy between `host` and `buffer`, starting at byte `offset` of `buffer`. */
bool ocl_device_buffer_transfer(
	ocl_queue *queue, ocl_device_buffer *buffer, size_t offset, const ocl_span *host, bool is_read);

/* The kernel's arguments are the `params` struct, followed by a pointer for each of `buffers`. */
typedef struct {
	const void *params;
	size_t params_size;
	ocl_device_buffer *const *buffers;
	uint32_t buffer_count;
	size_t group_count;
	zend_ulong size_hash; /* of the sizes that determine the duration, from ocl_workload_add_size() */
	size_t local_size; /* in bytes, of a last argument in local memory; 0 without one */
} ocl_kernel_launch;

bool ocl_launch_kernel(ocl_queue *queue, ocl_cached_kernel *cached_kernel, const ocl_kernel_launch *launch);

/* Sets `event` to an event that completes after all commands enqueued on `queue` so far. */
bool ocl_enqueue_marker(ocl_queue *queue, zval *event);

/* Fills `size` bytes at byte `offset` with zeros. */
bool ocl_device_buffer_clear(ocl_queue *queue, ocl_device_buffer *buffer, size_t offset, size_t size);

#endif
