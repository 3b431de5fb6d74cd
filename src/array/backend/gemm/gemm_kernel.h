/* Launches the extension's own GEMM kernels, which read batches of matrices in any layout. `product` is
 * an OCL_OP_MATMUL node with at most OCL_GEMM_MAX_BATCH_RANK batch axes and no size of 0, and `operands` are the buffer
 * nodes of its inputs. */

#ifndef OCL_ARRAY_BACKEND_GEMM_GEMM_KERNEL_H
#define OCL_ARRAY_BACKEND_GEMM_GEMM_KERNEL_H

#include "array/backend/gemm/gemm_params.h"

/* Computes the product and its `epilogue`, whose shape has the rows of every partition, in one launch. Returns false
 * after it has thrown or rejected the epilogue. */
bool ocl_gemm_run_with_epilogue(const ocl_node *product, ocl_node *const *operands, ocl_fusion_group *epilogue);

/* Returns the elements of the product, which may be a lazy sum of its partitions. */
ocl_node *ocl_gemm_run(const ocl_node *product, ocl_node *const *operands);

#endif
