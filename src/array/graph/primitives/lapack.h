/* Batched matrix factorizations, which backend/lapack/ implements on the host. They are not lazy, since their errors
 * depend on the elements. */

#ifndef OCL_ARRAY_GRAPH_PRIMITIVES_LAPACK_H
#define OCL_ARRAY_GRAPH_PRIMITIVES_LAPACK_H

#include "array/graph/node.h"

#define OCL_LAPACK_MAX_INPUTS 2
#define OCL_LAPACK_MAX_OUTPUTS 4

/* The comments list the outputs for each matrix. Those in brackets may be omitted. */
typedef enum {
	OCL_LAPACK_SOLVE, /* x */
	OCL_LAPACK_INV, /* the inverse */
	OCL_LAPACK_DET, /* the determinant */
	OCL_LAPACK_SLOGDET, /* its sign and the logarithm of its magnitude */
	OCL_LAPACK_CHOLESKY, /* the triangular factor */
	OCL_LAPACK_QR, /* R [and Q], reduced or complete according to their shapes */
	OCL_LAPACK_SVD, /* the singular values [, U and Vh], reduced or complete according to their shapes */
	OCL_LAPACK_RANK, /* the rank, as a long */
	OCL_LAPACK_PINV, /* the pseudoinverse */
	OCL_LAPACK_LSTSQ, /* x, the sum of squared residuals of each column, the rank and the singular values */
	OCL_LAPACK_EIGH, /* the eigenvalues [and eigenvectors] */
	OCL_LAPACK_EIG, /* the same, both complex */
	OCL_LAPACK_OP_COUNT,
} ocl_lapack_op;

/* A singular value counts as zero up to the larger of `absolute` and `relative` times the largest singular value. */
typedef struct {
	double absolute;
	double relative; /* negative for the default: the machine epsilon times the larger size of the matrix */
} ocl_rank_tolerance;

typedef struct {
	ocl_dtype type;
	ocl_shape shape; /* without the batch axes */
} ocl_lapack_output;

typedef struct {
	ocl_lapack_op op;
	/* The matrices, and NULL or the right-hand sides, which are a vector or matrices. Both have one type:
	 * float, double, complex64 or complex128. */
	ocl_node *inputs[OCL_LAPACK_MAX_INPUTS];
	uint32_t output_count;
	ocl_lapack_output outputs[OCL_LAPACK_MAX_OUTPUTS];
	bool is_upper; /* the triangle that CHOLESKY and EIGH read */
	ocl_rank_tolerance tolerance;
	bool has_deficient_rank; /* set by LSTSQ if the columns of any matrix are linearly dependent */
} ocl_lapack_call;

static inline uint32_t ocl_lapack_count_inputs(const ocl_lapack_call *call)
{
	return call->inputs[1] != NULL ? 2 : 1;
}

/* OpenCL\LinalgError */
extern zend_class_entry *ocl_linalg_error_ce;

/* Broadcasts the batch axes of the inputs, and sets `results` to a node for each output, on the queue of the first
 * input. After a failure, they are NULL. */
bool ocl_lapack_run(ocl_lapack_call *call, ocl_node **results);

/* Frees the host memory that a fatal error has leaked. */
void ocl_lapack_end_request(void);

#endif
