/* Linux limits the memory mappings of a process. PoCL 3 never unloads a kernel's shared object, and aborts when it
 * cannot load another. */

#ifndef OCL_RUNTIME_PROGRAM_MAP_LIMIT_H
#define OCL_RUNTIME_PROGRAM_MAP_LIMIT_H

#include "util/base.h"

/* Throws if the loaded shared objects are close to the vm.max_map_count limit. */
bool ocl_map_limit_check(void);

#endif
