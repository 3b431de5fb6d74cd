/* Matrix products with NumPy's shape rules. Integers widen as they do in a sum. */

#ifndef OCL_ARRAY_OPS_MATMUL_H
#define OCL_ARRAY_OPS_MATMUL_H

#include "array/graph/node.h"

/* Broadcasts the batch axes. A vector is a row as `a` and a column as `b`, and the result omits that axis. */
ocl_node *ocl_matmul(ocl_node *a, ocl_node *b);

/* Equals ocl_matmul() for vectors and matrices, and throws for an operand with batch axes. */
ocl_node *ocl_dot(ocl_node *a, ocl_node *b);

#endif
