/* The shapes and types of the matrix factorizations. An operand is a matrix or a batch of them, and the caller has
 * validated its last two axes. A function with `results` sets them in the order of ocl_lapack_op, and leaks none if it
 * fails. */

#ifndef OCL_ARRAY_OPS_LINALG_H
#define OCL_ARRAY_OPS_LINALG_H

#include "array/graph/primitives/lapack.h"

/* Which orthonormal vectors a factorization returns. */
typedef enum {
	OCL_BASIS_NONE,
	OCL_BASIS_REDUCED,
	OCL_BASIS_COMPLETE,
} ocl_basis;

/* Returns the type that an array of `type` is factorized in. Integers become double if the device has it. */
ocl_dtype ocl_linalg_get_type(ocl_dtype type, const ocl_queue *queue);

/* `b` is a vector or a batch of matrices, with as many rows as `a`. */
ocl_node *ocl_solve(ocl_node *a, ocl_node *b);
bool ocl_lstsq(ocl_node *a, ocl_node *b, ocl_rank_tolerance tolerance, ocl_node **results);

ocl_node *ocl_inv(ocl_node *a);
ocl_node *ocl_pinv(ocl_node *a, ocl_rank_tolerance tolerance);
ocl_node *ocl_matrix_rank(ocl_node *a, ocl_rank_tolerance tolerance);
ocl_node *ocl_det(ocl_node *a);
bool ocl_slogdet(ocl_node *a, ocl_node **results);
ocl_node *ocl_cholesky(ocl_node *a, bool is_upper);

bool ocl_qr(ocl_node *a, ocl_basis basis, ocl_node **results);
bool ocl_svd(ocl_node *a, ocl_basis basis, ocl_node **results);
bool ocl_eigh(ocl_node *a, bool is_upper, bool has_vectors, ocl_node **results);
bool ocl_eig(ocl_node *a, bool has_vectors, ocl_node **results);

#endif
