/* The parameters of column_scan.cl, shared by C and OpenCL C. */

#ifndef OCL_ARRAY_BACKEND_SCAN_COLUMN_SCAN_PARAMS_H
#define OCL_ARRAY_BACKEND_SCAN_COLUMN_SCAN_PARAMS_H

#include "util/base.h"

#define OCL_SCAN_ROWS_PER_CHUNK 64

/* The width of a block in a single-item group. In a larger group it is one vector. */
#define OCL_SCAN_VECTORS_PER_BLOCK 64

typedef struct {
	cl_ulong task_count;
	cl_ulong blocks_per_task;
	cl_ulong block_count;
	cl_ulong blocks_per_chunk;
	cl_ulong chunks_per_matrix;
	cl_ulong rows_per_matrix;
	cl_ulong row_length;
	cl_ulong identity_bits;
#ifdef __OPENCL_VERSION__
	row_input_params input;
#endif
} ocl_column_scan_params;

#endif
