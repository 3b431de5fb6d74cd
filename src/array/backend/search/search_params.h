/* The parameters of search.cl, shared by C and OpenCL C. */

#ifndef OCL_ARRAY_BACKEND_SEARCH_SEARCH_PARAMS_H
#define OCL_ARRAY_BACKEND_SEARCH_SEARCH_PARAMS_H

typedef struct {
	cl_ulong task_count;
	cl_ulong tile_size;
	cl_ulong value_count;
	cl_ulong sorted_count;
} ocl_search_params;

#endif
