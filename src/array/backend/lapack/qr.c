/* qr(). */

#include "array/backend/lapack/routine.h"

/* The workspace of geqrf and orgqr is a block of rows, and LAPACK's blocks have at most this many */
#define BLOCK_SIZE 32

/* Of Q, and so the rows of R. */
static int count_basis_vectors(const ocl_lapack_task *task)
{
	return (int) task->call->outputs[0].shape.sizes[0];
}

static void plan_qr(const ocl_lapack_task *task, size_t *lengths)
{
	size_t column_count = MAX(task->n, count_basis_vectors(task));

	lengths[OCL_SCRATCH_A] = task->m * column_count;
	lengths[OCL_SCRATCH_VALUES] = task->k;
	lengths[OCL_SCRATCH_WORK] = column_count * (task->k > BLOCK_SIZE ? BLOCK_SIZE : 1);
}

static bool run_qr(ocl_lapack_task *task)
{
	void *a = task->scratch[OCL_SCRATCH_A], *tau = task->scratch[OCL_SCRATCH_VALUES];
	void *work = task->scratch[OCL_SCRATCH_WORK];
	int vector_count = count_basis_vectors(task), info;

	ocl_lapack_load_input(task, 0, a, task->lda);
	task->lapack->geqrf(&task->m, &task->n, a, &task->lda, tau, work, &task->lwork, &info);
	ocl_lapack_store_output(task, 0, a, task->lda);
	ocl_host_matrix_keep_triangle(task->outputs[0], task->type, vector_count, task->n, true);
	if (task->call->output_count > 1) {
		task->lapack->orgqr(&task->m, &vector_count, &task->k, a, &task->lda, tau, work, &task->lwork, &info);
		ocl_lapack_store_output(task, 1, a, task->lda);
	}
	return true;
}

const ocl_lapack_routine ocl_lapack_qr = {
	.description = "the QR factorization",
	.plan = plan_qr,
	.run = run_qr,
};
