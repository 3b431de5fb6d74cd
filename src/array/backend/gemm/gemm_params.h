/* The parameters of the GEMM kernels, shared by C and OpenCL C. They multiply a[..., m, k] by b[..., k, n]. */

#ifndef OCL_ARRAY_BACKEND_GEMM_GEMM_PARAMS_H
#define OCL_ARRAY_BACKEND_GEMM_GEMM_PARAMS_H

#include "array/backend/fused/fused_params.h"

#define OCL_GEMM_MAX_BATCH_RANK 4
#define OCL_GEMM_MAX_ALIGNMENT 16

/* gemm_cpu.cl sums this many products in registers at a time, which limits the rounding error of a long sum */
#define OCL_GEMM_CPU_SUM_LENGTH 128
#define OCL_GEMM_CPU_MAX_K_PER_PANEL 512

/* The layout of `a`, or of the transpose of `b`, in elements. A row has k elements. */
typedef struct {
	cl_long offset, row_stride, k_stride;
	cl_long batch_strides[OCL_GEMM_MAX_BATCH_RANK];
	/* A power of two that divides the offset of every contiguous run, which is along k if `k_stride` is 1. It is 0 if
	 * neither stride is 1. */
	cl_ulong alignment;
} ocl_gemm_operand;

typedef struct {
	cl_ulong task_count;
	cl_ulong m, n, k;
	cl_ulong rows_per_task, columns_per_task, k_per_task;
	cl_ulong row_task_count, column_task_count;
	cl_ulong columns_per_panel, k_per_panel; /* of the part of `b` that gemm_cpu.cl packs at a time */
	cl_ulong batch_rank, batch_sizes[OCL_GEMM_MAX_BATCH_RANK]; /* the innermost axis first */
	ocl_gemm_operand a, b;
} ocl_gemm_params;

typedef struct {
	ocl_gemm_params product;
	ocl_fused_params epilogue; /* last, since its size varies */
} ocl_gemm_kernel_params;

#endif
