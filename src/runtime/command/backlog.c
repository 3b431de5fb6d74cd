#include "runtime/command/backlog.h"
#include "runtime/command/deadline.h"
#include "runtime/driver/driver_wait.h"
#include "runtime/object/driver_guard.h"
#include "util/clock.h"
#include "util/thread.h"

#define MAX_WORKLOADS 1024
#define MAX_RELEASED_BYTES_PER_BATCH (16 << 20)

typedef struct {
	double nanoseconds; /* estimated time of one command; 0 until measured */
	uint32_t current_count, previous_count; /* of commands in each batch */
} workload_estimate;

typedef struct ocl_backlog {
	HashTable estimates; /* by workload */
	double load; /* of the current batch, which is full at 1 */
	uint64_t current_start, previous_start; /* when each batch began to be enqueued */
	cl_event previous_marker;
} ocl_backlog;

ZEND_TLS zend_ulong kernel_generation;

static void free_estimate(zval *entry)
{
	pefree(Z_PTR_P(entry), true);
}

static ocl_backlog *get_backlog(ocl_queue *queue)
{
	if (UNEXPECTED(queue->backlog == NULL)) {
		queue->backlog = pecalloc(1, sizeof(ocl_backlog), true);
		queue->backlog->current_start = ocl_get_monotonic_time();
		zend_hash_init(&queue->backlog->estimates, 0, NULL, free_estimate, true);
	}
	return queue->backlog;
}

static workload_estimate *get_estimate(ocl_backlog *backlog, zend_ulong workload)
{
	workload_estimate *estimate = zend_hash_index_find_ptr(&backlog->estimates, workload);

	return EXPECTED(estimate != NULL)
		? estimate
		: zend_hash_index_add_new_ptr(&backlog->estimates, workload, pecalloc(1, sizeof(*estimate), true));
}

/* On Linux max_execution_time counts CPU time, so this wait spins; a sleeping script would never reach the limit. A
 * local CPU device consumes CPU time itself and needs the core, so the wait for one sleeps. */
static bool wait_for_marker(ocl_queue *queue, cl_event marker)
{
	bool uses_cpu_time = (queue->device->type & CL_DEVICE_TYPE_CPU) && !ocl_is_remote(queue->device);

	if (ocl_has_deadline() && !uses_cpu_time && ocl_queue_flush(queue) == CL_SUCCESS) {
		for (uint64_t start = ocl_get_monotonic_time(); ocl_driver_get_event_status(marker) > CL_COMPLETE;
			 ocl_thread_yield()) {
			if (!ocl_deadline_check(start)) {
				return false;
			}
		}
	} else if (!ocl_deadline_await_event(&(ocl_event){.native = marker, .queue = queue})) {
		return false;
	}
	ocl_driver_wait(marker);
	return true;
}

/* Without `has_waited`, `elapsed` may be mostly the script's own time, so it can only lower an estimate. */
static void update_estimates(ocl_backlog *backlog, double elapsed, bool has_waited)
{
	workload_estimate *estimate;

	if (zend_hash_num_elements(&backlog->estimates) > MAX_WORKLOADS) {
		zend_hash_clean(&backlog->estimates);
	}
	ZEND_HASH_FOREACH_PTR (&backlog->estimates, estimate) {
		if (estimate->previous_count > 0) {
			double bound = elapsed / estimate->previous_count;

			estimate->nanoseconds =
				has_waited || estimate->nanoseconds == 0 ? bound : MIN(bound, estimate->nanoseconds);
		}
		estimate->previous_count = estimate->current_count;
		estimate->current_count = 0;
	}
	ZEND_HASH_FOREACH_END();
}

static bool end_batch(ocl_queue *queue)
{
	ocl_backlog *backlog = queue->backlog;
	cl_event marker = backlog->previous_marker;
	bool must_wait = marker != NULL && ocl_driver_get_event_status(marker) > CL_COMPLETE;

	if (must_wait && !wait_for_marker(queue, marker)) {
		return false;
	}
	if (marker != NULL) {
		clReleaseEvent(marker);
	}

	uint64_t now = ocl_get_monotonic_time();
	update_estimates(backlog, marker != NULL ? (double) (now - backlog->previous_start) : 0, must_wait);
	backlog->previous_start = backlog->current_start;
	backlog->current_start = now;
	backlog->load = 0;
	if (clEnqueueMarkerWithWaitList(queue->native, 0, NULL, &backlog->previous_marker) != CL_SUCCESS) {
		backlog->previous_marker = NULL;
	}
	return true;
}

bool ocl_backlog_reserve(ocl_queue *queue, zend_ulong workload, const ocl_batch_limits *limits)
{
	ocl_backlog *backlog = get_backlog(queue);

	/* After a failed command, some drivers never complete a marker */
	if (UNEXPECTED(backlog->load >= 1) && queue->failure == CL_SUCCESS && !end_batch(queue)) {
		return false;
	}

	workload_estimate *estimate = get_estimate(backlog, workload);
	estimate->current_count++;
	backlog->load += estimate->nanoseconds == 0
		? 1 / limits->unmeasured_commands
		: MAX(estimate->nanoseconds / limits->nanoseconds, 1 / limits->commands);
	return true;
}

/* A script may enqueue far ahead on purpose, for several devices or an event loop, so these limits are high. */
bool ocl_backlog_reserve_enqueue(ocl_queue *queue, const ocl_enqueue_args *args)
{
	const ocl_batch_limits limits = {
		.nanoseconds = (double) EG(timeout_seconds) * 1e9, .commands = 1024, .unmeasured_commands = 16};
	const void *code = args->kernel != NULL ? (const void *) args->kernel : args->command_buffer;
	zend_ulong workload = code != NULL ? ocl_hash_address(code) + (kernel_generation << 40) : args->type;

	for (size_t i = 0; i < OCL_COUNT(args->region); i++) {
		workload = ocl_workload_add_size(workload, args->region[i]);
	}
	return ocl_backlog_reserve(queue, workload, &limits);
}

void ocl_backlog_count_released(ocl_queue *queue, size_t size)
{
	if (queue->backlog != NULL && !ocl_list_is_empty(&queue->link)) {
		queue->backlog->load += (double) size / MAX_RELEASED_BYTES_PER_BATCH;
	}
}

static void increment_kernel_generation(ocl_object *kernel)
{
	kernel_generation++;
}

void ocl_backlog_track_kernel(ocl_object *kernel)
{
	ocl_object_add_destructor(kernel, increment_kernel_generation);
}

void ocl_backlog_free(ocl_queue *queue)
{
	if (queue->backlog == NULL) {
		return;
	}
	if (queue->backlog->previous_marker != NULL && ocl_can_release(queue)) {
		clReleaseEvent(queue->backlog->previous_marker);
	}
	zend_hash_destroy(&queue->backlog->estimates);
	pefree(queue->backlog, true);
}
