/* The parameters of histogram_atomic.cl, shared by C and OpenCL C. */

#ifndef OCL_ARRAY_BACKEND_HISTOGRAM_HISTOGRAM_ATOMIC_PARAMS_H
#define OCL_ARRAY_BACKEND_HISTOGRAM_HISTOGRAM_ATOMIC_PARAMS_H

#include "util/base.h"

typedef struct {
	cl_ulong task_count;
	cl_ulong label_count;
	cl_ulong tile_size;
	cl_ulong bin_count;
} ocl_histogram_atomic_params;

#endif
