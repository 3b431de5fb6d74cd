/* The parameters of permutation.cl, shared by C and OpenCL C. */

#ifndef OCL_ARRAY_BACKEND_PERMUTATION_PERMUTATION_PARAMS_H
#define OCL_ARRAY_BACKEND_PERMUTATION_PERMUTATION_PARAMS_H

#define OCL_MAX_PERMUTATION_KEY_COUNT 16

typedef struct {
	cl_ulong task_count;
	cl_ulong tile_size;
	cl_ulong count;
	cl_ulong row_count;
	cl_ulong row_bits, column_bits; /* the former is rounded up */
	cl_ulong key_count;
	cl_ulong keys[OCL_MAX_PERMUTATION_KEY_COUNT]; /* each for two rounds */
} ocl_permutation_params;

#endif
