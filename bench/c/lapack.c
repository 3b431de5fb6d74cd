/* Factorizations of a square matrix in host memory, with the LAPACK inside OpenBLAS. */

#include "bench.h"
#include <dlfcn.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static void (*gesv)(const int *, const int *, float *, const int *, int *, float *, const int *, int *);
static void (*potrf)(const char *, const int *, float *, const int *, int *, size_t);
static void (*syevd)(const char *, const char *, const int *, float *, const int *, float *, float *, const int *,
	int *, const int *, int *, size_t, size_t);
static void (*gesdd)(const char *, const int *, const int *, float *, const int *, float *, float *, const int *,
	float *, const int *, float *, const int *, int *, int *, size_t);

/* Of the current job. The workspaces are large enough for every routine. */
static int order, work_length, integer_work_length, info;
static float *values, *vectors, *work;
static int *integer_work;

bool load_lapack(void)
{
	void *library = dlopen("libopenblas.so.0", RTLD_NOW);

	if (library != NULL) {
		*(void **) &gesv = dlsym(library, "sgesv_");
		*(void **) &potrf = dlsym(library, "spotrf_");
		*(void **) &syevd = dlsym(library, "ssyevd_");
		*(void **) &gesdd = dlsym(library, "sgesdd_");
	}
	return library != NULL;
}

/* Makes the input symmetric, and adds twice `order` to its diagonal, which makes it positive definite. */
static void prepare_matrix(job_data *data)
{
	order = (int) sqrt((double) data->length);
	work_length = 5 * order * order + 256 * order;
	integer_work_length = 8 * order;
	values = check_allocation(realloc(values, order * sizeof(float)));
	vectors = check_allocation(realloc(vectors, 2 * data->size));
	work = check_allocation(realloc(work, work_length * sizeof(float)));
	integer_work = check_allocation(realloc(integer_work, integer_work_length * sizeof(int)));
	for (int row = 0; row < order; row++) {
		for (int column = 0; column <= row; column++) {
			float *lower = &data->input[row * order + column], *upper = &data->input[column * order + row];

			*lower = *upper = *lower + *upper - 2 + (row == column ? 2 * (float) order : 0);
		}
	}
}

/* LAPACK overwrites its operand. */
static float *copy_matrix(job_data *data)
{
	return memcpy(data->host, data->input, data->size);
}

/* The right-hand side is the first column, so the solution is the first unit vector. */
static void run_solve(job_data *data, size_t repeat_count)
{
	while (repeat_count--) {
		memcpy(values, data->input, order * sizeof(float));
		gesv(&order, &(int){1}, copy_matrix(data), &order, integer_work, values, &order, &info);
	}
}

static void run_cholesky(job_data *data, size_t repeat_count)
{
	while (repeat_count--) {
		potrf("L", &order, copy_matrix(data), &order, &info, 1);
	}
}

static void run_eigh(job_data *data, size_t repeat_count)
{
	while (repeat_count--) {
		syevd("V", "L", &order, copy_matrix(data), &order, values, work, &work_length, integer_work,
			&integer_work_length, &info, 1, 1);
	}
}

static void run_svd(job_data *data, size_t repeat_count)
{
	while (repeat_count--) {
		gesdd("S", &order, &order, copy_matrix(data), &order, values, vectors, &order, vectors + data->length, &order,
			work, &work_length, integer_work, &info, 1);
	}
}

static bool check_solution(job_data *data)
{
	(void) data;
	return info == 0 && fabsf(values[0] - 1) < 1e-4;
}

static bool check_factor(job_data *data)
{
	return info == 0 && fabsf(data->host[0] * data->host[0] / data->input[0] - 1) < 1e-4;
}

/* The eigenvalues of a positive definite matrix are its singular values, and their sum is its trace. */
static bool check_trace(job_data *data)
{
	double sum = 0, trace = 0;

	for (int i = 0; i < order; i++) {
		sum += values[i];
		trace += data->input[i * order + i];
	}
	return info == 0 && fabs(sum / trace - 1) < 1e-4;
}

job lapack_jobs[] = {
	{"device-solve", prepare_matrix, run_solve, check_solution, NULL},
	{"device-cholesky", prepare_matrix, run_cholesky, check_factor, NULL},
	{"device-eigh", prepare_matrix, run_eigh, check_trace, NULL},
	{"device-svd", prepare_matrix, run_svd, check_trace, NULL},
	{0},
};
