/* The outer product, and the contraction of any axes. */

#ifndef OCL_ARRAY_OPS_TENSOR_PRODUCTS_H
#define OCL_ARRAY_OPS_TENSOR_PRODUCTS_H

#include "array/graph/node.h"

/* Flattens both operands. The result has the type of `a` * `b`. */
ocl_node *ocl_outer(ocl_node *a, ocl_node *b);

/* Sums the products over axis `a_axes[i]` of `a` and axis `b_axes[i]` of `b`, for each i below `axis_count`. The axes
 * of each operand are distinct. Throws if the sizes of a pair differ. The result has the type of ocl_matmul(). */
ocl_node *ocl_tensordot(ocl_node *a, ocl_node *b, const uint32_t *a_axes, const uint32_t *b_axes, uint32_t axis_count);

#endif
