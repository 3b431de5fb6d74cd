/* GEMM through CLBlast, for every device that is not a CPU. */

#include "array/backend/gemm/blas_library.h"
#include "array/device/launch.h"
#include "runtime/command/command.h"
#include "runtime/object/exception.h"
#include "runtime/driver/process.h"
#include "runtime/program/compiler.h"

/* On an H100, a smaller result leaves CLBlast slower than the tiled kernel */
#define MIN_RESULT_ELEMENTS ((size_t) 3 << 19)

/* The indirect kernel runs between padding and transposition kernels. */
enum {
	KERNEL_DIRECT,
	KERNEL_INDIRECT,
};

/* Multiples of every tile size. CLBlast selects the indirect kernel if m, n and k equal CUBE_SIZE, or if two of them
 * equal SQUARE_SIZE. */
#define CUBE_SIZE 4096
#define SQUARE_SIZE 131072

#define SHAPE_PARAMS int layout, int a_transpose, int b_transpose, size_t m, size_t n, size_t k
#define MATRIX_PARAMS(name) cl_mem name, size_t name##_offset, size_t name##_ld
#define GEMM_PARAMS(type) \
	SHAPE_PARAMS, type alpha, MATRIX_PARAMS(a), MATRIX_PARAMS(b), type beta, MATRIX_PARAMS(c), \
		cl_command_queue *queue, cl_event *event, cl_mem scratch

typedef cl_int temp_buffer_size_function(SHAPE_PARAMS, size_t a_offset, size_t a_ld, size_t b_offset, size_t b_ld,
	size_t c_offset, size_t c_ld, cl_command_queue *queue, size_t *size);

static cl_int (*gemm_float)(GEMM_PARAMS(float)), (*gemm_double)(GEMM_PARAMS(double));
static temp_buffer_size_function *get_temp_buffer_size_float, *get_temp_buffer_size_double;
static cl_int (*clear_cache)(void);

#define SHAPE_ARGS(args) \
	OCL_BLAS_COLUMN_MAJOR, (args)->a.transpose, (args)->b.transpose, (args)->m, (args)->n, (args)->k
#define MATRIX_ARGS(matrix) (matrix).buffer->native, (matrix).offset, (matrix).leading_dimension
#define CALL_FOR_TYPE(args, name, ...) \
	((args)->type == OCL_FLOAT ? name##_float(__VA_ARGS__) : name##_double(__VA_ARGS__))

/* Serializes all calls, since CLBlast fails if two threads miss one of its caches concurrently */
static ocl_mutex mutex = OCL_MUTEX_INITIALIZER;

/* A context's destructor. CLBlast's cached programs retain their contexts, and it can only evict all of them. */
static void release_cached_programs(ocl_object *context)
{
	if (!ocl_forked) {
		ocl_mutex_lock(&mutex);
		clear_cache();
		ocl_mutex_unlock(&mutex);
	}
}

/* A non-NULL user_data marks `context` as prepared. Threads share default contexts, so `mutex` must be locked. */
static void prepare_context(ocl_context *context)
{
	if (context->object.user_data != NULL) {
		return;
	}
	context->object.user_data = &ocl_clblast;
	ocl_object_add_destructor(&context->object, release_cached_programs);
}

/* Returns true for CL_SUCCESS. Any error but an allocation failure disables BLAS for the queue. Nothing is thrown: the
 * built-in kernels then compute the product, and report the error if the device caused it. */
static bool record_status(const ocl_blas_args *args, cl_int error)
{
	ocl_get_queue_state(args->queue)->blas_has_failed =
		error != CL_SUCCESS && !ocl_is_resource_error(error) && error != CL_MEM_OBJECT_ALLOCATION_FAILURE;
	return error == CL_SUCCESS;
}

/* Returns the scratch size in bytes, or SIZE_MAX on failure. */
static size_t query_scratch_size(const ocl_blas_args *args)
{
	size_t size = 0;

	ocl_mutex_lock(&mutex);
	prepare_context(args->queue->context);
	cl_int error = CALL_FOR_TYPE(args, get_temp_buffer_size, SHAPE_ARGS(args), args->a.offset,
		args->a.leading_dimension, args->b.offset, args->b.leading_dimension, args->c.offset, args->c.leading_dimension,
		&args->queue->native, &size);
	ocl_mutex_unlock(&mutex);
	return record_status(args, error) ? size : SIZE_MAX;
}

/* Returns query_scratch_size() for contiguous matrices at `offset`, with the queue and type of `args`. */
static size_t probe_scratch_size(const ocl_blas_args *args, size_t m, size_t n, size_t k, size_t offset)
{
	/* With GEMMK = 0, the indirect kernel reads matrices with these transpositions without a copy */
	return query_scratch_size(&(ocl_blas_args){
		.queue = args->queue,
		.type = args->type,
		.m = m,
		.n = n,
		.k = k,
		.a = {.transpose = OCL_BLAS_NO_TRANSPOSE, .offset = offset, .leading_dimension = m},
		.b = {.transpose = OCL_BLAS_TRANSPOSE, .offset = offset, .leading_dimension = n},
		.c = {.transpose = OCL_BLAS_NO_TRANSPOSE, .offset = offset, .leading_dimension = m},
	});
}

/* Before 1.6.3, the indirect kernel with GEMMK = 1 and NWG > MWG writes far past its result, so even a test product is
 * unsafe. The C API exposes neither the version nor the parameters, but scratch sizes reveal the parameters: only
 * GEMMK = 1 copies aligned matrices, m = 1 is padded to MWG, and n = 1 to NWG. */
static bool may_overrun_result(const ocl_blas_args *args)
{
	if (probe_scratch_size(args, CUBE_SIZE, CUBE_SIZE, CUBE_SIZE, 0) == 0) {
		return false;
	}

	size_t single_row_size = probe_scratch_size(args, 1, SQUARE_SIZE, SQUARE_SIZE, 1);
	return single_row_size == SIZE_MAX || single_row_size < probe_scratch_size(args, SQUARE_SIZE, 1, SQUARE_SIZE, 1);
}

static int select_kernel(const ocl_blas_args *args)
{
	size_t scratch_size = probe_scratch_size(args, args->m, args->n, args->k, 1);

	if (scratch_size == 0) {
		return KERNEL_DIRECT;
	}
	return scratch_size == SIZE_MAX || may_overrun_result(args) ? OCL_BLAS_NO_KERNEL : KERNEL_INDIRECT;
}

/* With beta = 0, CLBlast does not read the uninitialized result. */
static cl_int call_gemm(const ocl_blas_args *args, const ocl_device_buffer *scratch)
{
	return CALL_FOR_TYPE(args, gemm, SHAPE_ARGS(args), 1, MATRIX_ARGS(args->a), MATRIX_ARGS(args->b), 0,
		MATRIX_ARGS(args->c), &args->queue->native, NULL, scratch != NULL ? scratch->native : NULL);
}

static ocl_blas_status submit_gemm(const ocl_blas_args *args, ocl_device_buffer *scratch)
{
	ocl_device_buffer *buffers[] = {args->a.buffer, args->b.buffer, args->c.buffer, scratch};
	ocl_command command;

	if (!ocl_launch_prepare(args->queue, buffers, OCL_COUNT(buffers))) {
		return OCL_BLAS_EXCEPTION;
	}
	ocl_mutex_lock(&mutex);
	cl_int error = call_gemm(args, scratch);
	ocl_mutex_unlock(&mutex);

	ocl_blas_status status = record_status(args, error) ? OCL_BLAS_SUCCESS : OCL_BLAS_UNUSABLE;

	/* Marks the queue busy even after an error, since CLBlast may have enqueued a kernel before it */
	ocl_command_begin(&command, args->queue, NULL, 0, NULL);
	if (!ocl_command_end(&command, &(ocl_enqueue_args){.type = CL_COMMAND_NDRANGE_KERNEL}, CL_SUCCESS)) {
		return OCL_BLAS_EXCEPTION;
	}
	return status;
}

static ocl_blas_status multiply_matrices(const ocl_blas_args *args)
{
	/* CLBlast's kernels use int indices, into the scratch buffer too */
	if (MAX(MAX(args->a.end, args->b.end), args->c.end) > INT_MAX) {
		return OCL_BLAS_UNUSABLE;
	}
	if (!ocl_check_can_compile(args->queue->context)) {
		return OCL_BLAS_EXCEPTION;
	}

	size_t scratch_size = query_scratch_size(args);
	if (scratch_size == SIZE_MAX || scratch_size / ocl_dtype_get_size(args->type) > INT_MAX
		|| scratch_size + OCL_ALIGNMENT > args->queue->device->max_allocation_size) {
		return OCL_BLAS_UNUSABLE;
	}
	if (scratch_size == 0) {
		return submit_gemm(args, NULL);
	}

	ocl_device_buffer *scratch = ocl_device_buffer_allocate(args->queue, scratch_size);
	ocl_blas_status status = scratch != NULL ? submit_gemm(args, scratch) : OCL_BLAS_EXCEPTION;
	ocl_device_buffer_release(scratch);
	return status;
}

static const ocl_blas_symbol symbols[] = {
	{"CLBlastSgemmWithTempBuffer", &gemm_float},
	{"CLBlastDgemmWithTempBuffer", &gemm_double},
	{"CLBlastSGemmTempBufferSize", &get_temp_buffer_size_float},
	{"CLBlastDGemmTempBufferSize", &get_temp_buffer_size_double},
	{"CLBlastClearCache", &clear_cache},
	{0},
};

ocl_blas_library ocl_clblast = {
	.name = "CLBlast",
	.file_name = OCL_LIBRARY_FILE("libclblast.so.1", "libclblast.1.dylib", "clblast.dll"),
	.symbols = symbols,
	.min_result_elements = MIN_RESULT_ELEMENTS,
	.select_kernel = select_kernel,
	.multiply = multiply_matrices,
};
