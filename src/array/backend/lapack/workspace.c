#include "array/backend/lapack/workspace.h"
#include "array/backend/lapack/staging.h"
#include "array/graph/primitives/matmul.h"
#include "util/integer_math.h"

static bool check_lengths(
	const ocl_lapack_routine *routine, const ocl_lapack_call *call, const size_t *lengths, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		if (lengths[i] > INT_MAX) {
			zend_value_error(
				"Cannot compute %s for the shape %s: it needs an array of %zu elements, and LAPACK's limit is %d",
				routine->description, ocl_shape_format(&call->inputs[0]->shape).text, lengths[i], INT_MAX);
			return false;
		}
	}
	return true;
}

static bool initialize_task(ocl_lapack_task *task, const ocl_lapack_routine *routine, const ocl_lapack_call *call)
{
	const ocl_node *a = call->inputs[0], *b = call->inputs[1];
	size_t m = ocl_matrix_get_row_count(&a->shape), n = ocl_matrix_get_column_count(&a->shape);
	size_t rhs_count = b == NULL ? 0 : b->shape.rank == 1 ? 1 : ocl_matrix_get_column_count(&b->shape);
	size_t lengths[] = {m * n, m, n, rhs_count};

	*task = (ocl_lapack_task){
		.call = call,
		.type = routine->computes_in_double ? ocl_dtype_promote(a->type, OCL_DOUBLE) : a->type,
		.m = (int) m,
		.n = (int) n,
		.k = (int) MIN(m, n),
		.lda = (int) MAX(m, 1),
		.rhs_count = (int) rhs_count,
	};
	task->element_size = ocl_dtype_get_size(task->type);
	return check_lengths(routine, call, lengths, OCL_COUNT(lengths));
}

/* A float may have rounded the length down. A length that has overflowed exceeds every limit. */
static size_t read_queried_length(ocl_dtype type, const void *element)
{
	double length = ocl_element_get(ocl_dtype_get_part_type(type), element, 0).real;

	return length >= 0 ? (size_t) (length * (1 + ocl_get_machine_epsilon(type))) : (size_t) INT_MAX + 1;
}

/* In a query, LAPACK writes the length of each workspace to its first element. */
static void query_lengths(ocl_lapack_task task, const ocl_lapack_routine *routine, size_t *lengths)
{
	union {
		float floats[4];
		double doubles[2];
		int integer;
	} elements[OCL_SCRATCH_COUNT] = {0};

	task.lwork = task.lrwork = task.liwork = -1;
	for (int i = 0; i < OCL_SCRATCH_COUNT; i++) {
		task.scratch[i] = &elements[i];
	}
	routine->query(&task);
	for (int i = OCL_SCRATCH_WORK; i < OCL_SCRATCH_COUNT; i++) {
		size_t length =
			i == OCL_SCRATCH_IWORK ? (size_t) elements[i].integer : read_queried_length(task.type, &elements[i]);

		lengths[i] = MAX(lengths[i], length);
	}
}

bool ocl_lapack_workspace_plan(
	ocl_lapack_workspace *workspace, const ocl_lapack_routine *routine, const ocl_lapack_call *call)
{
	ocl_lapack_task *task = &workspace->task;
	size_t lengths[OCL_SCRATCH_COUNT] = {0};

	if (!initialize_task(task, routine, call)) {
		return false;
	}
	if (routine->plan != NULL) {
		routine->plan(task, lengths);
	}
	if (!check_lengths(routine, call, lengths, OCL_SCRATCH_COUNT)
		|| (task->lapack = ocl_lapack_load(task->type)) == NULL) {
		return false;
	}
	if (routine->query != NULL) {
		query_lengths(*task, routine, lengths);
	}

	workspace->size = 0;
	for (int i = 0; i < OCL_SCRATCH_COUNT; i++) {
		lengths[i] = MAX(lengths[i], 1);
		workspace->offsets[i] = workspace->size;
		workspace->size += ocl_round_up(lengths[i] * task->element_size, OCL_STAGING_ALIGNMENT);
	}
	task->lwork = (int) lengths[OCL_SCRATCH_WORK];
	task->lrwork = (int) lengths[OCL_SCRATCH_RWORK];
	task->liwork = (int) lengths[OCL_SCRATCH_IWORK];
	return check_lengths(routine, call, lengths, OCL_SCRATCH_COUNT);
}

void ocl_lapack_workspace_create_task(const ocl_lapack_workspace *workspace, char *memory, ocl_lapack_task *task)
{
	*task = workspace->task;
	for (int i = 0; i < OCL_SCRATCH_COUNT; i++) {
		task->scratch[i] = memory + workspace->offsets[i];
	}
}
