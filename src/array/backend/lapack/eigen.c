/* eigh() and eig(). */

#include "array/backend/lapack/routine.h"

#define NO_CONVERGENCE "has eigenvalues that do not converge"

static bool has_vectors(const ocl_lapack_task *task)
{
	return task->call->output_count > 1;
}

/* The workspace query would overflow silently, so this has LAPACK's minimum for the longest array. */
static void plan_syevd(const ocl_lapack_task *task, size_t *lengths)
{
	size_t n = task->n;

	lengths[OCL_SCRATCH_A] = n * n;
	lengths[OCL_SCRATCH_VALUES] = n;
	lengths[ocl_dtype_is_complex(task->type) ? OCL_SCRATCH_RWORK : OCL_SCRATCH_WORK] =
		has_vectors(task) ? 2 * n * n + 6 * n + 1 : 0;
}

static bool call_syevd(ocl_lapack_task *task)
{
	const char *job = has_vectors(task) ? "V" : "N", *triangle = task->call->is_upper ? "U" : "L";
	void **scratch = task->scratch;
	int info;

	if (ocl_dtype_is_complex(task->type)) {
		task->lapack->complex_syevd(job, triangle, &task->n, scratch[OCL_SCRATCH_A], &task->lda,
			scratch[OCL_SCRATCH_VALUES], scratch[OCL_SCRATCH_WORK], &task->lwork, scratch[OCL_SCRATCH_RWORK],
			&task->lrwork, scratch[OCL_SCRATCH_IWORK], &task->liwork, &info, 1, 1);
	} else {
		task->lapack->syevd(job, triangle, &task->n, scratch[OCL_SCRATCH_A], &task->lda, scratch[OCL_SCRATCH_VALUES],
			scratch[OCL_SCRATCH_WORK], &task->lwork, scratch[OCL_SCRATCH_IWORK], &task->liwork, &info, 1, 1);
	}
	return info == 0;
}

static bool run_eigh(ocl_lapack_task *task)
{
	ocl_lapack_load_input(task, 0, task->scratch[OCL_SCRATCH_A], task->lda);
	if (!call_syevd(task)) {
		return false;
	}
	ocl_lapack_store_output(task, 0, task->scratch[OCL_SCRATCH_VALUES], task->n);
	if (has_vectors(task)) {
		ocl_lapack_store_output(task, 1, task->scratch[OCL_SCRATCH_A], task->lda);
	}
	return true;
}

/* U receives the eigenvectors, and B the imaginary parts of the eigenvalues of a real matrix. */
static void plan_geev(const ocl_lapack_task *task, size_t *lengths)
{
	lengths[OCL_SCRATCH_A] = ocl_lapack_count_elements(task);
	lengths[OCL_SCRATCH_U] = has_vectors(task) ? ocl_lapack_count_elements(task) : 0;
	lengths[OCL_SCRATCH_VALUES] = lengths[OCL_SCRATCH_B] = task->n;
	lengths[OCL_SCRATCH_RWORK] = 2 * (size_t) task->n;
}

static bool call_geev(ocl_lapack_task *task)
{
	const char *job = has_vectors(task) ? "V" : "N";
	void **scratch = task->scratch;
	int info;

	if (ocl_dtype_is_complex(task->type)) {
		task->lapack->complex_geev("N", job, &task->n, scratch[OCL_SCRATCH_A], &task->lda, scratch[OCL_SCRATCH_VALUES],
			scratch[OCL_SCRATCH_VT], &task->lda, scratch[OCL_SCRATCH_U], &task->lda, scratch[OCL_SCRATCH_WORK],
			&task->lwork, scratch[OCL_SCRATCH_RWORK], &info, 1, 1);
	} else {
		task->lapack->geev("N", job, &task->n, scratch[OCL_SCRATCH_A], &task->lda, scratch[OCL_SCRATCH_VALUES],
			scratch[OCL_SCRATCH_B], scratch[OCL_SCRATCH_VT], &task->lda, scratch[OCL_SCRATCH_U], &task->lda,
			scratch[OCL_SCRATCH_WORK], &task->lwork, &info, 1, 1);
	}
	return info == 0;
}

static double get_real_element(const ocl_lapack_task *task, ocl_lapack_scratch array, size_t index)
{
	return ocl_element_get(task->type, task->scratch[array], index).real;
}

/* For a conjugate pair, the real geev stores the real and imaginary parts of the first eigenvector in two columns. The
 * first eigenvalue has the positive imaginary part. */
static void store_real_eigenpair(const ocl_lapack_task *task, size_t index)
{
	ocl_dtype type = task->call->outputs[0].type;
	ocl_host_number value = {
		get_real_element(task, OCL_SCRATCH_VALUES, index), get_real_element(task, OCL_SCRATCH_B, index)};
	size_t n = task->n, real_column = index - (value.imaginary < 0);

	ocl_element_set(type, task->outputs[0], index, value);
	for (size_t row = 0; has_vectors(task) && row < n; row++) {
		double real = get_real_element(task, OCL_SCRATCH_U, real_column * n + row);
		double imaginary =
			value.imaginary != 0 ? get_real_element(task, OCL_SCRATCH_U, (real_column + 1) * n + row) : 0;

		ocl_element_set(type, task->outputs[1], row * n + index,
			(ocl_host_number){real, value.imaginary < 0 ? -imaginary : imaginary});
	}
}

static bool run_eig(ocl_lapack_task *task)
{
	ocl_lapack_load_input(task, 0, task->scratch[OCL_SCRATCH_A], task->lda);
	if (!call_geev(task)) {
		return false;
	}
	if (!ocl_dtype_is_complex(task->type)) {
		for (int i = 0; i < task->n; i++) {
			store_real_eigenpair(task, i);
		}
		return true;
	}
	ocl_lapack_store_output(task, 0, task->scratch[OCL_SCRATCH_VALUES], task->n);
	if (has_vectors(task)) {
		ocl_lapack_store_output(task, 1, task->scratch[OCL_SCRATCH_U], task->lda);
	}
	return true;
}

const ocl_lapack_routine ocl_lapack_eigh = {
	.description = "the eigenvalues",
	.failure = NO_CONVERGENCE,
	.plan = plan_syevd,
	.query = call_syevd,
	.run = run_eigh,
};

const ocl_lapack_routine ocl_lapack_eig = {
	.description = "the eigenvalues",
	.failure = NO_CONVERGENCE,
	.plan = plan_geev,
	.query = call_geev,
	.run = run_eig,
};
