/* Splits the input of a transform into the batches of a plan, and runs it. */

#include "array/backend/fft/fft_verify.h"
#include "array/backend/primitives.h"
#include "array/device/dry_run.h"
#include "array/graph/materialize.h"
#include "util/integer_math.h"

/* On a GPU, short rows share a batch of about this many elements, to fill a work-group */
#define BATCH_LENGTH 1024

/* Bluestein's algorithm pads to less than four times the length, and the indices must fit into an int */
#define MAX_32_BIT_ELEMENT_COUNT ((size_t) 1 << 29)

static ocl_fft_problem describe_problem(const ocl_node *node, const ocl_node *input, size_t *batch_count)
{
	uint32_t axis = node->attributes.axis;
	ocl_fft_problem problem = {
		.row_count = 1,
		.length = MAX(node->shape.sizes[axis], input->shape.sizes[axis]),
		.column_count = ocl_shape_count_trailing_elements(&node->shape, axis + 1),
		.is_double = ocl_dtype_get_part_type(node->type) == OCL_DOUBLE,
		.is_real = node->type != input->type,
		.is_inverse = node->attributes.fft.is_inverse,
		.divides_by_length = node->attributes.fft.divides_by_length,
	};
	size_t row_count = ocl_node_get_element_count(node) / ocl_shape_count_trailing_elements(&node->shape, axis);
	size_t rows_per_batch =
		ocl_get_capabilities(node->queue)->is_cpu ? 1 : (size_t) BATCH_LENGTH >> ocl_ceil_log2(problem.length);

	if (problem.column_count == 1 && rows_per_batch > 1 && row_count >= rows_per_batch) {
		problem.row_count = rows_per_batch;
	}
	problem.has_64_bit_indices = row_count * problem.length * problem.column_count > MAX_32_BIT_ELEMENT_COUNT;
	*batch_count = ocl_ceil_div(row_count, problem.row_count);
	return problem;
}

/* Returns a node like `node`, with uninitialized elements at the start of a buffer of `byte_size`. */
static ocl_node *allocate_like(const ocl_node *node, size_t byte_size)
{
	ocl_node *result = ocl_node_create_leaf(OCL_OP_BUFFER, node->type, &node->shape, node->queue);

	if (result != NULL && (result->buffer = ocl_node_buffer_allocate(node->queue, byte_size)) == NULL) {
		ocl_node_assign(&result, NULL);
	}
	return result;
}

/* Clears the imaginary parts of the first and the last element of each row. A real signal's spectrum has none. */
static bool clear_imaginary_ends(const ocl_node *spectrum)
{
	size_t length = spectrum->shape.sizes[spectrum->shape.rank - 1];
	ocl_dtype part_type = ocl_dtype_get_part_type(spectrum->type);
	ocl_shape shape = {2, {ocl_node_get_element_count(spectrum) / length, 2}};
	ocl_node *parts = ocl_node_reinterpret(spectrum, part_type, &shape);
	ocl_node *zeros = ocl_node_create_constant(part_type, 0, &shape, spectrum->queue);

	parts->layout = (ocl_layout){1, {2 * (int64_t) length, 2 * ((int64_t) length - 1)}};

	bool has_succeeded = ocl_node_write(parts, zeros);
	ocl_node_release(parts);
	ocl_node_release(zeros);
	return has_succeeded;
}

/* Returns `input` or a copy, in a buffer of `byte_size`. Rows are independent, so the padding can have any value. */
static ocl_node *prepare_input(ocl_node *input, const ocl_fft_plan *plan, size_t byte_size)
{
	/* Such a plan adds the imaginary parts to the real ones, which a single pass ignores */
	bool splits_spectrum = plan->problem.is_real && plan->problem.is_inverse && plan->pass_count > 1;

	if (ocl_node_starts_buffer(input) && input->buffer->size >= byte_size && !plan->overwrites_input
		&& !splits_spectrum) {
		return ocl_node_retain(input);
	}

	ocl_node *copy = allocate_like(input, byte_size);
	if (!ocl_node_write(copy, input) || (splits_spectrum && !clear_imaginary_ends(copy))) {
		ocl_node_assign(&copy, NULL);
	}
	return copy;
}

bool ocl_run_fft(ocl_primitive_call *call)
{
	const ocl_node *node = call->node;
	size_t batch_count;
	ocl_fft_problem problem = describe_problem(node, call->inputs[0], &batch_count);
	size_t output_size = batch_count * ocl_fft_get_batch_size(&problem, OCL_FFT_OUTPUT);

	if (ocl_is_dry_run()) {
		return (call->results[0] = allocate_like(node, output_size)) != NULL;
	}

	ocl_fft_plan *plan = ocl_device_buffer_check_size(node->queue, output_size)
		? ocl_fft_get_verified_plan(node->queue, problem, batch_count)
		: NULL;
	if (plan == NULL) {
		return false;
	}

	size_t input_size = batch_count * ocl_fft_get_batch_size(&problem, OCL_FFT_INPUT);
	ocl_node *input = prepare_input(call->inputs[0], plan, input_size);
	ocl_node *result = input != NULL ? allocate_like(node, output_size) : NULL;
	if (result != NULL && !ocl_fft_plan_run(plan, node->queue, input->buffer, result->buffer, batch_count)) {
		ocl_node_assign(&result, NULL);
	}
	ocl_node_release(input);
	call->results[0] = result;
	return result != NULL;
}
