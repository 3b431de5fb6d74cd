/* The lazy operations of OpenCL\Linalg, which need no factorization. The caller validates their axes. */

#ifndef OCL_ARRAY_OPS_MATRIX_FUNCTIONS_H
#define OCL_ARRAY_OPS_MATRIX_FUNCTIONS_H

#include "array/graph/node.h"

/* Sums a diagonal of the last two axes. */
ocl_node *ocl_trace(ocl_node *a, int64_t offset);

/* `a` has square matrices. The result has the type of ocl_matmul() for every `exponent`. */
ocl_node *ocl_matrix_power(ocl_node *a, uint64_t exponent);

/* The last axis of both operands has 3 elements, and the others broadcast. */
ocl_node *ocl_cross(ocl_node *a, ocl_node *b);

#endif
