/* Converts between complex arrays and real arrays of their parts. */

#ifndef OCL_ARRAY_OPS_COMPLEX_H
#define OCL_ARRAY_OPS_COMPLEX_H

#include "array/graph/expression.h"

/* Returns `real` + i * `imaginary`, which are real arrays, in ocl_dtype_to_complex() of their common type. */
static inline ocl_node *ocl_complex(ocl_node *real, ocl_node *imaginary)
{
	return ocl_apply_binary(OCL_OP_complex, real, imaginary);
}

/* Returns the real part of `node` for `index` 0, and the imaginary part for 1. */
static inline ocl_node *ocl_get_complex_part(ocl_node *node, uint32_t index)
{
	return ocl_apply_unary(index == 0 ? OCL_OP_real : OCL_OP_imag, node);
}

/* Applies the binary `op` to two `parts`, which may be NULL, and releases them. */
ocl_node *ocl_combine_parts(ocl_op op, ocl_node *parts[2]);

/* Returns the complex array that shares the buffer of `pairs`, a float or double buffer node that is contiguous at
 * offset 0. Throws an error that starts with `subject` unless the last axis has the size 2, or 0 for no elements. */
ocl_node *ocl_complex_from_pairs(const ocl_node *pairs, const char *subject);

/* Applies `operation` along `axis` to each part of `node`, and the binary `op` to the two results. */
ocl_node *ocl_apply_to_parts(
	ocl_node *(*operation)(ocl_node *node, uint32_t axis), ocl_node *node, uint32_t axis, ocl_op op);

typedef ocl_node *ocl_real_product(ocl_node *a, ocl_node *b, const ocl_shape *shape, ocl_dtype type);

/* Returns the complex product of `shape` and `type` from four real ones, or from two if `a` or `b` is real. */
ocl_node *ocl_multiply_by_parts(
	ocl_real_product *multiply, ocl_node *a, ocl_node *b, const ocl_shape *shape, ocl_dtype type);

#endif
