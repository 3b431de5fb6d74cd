/* Trims the C heap after a request. glibc keeps freed blocks of up to 32 MiB, such as large HostArrays and a CPU
 * driver's buffers, so an idle worker would otherwise keep the resident size of its largest request. */

#ifndef OCL_UTIL_HEAP_H
#define OCL_UTIL_HEAP_H

#include "util/base.h"

void ocl_heap_count_allocation(size_t size);

/* Returns the heap's free pages to the system, if the request has allocated at least TRIM_THRESHOLD bytes. */
void ocl_heap_end_request(void);

#endif
