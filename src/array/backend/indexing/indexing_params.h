/* The parameters of the kernels of this directory, shared by C and OpenCL C. */

#ifndef OCL_ARRAY_BACKEND_INDEXING_INDEXING_PARAMS_H
#define OCL_ARRAY_BACKEND_INDEXING_INDEXING_PARAMS_H

#include "util/base.h"

/* The sorted values, or partial results, that one work-item of scatter_reduce.cl combines */
#define OCL_SCATTER_FAN_IN 32

typedef struct {
	cl_ulong task_count;
	cl_ulong count; /* of words in gather_scatter.cl, and otherwise of indices or mask elements */
	cl_ulong tile_size;
	cl_ulong row_words;
	cl_ulong axis_length;
	cl_ulong index_count; /* gather only */
	cl_ulong row_words_reciprocal;
	cl_ulong index_count_reciprocal;
	cl_ulong map_offset; /* of the first entry of `row_map` */
	cl_ulong status_offset; /* of the slot in `status_page` */
	cl_ulong step; /* between the partial results of the previous pass of scatter_reduce.cl, or 1 */
} ocl_indexing_params;

#endif
