/* GEMM through OpenBLAS, for a CPU device, whose buffers the host can map without a copy. */

#include "array/backend/gemm/blas_library.h"
#include "array/backend/gemm/openblas_runtime.h"
#include "array/device/launch.h"
#include "runtime/command/command.h"
#include "runtime/command/deadline.h"
#include "util/clock.h"
#include "util/signals.h"

/* About one second on one core. Signals and max_execution_time are handled only between chunks. */
#define MAX_MULTIPLICATIONS_PER_CHUNK ((size_t) 1 << 35)
#define MIN_COLUMNS_PER_CHUNK 64

/* OpenBLAS splits only a large matrix into cache blocks, so a smaller test product would miss that code */
#define MIN_BLOCKED_MULTIPLICATIONS (1 << 26)

#define GEMM_PARAMS(type) \
	int layout, int a_transpose, int b_transpose, int m, int n, int k, type alpha, const void *a, int lda, \
		const void *b, int ldb, type beta, void *c, int ldc

static void (*gemm_float)(GEMM_PARAMS(float));
static void (*gemm_double)(GEMM_PARAMS(double));

/* The host addresses of the first elements of a, b and c */
typedef struct {
	char *a, *b, *c;
} mapped_matrices;

static int select_kernel(const ocl_blas_args *args)
{
	return (double) args->m * (double) args->n * (double) args->k >= MIN_BLOCKED_MULTIPLICATIONS;
}

/* Maps `matrix` from its offset to its end. `address` is set whenever the driver has mapped it, even on failure. */
static bool map_matrix(const ocl_blas_args *args, const ocl_blas_matrix *matrix, cl_map_flags flags, char **address)
{
	size_t element_size = ocl_dtype_get_size(args->type);
	ocl_command command;
	cl_int error = CL_SUCCESS;

	ocl_command_begin(&command, args->queue, NULL, 0, NULL);
	command.is_blocking = true;
	if (ocl_command_prepare(&command)) {
		char *memory = clEnqueueMapBuffer(args->queue->native, matrix->buffer->native, CL_TRUE, flags,
			matrix->offset * element_size, (matrix->end - matrix->offset) * element_size, OCL_COMMAND_EVENTS(&command),
			&error);

		*address = error == CL_SUCCESS ? memory : NULL;
	}
	return ocl_command_end(&command, &(ocl_enqueue_args){.type = CL_COMMAND_MAP_BUFFER}, error);
}

/* No-op if `address` is NULL. */
static bool unmap_matrix(const ocl_blas_args *args, const ocl_blas_matrix *matrix, char *address)
{
	ocl_command command;

	if (address == NULL) {
		return true;
	}
	ocl_command_begin(&command, args->queue, NULL, 0, NULL);
	return ocl_command_submit(&command,
		&(ocl_enqueue_args){
			.type = CL_COMMAND_UNMAP_MEM_OBJECT, .locations = {{.mem = matrix->buffer->native}, {.host = address}}});
}

/* Computes `column_count` columns of `c`. With beta = 0, OpenBLAS does not read the uninitialized result. */
static void call_gemm(const ocl_blas_args *args, size_t column_count, const char *a, const char *b, char *c)
{
#define GEMM_ARGS \
	OCL_BLAS_COLUMN_MAJOR, args->a.transpose, args->b.transpose, (int) args->m, (int) column_count, (int) args->k, 1, \
		a, (int) args->a.leading_dimension, b, (int) args->b.leading_dimension, 0, c, (int) args->c.leading_dimension

	if (args->type == OCL_FLOAT) {
		gemm_float(GEMM_ARGS);
	} else {
		gemm_double(GEMM_ARGS);
	}
}

static void multiply_chunk(
	const ocl_blas_args *args, const mapped_matrices *mapped, size_t first_column, size_t column_count)
{
	size_t element_size = ocl_dtype_get_size(args->type);
	size_t b_column_stride = args->b.transpose == OCL_BLAS_NO_TRANSPOSE ? args->b.leading_dimension : 1;
	ocl_signal_mask signals;

	/* New threads inherit the signal mask, and OpenBLAS restarts its threads after any fork, as in proc_open() */
	ocl_signals_block(&signals);
	ocl_openblas_lock();
	call_gemm(args, column_count, mapped->a, mapped->b + first_column * b_column_stride * element_size,
		mapped->c + first_column * args->c.leading_dimension * element_size);
	ocl_openblas_unlock();
	ocl_signals_unblock(&signals);
}

static ocl_blas_status multiply_in_chunks(const ocl_blas_args *args, const mapped_matrices *mapped)
{
	if (!ocl_openblas_can_call(1)) {
		return OCL_BLAS_UNUSABLE;
	}

	size_t max_column_count = MAX(MAX_MULTIPLICATIONS_PER_CHUNK / (args->m * args->k), MIN_COLUMNS_PER_CHUNK);
	uint64_t start_time = ocl_get_monotonic_time();
	for (size_t column = 0; column < args->n; column += max_column_count) {
		if (!ocl_deadline_check(start_time)) {
			return OCL_BLAS_EXCEPTION;
		}
		multiply_chunk(args, mapped, column, MIN(max_column_count, args->n - column));
	}
	return OCL_BLAS_SUCCESS;
}

static ocl_blas_status multiply_matrices(const ocl_blas_args *args)
{
	ocl_device_buffer *buffers[] = {args->a.buffer, args->b.buffer, args->c.buffer};
	mapped_matrices mapped = {0};
	bool is_mapped = ocl_device_buffers_prepare(args->queue, buffers, OCL_COUNT(buffers))
		&& map_matrix(args, &args->a, CL_MAP_READ, &mapped.a) && map_matrix(args, &args->b, CL_MAP_READ, &mapped.b)
		&& map_matrix(args, &args->c, CL_MAP_WRITE_INVALIDATE_REGION, &mapped.c);
	ocl_blas_status status = is_mapped ? multiply_in_chunks(args, &mapped) : OCL_BLAS_EXCEPTION;

	bool is_unmapped = unmap_matrix(args, &args->a, mapped.a);
	is_unmapped &= unmap_matrix(args, &args->b, mapped.b);
	is_unmapped &= unmap_matrix(args, &args->c, mapped.c);
	return is_unmapped ? status : OCL_BLAS_EXCEPTION;
}

static const ocl_blas_symbol symbols[] = {
	{"cblas_sgemm", &gemm_float},
	{"cblas_dgemm", &gemm_double},
	{0},
};

ocl_blas_library ocl_openblas = {
	.name = "OpenBLAS",
	.file_name = OCL_OPENBLAS_FILE,
	.symbols = symbols,
	.can_load = ocl_openblas_can_load,
	.initialize = ocl_openblas_initialize,
	.select_kernel = select_kernel,
	.multiply = multiply_matrices,
};
