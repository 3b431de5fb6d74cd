#include "util/huge_pages.h"

#ifndef PHP_WIN32
#include <sys/mman.h>
#endif

void ocl_request_huge_pages(void *data, size_t size, bool prefault)
{
#ifdef MADV_HUGEPAGE
	if (size >= OCL_HUGE_PAGE_SIZE) {
		size_t page_offset = (uintptr_t) data % (size_t) getpagesize();

		madvise((char *) data - page_offset, size + page_offset, MADV_HUGEPAGE);
#ifdef MADV_POPULATE_WRITE
		if (prefault) {
			madvise((char *) data - page_offset, size + page_offset, MADV_POPULATE_WRITE);
		}
#endif
	}
#endif
}
