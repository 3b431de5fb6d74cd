/* The monotonic clock. */

#ifndef OCL_UTIL_CLOCK_H
#define OCL_UTIL_CLOCK_H

#include "util/base.h"

/* Returns nanoseconds since an arbitrary point. */
uint64_t ocl_get_monotonic_time(void);

#endif
