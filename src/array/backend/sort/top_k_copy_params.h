/* The parameters of top_k_copy.cl, shared by C and OpenCL C. */

#ifndef OCL_ARRAY_BACKEND_SORT_TOP_K_COPY_PARAMS_H
#define OCL_ARRAY_BACKEND_SORT_TOP_K_COPY_PARAMS_H

typedef struct {
	cl_ulong task_count;
	cl_ulong element_count, elements_per_task, k;
	cl_ulong target_offset, target_pitch;
	cl_ulong first_column;
	cl_ulong candidate_count; /* of a row of `columns`, or 0 without them */
} ocl_top_k_copy_params;

#endif
