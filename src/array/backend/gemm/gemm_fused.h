/* GEMM as a broadcast multiplication fused into a sum along k. It is the fallback for every type, shape and device. */

#ifndef OCL_ARRAY_BACKEND_GEMM_GEMM_FUSED_H
#define OCL_ARRAY_BACKEND_GEMM_GEMM_FUSED_H

#include "array/graph/node.h"

/* Whether the partial sums of a product with the inner size `k` fit in memory without chunking. */
bool ocl_gemm_fits_one_reduction(const ocl_shape *result_shape, size_t k);

/* Has the contract of ocl_multiply_matrices(). Launches nothing if the product fits one reduction. */
ocl_node *ocl_gemm_build_reduction(ocl_node *a, ocl_node *b, ocl_dtype type, const ocl_shape *result_shape);

/* The same for two buffer nodes, after it has copied an operand whose layout would be slow. */
ocl_node *ocl_gemm_run_fused(ocl_node *a, ocl_node *b, ocl_dtype type, const ocl_shape *result_shape);

#endif
