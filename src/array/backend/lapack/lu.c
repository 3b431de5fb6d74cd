/* solve(), inv(), det() and slogdet(), through the LU factorization of the transposed matrix. */

#include "array/backend/lapack/routine.h"

#include <math.h>

/* The product of two numbers of this magnitude, or of its reciprocal, is a normal double */
#define MAX_MANTISSA 0x1p500

/* The workspace of getri is a block of columns, and LAPACK's blocks have at most this many */
#define BLOCK_SIZE 64

static void plan_factorization(const ocl_lapack_task *task, size_t *lengths)
{
	lengths[OCL_SCRATCH_A] = ocl_lapack_count_elements(task);
	lengths[OCL_SCRATCH_B] = (size_t) task->n * task->rhs_count;
	lengths[OCL_SCRATCH_IWORK] = task->n;
}

static void *copy_matrix_to_scratch(const ocl_lapack_task *task)
{
	return memcpy(task->scratch[OCL_SCRATCH_A], task->inputs[0], ocl_lapack_count_elements(task) * task->element_size);
}

/* Replaces the matrix in `factors`. Returns false if a pivot is zero. */
static bool factorize_matrix(const ocl_lapack_task *task, void *factors)
{
	int info;

	task->lapack->getrf(&task->n, &task->n, factors, &task->lda, task->scratch[OCL_SCRATCH_IWORK], &info);
	return info == 0;
}

/* Within a factor of sqrt(2) of the absolute value of an element. */
static zend_always_inline double estimate_magnitude(
	const ocl_lapack_task *task, const void *factors, size_t row, size_t column)
{
	ocl_host_number element = ocl_element_get(task->type, factors, column * task->n + row);

	return fabs(element.real) + fabs(element.imaginary);
}

/* Returns true if a pivot is no larger than the rounding error of the products that were subtracted from it. LAPACK
 * reports only exact zeros, so it would solve many singular systems, with no correct digit. Unlike a test of the
 * condition number, this one accepts a matrix that is only badly scaled. */
static bool has_cancelled_pivot(const ocl_lapack_task *task, const void *factors)
{
	double epsilon = ocl_get_machine_epsilon(task->type), max_pivot = 0;

	for (int i = 0; i < task->n; i++) {
		double pivot = estimate_magnitude(task, factors, i, i), error = 0;

		/* Testing only the small pivots keeps the usual cost linear */
		for (int j = 0; j < i && pivot * pivot <= epsilon * max_pivot * max_pivot; j++) {
			error += epsilon * estimate_magnitude(task, factors, i, j) * estimate_magnitude(task, factors, j, i);
		}
		if (pivot <= error) {
			return true;
		}
		max_pivot = MAX(max_pivot, pivot);
	}
	return false;
}

static bool factorize_regular_matrix(const ocl_lapack_task *task, void *factors)
{
	return factorize_matrix(task, factors) && !has_cancelled_pivot(task, factors);
}

/* A matrix that is broadcast to consecutive right-hand sides is factorized once. */
static bool run_solve(ocl_lapack_task *task)
{
	void *factors = task->scratch[OCL_SCRATCH_A], *columns = task->scratch[OCL_SCRATCH_B];
	int info;

	if (task->factorized_input != task->inputs[0] && !factorize_regular_matrix(task, copy_matrix_to_scratch(task))) {
		return false;
	}
	task->factorized_input = task->inputs[0];
	ocl_lapack_load_input(task, 1, columns, task->lda);
	task->lapack->getrs("T", &task->n, &task->rhs_count, factors, &task->lda, task->scratch[OCL_SCRATCH_IWORK], columns,
		&task->lda, &info, 1);
	ocl_lapack_store_output(task, 0, columns, task->lda);
	return true;
}

static void plan_inv(const ocl_lapack_task *task, size_t *lengths)
{
	lengths[OCL_SCRATCH_WORK] = (size_t) task->n * BLOCK_SIZE;
	lengths[OCL_SCRATCH_IWORK] = task->n;
}

/* The inverse of the transpose, in column-major order, is the inverse in row-major order. */
static bool run_inv(ocl_lapack_task *task)
{
	int info;

	if (!factorize_regular_matrix(task, task->outputs[0])) {
		return false;
	}
	task->lapack->getri(&task->n, task->outputs[0], &task->lda, task->scratch[OCL_SCRATCH_IWORK],
		task->scratch[OCL_SCRATCH_WORK], &task->lwork, &info);
	return true;
}

static zend_always_inline ocl_host_number scale_by_power_of_two(ocl_host_number value, int exponent)
{
	return exponent == 0 ? value : (ocl_host_number){ldexp(value.real, exponent), ldexp(value.imaginary, exponent)};
}

/* Moves the binary exponent of a very large or small `value` into `exponent`. */
static zend_always_inline ocl_host_number extract_exponent(ocl_host_number value, int *exponent)
{
	double magnitude = MAX(fabs(value.real), fabs(value.imaginary));
	int shift = 0;

	if (UNEXPECTED(magnitude > MAX_MANTISSA || magnitude < 1 / MAX_MANTISSA) && isfinite(magnitude)) {
		frexp(magnitude, &shift);
		*exponent += shift;
	}
	return scale_by_power_of_two(value, -shift);
}

/* Returns the determinant divided by 2^`exponent`, so that no partial product overflows or underflows. */
static ocl_host_number compute_determinant(const ocl_lapack_task *task, int *exponent)
{
	void *factors = copy_matrix_to_scratch(task);
	const int *pivot_rows = task->scratch[OCL_SCRATCH_IWORK];
	ocl_host_number product = {1, 0};

	*exponent = 0;
	if (!factorize_matrix(task, factors)) {
		return (ocl_host_number){0, 0};
	}
	for (int i = 0; i < task->n; i++) {
		ocl_host_number a = extract_exponent(product, exponent);
		ocl_host_number b = extract_exponent(ocl_element_get(task->type, factors, (size_t) i * task->n + i), exponent);
		double sign = 1 - 2 * (pivot_rows[i] != i + 1);

		product.real = sign * (a.real * b.real - a.imaginary * b.imaginary);
		product.imaginary = sign * (a.real * b.imaginary + a.imaginary * b.real);
	}
	return product;
}

static bool run_det(ocl_lapack_task *task)
{
	int exponent;
	ocl_host_number mantissa = compute_determinant(task, &exponent);

	ocl_element_set(task->type, task->outputs[0], 0, scale_by_power_of_two(mantissa, exponent));
	return true;
}

static bool run_slogdet(ocl_lapack_task *task)
{
	int exponent;
	ocl_host_number sign = compute_determinant(task, &exponent);
	double magnitude = hypot(sign.real, sign.imaginary);

	if (magnitude > 0) {
		sign = (ocl_host_number){sign.real / magnitude, sign.imaginary / magnitude};
	}
	ocl_element_set(task->type, task->outputs[0], 0, sign);
	ocl_element_set(
		task->call->outputs[1].type, task->outputs[1], 0, (ocl_host_number){log(magnitude) + exponent * log(2), 0});
	return true;
}

const ocl_lapack_routine ocl_lapack_solve = {
	.description = "the solution",
	.failure = "is singular",
	.min_parallel_order = OCL_LAPACK_MIN_UNCONTENDED_ORDER,
	.plan = plan_factorization,
	.run = run_solve,
};

const ocl_lapack_routine ocl_lapack_inv = {
	.description = "the inverse",
	.failure = "is singular",
	.is_in_place = true,
	.min_parallel_order = OCL_LAPACK_MIN_UNCONTENDED_ORDER,
	.plan = plan_inv,
	.run = run_inv,
};

const ocl_lapack_routine ocl_lapack_det = {
	.description = "the determinant",
	.min_parallel_order = OCL_LAPACK_MIN_UNCONTENDED_ORDER,
	.plan = plan_factorization,
	.run = run_det,
};

const ocl_lapack_routine ocl_lapack_slogdet = {
	.description = "the determinant",
	.min_parallel_order = OCL_LAPACK_MIN_UNCONTENDED_ORDER,
	.plan = plan_factorization,
	.run = run_slogdet,
};
