/* Transparent huge pages for large allocations. No-op on systems without MADV_HUGEPAGE. */

#ifndef OCL_UTIL_HUGE_PAGES_H
#define OCL_UTIL_HUGE_PAGES_H

#include "util/base.h"

#define OCL_HUGE_PAGE_SIZE ((size_t) 2 << 20)

/* Requests huge pages for `size` bytes at `data`. With `prefault`, also faults the pages in. */
void ocl_request_huge_pages(void *data, size_t size, bool prefault);

/* Call before writing all of a new allocation, to avoid most of its page faults. */
static inline void ocl_advise_huge_pages(void *data, size_t size)
{
	ocl_request_huge_pages(data, size, true);
}

#endif
