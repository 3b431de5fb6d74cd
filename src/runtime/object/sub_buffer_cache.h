/* For drivers with OCL_QUIRK_ORDERED_SUB_BUFFER_RELEASE: a buffer caches its native sub-buffers for reuse, and frees
 * them newest first when it is released. */

#ifndef OCL_RUNTIME_OBJECT_SUB_BUFFER_CACHE_H
#define OCL_RUNTIME_OBJECT_SUB_BUFFER_CACHE_H

#include "runtime/object/object.h"

typedef struct ocl_sub_buffer ocl_sub_buffer;

/* Returns an idle sub-buffer with equal `flags` and `region`, or creates one. Returns NULL on failure. */
cl_mem ocl_sub_buffer_acquire(
	ocl_mem *buffer, cl_mem_flags flags, const cl_buffer_region *region, ocl_sub_buffer **result, cl_int *error);

/* Returns `sub_buffer` to the cache of `buffer`, without releasing its native object. */
void ocl_sub_buffer_release(ocl_mem *buffer, ocl_sub_buffer *sub_buffer);

/* Starts freeing the cached sub-buffers of `buffer`, which is being released. */
void ocl_sub_buffer_cache_retire(ocl_mem *buffer);

/* Continues freeing the sub-buffers of retired caches, which in-flight commands can delay. */
void ocl_sub_buffer_caches_sweep(void);

#endif
