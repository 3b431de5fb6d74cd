/* The parameters of quantile.cl, shared by C and OpenCL C. */

#ifndef OCL_ARRAY_BACKEND_QUANTILE_QUANTILE_PARAMS_H
#define OCL_ARRAY_BACKEND_QUANTILE_QUANTILE_PARAMS_H

typedef struct {
	cl_ulong task_count;
	cl_ulong rows_per_task;
	cl_ulong row_count;
	cl_ulong row_length;
	cl_ulong probability_count;
	cl_ulong skips_nan;
} ocl_quantile_params;

#endif
