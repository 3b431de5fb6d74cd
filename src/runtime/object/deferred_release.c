#include "runtime/object/deferred_release.h"
#include "runtime/driver/process.h"
#include "runtime/object/globals.h"
#include "runtime/object/sub_buffer_cache.h"

#define MAX_DEFERRED_BYTES ((size_t) 256 << 20)

static void release_now(ocl_deferred_release object)
{
	if (ocl_forked) {
		return;
	}
	if (object.kernel != NULL) {
		clReleaseKernel(object.kernel);
	} else if (object.mem != NULL) {
		clReleaseMemObject(object.mem);
	} else {
		clReleaseProgram(object.program);
	}
}

void ocl_release_deferred(ocl_deferred_release object)
{
	if (ocl_list_is_empty(&OCL_G(busy_queues)) || object.size > MAX_DEFERRED_BYTES) {
		release_now(object);
		return;
	}
	size_t total_size = object.size;
	for (uint32_t i = 0; total_size > 0 && i < OCL_G(deferred_release_count); i++) {
		total_size += OCL_G(deferred_releases)[i].size;
	}
	if (OCL_G(deferred_release_count) == OCL_MAX_DEFERRED_RELEASES || total_size > MAX_DEFERRED_BYTES) {
		ocl_flush_deferred_releases();
	}
	OCL_G(deferred_releases)[OCL_G(deferred_release_count)++] = object;
}

void ocl_flush_deferred_releases(void)
{
	for (uint32_t i = 0; i < OCL_G(deferred_release_count); i++) {
		release_now(OCL_G(deferred_releases)[i]);
	}
	OCL_G(deferred_release_count) = 0;
	ocl_sub_buffer_caches_sweep();
}
