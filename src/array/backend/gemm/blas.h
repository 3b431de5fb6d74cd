/* GEMM through an optional BLAS library, which is loaded on first use. */

#ifndef OCL_ARRAY_BACKEND_GEMM_BLAS_H
#define OCL_ARRAY_BACKEND_GEMM_BLAS_H

#include "array/graph/node.h"

/* Only a call to a library shows whether it can compute a product, so the result has three states. */
typedef enum {
	OCL_BLAS_SUCCESS,
	OCL_BLAS_UNUSABLE, /* the library failed, is incorrect or exceeds a limit; use a built-in kernel instead */
	OCL_BLAS_EXCEPTION, /* an exception was thrown */
} ocl_blas_status;

/* Returns true if a library is installed, and is faster than the built-in kernels for this floating-point product. */
bool ocl_should_use_blas(ocl_queue *queue, size_t m, size_t n, size_t k);

/* `a` and `b` are both float or both double, and their batch axes broadcast to those of `result_shape`. Sets `result`
 * to a new reference on OCL_BLAS_SUCCESS, and to NULL otherwise. */
ocl_blas_status ocl_blas_multiply(ocl_node *a, ocl_node *b, const ocl_shape *result_shape, ocl_node **result);

/* Adds a row for each library to phpinfo(). Loads none of them, since OpenBLAS would start its threads. */
void ocl_blas_print_info(void);

#endif
