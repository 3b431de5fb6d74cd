#include "array/ops/convolve.h"
#include "array/graph/expression.h"
#include "array/graph/view.h"
#include "array/ops/complex.h"
#include "array/ops/convolve_fft.h"
#include "array/ops/convolve_kernel.h"
#include "array/ops/shape.h"

/* What a pass over the signal costs besides its taps, in products for each element */
#define PASS_COST 12
/* Fewer products take less time than reading the kernel, which waits for the device */
#define MIN_INSPECTED_CPU_PRODUCTS 8e6
#define MIN_INSPECTED_GPU_PRODUCTS 5e8
/* The values of a larger kernel would take much of PHP's memory limit */
#define MAX_INSPECTED_ELEMENTS ((size_t) 1 << 18)

static size_t *get_size_from_end(ocl_shape *shape, uint32_t distance)
{
	return &shape->sizes[shape->rank - 1 - distance];
}

static void merge_last_axes(ocl_shape *shape)
{
	shape->rank--;
	*get_size_from_end(shape, 0) *= shape->sizes[shape->rank];
}

/* One launch. Trailing axes that `weights` does not extend along are merged, so that rows are long. */
static ocl_node *convolve_directly(ocl_node *signal, ocl_node *weights, const ocl_shape *shape, ocl_node *estimate)
{
	ocl_shape signal_shape = signal->shape, weights_shape = weights->shape, result_shape = *shape;
	ocl_autorelease_pool pool = {0};
	size_t channel_count = 1;

	while (weights_shape.rank > 1 && *get_size_from_end(&weights_shape, 0) == 1) {
		size_t spacing = *get_size_from_end(&weights_shape, 1) > 1 ? *get_size_from_end(&signal_shape, 0) : 1;

		if (spacing > OCL_MAX_CONVOLUTION_CHANNELS) {
			break;
		}
		channel_count = spacing;
		merge_last_axes(&signal_shape);
		merge_last_axes(&weights_shape);
		merge_last_axes(&result_shape);
	}
	return ocl_autorelease_pool_drain(&pool,
		ocl_node_create_convolution(ocl_autorelease(&pool, ocl_node_reshape(signal, &signal_shape)),
			ocl_autorelease(&pool, ocl_node_reshape(weights, &weights_shape)), &result_shape, channel_count, estimate));
}

/* Converts to `type` before it restores `shape`, so that the conversion is fused. */
static ocl_node *convolve_in_one_pass(ocl_node *signal, ocl_node *weights, const ocl_shape *shape, ocl_dtype type)
{
	if (signal == NULL || weights == NULL) {
		return NULL;
	}
	ocl_node *result = NULL;

	if (ocl_should_convolve_by_fft(signal, weights, shape)
		&& (result = ocl_estimate_convolution(signal, weights, shape)) == NULL) {
		return NULL;
	}
	ocl_node_assign(&result, convolve_directly(signal, weights, shape, result));
	ocl_node_assign(&result, ocl_astype(result, type));
	if (result != NULL && result->shape.rank != shape->rank) {
		ocl_node_assign(&result, ocl_node_reshape(result, shape));
	}
	return result;
}

/* Convolves along one axis after the other, with the factors of a separable kernel. */
static ocl_node *convolve_separably(
	ocl_node *signal, const ocl_kernel_analysis *kernel, ocl_dtype sum_type, const ocl_shape *shape, ocl_dtype type)
{
	ocl_node *result = ocl_node_retain(signal);
	ocl_shape pass_shape = signal->shape;

	for (uint32_t i = 0; i < kernel->factor_count; i++) {
		uint32_t axis = shape->rank - kernel->shape.rank + kernel->factors[i].axis;
		ocl_node *weights = ocl_upload_kernel_factor(kernel, i, sum_type, signal->queue);

		pass_shape.sizes[axis] = shape->sizes[axis];
		ocl_node_assign(&result,
			convolve_in_one_pass(result, weights, &pass_shape, i + 1 == kernel->factor_count ? type : sum_type));
		ocl_node_release(weights);
	}
	return result;
}

static bool could_separate_profitably(const ocl_shape *kernel_shape)
{
	size_t cost = 0;

	for (uint32_t axis = 0; axis < kernel_shape->rank; axis++) {
		cost += kernel_shape->sizes[axis] > 1 ? kernel_shape->sizes[axis] + PASS_COST : 0;
	}
	return cost > 0 && cost < ocl_shape_get_element_count(kernel_shape) + PASS_COST;
}

static bool should_inspect_kernel(const ocl_node *kernel, const ocl_shape *shape)
{
	size_t tap_count = ocl_node_get_element_count(kernel);
	double min_product_count =
		ocl_get_capabilities(kernel->queue)->is_cpu ? MIN_INSPECTED_CPU_PRODUCTS : MIN_INSPECTED_GPU_PRODUCTS;

	return tap_count <= MAX_INSPECTED_ELEMENTS
		&& (double) ocl_shape_get_element_count(shape) * (double) tap_count >= min_product_count;
}

/* The low bits of an integer sum depend only on the low bits of its terms. */
static ocl_dtype get_sum_type(ocl_dtype type)
{
	if (ocl_dtype_is_floating(type)) {
		return ocl_dtype_get_compute_type(type);
	}
	return ocl_dtype_get_size(type) > sizeof(cl_int) ? OCL_LONG : OCL_INT;
}

static ocl_node *convolve_real(ocl_node *signal, ocl_node *kernel, const ocl_shape *shape, ocl_dtype type)
{
	if (signal == NULL || kernel == NULL) {
		return NULL;
	}
	ocl_dtype sum_type = get_sum_type(type);
	size_t signal_bits = CHAR_BIT * ocl_dtype_get_size(signal->type);
	/* Products of 32 bits are several times as fast as those of 64 */
	bool could_narrow = sum_type == OCL_LONG && signal_bits <= 16;
	bool could_separate = could_separate_profitably(&kernel->shape);
	ocl_kernel_analysis analysis = {0};
	ocl_node *result;

	if ((could_narrow || could_separate) && should_inspect_kernel(kernel, shape)) {
		if (!ocl_analyze_kernel(&analysis, kernel, sum_type)) {
			return NULL;
		}
		sum_type = could_narrow && analysis.absolute_sum < INT32_MAX >> signal_bits ? OCL_INT : sum_type;
	}
	if (could_separate && analysis.factor_count > 0) {
		result = convolve_separably(signal, &analysis, sum_type, shape, type);
	} else {
		ocl_node *weights = ocl_astype(kernel, sum_type);

		result = convolve_in_one_pass(signal, weights, shape, type);
		ocl_node_release(weights);
	}
	ocl_kernel_analysis_destroy(&analysis);
	return result;
}

static bool get_result_shape(const ocl_node *signal, const ocl_node *kernel, ocl_convolve_mode mode, ocl_shape *shape)
{
	bool is_signal_larger = false, is_kernel_larger = false;

	*shape = signal->shape;
	for (uint32_t i = 0; i < kernel->shape.rank; i++) {
		size_t *size = get_size_from_end(shape, i), kernel_size = kernel->shape.sizes[kernel->shape.rank - 1 - i];

		if (*size == 0 || kernel_size == 1) {
			continue;
		}
		is_signal_larger |= *size > kernel_size;
		is_kernel_larger |= *size < kernel_size;
		if (mode != OCL_CONVOLVE_SAME) {
			*size = mode == OCL_CONVOLVE_FULL ? *size + kernel_size - 1
											  : MAX(*size, kernel_size) - MIN(*size, kernel_size) + 1;
		}
	}
	if (mode == OCL_CONVOLVE_VALID && is_signal_larger && is_kernel_larger) {
		zend_value_error("In the mode valid, the array or the kernel must be at least as large as the other on every "
						 "axis; the shapes are %s and %s",
			ocl_shape_format(&signal->shape).text, ocl_shape_format(&kernel->shape).text);
		return false;
	}
	return ocl_shape_check_element_count(shape);
}

/* A convolution is commutative, and the primitive's time grows with the size of its second operand. */
static bool should_swap_operands(const ocl_node *signal, const ocl_node *kernel, ocl_convolve_mode mode)
{
	return mode != OCL_CONVOLVE_SAME && signal->shape.rank == kernel->shape.rank && signal->queue == kernel->queue
		&& ocl_node_get_element_count(signal) < ocl_node_get_element_count(kernel);
}

ocl_node *ocl_convolve(ocl_node *signal, ocl_node *kernel, ocl_convolve_mode mode)
{
	ocl_shape shape;

	if (signal == NULL || kernel == NULL || !ocl_check_same_context(signal, kernel)
		|| !get_result_shape(signal, kernel, mode, &shape)) {
		return NULL;
	}
	ocl_dtype type = ocl_dtype_promote(signal->type, kernel->type);
	if (ocl_shape_get_element_count(&shape) == 0) {
		return ocl_node_create_constant(type, 0, &shape, signal->queue);
	}
	bool swaps = should_swap_operands(signal, kernel, mode);
	ocl_node *first = swaps ? kernel : signal, *second = swaps ? signal : kernel;
	return ocl_dtype_is_complex(type) ? ocl_multiply_by_parts(convolve_real, first, second, &shape, type)
									  : convolve_real(first, second, &shape, type);
}

ocl_node *ocl_correlate(ocl_node *signal, ocl_node *kernel, ocl_convolve_mode mode)
{
	ocl_node *result = ocl_flip(kernel, (1U << kernel->shape.rank) - 1);

	if (ocl_dtype_is_complex(kernel->type)) {
		ocl_node_assign(&result, ocl_apply_unary(OCL_OP_conj, result));
	}
	ocl_node_assign(&result, ocl_convolve(signal, result, mode));
	return result;
}
