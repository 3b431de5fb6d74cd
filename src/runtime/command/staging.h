/* Staged transfers. A driver copies pageable memory on one thread, at a fraction of the bus bandwidth, so a large
 * transfer goes through pinned chunks instead, which several threads copy. */

#ifndef OCL_RUNTIME_COMMAND_STAGING_H
#define OCL_RUNTIME_COMMAND_STAGING_H

#include "runtime/object/object.h"

/* Below this size, starting the threads costs as much time as they save */
#define OCL_MIN_STAGED_BYTES ((size_t) 8 << 20)

static inline bool ocl_should_use_staging(const ocl_context *context, size_t size)
{
	return size >= OCL_MIN_STAGED_BYTES && ocl_has_quirk(context, OCL_QUIRK_SLOW_PAGEABLE_MEMORY);
}

/* Performs a blocking buffer read or write, staged if the context's pinned buffer is available. The profiling times of
 * `event` then do not cover the transfer. */
cl_int ocl_staging_transfer(const ocl_enqueue_args *args, ocl_context *context, cl_command_queue queue,
	cl_uint wait_count, const cl_event *wait_list, cl_event *event);

#endif
