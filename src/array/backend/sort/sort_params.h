/* The parameters of the sort and selection kernels, shared by C and OpenCL C. */

#ifndef OCL_ARRAY_BACKEND_SORT_SORT_PARAMS_H
#define OCL_ARRAY_BACKEND_SORT_SORT_PARAMS_H

#include "util/base.h"

/* A task of rank_sort.cl has room for a vector per work-item, and for at least this many, which hold its longest row */
#define OCL_MIN_RANK_SORT_VECTORS_PER_TASK 64

/* network_sort.cl keeps a vector of longs for each column in private memory */
#define OCL_MAX_NETWORK_SORT_LENGTH 1024

/* block_select.cl reads `k` blocks of a chunk again, and ranks the blocks in quadratic time */
#define OCL_MAX_BLOCK_SELECT_K 32
#define OCL_MAX_CPU_BLOCK_SELECT_K 256

/* A block of block_select.cl splits into at most this many. The shortest block has this many elements. */
#define OCL_BLOCK_FAN_OUT 16

typedef struct {
	cl_ulong task_count;
	cl_ulong row_length;
	cl_ulong chunks_per_row;
	cl_ulong chunk_length;
	cl_ulong key_xor_mask; /* flips the sign bit of signed integers, and every bit for descending order */
	cl_ulong infinity_bits;
	cl_ulong shift; /* the bit offset of a radix pass's digit */
	cl_ulong output_length; /* of a row; a sort pass drops the elements past it */
	cl_ulong has_long_indices; /* in the output, which otherwise has int indices */
	cl_ulong k; /* the selection kernels only */
	cl_ulong block_length; /* block_select.cl only */
	cl_ulong row_count, rows_per_task; /* rank_sort.cl and network_sort.cl only */
#ifdef __OPENCL_VERSION__
	row_input_params input;
#endif
} ocl_sort_params;

#endif
