#include "runtime/command/allocation.h"
#include "runtime/command/inflight.h"
#include "runtime/driver/process.h"
#include "runtime/object/deferred_release.h"
#include "runtime/object/exception.h"
#include "runtime/object/globals.h"
#include "util/heap.h"

#include "zend_exceptions.h"

#include <stdatomic.h>

/* A collection starts when memory use has grown by half, clamped to these bounds */
#define MIN_GROWTH_BYTES ((int64_t) 64 << 20)
#define MAX_GROWTH_BYTES ((int64_t) 1 << 30)

static _Atomic int64_t used_bytes, min_bytes_since_collection[OCL_COLLECT_MODE_COUNT];

static void (*reclaim_handler)(void);

void ocl_allocation_set_reclaim_handler(void (*handler)(void))
{
	reclaim_handler = handler;
}

void ocl_allocation_track_pooled_bytes(int64_t delta)
{
	int64_t total = atomic_fetch_add(&used_bytes, delta) + delta;

	for (int mode = 0; mode < OCL_COLLECT_MODE_COUNT; mode++) {
		if (total < min_bytes_since_collection[mode]) {
			min_bytes_since_collection[mode] = total;
		}
	}
}

void ocl_allocation_track_bytes(int64_t delta)
{
	ocl_allocation_track_pooled_bytes(delta);
	if (delta > 0) {
		ocl_heap_count_allocation((size_t) delta);
	}
}

static void collect_cycles_if_grown(ocl_collect_mode mode)
{
	int64_t baseline = min_bytes_since_collection[mode];

	if (UNEXPECTED(used_bytes - baseline > MAX(MIN_GROWTH_BYTES, MIN(baseline / 2, MAX_GROWTH_BYTES)))
		&& gc_enabled()) {
		ocl_collect_cycles(mode);
		/* A partial collection does not postpone a full one */
		min_bytes_since_collection[OCL_COLLECT_WITHOUT_DESTRUCTORS] = used_bytes;
		min_bytes_since_collection[mode] = used_bytes;
	}
}

void ocl_collect_cycles_if_needed(void)
{
	collect_cycles_if_grown(OCL_COLLECT_ALL);
}

bool ocl_clear_allocation_error(void)
{
	cl_int error = OCL_G(last_error);

	if ((error != CL_MEM_OBJECT_ALLOCATION_FAILURE && error != CL_OUT_OF_RESOURCES && error != CL_OUT_OF_HOST_MEMORY)
		|| (EG(exception) != NULL && ocl_get_exception_code() != error)) {
		return false;
	}
	zend_clear_exception();
	OCL_G(last_error) = CL_SUCCESS;
	return true;
}

static bool recover_memory(ocl_collect_mode mode)
{
	if (!ocl_clear_allocation_error()) {
		return false;
	}
	ocl_collect_cycles(mode);
	if (reclaim_handler != NULL && EG(exception) == NULL) {
		reclaim_handler();
	}
	if (!ocl_forked) {
		ocl_inflight_finish_submitted();
		ocl_flush_deferred_releases();
	}
	return EG(exception) == NULL;
}

bool ocl_allocation_recover(void)
{
	return recover_memory(OCL_COLLECT_ALL);
}

bool ocl_allocation_begin(ocl_collect_mode mode)
{
	collect_cycles_if_grown(mode);
	OCL_G(last_error) = CL_SUCCESS;
	return EG(exception) == NULL;
}

bool ocl_allocation_should_retry(ocl_collect_mode mode)
{
	return UNEXPECTED(EG(exception) != NULL) && recover_memory(mode);
}

/* Destructors can release any handle, so they run only before or after `body`, which borrows its objects. */
void ocl_allocation_call(INTERNAL_FUNCTION_PARAMETERS, zif_handler body)
{
	if (!ocl_allocation_begin(OCL_COLLECT_ALL)) {
		return;
	}
	body(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	if (UNEXPECTED(OCL_G(last_error) != CL_SUCCESS) && !Z_REFCOUNTED_P(return_value) && ocl_allocation_recover()) {
		body(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	}
}

bool ocl_check_allocation(const ocl_context *context, size_t size, cl_int code)
{
	cl_ulong limit = 0;

	for (cl_uint i = 0; i < context->devices.count; i++) {
		limit = MAX(limit, context->devices.objects[i]->max_allocation_size);
	}
	return size <= limit
		|| ocl_throw(code, "%zu bytes exceed the device's maximum allocation size of %" PRIu64, size, limit);
}
