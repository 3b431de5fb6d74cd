/* Self-tests for the BLAS libraries, some builds of which report success for incorrect products on some devices. */

#ifndef OCL_ARRAY_BACKEND_GEMM_BLAS_VERIFY_H
#define OCL_ARRAY_BACKEND_GEMM_BLAS_VERIFY_H

#include "array/backend/gemm/blas_library.h"

/* Returns OCL_BLAS_SUCCESS if `library` computes exact test products with the device, element type, transpositions and
 * kernel of `args`. The process caches the verdict for each such combination. */
ocl_blas_status ocl_blas_verify(const ocl_blas_library *library, const ocl_blas_args *args);

#endif
