#include "array/backend/gemm/blas.h"
#include "array/backend/gemm/blas_library.h"
#include "array/backend/gemm/blas_verify.h"
#include "array/device/queue_state.h"
#include "array/graph/primitives/matmul.h"
#include "array/graph/materialize.h"
#include "runtime/driver/process.h"

#include "ext/standard/info.h"

/* Below this m, n or k, the built-in kernels are as fast, and need no verification and no separate epilogue */
#define MIN_SIZE 769

static ocl_mutex mutex = OCL_MUTEX_INITIALIZER;

/* The library is never unloaded, since its threads and its caches outlive any request. */
static bool load_library(const ocl_blas_library *library)
{
	DL_HANDLE handle = ocl_library_load(library->file_name);
	void *address = handle;

	for (const ocl_blas_symbol *symbol = library->symbols; address != NULL && symbol->name != NULL; symbol++) {
		address = (void *) DL_FETCH_SYMBOL(handle, symbol->name);
		memcpy(symbol->pointer, &address, sizeof(address));
	}
	return address != NULL && (library->initialize == NULL || library->initialize());
}

bool ocl_blas_library_load(ocl_blas_library *library)
{
	ocl_mutex_lock(&mutex);
	if (!library->has_attempted_load && (library->can_load == NULL || library->can_load())) {
		library->is_loaded = load_library(library);
		library->has_attempted_load = true;
	}
	bool is_loaded = library->is_loaded;
	ocl_mutex_unlock(&mutex);
	return is_loaded;
}

static ocl_blas_library *select_library(const ocl_queue *queue)
{
	return ocl_is_cpu_device(queue->device) ? &ocl_openblas : &ocl_clblast;
}

bool ocl_should_use_blas(ocl_queue *queue, size_t m, size_t n, size_t k)
{
	ocl_blas_library *library = select_library(queue);

	return !ocl_forked && !ocl_get_queue_state(queue)->blas_has_failed && MAX(MAX(m, n), k) <= INT_MAX
		&& MIN(MIN(m, n), k) >= MIN_SIZE && m * n >= library->min_result_elements && ocl_blas_library_load(library);
}

/* Sets `matrix` to the transposes of the matrices of `node`, since a row-major matrix is its own transpose in
 * column-major order. Returns false if `node` is lazy or BLAS cannot express its strides. */
static bool describe_matrix(const ocl_node *node, ocl_blas_matrix *matrix)
{
	uint32_t last_axis = node->shape.rank - 1;
	const int64_t *strides = node->layout.strides;
	bool is_row_major = strides[last_axis] == 1;
	uint32_t inner_axis = is_row_major ? last_axis : last_axis - 1;
	int64_t leading_dimension = strides[is_row_major ? last_axis - 1 : last_axis];
	bool is_supported = node->op == OCL_OP_BUFFER && strides[inner_axis] == 1
		&& leading_dimension >= (int64_t) node->shape.sizes[inner_axis] && leading_dimension <= INT_MAX;

	*matrix = (ocl_blas_matrix){
		.buffer = node->buffer,
		.transpose = is_row_major ? OCL_BLAS_NO_TRANSPOSE : OCL_BLAS_TRANSPOSE,
		.offset = node->layout.offset,
		.leading_dimension = leading_dimension,
		.end = node->layout.offset + 1,
	};
	for (uint32_t axis = 0; axis <= last_axis; axis++) {
		is_supported &= strides[axis] >= 0 || node->shape.sizes[axis] == 1;
		matrix->end += (node->shape.sizes[axis] - 1) * strides[axis];
	}
	return is_supported;
}

static size_t get_batch_offset(size_t index, const ocl_shape *batch_shape, const ocl_layout *layout)
{
	size_t offset = layout->offset;

	for (uint32_t axis = batch_shape->rank; axis-- > 0; index /= batch_shape->sizes[axis]) {
		offset += index % batch_shape->sizes[axis] * layout->strides[axis];
	}
	return offset;
}

/* Describes `operand` in `matrix`, after a copy to a contiguous buffer if BLAS needs one. */
static ocl_blas_status prepare_operand(ocl_node *operand, ocl_blas_matrix *matrix)
{
	if (!describe_matrix(operand, matrix) && !ocl_node_materialize(operand)) {
		return OCL_BLAS_EXCEPTION;
	}
	return describe_matrix(operand, matrix) ? OCL_BLAS_SUCCESS : OCL_BLAS_UNUSABLE;
}

/* `a`, `b` and `c` are the nodes that `args` describes. */
static ocl_blas_status multiply_batches(ocl_blas_args *args, const ocl_node *a, const ocl_node *b, const ocl_node *c)
{
	const ocl_blas_library *library = select_library(args->queue);
	ocl_layout a_layout = ocl_layout_broadcast(&a->layout, &a->shape, &c->shape);
	ocl_layout b_layout = ocl_layout_broadcast(&b->layout, &b->shape, &c->shape);
	ocl_shape batch_shape = c->shape;

	batch_shape.rank -= 2;

	ocl_blas_status status = ocl_blas_verify(library, args);
	for (size_t i = 0; status == OCL_BLAS_SUCCESS && i < ocl_shape_get_element_count(&batch_shape); i++) {
		args->a.offset = get_batch_offset(i, &batch_shape, &a_layout);
		args->b.offset = get_batch_offset(i, &batch_shape, &b_layout);
		args->c.offset = i * args->m * args->n;
		status = library->multiply(args);
	}
	return status;
}

ocl_blas_status ocl_blas_multiply(ocl_node *a, ocl_node *b, const ocl_shape *result_shape, ocl_node **result)
{
	/* Computes transpose(b) * transpose(a) in column-major order, in which CLBlast copies one matrix fewer */
	ocl_blas_args args = {
		.queue = a->queue,
		.type = a->type,
		.m = ocl_matrix_get_column_count(result_shape),
		.n = ocl_matrix_get_row_count(result_shape),
		.k = ocl_matrix_get_column_count(&a->shape),
	};
	ocl_blas_status status;

	*result = NULL;
	if ((status = prepare_operand(b, &args.a)) != OCL_BLAS_SUCCESS
		|| (status = prepare_operand(a, &args.b)) != OCL_BLAS_SUCCESS) {
		return status;
	}

	ocl_node *product = ocl_node_allocate(a->type, result_shape, a->queue);
	if (product == NULL) {
		return OCL_BLAS_EXCEPTION;
	}
	describe_matrix(product, &args.c);
	status = multiply_batches(&args, b, a, product);
	if (status == OCL_BLAS_SUCCESS) {
		*result = product;
	} else {
		ocl_node_release(product);
	}
	return status;
}

static bool is_installed(const ocl_blas_library *library)
{
	return library->has_attempted_load ? library->is_loaded : ocl_library_exists(library->file_name);
}

void ocl_blas_print_info(void)
{
	const ocl_blas_library *libraries[] = {&ocl_clblast, &ocl_openblas};

	for (size_t i = 0; i < OCL_COUNT(libraries); i++) {
		php_info_print_table_row(2, libraries[i]->name, is_installed(libraries[i]) ? "found" : "not found");
	}
}
