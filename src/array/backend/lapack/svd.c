/* svd(), and matrixRank(), pinv() and lstsq(), which discard the singular values below a tolerance. */

#include "array/backend/lapack/routine.h"

#include <math.h>

#define NO_CONVERGENCE "has singular values that do not converge"

/* LAPACK's `jobz`: no singular vectors, the first k, or all. */
static const char *select_job(const ocl_lapack_task *task)
{
	const ocl_lapack_call *call = task->call;

	if (call->op == OCL_LAPACK_PINV) {
		return "S";
	}
	if (call->output_count == 1) {
		return "N";
	}
	return call->outputs[1].shape.sizes[1] == call->outputs[2].shape.sizes[0] ? "S" : "A";
}

/* Returns the leading dimension of Vh. */
static int count_right_vectors(const ocl_lapack_task *task)
{
	return MAX(*select_job(task) == 'A' ? task->n : task->k, 1);
}

/* The workspace query would overflow silently, so these lengths bound LAPACK's minimum from above. */
static void plan_gesdd(const ocl_lapack_task *task, size_t *lengths)
{
	size_t m = task->m, n = task->n, k = task->k;
	char job = *select_job(task);
	size_t square = job == 'N' ? 0 : k * k;

	lengths[OCL_SCRATCH_A] = m * n;
	lengths[OCL_SCRATCH_VALUES] = k;
	if (job != 'N') {
		lengths[OCL_SCRATCH_U] = m * (job == 'A' ? m : k);
		lengths[OCL_SCRATCH_VT] = n * count_right_vectors(task);
	}
	if (ocl_dtype_is_complex(task->type)) {
		lengths[OCL_SCRATCH_RWORK] = 6 * square + 7 * k;
	} else {
		lengths[OCL_SCRATCH_WORK] = 4 * square + 7 * k;
	}
	lengths[OCL_SCRATCH_IWORK] = 8 * k;
}

static bool call_gesdd(ocl_lapack_task *task)
{
	void **scratch = task->scratch;
	int ldvt = count_right_vectors(task), info;

	if (ocl_dtype_is_complex(task->type)) {
		task->lapack->complex_gesdd(select_job(task), &task->m, &task->n, scratch[OCL_SCRATCH_A], &task->lda,
			scratch[OCL_SCRATCH_VALUES], scratch[OCL_SCRATCH_U], &task->lda, scratch[OCL_SCRATCH_VT], &ldvt,
			scratch[OCL_SCRATCH_WORK], &task->lwork, scratch[OCL_SCRATCH_RWORK], scratch[OCL_SCRATCH_IWORK], &info, 1);
	} else {
		task->lapack->gesdd(select_job(task), &task->m, &task->n, scratch[OCL_SCRATCH_A], &task->lda,
			scratch[OCL_SCRATCH_VALUES], scratch[OCL_SCRATCH_U], &task->lda, scratch[OCL_SCRATCH_VT], &ldvt,
			scratch[OCL_SCRATCH_WORK], &task->lwork, scratch[OCL_SCRATCH_IWORK], &info, 1);
	}
	return info == 0;
}

static bool decompose_matrix(ocl_lapack_task *task)
{
	ocl_lapack_load_input(task, 0, task->scratch[OCL_SCRATCH_A], task->lda);
	return call_gesdd(task);
}

static bool run_svd(ocl_lapack_task *task)
{
	if (!decompose_matrix(task)) {
		return false;
	}
	/* gesdd does not write the complete basis of an empty matrix */
	if (task->k == 0 && *select_job(task) == 'A') {
		ocl_host_matrix_set_identity(task->scratch[OCL_SCRATCH_U], task->type, task->m);
		ocl_host_matrix_set_identity(task->scratch[OCL_SCRATCH_VT], task->type, task->n);
	}
	ocl_lapack_store_output(task, 0, task->scratch[OCL_SCRATCH_VALUES], task->k);
	if (task->call->output_count > 1) {
		ocl_lapack_store_output(task, 1, task->scratch[OCL_SCRATCH_U], task->lda);
		ocl_lapack_store_output(task, 2, task->scratch[OCL_SCRATCH_VT], count_right_vectors(task));
	}
	return true;
}

static double get_relative_tolerance(const ocl_lapack_task *task)
{
	double tolerance = task->call->tolerance.relative;

	return tolerance >= 0 ? tolerance : ocl_get_machine_epsilon(task->type) * MAX(task->m, task->n);
}

static double get_singular_value(const ocl_lapack_task *task, int index)
{
	return ocl_element_get(ocl_dtype_get_part_type(task->type), task->scratch[OCL_SCRATCH_VALUES], index).real;
}

static int compute_rank(const ocl_lapack_task *task)
{
	double largest = task->k > 0 ? get_singular_value(task, 0) : 0;
	double tolerance = fmax(task->call->tolerance.absolute, get_relative_tolerance(task) * largest);
	int rank = 0;

	while (rank < task->k && get_singular_value(task, rank) > tolerance) {
		rank++;
	}
	return rank;
}

static bool run_rank(ocl_lapack_task *task)
{
	if (!decompose_matrix(task)) {
		return false;
	}
	*(int64_t *) task->outputs[0] = compute_rank(task);
	return true;
}

/* Computes V * (U / s)^H from the first `rank` singular vectors. */
static bool run_pinv(ocl_lapack_task *task)
{
	/* Valid as double and as complex128 */
	static const ocl_host_number one = {1, 0}, zero = {0, 0};
	size_t column_length = task->m * task->element_size / sizeof(double);
	double *u = task->scratch[OCL_SCRATCH_U];
	int ldvt = count_right_vectors(task);

	if (!decompose_matrix(task)) {
		return false;
	}

	int rank = compute_rank(task);
	for (int column = 0; column < rank; column++) {
		double singular_value = get_singular_value(task, column);

		for (size_t i = 0; i < column_length; i++) {
			u[column * column_length + i] /= singular_value;
		}
	}
	task->lapack->gemm("C", "C", &task->n, &task->m, &rank, &one, task->scratch[OCL_SCRATCH_VT], &ldvt, u, &task->lda,
		&zero, task->scratch[OCL_SCRATCH_A], &task->n, 1, 1);
	ocl_lapack_store_output(task, 0, task->scratch[OCL_SCRATCH_A], task->n);
	return true;
}

/* A column of B has a right-hand side of m elements, and then a solution of n. */
static int get_solution_stride(const ocl_lapack_task *task)
{
	return MAX(task->lda, task->n);
}

/* gelsd needs at least one right-hand side. */
static void plan_gelsd(const ocl_lapack_task *task, size_t *lengths)
{
	size_t rhs_count = MAX(task->rhs_count, 1);

	lengths[OCL_SCRATCH_A] = ocl_lapack_count_elements(task);
	lengths[OCL_SCRATCH_B] = get_solution_stride(task) * rhs_count;
	lengths[OCL_SCRATCH_VALUES] = task->k;
}

static bool call_gelsd(ocl_lapack_task *task, int *rank)
{
	void **scratch = task->scratch;
	int rhs_count = MAX(task->rhs_count, 1), ldb = get_solution_stride(task), info;

	/* gelsd replaces a tolerance outside (0, 1) with the machine epsilon */
	double rcond = fmin(fmax(get_relative_tolerance(task), DBL_MIN), 1 - DBL_EPSILON);

	if (ocl_dtype_is_complex(task->type)) {
		task->lapack->complex_gelsd(&task->m, &task->n, &rhs_count, scratch[OCL_SCRATCH_A], &task->lda,
			scratch[OCL_SCRATCH_B], &ldb, scratch[OCL_SCRATCH_VALUES], &rcond, rank, scratch[OCL_SCRATCH_WORK],
			&task->lwork, scratch[OCL_SCRATCH_RWORK], scratch[OCL_SCRATCH_IWORK], &info);
	} else {
		task->lapack->gelsd(&task->m, &task->n, &rhs_count, scratch[OCL_SCRATCH_A], &task->lda, scratch[OCL_SCRATCH_B],
			&ldb, scratch[OCL_SCRATCH_VALUES], &rcond, rank, scratch[OCL_SCRATCH_WORK], &task->lwork,
			scratch[OCL_SCRATCH_IWORK], &info);
	}
	return info == 0;
}

static bool query_gelsd(ocl_lapack_task *task)
{
	return call_gelsd(task, &(int){0});
}

/* Below each solution, gelsd leaves the residual in an orthonormal basis. */
static void store_residuals(const ocl_lapack_task *task)
{
	const ocl_lapack_output *output = &task->call->outputs[1];

	for (size_t column = 0; column < output->shape.sizes[0]; column++) {
		double sum = 0;

		for (int row = task->n; row < task->m; row++) {
			ocl_host_number element = ocl_element_get(task->type, task->scratch[OCL_SCRATCH_B], column * task->m + row);

			sum += element.real * element.real + element.imaginary * element.imaginary;
		}
		ocl_element_set(output->type, task->outputs[1], column, (ocl_host_number){sum, 0});
	}
}

static bool run_lstsq(ocl_lapack_task *task)
{
	void *b = task->scratch[OCL_SCRATCH_B];
	int ldb = get_solution_stride(task), rank = 0;

	if (task->m < task->n || task->rhs_count == 0) {
		memset(b, 0, (size_t) ldb * MAX(task->rhs_count, 1) * task->element_size);
	}
	ocl_lapack_load_input(task, 0, task->scratch[OCL_SCRATCH_A], task->lda);
	ocl_lapack_load_input(task, 1, b, ldb);
	if (!call_gelsd(task, &rank)) {
		return false;
	}
	ocl_lapack_store_output(task, 0, b, ldb);
	store_residuals(task);
	*(int64_t *) task->outputs[2] = rank;
	ocl_lapack_store_output(task, 3, task->scratch[OCL_SCRATCH_VALUES], task->k);
	task->has_deficient_rank |= rank < task->n;
	return true;
}

const ocl_lapack_routine ocl_lapack_svd = {
	.description = "the singular value decomposition",
	.failure = NO_CONVERGENCE,
	.plan = plan_gesdd,
	.query = call_gesdd,
	.run = run_svd,
};

const ocl_lapack_routine ocl_lapack_rank = {
	.description = "the rank",
	.failure = NO_CONVERGENCE,
	.plan = plan_gesdd,
	.query = call_gesdd,
	.run = run_rank,
};

/* In float, the default tolerance of these two would discard significant singular values of a tall matrix. */
const ocl_lapack_routine ocl_lapack_pinv = {
	.description = "the pseudoinverse",
	.failure = NO_CONVERGENCE,
	.computes_in_double = true,
	.plan = plan_gesdd,
	.query = call_gesdd,
	.run = run_pinv,
};

const ocl_lapack_routine ocl_lapack_lstsq = {
	.description = "the least-squares solution",
	.failure = NO_CONVERGENCE,
	.computes_in_double = true,
	.plan = plan_gelsd,
	.query = query_gelsd,
	.run = run_lstsq,
};
