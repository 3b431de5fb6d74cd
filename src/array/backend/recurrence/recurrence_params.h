/* The parameters of recurrence.cl, shared by C and OpenCL C. */

#ifndef OCL_ARRAY_BACKEND_RECURRENCE_RECURRENCE_PARAMS_H
#define OCL_ARRAY_BACKEND_RECURRENCE_RECURRENCE_PARAMS_H

typedef struct {
	cl_ulong task_count;
	cl_ulong chunks_per_task;
	cl_ulong chunk_count;
	cl_ulong chunks_per_row;
	cl_ulong chunk_length;
	cl_ulong row_length;
	cl_long coefficient_offset, coefficient_row_stride, coefficient_column_stride;
	cl_ulong has_products; /* each coefficient is the product of a chunk's, and may have overflowed */
} ocl_recurrence_params;

#endif
