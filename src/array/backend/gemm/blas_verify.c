#include "array/backend/gemm/blas_verify.h"
#include "array/device/launch.h"

/* A test uses the first size that selects the kernel under test. CLBlast's tile sizes divide 128, and it switches
 * kernels at a size from 64 to 1984, depending on the device. */
static const size_t test_sizes[] = {128, 64, 32, 256, 384, 512, 640, 768, 896, 1024, 1280, 1536, 1792, 2048};
#define MAX_TILE_SIZE 128

/* The amounts that a test adds to its aligned sizes, offsets and leading dimensions */
typedef struct {
	size_t m, n, k, offset, leading_dimension;
} test_misalignment;

/* The aligned test covers vector loads and unpadded copies; the other, partial tiles, scalar loads and padded copies */
static const test_misalignment misalignments[] = {{0}, {31, 15, 7, 3, 2}};

/* With operands of this many bits, every partial sum is an integer that the type represents exactly */
#define FLOAT_OPERAND_BITS 7
#define DOUBLE_OPERAND_BITS 21

/* A faulty kernel may read this many columns past a matrix */
#define GUARD_COLUMNS 8

typedef enum {
	VERDICT_UNKNOWN, /* not tested yet, or the test could not run */
	VERDICT_CORRECT,
	VERDICT_INCORRECT,
	VERDICT_EXCEPTION, /* the test threw; never cached */
} test_verdict;

typedef struct cache_entry {
	struct cache_entry *next;
	cl_device_id device;
	_Atomic test_verdict verdicts[OCL_BLAS_KERNEL_COUNT][2][2][2]; /* [kernel][is double][a, b are transposed] */
} cache_entry;

static cache_entry *cache;
static ocl_mutex mutex = OCL_MUTEX_INITIALIZER;

/* A matrix on the device, with a copy in host memory */
typedef struct {
	const ocl_blas_args *args;
	ocl_blas_matrix *layout;
	size_t row_count, column_count;
	void *elements;
} test_matrix;

/* Advances Knuth's 64-bit linear congruential generator. Only the high bits of the result are of good quality. */
static uint64_t generate_random(uint64_t *rng_state)
{
	return *rng_state = *rng_state * 6364136223846793005U + 1442695040888963407U;
}

static void set_element(const test_matrix *matrix, size_t index, double value)
{
	if (matrix->args->type == OCL_FLOAT) {
		((float *) matrix->elements)[index] = (float) value;
	} else {
		((double *) matrix->elements)[index] = value;
	}
}

static double get_element(const test_matrix *matrix, size_t index)
{
	return matrix->args->type == OCL_FLOAT ? ((float *) matrix->elements)[index] : ((double *) matrix->elements)[index];
}

static ocl_blas_status transfer_matrix(const test_matrix *matrix, bool is_read)
{
	ocl_span span = {.data = matrix->elements, .size = matrix->layout->end * ocl_dtype_get_size(matrix->args->type)};
	bool has_succeeded = ocl_device_buffer_transfer(matrix->args->queue, matrix->layout->buffer, 0, &span, is_read);

	return has_succeeded ? OCL_BLAS_SUCCESS : OCL_BLAS_EXCEPTION;
}

/* Lays out, allocates and uploads `matrix`. An operand is filled with random integers. The padding, and a result, for
 * which `rng_state` is NULL, are filled with NaN, which propagates if the library reads it. */
static ocl_blas_status create_matrix(test_matrix *matrix, const test_misalignment *misalignment, uint64_t *rng_state)
{
	const ocl_blas_args *args = matrix->args;
	ocl_blas_matrix *layout = matrix->layout;
	size_t inner_size = layout->transpose == OCL_BLAS_NO_TRANSPOSE ? matrix->row_count : matrix->column_count;
	int bits = args->type == OCL_FLOAT ? FLOAT_OPERAND_BITS : DOUBLE_OPERAND_BITS;

	layout->offset = misalignment->offset;
	layout->leading_dimension = inner_size + (rng_state != NULL ? misalignment->leading_dimension : 0);
	size_t outer_size = matrix->row_count * matrix->column_count / inner_size;
	size_t data_end = layout->offset + outer_size * layout->leading_dimension;
	layout->end = data_end + GUARD_COLUMNS * layout->leading_dimension;

	/* Unlike malloc(), PHP's allocators terminate the request or the process on failure */
	matrix->elements = malloc(layout->end * ocl_dtype_get_size(args->type));
	if (matrix->elements == NULL) {
		return OCL_BLAS_UNUSABLE;
	}
	for (size_t i = 0; i < layout->end; i++) {
		set_element(matrix, i, NAN);
	}
	for (size_t start = layout->offset; rng_state != NULL && start < data_end; start += layout->leading_dimension) {
		for (size_t i = start; i < start + inner_size; i++) {
			set_element(matrix, i, (int) (generate_random(rng_state) >> (64 - bits)) - (1 << (bits - 1)));
		}
	}
	layout->buffer = ocl_device_buffer_allocate(args->queue, layout->end * ocl_dtype_get_size(args->type));
	return layout->buffer != NULL ? transfer_matrix(matrix, false) : OCL_BLAS_EXCEPTION;
}

/* Computes output = matrix * input, modulo 2^64. Returns false if an element of `matrix` is not an integer. */
static bool multiply_vector(const test_matrix *matrix, const uint64_t *input, uint64_t *output)
{
	const ocl_blas_matrix *layout = matrix->layout;
	bool is_column_major = layout->transpose == OCL_BLAS_NO_TRANSPOSE;

	memset(output, 0, matrix->row_count * sizeof(*output));
	for (size_t outer = 0; outer < (is_column_major ? matrix->column_count : matrix->row_count); outer++) {
		for (size_t inner = 0; inner < (is_column_major ? matrix->row_count : matrix->column_count); inner++) {
			double value = get_element(matrix, layout->offset + outer * layout->leading_dimension + inner);

			if (!(fabs(value) < 0x1p53) || (double) (int64_t) value != value) {
				return false;
			}
			output[is_column_major ? inner : outer] +=
				(uint64_t) (int64_t) value * input[is_column_major ? outer : inner];
		}
	}
	return true;
}

/* Freivalds' algorithm: tests c * x == a * (b * x) in quadratic time. Integer arithmetic needs no tolerance. */
static bool is_product(const test_matrix *a, const test_matrix *b, const test_matrix *c, uint64_t *rng_state)
{
	size_t length = MAX(MAX(c->row_count, c->column_count), b->row_count);
	uint64_t *x = safe_emalloc(length, 4 * sizeof(*x), 0);
	uint64_t *bx = x + length;
	uint64_t *abx = bx + length;
	uint64_t *cx = abx + length;

	for (size_t i = 0; i < c->column_count; i++) {
		x[i] = generate_random(rng_state) | 1;
	}
	bool is_equal = multiply_vector(b, x, bx) && multiply_vector(a, bx, abx) && multiply_vector(c, x, cx)
		&& memcmp(abx, cx, c->row_count * sizeof(*x)) == 0;
	efree(x);
	return is_equal;
}

static test_verdict run_test(
	const ocl_blas_library *library, ocl_blas_args *args, const test_misalignment *misalignment)
{
	/* Each test has its own seed, since pooled scratch memory may contain the correct result of an earlier test */
	static _Atomic uint64_t test_count;
	uint64_t rng_state = ++test_count;
	test_matrix matrices[] = {
		{args, &args->a, args->m, args->k, NULL},
		{args, &args->b, args->k, args->n, NULL},
		{args, &args->c, args->m, args->n, NULL},
	};
	test_matrix *result = &matrices[2];
	ocl_blas_status status = OCL_BLAS_SUCCESS;
	test_verdict verdict;

	for (test_matrix *matrix = matrices; status == OCL_BLAS_SUCCESS && matrix <= result; matrix++) {
		status = create_matrix(matrix, misalignment, matrix != result ? &rng_state : NULL);
	}
	if (status == OCL_BLAS_SUCCESS && (status = library->multiply(args)) == OCL_BLAS_SUCCESS
		&& (status = transfer_matrix(result, true)) == OCL_BLAS_SUCCESS) {
		verdict = is_product(&matrices[0], &matrices[1], result, &rng_state) ? VERDICT_CORRECT : VERDICT_INCORRECT;
	} else {
		verdict = status == OCL_BLAS_EXCEPTION ? VERDICT_EXCEPTION : VERDICT_UNKNOWN;
	}
	for (size_t i = 0; i < OCL_COUNT(matrices); i++) {
		ocl_device_buffer_release(matrices[i].layout->buffer);
		free(matrices[i].elements);
	}
	return verdict;
}

static test_verdict test_kernel(
	const ocl_blas_library *library, const ocl_blas_args *args, int kernel_id, const test_misalignment *misalignment)
{
	for (size_t i = 0; i < OCL_COUNT(test_sizes); i++) {
		ocl_blas_args test_args = {
			.queue = args->queue,
			.type = args->type,
			.m = test_sizes[i] + misalignment->m,
			.n = test_sizes[i] + MIN(test_sizes[i], MAX_TILE_SIZE) + misalignment->n,
			.k = test_sizes[i] + misalignment->k,
			.a.transpose = args->a.transpose,
			.b.transpose = args->b.transpose,
			.c.transpose = OCL_BLAS_NO_TRANSPOSE,
		};

		if (library->select_kernel(&test_args) == kernel_id) {
			return run_test(library, &test_args, misalignment);
		}
	}
	return VERDICT_UNKNOWN;
}

/* A sub-device shares the entry of its root device, since a driver may reuse a sub-device's handle. */
static cache_entry *get_cache_entry(const ocl_device *device)
{
	const ocl_object *root = &device->object;

	while (root->parent->kind == OCL_DEVICE) {
		root = root->parent;
	}
	ocl_mutex_lock(&mutex);
	cache_entry *entry = cache;
	while (entry != NULL && entry->device != root->native) {
		entry = entry->next;
	}
	if (entry == NULL) {
		entry = pecalloc(1, sizeof(*entry), true);
		entry->device = root->native;
		entry->next = cache;
		cache = entry;
	}
	ocl_mutex_unlock(&mutex);
	return entry;
}

ocl_blas_status ocl_blas_verify(const ocl_blas_library *library, const ocl_blas_args *args)
{
	int kernel_id = library->select_kernel(args);
	if (kernel_id == OCL_BLAS_NO_KERNEL) {
		return OCL_BLAS_UNUSABLE;
	}

	cache_entry *entry = get_cache_entry(args->queue->device);
	bool is_a_transposed = args->a.transpose == OCL_BLAS_TRANSPOSE;
	bool is_b_transposed = args->b.transpose == OCL_BLAS_TRANSPOSE;
	_Atomic test_verdict *cached_verdict =
		&entry->verdicts[kernel_id][args->type == OCL_DOUBLE][is_a_transposed][is_b_transposed];
	if (*cached_verdict == VERDICT_UNKNOWN) {
		test_verdict verdict = VERDICT_CORRECT;

		for (size_t i = 0; verdict == VERDICT_CORRECT && i < OCL_COUNT(misalignments); i++) {
			verdict = test_kernel(library, args, kernel_id, &misalignments[i]);
		}
		if (verdict == VERDICT_EXCEPTION) {
			return OCL_BLAS_EXCEPTION;
		}
		/* Another thread may have run the tests concurrently; the first verdict is kept */
		atomic_compare_exchange_strong(cached_verdict, &(test_verdict){VERDICT_UNKNOWN}, verdict);
	}
	return *cached_verdict == VERDICT_CORRECT ? OCL_BLAS_SUCCESS : OCL_BLAS_UNUSABLE;
}
