/* The signal is the ramp x[j] = j / n, plus an impulse at j = 1 with a similar norm. The ramp makes every input element
 * count, and the impulse every output element. Each row or column is scaled by another factor. */

#include "array/backend/fft/fft_verify.h"
#include "array/backend/fft/fft_plan_cache.h"
#include "array/backend/fft/vkfft.h"
#include "array/device/launch.h"
#include "runtime/object/exception.h"

/* Covers both terms of the offset of a batch */
#define MAX_BATCH_COUNT 3

/* Of the Euclidean norm of the error, relative to that of the result. One wrong element gives about 1 / sqrt(n). */
#define FLOAT_TOLERANCE 1e-5
#define DOUBLE_TOLERANCE 1e-13

typedef struct {
	double real, imag;
} complex_number;

/* The input or the output of the test, on the host */
typedef struct {
	const ocl_fft_problem *problem;
	size_t batch_count;
	bool is_spectrum;
	ocl_span span;
	double error_energy, expected_energy;
} test_array;

static complex_number get_signal_element(size_t index, size_t length)
{
	return (complex_number){(double) index / (double) length + (index == 1 ? sqrt((double) length) : 0), 0};
}

static complex_number get_spectrum_element(size_t index, size_t length)
{
	double impulse = sqrt((double) length);

	if (index == 0) {
		return (complex_number){((double) length - 1) / 2 + impulse, 0};
	}

	/* The sine of an angle near pi would be inaccurate */
	double angle = M_PI * (index > length / 2 ? -(double) (length - index) : (double) index) / (double) length;
	double sine = sin(angle), cosine = cos(angle);
	return (complex_number){impulse * (1 - 2 * sine * sine) - 0.5, cosine / (2 * sine) - 2 * impulse * sine * cosine};
}

static void store_scalar(test_array *array, size_t offset, double value)
{
	if (array->problem->is_double) {
		((double *) array->span.data)[offset] = value;
	} else {
		((float *) array->span.data)[offset] = (float) value;
	}
}

static void compare_scalar(test_array *array, size_t offset, double expected)
{
	double actual =
		array->problem->is_double ? ((double *) array->span.data)[offset] : ((float *) array->span.data)[offset];

	array->error_energy += (actual - expected) * (actual - expected);
	array->expected_energy += expected * expected;
}

/* Calls `visit` with `scale` times the exact value of each scalar of `array`. */
static zend_always_inline void visit_scalars(
	test_array *array, double scale, void (*visit)(test_array *array, size_t offset, double value))
{
	const ocl_fft_problem *problem = array->problem;
	size_t length = array->is_spectrum ? ocl_fft_get_spectrum_length(problem) : problem->length;

	for (size_t index = 0; index < length; index++) {
		complex_number value =
			array->is_spectrum ? get_spectrum_element(index, problem->length) : get_signal_element(index, length);

		for (size_t row = 0; row < array->batch_count * problem->row_count; row++) {
			for (size_t column = 0; column < problem->column_count; column++) {
				size_t offset = (row * length + index) * problem->column_count + column;
				double real_factor = scale * (1 + (double) ((row * problem->column_count + column) % 251) / 256);
				double imag_factor = problem->is_real ? 0 : scale / 2;

				if (problem->is_real && !array->is_spectrum) {
					visit(array, offset, value.real * real_factor);
				} else {
					visit(array, 2 * offset, value.real * real_factor - value.imag * imag_factor);
					visit(array, 2 * offset + 1, value.real * imag_factor + value.imag * real_factor);
				}
			}
		}
	}
}

static bool run_on_device(ocl_fft_plan *plan, ocl_queue *queue, const test_array *input, const test_array *output)
{
	ocl_device_buffer *source = ocl_device_buffer_allocate(queue, input->span.size);
	ocl_device_buffer *destination = source != NULL ? ocl_device_buffer_allocate(queue, output->span.size) : NULL;
	bool has_succeeded = destination != NULL && ocl_device_buffer_transfer(queue, source, 0, &input->span, false)
		&& ocl_device_buffer_clear(queue, destination, 0, output->span.size)
		&& ocl_fft_plan_run(plan, queue, source, destination, input->batch_count)
		&& ocl_device_buffer_transfer(queue, destination, 0, &output->span, true);

	if (source != NULL) {
		ocl_device_buffer_release(source);
	}
	if (destination != NULL) {
		ocl_device_buffer_release(destination);
	}
	return has_succeeded;
}

static bool run_test(ocl_fft_plan *plan, ocl_queue *queue, test_array *input, test_array *output)
{
	const ocl_fft_problem *problem = &plan->problem;

	visit_scalars(input, 1, store_scalar);
	if (!run_on_device(plan, queue, input, output)) {
		return false;
	}
	visit_scalars(
		output, problem->is_inverse && !problem->divides_by_length ? (double) problem->length : 1, compare_scalar);

	double error = sqrt(output->error_energy / output->expected_energy);
	plan->has_wrong_result = isnan(error) || error > (problem->is_double ? DOUBLE_TOLERANCE : FLOAT_TOLERANCE);
	plan->tested_batch_count = plan->has_wrong_result ? MAX_BATCH_COUNT : input->batch_count;
	return true;
}

/* Sets `has_wrong_result`. Throws and returns false if the test cannot run. */
static bool test_plan(ocl_fft_plan *plan, ocl_queue *queue, size_t batch_count)
{
	const ocl_fft_problem *problem = &plan->problem;

	batch_count = MIN(batch_count, MAX_BATCH_COUNT);
	if (EXPECTED(batch_count <= plan->tested_batch_count)) {
		return true;
	}

	size_t input_size = batch_count * ocl_fft_get_batch_size(problem, OCL_FFT_INPUT);
	size_t output_size = batch_count * ocl_fft_get_batch_size(problem, OCL_FFT_OUTPUT);
	/* Serves both directions, and does not count toward memory_limit */
	char *data = malloc(MAX(input_size, output_size));
	test_array input = {problem, batch_count, problem->is_inverse, .span = {.data = data, .size = input_size}};
	test_array output = {problem, batch_count, !problem->is_inverse, .span = {.data = data, .size = output_size}};
	bool has_run = data != NULL ? run_test(plan, queue, &input, &output) : ocl_throw_code(CL_OUT_OF_HOST_MEMORY);

	free(data);
	return has_run;
}

ocl_fft_plan *ocl_fft_get_verified_plan(ocl_queue *queue, ocl_fft_problem problem, size_t batch_count)
{
	for (int attempt = 0; attempt < 2; attempt++) {
		problem.has_volatile_indices = attempt > 0;

		ocl_fft_plan *plan = ocl_fft_plan_cache_find_or_create(queue, &problem);
		if (plan == NULL || !test_plan(plan, queue, batch_count)) {
			return NULL;
		}
		if (!plan->has_wrong_result) {
			return plan;
		}
	}
	ocl_throw(CL_INVALID_OPERATION,
		"the kernels of VkFFT %s compute a wrong transform of length %zu with this driver; "
		"pad to another length, or use another version of either",
		ocl_vkfft_get_version().text, problem.length);
	return NULL;
}
