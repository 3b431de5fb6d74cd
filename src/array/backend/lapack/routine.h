/* The interface between the loop over a batch and the routine that factorizes one matrix. Arrays are row-major and
 * LAPACK is column-major, so a routine either transposes its operands or computes on the transposed matrix. */

#ifndef OCL_ARRAY_BACKEND_LAPACK_ROUTINE_H
#define OCL_ARRAY_BACKEND_LAPACK_ROUTINE_H

#include "array/backend/lapack/elements.h"
#include "array/backend/lapack/library.h"
#include "array/graph/primitives/lapack.h"

/* The scratch arrays, with LAPACK's names. A workspace query covers those from WORK on. */
typedef enum {
	OCL_SCRATCH_A,
	OCL_SCRATCH_B,
	OCL_SCRATCH_U,
	OCL_SCRATCH_VT,
	OCL_SCRATCH_VALUES,
	OCL_SCRATCH_WORK,
	OCL_SCRATCH_RWORK,
	OCL_SCRATCH_IWORK,
	OCL_SCRATCH_COUNT,
} ocl_lapack_scratch;

/* OpenBLAS's own getrf and potrf take a global lock for a buffer, which would dominate on smaller matrices */
#define OCL_LAPACK_MIN_UNCONTENDED_ORDER 12

/* The state of one thread. */
typedef struct {
	const ocl_lapack_call *call;
	const ocl_lapack_functions *lapack;
	ocl_dtype type; /* that LAPACK computes in */
	size_t element_size; /* of `type` */
	int m, n, k; /* a matrix has m rows and n columns, and k is the smaller of both */
	int lda; /* m, but at least 1 */
	int rhs_count; /* the columns of a right-hand side */
	int lwork, lrwork, liwork; /* -1 during a workspace query */
	void *scratch[OCL_SCRATCH_COUNT];
	char *inputs[OCL_LAPACK_MAX_INPUTS], *outputs[OCL_LAPACK_MAX_OUTPUTS]; /* of the current matrix */
	const char *factorized_input; /* whose LU factors are in the scratch arrays */
	bool has_deficient_rank;
} ocl_lapack_task;

/* A routine uses no Zend API. Its inputs are finite and its sizes valid, since LAPACK would otherwise print an error or
 * loop forever. A size may be 0. */
typedef struct {
	const char *description; /* completes "Cannot compute" */
	const char *failure; /* completes "the matrix" */
	bool computes_in_double;
	bool is_in_place; /* its only input is copied to its only output, which has the same type and shape */
	int min_parallel_order; /* a batch of smaller matrices runs on one thread */
	/* Optional; sets the nonzero lengths of the scratch arrays, in elements of `task->type` */
	void (*plan)(const ocl_lapack_task *task, size_t *lengths);
	/* Optional; calls the function whose workspace query may raise those lengths */
	bool (*query)(ocl_lapack_task *task);
	bool (*run)(ocl_lapack_task *task);
} ocl_lapack_routine;

extern const ocl_lapack_routine ocl_lapack_solve, ocl_lapack_inv, ocl_lapack_det, ocl_lapack_slogdet,
	ocl_lapack_cholesky, ocl_lapack_qr, ocl_lapack_svd, ocl_lapack_rank, ocl_lapack_pinv, ocl_lapack_lstsq,
	ocl_lapack_eigh, ocl_lapack_eig;

static inline size_t ocl_lapack_count_elements(const ocl_lapack_task *task)
{
	return (size_t) task->m * task->n;
}

/* Copies input `index`, which has m rows, to the column-major `destination`. */
static inline void ocl_lapack_load_input(
	const ocl_lapack_task *task, uint32_t index, void *destination, int leading_dimension)
{
	size_t column_count = index == 0 ? task->n : task->rhs_count;

	ocl_host_matrix_transpose(&(ocl_host_matrix){destination, task->type, leading_dimension},
		&(ocl_host_matrix){task->inputs[index], task->call->inputs[index]->type, column_count}, task->m, column_count);
}

/* Copies the column-major `source` to output `index`. `source` is real if that output is. */
static inline void ocl_lapack_store_output(
	const ocl_lapack_task *task, uint32_t index, void *source, int leading_dimension)
{
	const ocl_lapack_output *output = &task->call->outputs[index];
	ocl_dtype source_type = ocl_dtype_is_complex(output->type) ? task->type : ocl_dtype_get_part_type(task->type);
	size_t column_count = output->shape.rank == 2 ? output->shape.sizes[1] : 1;

	ocl_host_matrix_transpose(&(ocl_host_matrix){task->outputs[index], output->type, column_count},
		&(ocl_host_matrix){source, source_type, leading_dimension}, column_count, output->shape.sizes[0]);
}

#endif
