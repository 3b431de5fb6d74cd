#include "util/heap.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

/* A request that allocates less keeps its pages, which the next request would otherwise fault in again */
#define TRIM_THRESHOLD ((size_t) 32 << 20)

ZEND_TLS size_t allocated_bytes; /* since the request started */

void ocl_heap_count_allocation(size_t size)
{
	allocated_bytes += size;
}

void ocl_heap_end_request(void)
{
#ifdef __GLIBC__
	if (allocated_bytes >= TRIM_THRESHOLD) {
		malloc_trim(0);
	}
#endif
	allocated_bytes = 0;
}
