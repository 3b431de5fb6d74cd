#include "array/backend/lapack/batch.h"
#include "runtime/command/deadline.h"
#include "runtime/object/exception.h"
#include "util/clock.h"
#include "util/parallel_for.h"
#include "util/thread.h"

#include <math.h>

/* Costs are in multiplications, up to a factor that depends on the routine. This is the overhead of each matrix. */
#define CALL_COST 1024

/* Up to this cost, OpenBLAS's threads slow a matrix down, so each thread takes whole matrices instead */
#define MAX_SINGLE_THREADED_COST (1 << 23)

/* Amortizes the start of a thread */
#define MIN_COST_PER_WORKER (1 << 20)

/* Of all workers between two checks of max_execution_time, which counts CPU time; under a second for every routine */
#define CHUNK_COST (1 << 26)

#define NO_FAILURE SIZE_MAX

zend_class_entry *ocl_linalg_error_ce;

/* Aligned so that no two threads write to one cache line */
typedef struct {
	_Alignas(OCL_STAGING_ALIGNMENT) ocl_lapack_task task;
	size_t failed_index;
} batch_worker;

typedef struct {
	const ocl_lapack_batch *batch;
	size_t input_sizes[OCL_LAPACK_MAX_INPUTS], output_sizes[OCL_LAPACK_MAX_OUTPUTS]; /* in bytes, for one matrix */
	ocl_layout input_layouts[OCL_LAPACK_MAX_INPUTS]; /* map a batch index to the index of a matrix */
	size_t chunk_start, chunk_length;
	size_t worker_count;
	batch_worker workers[OCL_MAX_PARALLEL_THREADS];
} batch_loop;

/* Formats the row-major `index` of `shape` as a list of coordinates. */
static ocl_shape_text format_index(size_t index, const ocl_shape *shape)
{
	ocl_shape coordinates = *shape;

	for (uint32_t axis = shape->rank; axis-- > 0; index /= shape->sizes[axis]) {
		coordinates.sizes[axis] = index % shape->sizes[axis];
	}
	return ocl_shape_format(&coordinates);
}

static bool check_finite(const ocl_lapack_batch *batch, uint32_t input_index)
{
	const ocl_node *input = batch->call->inputs[input_index];
	const char *elements = batch->inputs[input_index].data;
	size_t count = ocl_node_get_element_count(input);
	size_t index = ocl_elements_find_non_finite(input->type, elements, count);

	if (index < count) {
		ocl_host_number element = ocl_element_get(input->type, elements, index);

		zend_throw_error(ocl_linalg_error_ce, "Cannot compute %s: the %s is not finite; it has %s at index %s",
			batch->routine->description, input_index == 0 ? "matrix" : "right-hand side",
			isnan(element.real) || isnan(element.imaginary) ? "NaN" : "an infinity",
			format_index(index, &input->shape).text);
	}
	return index == count;
}

static size_t get_matrix_index(const batch_loop *loop, uint32_t input_index, size_t batch_index)
{
	const ocl_shape *shape = &loop->batch->shape;
	const int64_t *strides = loop->input_layouts[input_index].strides;
	size_t index = 0;

	for (uint32_t axis = shape->rank; axis-- > 1; batch_index /= shape->sizes[axis]) {
		index += batch_index % shape->sizes[axis] * strides[axis];
	}
	return shape->rank > 0 ? index + batch_index * strides[0] : 0;
}

static void throw_failure(const batch_loop *loop, size_t batch_index)
{
	const ocl_lapack_routine *routine = loop->batch->routine;
	ocl_shape shape = ocl_lapack_get_batch_shape(loop->batch->call->inputs[0]);

	if (shape.rank == 0) {
		zend_throw_error(
			ocl_linalg_error_ce, "Cannot compute %s: the matrix %s", routine->description, routine->failure);
	} else {
		zend_throw_error(ocl_linalg_error_ce, "Cannot compute %s: the matrix at batch index %s %s",
			routine->description, format_index(get_matrix_index(loop, 0, batch_index), &shape).text, routine->failure);
	}
}

static void run_worker(size_t worker_index, void *argument)
{
	batch_loop *loop = argument;
	const ocl_lapack_batch *batch = loop->batch;
	batch_worker *worker = &loop->workers[worker_index];
	size_t start = loop->chunk_start + loop->chunk_length * worker_index / loop->worker_count;
	size_t end = loop->chunk_start + loop->chunk_length * (worker_index + 1) / loop->worker_count;

	for (size_t index = start; index < end; index++) {
		for (uint32_t i = 0; i < ocl_lapack_count_inputs(batch->call); i++) {
			worker->task.inputs[i] = batch->inputs[i].data + get_matrix_index(loop, i, index) * loop->input_sizes[i];
		}
		for (uint32_t i = 0; i < batch->call->output_count; i++) {
			worker->task.outputs[i] = batch->outputs[i].data + index * loop->output_sizes[i];
		}
		if (!batch->routine->run(&worker->task)) {
			worker->failed_index = index;
			return;
		}
	}
}

static void *run_only_worker(void *loop)
{
	run_worker(0, loop);
	return NULL;
}

/* Returns 0 or an errno value. */
static int run_workers(batch_loop *loop, bool is_single_threaded)
{
	ocl_thread thread;
	int error = 0;

	if (loop->worker_count > 1) {
		ocl_parallel_for(loop->worker_count, loop->worker_count, run_worker, loop);
	} else if (is_single_threaded) {
		run_worker(0, loop);
	} else if ((error = ocl_thread_start(&thread, run_only_worker, loop)) == 0) {
		/* OpenBLAS's multithreaded functions recurse with frames of 512 KiB, which would overflow a fiber's stack */
		ocl_thread_join(thread);
	}
	return error;
}

static bool run_chunk(batch_loop *loop, bool is_single_threaded)
{
	ocl_lapack_begin_calls(is_single_threaded);
	int error = run_workers(loop, is_single_threaded);
	ocl_lapack_end_calls();

	if (error != 0) {
		return ocl_throw(CL_OUT_OF_HOST_MEMORY, "cannot start a thread for LAPACK: %s", strerror(error));
	}
	for (size_t i = 0; i < loop->worker_count; i++) {
		if (loop->workers[i].failed_index != NO_FAILURE) {
			throw_failure(loop, loop->workers[i].failed_index);
			return false;
		}
		loop->batch->call->has_deficient_rank |= loop->workers[i].task.has_deficient_rank;
	}
	return true;
}

static void describe_operands(batch_loop *loop)
{
	const ocl_lapack_call *call = loop->batch->call;

	for (uint32_t i = 0; i < ocl_lapack_count_inputs(call); i++) {
		const ocl_node *input = call->inputs[i];
		ocl_shape shape = ocl_lapack_get_batch_shape(input);
		ocl_layout layout = ocl_get_contiguous_layout(&shape);

		loop->input_layouts[i] = ocl_layout_broadcast(&layout, &shape, &loop->batch->shape);
		loop->input_sizes[i] =
			ocl_shape_count_trailing_elements(&input->shape, shape.rank) * ocl_dtype_get_size(input->type);
	}
	for (uint32_t i = 0; i < call->output_count; i++) {
		loop->output_sizes[i] =
			ocl_shape_get_element_count(&call->outputs[i].shape) * ocl_dtype_get_size(call->outputs[i].type);
	}
}

static bool create_workers(batch_loop *loop, size_t max_count)
{
	const ocl_lapack_workspace *workspace = &loop->batch->workspace;

	/* The scratch arrays come first, since they take address space too */
	char *memory = ocl_staging_allocate(max_count * workspace->size);

	loop->worker_count = memory != NULL ? ocl_lapack_count_callers(max_count) : 0;
	for (size_t i = 0; i < loop->worker_count; i++) {
		ocl_lapack_workspace_create_task(workspace, memory + i * workspace->size, &loop->workers[i].task);
		loop->workers[i].failed_index = NO_FAILURE;
	}
	return loop->worker_count > 0;
}

bool ocl_lapack_batch_run(ocl_lapack_batch *batch)
{
	const ocl_lapack_task *task = &batch->workspace.task;
	size_t matrix_count = ocl_shape_get_element_count(&batch->shape);
	size_t cost = ocl_lapack_count_elements(task) * ((size_t) task->k + task->rhs_count) + CALL_COST;
	bool is_single_threaded = cost <= MAX_SINGLE_THREADED_COST;
	bool is_parallel = is_single_threaded && task->k >= batch->routine->min_parallel_order;
	size_t max_worker_count = is_parallel ? matrix_count / (MIN_COST_PER_WORKER / cost + 1) : 1;
	batch_loop loop = {.batch = batch};

	for (uint32_t i = 0; i < ocl_lapack_count_inputs(batch->call); i++) {
		if (!check_finite(batch, i)) {
			return false;
		}
	}
	describe_operands(&loop);
	if (!create_workers(&loop, MAX(MIN(max_worker_count, OCL_MAX_PARALLEL_THREADS), 1))) {
		return false;
	}

	size_t max_chunk_length = (CHUNK_COST / cost / loop.worker_count + 1) * loop.worker_count;
	uint64_t start_time = ocl_get_monotonic_time();
	for (; loop.chunk_start < matrix_count; loop.chunk_start += loop.chunk_length) {
		loop.chunk_length = MIN(max_chunk_length, matrix_count - loop.chunk_start);
		if (!ocl_deadline_check(start_time) || !run_chunk(&loop, is_single_threaded)) {
			return false;
		}
	}
	return true;
}
