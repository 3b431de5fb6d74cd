/* Device allocations: the size limit, accounting for the cycle collector, and retry after an out-of-memory error. */

#ifndef OCL_RUNTIME_COMMAND_ALLOCATION_H
#define OCL_RUNTIME_COMMAND_ALLOCATION_H

#include "util/cycle_collector.h"
#include "runtime/object/object.h"

/* GPU drivers allocate lazily. Buffers of at least this size are committed at creation, where a failure can be retried.
 */
#define OCL_MIN_EAGER_ALLOCATION_BYTES ((size_t) 1 << 20)

/* Throws `code` if `size` exceeds the allocation limit of every device of `context`. Some drivers fail only at first
 * use. */
bool ocl_check_allocation(const ocl_context *context, size_t size, cl_int code);

/* Adds `delta` bytes to the device memory in use, which PHP's cycle collector does not account for. */
void ocl_allocation_track_bytes(int64_t delta);

/* Adds `delta` bytes that are acquired from a pool or, if negative, returned to it. They are not a new allocation. */
void ocl_allocation_track_pooled_bytes(int64_t delta);

/* Collects garbage cycles if device memory use has grown enough since the last collection. Runs PHP destructors. */
void ocl_collect_cycles_if_needed(void);

/* Sets the function that frees cached memory after a failed allocation. Call at module startup. */
void ocl_allocation_set_reclaim_handler(void (*handler)(void));

/* If the last error was out of memory, clears it and its exception, and returns true. */
bool ocl_clear_allocation_error(void);

/* If the last error was out of memory, clears its exception, frees all reclaimable memory and returns true. Runs PHP
 * destructors. */
bool ocl_allocation_recover(void);

/* Defines `entry_point` to call `body`, and to retry once after an out-of-memory error. */
#define OCL_ALLOCATING(entry_point, body) \
	entry_point \
	{ \
		ocl_allocation_call(INTERNAL_FUNCTION_PARAM_PASSTHRU, body); \
	}

void ocl_allocation_call(INTERNAL_FUNCTION_PARAMETERS, zif_handler body);

/* Runs `statement`, which throws on failure, and retries once after an out-of-memory error. Skips `statement` if the
 * preceding cycle collection has thrown. */
#define OCL_RUN_ALLOCATING(mode, statement) \
	do { \
		if (ocl_allocation_begin(mode)) { \
			statement; \
			if (ocl_allocation_should_retry(mode)) { \
				statement; \
			} \
		} \
	} while (0)

bool ocl_allocation_begin(ocl_collect_mode mode);
bool ocl_allocation_should_retry(ocl_collect_mode mode);

#endif
