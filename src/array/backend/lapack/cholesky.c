/* cholesky(). */

#include "array/backend/lapack/routine.h"

/* The lower factor of a matrix is the transpose of the upper factor of its transpose, so no element moves. */
static bool run_cholesky(ocl_lapack_task *task)
{
	void *factor = task->outputs[0];
	int info;

	task->lapack->potrf(task->call->is_upper ? "L" : "U", &task->n, factor, &task->lda, &info, 1);
	ocl_host_matrix_keep_triangle(factor, task->type, task->n, task->n, task->call->is_upper);
	return info == 0;
}

const ocl_lapack_routine ocl_lapack_cholesky = {
	.description = "the Cholesky factor",
	.failure = "is not positive definite",
	.is_in_place = true,
	.min_parallel_order = OCL_LAPACK_MIN_UNCONTENDED_ORDER,
	.run = run_cholesky,
};
