/* The parameters of histogram_private.cl and histogram_warp.cl, shared by C and OpenCL C. */

#ifndef OCL_ARRAY_BACKEND_HISTOGRAM_HISTOGRAM_PRIVATE_PARAMS_H
#define OCL_ARRAY_BACKEND_HISTOGRAM_HISTOGRAM_PRIVATE_PARAMS_H

#include "util/base.h"

typedef struct {
	cl_ulong task_count;
	cl_ulong label_count;
	cl_ulong tile_size;
	cl_ulong bin_count;
	cl_ulong column_count;
} ocl_histogram_private_params;

#endif
