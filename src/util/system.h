/* Queries the host's CPU count, and the process's address space and user. */

#ifndef OCL_UTIL_SYSTEM_H
#define OCL_UTIL_SYSTEM_H

#include "util/base.h"

/* Includes CPUs that are offline or outside the affinity mask. */
size_t ocl_system_count_cpus(void);

/* Returns whether the process can map another `bytes` of writable memory. Faults in no page. */
bool ocl_system_can_map(size_t bytes);

/* Returns the effective user ID, or 0 on Windows. */
unsigned long ocl_system_get_user_id(void);

#endif
