/* The array engine's state for one queue: device capabilities, kernel cache and buffer pool. The state lives as long as
 * the queue and belongs to one thread, so it needs no lock. */

#ifndef OCL_ARRAY_DEVICE_QUEUE_STATE_H
#define OCL_ARRAY_DEVICE_QUEUE_STATE_H

#include "array/device/capabilities.h"

#define OCL_EVICTION_HISTORY_LENGTH 256

typedef struct ocl_queue_state {
	ocl_device_capabilities capabilities; /* first, for ocl_get_capabilities() */
	ocl_list link; /* in OCL_ARRAY_G(queue_states) */

	bool blas_has_failed; /* with an error that a retry would repeat */

	struct ocl_fft_plan_cache *fft_plans; /* of backend/fft, which frees it; NULL before the first transform */

	bool retargeting_has_failed; /* see ptx_retarget.h */
	HashTable kernels;
	ocl_list kernels_by_use; /* least recently used first */
	ocl_list idle_buffers; /* least recently released first */
	size_t idle_bytes;
	uint32_t idle_count;
	size_t extra_idle_bytes; /* added to the idle limit because evicted sizes were requested again */
	size_t evicted_sizes[OCL_EVICTION_HISTORY_LENGTH]; /* a ring buffer; 0 for none */
	size_t eviction_count;
} ocl_queue_state;

/* Unlike the `is_cpu` capability, also true for a CPU device that runs the GPU kernels. */
static inline bool ocl_is_cpu_device(const ocl_device *device)
{
	return (device->type & (CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_GPU)) == CL_DEVICE_TYPE_CPU;
}

/* Returns NULL unless `queue` has passed ocl_prepare_queue(). */
static zend_always_inline ocl_queue_state *ocl_get_queue_state(const ocl_queue *queue)
{
	return queue->object.user_data;
}

/* Returns the counter of array buffer bytes on `device`, in use or idle, across all threads. One of the device's queues
 * must have passed ocl_prepare_queue(). */
static inline _Atomic size_t *ocl_get_allocated_bytes(const ocl_device *device)
{
	return device->object.user_data;
}

#endif
