/* Bounds the unfinished work of a queue by its estimated time, since OpenCL cannot cancel a command.
 *
 * Commands are grouped into batches that end in a marker. Once the current batch is full, the next command waits for
 * the previous batch, so the device still has a whole batch to run. The time that a batch took is an upper bound for
 * each workload in it, and becomes that workload's estimate. A workload is a hash of a kernel and the magnitudes of its
 * sizes, so a heavier launch never inherits the estimate of a lighter one. */

#ifndef OCL_RUNTIME_COMMAND_BACKLOG_H
#define OCL_RUNTIME_COMMAND_BACKLOG_H

#include "runtime/object/object.h"

#include "zend_bitset.h"

/* A batch is full when it reaches any of these limits. */
typedef struct {
	double nanoseconds;
	double commands;
	double unmeasured_commands; /* whose workload has no estimate yet */
} ocl_batch_limits;

/* Hashes the binary logarithm of `size` into `workload`. */
static zend_always_inline zend_ulong ocl_workload_add_size(zend_ulong workload, size_t size)
{
	return workload * 67 + zend_ulong_nlz(size | 1);
}

/* Call before enqueuing a command. May wait, and returns false if max_execution_time expires during the wait. */
bool ocl_backlog_reserve(ocl_queue *queue, zend_ulong workload, const ocl_batch_limits *limits);

/* ocl_backlog_reserve() for a cl_enqueue_* command, with limits derived from max_execution_time, which must be set. */
bool ocl_backlog_reserve_enqueue(ocl_queue *queue, const ocl_enqueue_args *args);

/* Counts released memory toward the current batch, since the driver keeps it until the queued commands have run. */
void ocl_backlog_count_released(ocl_queue *queue, size_t size);

/* Invalidates the estimates of all kernel objects when `kernel` is freed, because a new kernel may reuse its address.
 */
void ocl_backlog_track_kernel(ocl_object *kernel);

void ocl_backlog_free(ocl_queue *queue);

#endif
