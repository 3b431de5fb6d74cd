#include "array/ops/convolve_kernel.h"
#include "array/graph/materialize.h"
#include "array/graph/primitives/transfer.h"

#include <float.h>
#include <math.h>

/* Covers the rounding of a Gaussian that was computed element by element */
#define TOLERANCE_IN_EPSILONS 16

static double *read_values(ocl_node *kernel)
{
	size_t count = ocl_node_get_element_count(kernel), element_size = ocl_dtype_get_size(kernel->type);
	char *elements = safe_emalloc(count, element_size, 0);
	double *values = NULL;

	if (ocl_node_materialize(kernel) && ocl_node_read_range(kernel, 0, count * element_size, elements)) {
		values = safe_emalloc(count, sizeof(double), 0);
		for (size_t i = 0; i < count; i++) {
			zval number;

			ocl_dtype_unpack(kernel->type, elements + i * element_size, &number);
			values[i] = zval_get_double(&number);
			zval_ptr_dtor(&number);
		}
	}
	efree(elements);
	return values;
}

static double find_common_divisor(const double *integers, size_t count)
{
	double divisor = 0;

	for (size_t i = 0; i < count; i++) {
		for (double remainder = fabs(integers[i]); remainder != 0;) {
			double next = fmod(divisor, remainder);

			divisor = remainder;
			remainder = next;
		}
	}
	return divisor;
}

/* Takes the lines through the element at `pivot` as factors, and scales them so that their product equals it. */
static void extract_factors(ocl_kernel_analysis *analysis, const double *values, size_t pivot, bool is_integer)
{
	double remaining_scale = values[pivot];

	for (uint32_t axis = 0; axis < analysis->shape.rank; axis++) {
		size_t size = analysis->shape.sizes[axis],
			   stride = ocl_shape_count_trailing_elements(&analysis->shape, axis + 1);
		size_t pivot_index = pivot / stride % size;

		if (size == 1) {
			continue;
		}
		double *factor = safe_emalloc(size, sizeof(double), 0);
		for (size_t i = 0; i < size; i++) {
			factor[i] = values[pivot - pivot_index * stride + i * stride];
		}
		double divisor = is_integer ? find_common_divisor(factor, size) : values[pivot];
		for (size_t i = 0; i < size; i++) {
			factor[i] /= divisor;
		}
		remaining_scale /= factor[pivot_index];
		analysis->factors[analysis->factor_count].axis = axis;
		analysis->factors[analysis->factor_count++].values = factor;
	}
	for (size_t i = 0; analysis->factor_count > 0 && i < analysis->shape.sizes[analysis->factors[0].axis]; i++) {
		analysis->factors[0].values[i] *= is_integer ? trunc(remaining_scale) : remaining_scale;
	}
}

static bool matches_factors(const ocl_kernel_analysis *analysis, const double *values, double tolerance)
{
	for (size_t i = 0; i < ocl_shape_get_element_count(&analysis->shape); i++) {
		double product = 1;

		for (size_t factor = analysis->factor_count, rest = i; factor-- > 0;) {
			size_t size = analysis->shape.sizes[analysis->factors[factor].axis];

			product *= analysis->factors[factor].values[rest % size];
			rest /= size;
		}
		if (fabs(product - values[i]) > tolerance * fabs(values[i])) {
			return false;
		}
	}
	return true;
}

bool ocl_analyze_kernel(ocl_kernel_analysis *analysis, ocl_node *kernel, ocl_dtype sum_type)
{
	bool is_integer = ocl_dtype_is_integer(sum_type);
	double *values = read_values(kernel);
	size_t pivot = 0;

	*analysis = (ocl_kernel_analysis){.shape = kernel->shape};
	if (values == NULL) {
		return false;
	}
	for (size_t i = 0; i < ocl_node_get_element_count(kernel); i++) {
		analysis->absolute_sum += fabs(values[i]);
		pivot = fabs(values[i]) > fabs(values[pivot]) ? i : pivot;
	}
	if (analysis->absolute_sum > 0 && analysis->absolute_sum < (is_integer ? INT32_MAX : INFINITY)) {
		double epsilon = is_integer ? 0 : sum_type == OCL_FLOAT ? FLT_EPSILON : DBL_EPSILON;

		extract_factors(analysis, values, pivot, is_integer);
		if (!matches_factors(analysis, values, TOLERANCE_IN_EPSILONS * epsilon)) {
			ocl_kernel_analysis_destroy(analysis);
		}
	}
	efree(values);
	return true;
}

void ocl_kernel_analysis_destroy(ocl_kernel_analysis *analysis)
{
	while (analysis->factor_count > 0) {
		efree(analysis->factors[--analysis->factor_count].values);
	}
}

ocl_node *ocl_upload_kernel_factor(
	const ocl_kernel_analysis *analysis, uint32_t index, ocl_dtype type, ocl_queue *queue)
{
	uint32_t axis = analysis->factors[index].axis;
	size_t count = analysis->shape.sizes[axis], element_size = ocl_dtype_get_size(type);
	ocl_shape shape = {analysis->shape.rank, {1, 1, 1}};
	char *elements = safe_emalloc(count, element_size, 0);

	shape.sizes[axis] = count;
	for (size_t i = 0; i < count; i++) {
		zval number;

		ZVAL_DOUBLE(&number, analysis->factors[index].values[i]);
		ocl_scalars[type].pack(&number, 0, 1, elements + i * element_size);
	}
	ocl_node *factor = ocl_node_allocate(type, &shape, queue);
	if (factor != NULL && !ocl_node_write_range(factor, 0, count * element_size, elements)) {
		ocl_node_assign(&factor, NULL);
	}
	efree(elements);
	return factor;
}
