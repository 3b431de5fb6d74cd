#include "array/globals.h"
#include "array/device/buffer_pool.h"
#include "array/device/dry_run.h"
#include "runtime/command/allocation.h"
#include "runtime/command/backlog.h"
#include "runtime/command/service_queue.h"
#include "runtime/object/exception.h"
#include "util/heap.h"
#include "runtime/object/deferred_release.h"
#include "runtime/driver/quirk.h"
#include "runtime/object/driver_guard.h"
#include "runtime/command/host_memory.h"
#include "util/huge_pages.h"

#define MAX_IDLE_BUFFERS 256
#define IDLE_MEMORY_DIVISOR 8 /* a pool keeps at most 1/8 of the device's memory */
#define MIN_SIZE_GRANULARITY 1024
#define MIN_HUGE_PAGE_BUFFER_BYTES ((size_t) 4 << 20)

/* A queue's idle memory may reach the larger of these: the thread's peak use in this request, or a fixed minimum, which
 * is also what a worker keeps for its next request. A loop over several sizes can need more than its peak, so the limit
 * grows, by at most a multiple of the peak, whenever a recently evicted size is needed again. */
#define MIN_IDLE_LIMIT ((size_t) 64 << 20)
#define MAX_LIMIT_GROWTH 8

ZEND_TLS size_t used_bytes, peak_used_bytes;

static void free_buffer(ocl_device_buffer *buffer)
{
	if (buffer->device->platform->quirks & OCL_QUIRK_SYNCHRONIZES_ON_FREE) {
		ocl_release_deferred((ocl_deferred_release){.mem = buffer->native, .size = buffer->size});
	} else if (ocl_can_release(buffer->device)) {
		clReleaseMemObject(buffer->native);
	}
	*ocl_get_allocated_bytes(buffer->device) -= buffer->wraps_host_memory ? 0 : buffer->size;
	pefree(buffer, true);
}

static size_t free_oldest_buffer(ocl_queue_state *queue_state)
{
	ocl_device_buffer *oldest = OCL_CONTAINER(ocl_list_shift(&queue_state->idle_buffers), ocl_device_buffer, link);
	size_t size = oldest->size;

	queue_state->idle_bytes -= size;
	queue_state->idle_count--;
	free_buffer(oldest);
	return size;
}

void ocl_buffer_pool_trim(ocl_queue_state *queue_state, size_t max_idle_bytes)
{
	while (queue_state->idle_bytes > max_idle_bytes) {
		free_oldest_buffer(queue_state);
	}
}

void ocl_buffer_pools_trim(size_t max_idle_bytes)
{
	OCL_LIST_FOREACH (link, &OCL_ARRAY_G(queue_states)) {
		ocl_buffer_pool_trim(OCL_CONTAINER(link, ocl_queue_state, link), max_idle_bytes);
	}
}

bool ocl_is_memory_low(const ocl_queue *queue)
{
	const ocl_queue_state *queue_state = ocl_get_queue_state(queue);

	return *ocl_get_allocated_bytes(queue->device) - queue_state->idle_bytes
		> queue_state->capabilities.global_memory_bytes / 4 * 3;
}

size_t ocl_buffer_pools_get_used_bytes(void)
{
	return used_bytes;
}

size_t ocl_buffer_pools_get_idle_bytes(void)
{
	size_t idle_bytes = 0;

	OCL_LIST_FOREACH (link, &OCL_ARRAY_G(queue_states)) {
		idle_bytes += OCL_CONTAINER(link, ocl_queue_state, link)->idle_bytes;
	}
	return idle_bytes;
}

void ocl_buffer_pools_end_request(void)
{
	OCL_LIST_FOREACH (link, &OCL_ARRAY_G(queue_states)) {
		ocl_queue_state *queue_state = OCL_CONTAINER(link, ocl_queue_state, link);

		ocl_buffer_pool_trim(queue_state, MIN_IDLE_LIMIT);
		queue_state->extra_idle_bytes = 0;
		queue_state->eviction_count = 0;
	}
	peak_used_bytes = used_bytes;
}

static void evict_excess_buffers(ocl_queue *queue)
{
	ocl_queue_state *queue_state = ocl_get_queue_state(queue);
	size_t demand = MAX(peak_used_bytes, MIN_IDLE_LIMIT) + queue_state->extra_idle_bytes;
	size_t limit = MIN(demand, queue_state->capabilities.global_memory_bytes / IDLE_MEMORY_DIVISOR);

	while (queue_state->idle_bytes > limit || queue_state->idle_count > MAX_IDLE_BUFFERS) {
		size_t size = free_oldest_buffer(queue_state);

		queue_state->evicted_sizes[queue_state->eviction_count++ % OCL_EVICTION_HISTORY_LENGTH] = size;
		ocl_backlog_count_released(queue, size);
	}
}

/* Raises the idle limit by `size` if a limit within MAX_LIMIT_GROWTH would have kept an evicted buffer of `size`. */
static void record_miss(ocl_queue_state *queue_state, size_t size)
{
	size_t max_extra_bytes = MAX_LIMIT_GROWTH * peak_used_bytes;
	size_t needed_bytes = queue_state->extra_idle_bytes;

	for (size_t age = 1; age <= MIN(queue_state->eviction_count, OCL_EVICTION_HISTORY_LENGTH); age++) {
		size_t *evicted_size =
			&queue_state->evicted_sizes[(queue_state->eviction_count - age) % OCL_EVICTION_HISTORY_LENGTH];

		needed_bytes += *evicted_size;
		if (*evicted_size == size && needed_bytes <= max_extra_bytes) {
			queue_state->extra_idle_bytes += size;
			*evicted_size = 0;
			return;
		}
	}
}

size_t ocl_round_to_size_class(size_t size)
{
	size_t granularity = MIN_SIZE_GRANULARITY;

	while (granularity * 32 <= size) {
		granularity *= 2;
	}
	return ZEND_MM_ALIGNED_SIZE_EX(size, granularity) + OCL_ALIGNMENT;
}

bool ocl_device_buffer_check_size(const ocl_queue *queue, size_t size)
{
	return size + OCL_ALIGNMENT <= queue->device->max_allocation_size
		|| ocl_throw(CL_INVALID_BUFFER_SIZE,
			"an array of %zu bytes exceeds the device's maximum allocation size of %" PRIu64, size,
			queue->device->max_allocation_size);
}

static ocl_device_buffer *take_idle_buffer(ocl_queue_state *queue_state, size_t size)
{
	for (ocl_list *link = queue_state->idle_buffers.previous; link != &queue_state->idle_buffers;
		 link = link->previous) {
		ocl_device_buffer *buffer = OCL_CONTAINER(link, ocl_device_buffer, link);

		if (buffer->size == size) {
			ocl_list_remove(link);
			queue_state->idle_bytes -= size;
			queue_state->idle_count--;
			return buffer;
		}
	}
	return NULL;
}

/* A CPU driver backs a buffer with base pages, which are slow to fault in and to stream through. */
static void request_huge_pages(ocl_context *context, cl_mem buffer, size_t size)
{
	ocl_suppress_exceptions(true);
	cl_command_queue queue = ocl_get_service_queue(context);
	void *data = queue != NULL
		? clEnqueueMapBuffer(queue, buffer, CL_TRUE, CL_MAP_WRITE_INVALIDATE_REGION, 0, size, 0, NULL, NULL, NULL)
		: NULL;

	if (data != NULL) {
		ocl_advise_huge_pages(data, size);
		ocl_finish_service_queue(context, clEnqueueUnmapMemObject(queue, buffer, data, 0, NULL, NULL));
	}
	ocl_suppress_exceptions(false);
}

static cl_int create_native_buffer(ocl_queue *queue, size_t size, cl_mem *native)
{
	const ocl_queue_state *queue_state = ocl_get_queue_state(queue);
	cl_int error;

	/* A CPU driver overcommits, and the operating system would then kill the process */
	if (*ocl_get_allocated_bytes(queue->device) + size > queue_state->capabilities.global_memory_bytes) {
		return CL_MEM_OBJECT_ALLOCATION_FAILURE;
	}
	bool allocates_lazily =
		queue_state->capabilities.is_cpu && ocl_has_quirk(queue->context, OCL_QUIRK_ALLOCATES_LAZILY);
	*native = clCreateBuffer(
		queue->context->native, CL_MEM_READ_WRITE | (allocates_lazily ? CL_MEM_ALLOC_HOST_PTR : 0), size, NULL, &error);
	if (error == CL_SUCCESS && queue_state->capabilities.is_cpu && size >= MIN_HUGE_PAGE_BUFFER_BYTES) {
		request_huge_pages(queue->context, *native, size);
	}
	if (error == CL_SUCCESS && !queue_state->capabilities.is_cpu && size >= OCL_MIN_EAGER_ALLOCATION_BYTES) {
		error = clEnqueueMigrateMemObjects(
			queue->native, 1, native, CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED, 0, NULL, NULL);
		if (error != CL_SUCCESS) {
			clReleaseMemObject(*native);
		}
	}
	return error;
}

static ocl_device_buffer *create_buffer(ocl_queue *queue, size_t size)
{
	cl_mem native = NULL;
	cl_int error = create_native_buffer(queue, size, &native);

	record_miss(ocl_get_queue_state(queue), size);
	if (error != CL_SUCCESS) {
		ocl_buffer_pools_trim(0);
		ocl_flush_deferred_releases();
		error = create_native_buffer(queue, size, &native);
	}
	if (error == CL_MEM_OBJECT_ALLOCATION_FAILURE) {
		ocl_throw(error, "out of device memory allocating %zu bytes; arrays use %zu of %zu", size,
			(size_t) *ocl_get_allocated_bytes(queue->device), ocl_get_capabilities(queue)->global_memory_bytes);
		return NULL;
	}
	if (!ocl_check(error)) {
		return NULL;
	}

	ocl_device_buffer *buffer = pemalloc(sizeof(*buffer), true);
	*buffer = (ocl_device_buffer){.native = native, .size = size, .device = queue->device};
	*ocl_get_allocated_bytes(queue->device) += size;
	ocl_heap_count_allocation(size);
	return buffer;
}

ocl_device_buffer *ocl_device_buffer_allocate(ocl_queue *queue, size_t size)
{
	if ((ocl_forked && !ocl_process_check()) || !ocl_device_buffer_check_size(queue, size)) {
		return NULL;
	}
	size = MIN(ocl_round_to_size_class(size), queue->device->max_allocation_size);
	if (ocl_is_dry_run()) {
		ocl_device_buffer *placeholder = pemalloc(sizeof(*placeholder), true);

		*placeholder = (ocl_device_buffer){.refcount = 1, .size = size};
		return placeholder;
	}

	ocl_device_buffer *buffer = take_idle_buffer(ocl_get_queue_state(queue), size);
	if (buffer == NULL && (buffer = create_buffer(queue, size)) == NULL) {
		return NULL;
	}
	buffer->refcount = 1;
	buffer->queue = ocl_retain(queue);
	used_bytes += size;
	peak_used_bytes = MAX(peak_used_bytes, used_bytes);
	ocl_allocation_track_pooled_bytes((int64_t) size);
	return buffer;
}

ocl_device_buffer *ocl_device_buffer_wrap(ocl_queue *queue, void *data, size_t size)
{
	cl_int error;

	if (!ocl_device_buffer_check_size(queue, size - OCL_ALIGNMENT)) {
		return NULL;
	}

	cl_mem native = clCreateBuffer(queue->context->native, CL_MEM_READ_WRITE | CL_MEM_USE_HOST_PTR, size, data, &error);
	if (!ocl_check(error)) {
		return NULL;
	}

	ocl_device_buffer *buffer = pemalloc(sizeof(*buffer), true);
	*buffer = (ocl_device_buffer){.refcount = 1,
		.native = native,
		.size = size,
		.device = queue->device,
		.queue = ocl_retain(queue),
		.wraps_host_memory = true};
	return buffer;
}

void ocl_device_buffer_release(ocl_device_buffer *buffer)
{
	if (buffer == NULL || --buffer->refcount > 0) {
		return;
	}
	if (UNEXPECTED(buffer->native == NULL)) {
		pefree(buffer, true);
		return;
	}

	ocl_queue *queue = buffer->queue;
	ocl_queue_state *queue_state = queue != NULL ? ocl_get_queue_state(queue) : NULL;
	if (!buffer->wraps_host_memory) {
		used_bytes -= buffer->size;
		ocl_allocation_track_pooled_bytes(-(int64_t) buffer->size);
	}
	if (queue_state == NULL || buffer->wraps_host_memory) {
		free_buffer(buffer);
	} else if (buffer->size > queue_state->capabilities.global_memory_bytes / IDLE_MEMORY_DIVISOR) {
		ocl_backlog_count_released(queue, buffer->size);
		free_buffer(buffer);
	} else {
		ocl_list_append(&queue_state->idle_buffers, &buffer->link);
		queue_state->idle_bytes += buffer->size;
		queue_state->idle_count++;
		evict_excess_buffers(queue);
	}
	ocl_release(queue);
}
