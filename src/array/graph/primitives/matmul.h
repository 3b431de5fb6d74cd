/* The batched matrix multiplication primitive, which backend/gemm/ implements. */

#ifndef OCL_ARRAY_GRAPH_PRIMITIVES_MATMUL_H
#define OCL_ARRAY_GRAPH_PRIMITIVES_MATMUL_H

#include "array/graph/node.h"

/* The last two axes of `shape` are a matrix, and any others are batch axes. */
static inline size_t ocl_matrix_get_row_count(const ocl_shape *shape)
{
	return shape->sizes[shape->rank - 2];
}

static inline size_t ocl_matrix_get_column_count(const ocl_shape *shape)
{
	return shape->sizes[shape->rank - 1];
}

/* Returns k for the OCL_OP_MATMUL node `product`. */
static inline size_t ocl_matmul_get_inner_size(const ocl_node *product)
{
	return ocl_matrix_get_column_count(&product->inputs[0]->shape);
}

/* Multiplies a[..., m, k] by b[..., k, n], whose batch axes broadcast to those of `result_shape`, [..., m, n]. It
 * accumulates in `type`, which is not half. The result has that type and the elements of `result_shape` in row-major
 * order, but its batch axes may differ, so the caller reshapes it. With `has_vector_operand`, m or n is 1 for every
 * input of the script, and the product fuses with the expression that computes the matrix. */
ocl_node *ocl_multiply_matrices(
	ocl_node *a, ocl_node *b, ocl_dtype type, const ocl_shape *result_shape, bool has_vector_operand);

#endif
