/* Runs PHP's cycle collector. */

#ifndef OCL_UTIL_CYCLE_COLLECTOR_H
#define OCL_UTIL_CYCLE_COLLECTOR_H

#include "util/base.h"

typedef enum {
	OCL_COLLECT_ALL, /* runs the script's destructors */
	OCL_COLLECT_WITHOUT_DESTRUCTORS, /* runs none of the script's code, and keeps what a pending destructor can reach */
	OCL_COLLECT_MODE_COUNT,
} ocl_collect_mode;

void ocl_collect_cycles(ocl_collect_mode mode);

#endif
