/* Pools of device buffers for arrays. A released buffer joins the pool of the queue that last used it, where command
 * order makes immediate reuse safe. A new buffer therefore has stale data, and must be fully written before any read.
 */

#ifndef OCL_ARRAY_DEVICE_BUFFER_POOL_H
#define OCL_ARRAY_DEVICE_BUFFER_POOL_H

#include "array/device/queue_state.h"

typedef struct ocl_device_buffer {
	ocl_list link; /* in the pool, while idle */
	uint32_t refcount;
	cl_mem native; /* NULL for a buffer of a dry run */
	size_t size;
	ocl_device *device; /* whose allocation counter includes `size` */
	ocl_queue *queue; /* of the last use; an owned reference unless the buffer is idle; NULL between requests */

	struct ocl_undo_log *undo_log; /* of schedule/undo_log.c, or NULL */
	bool wraps_host_memory; /* so it is neither pooled nor counted as allocated */

	/* Valid during one collection of schedule/retention.c */
	uint32_t node_count;
	bool is_marked;
} ocl_device_buffer;

/* Kernels may read one vector past `size` bytes. Throws and returns NULL if the device is out of memory. */
ocl_device_buffer *ocl_device_buffer_allocate(ocl_queue *queue, size_t size);
void ocl_device_buffer_release(ocl_device_buffer *buffer);

/* Creates a buffer over `size` bytes at `data`, which are aligned to OCL_ALIGNMENT and include that much padding. */
ocl_device_buffer *ocl_device_buffer_wrap(ocl_queue *queue, void *data, size_t size);

/* Returns the size of the buffer for `size` bytes. With 16 size classes per power of two, arrays of similar size reuse
 * buffers. */
size_t ocl_round_to_size_class(size_t size);

/* Throws and returns false if `size` exceeds the device's maximum allocation size. */
bool ocl_device_buffer_check_size(const ocl_queue *queue, size_t size);

/* Whether arrays use so much of the device's memory that saving it matters more than speed. */
bool ocl_is_memory_low(const ocl_queue *queue);

/* Frees the oldest idle buffers of one queue until at most `max_idle_bytes` remain. */
void ocl_buffer_pool_trim(ocl_queue_state *queue_state, size_t max_idle_bytes);

/* Calls ocl_buffer_pool_trim() for each of the thread's queues. */
void ocl_buffer_pools_trim(size_t max_idle_bytes);

/* The total size of the thread's buffers that arrays use, and of those that are idle in its pools. */
size_t ocl_buffer_pools_get_used_bytes(void);
size_t ocl_buffer_pools_get_idle_bytes(void);

/* Trims the thread's pools to the size that a worker retains for its next request, and resets their limits. */
void ocl_buffer_pools_end_request(void);

#endif
