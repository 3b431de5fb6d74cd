/* Describes the operands' memory layouts to the GEMM kernels. */

#ifndef OCL_ARRAY_BACKEND_GEMM_GEMM_LAYOUT_H
#define OCL_ARRAY_BACKEND_GEMM_GEMM_LAYOUT_H

#include "array/backend/gemm/gemm_params.h"

/* Returns the sizes and layouts for two buffer nodes, without the task fields. Where the layout of `a` allows it, the
 * innermost batch axes along which `b` is constant become part of m. */
ocl_gemm_params ocl_gemm_describe_operands(const ocl_node *a, const ocl_node *b, const ocl_shape *result_shape);

#endif
