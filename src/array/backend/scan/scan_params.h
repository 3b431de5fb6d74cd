/* The parameters of scan.cl, shared by C and OpenCL C. */

#ifndef OCL_ARRAY_BACKEND_SCAN_SCAN_PARAMS_H
#define OCL_ARRAY_BACKEND_SCAN_SCAN_PARAMS_H

#include "util/base.h"

typedef struct {
	cl_ulong task_count;
	cl_ulong element_count;
	cl_ulong row_length;
	cl_ulong tiles_per_row;
	cl_ulong rows_per_tile;
	cl_ulong tile_size;
	cl_ulong identity_bits;
	cl_ulong lag; /* single pass only: the number of tiles by which scanning trails reducing */
#ifdef __OPENCL_VERSION__
	row_input_params input;
#endif
} ocl_scan_params;

#endif
