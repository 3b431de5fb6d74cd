#include "array/ops/fft.h"
#include "array/ops/concatenate.h"
#include "array/ops/last_axis.h"
#include "array/ops/linalg.h"
#include "array/ops/pad.h"
#include "array/ops/range.h"
#include "runtime/object/exception.h"
#include "util/integer_math.h"

#define MAX_RADIX 13

size_t ocl_get_fast_fft_length(size_t min_length)
{
	size_t power_of_two = (size_t) 1 << ocl_ceil_log2(min_length);

	return power_of_two / 4 * 3 >= min_length && power_of_two >= 8 ? power_of_two / 4 * 3 : power_of_two;
}

/* VkFFT's real transforms have faults with Bluestein's algorithm, and before 1.3.3 lack long odd lengths. */
static bool has_real_primitive(size_t length)
{
	size_t remainder = length;

	for (size_t factor = 2; factor <= MAX_RADIX; factor++) {
		while (remainder % factor == 0) {
			remainder /= factor;
		}
	}
	return length % 2 == 0 && remainder == 1;
}

/* Crops `axis` to `length`, or pads it with zeros. */
static ocl_node *resize_axis(ocl_node *node, uint32_t axis, size_t length)
{
	size_t widths[OCL_MAX_RANK][2] = {0};

	if (node == NULL || node->shape.sizes[axis] >= length) {
		return ocl_node_slice(node, axis, 0, length, 1);
	}
	widths[axis][1] = length - node->shape.sizes[axis];
	return ocl_pad(node, widths, OCL_PAD_CONSTANT, 0);
}

/* The transform is real if `type` is not that of `node`. `result_length` is the size of `axis` in the result. */
static ocl_node *apply_primitive(
	ocl_node *node, uint32_t axis, ocl_dtype type, size_t result_length, ocl_fft_direction direction)
{
	if (node == NULL) {
		return NULL;
	}

	/* On a CPU, transposing costs less than a strided transform, and the kernel serves every shape */
	bool swaps_axis = type != node->type || ocl_get_capabilities(node->queue)->is_cpu;
	uint32_t last_axis = node->shape.rank - 1;
	ocl_node *result = ocl_swap_with_last_axis(node, swaps_axis ? axis : last_axis);
	ocl_attributes attributes = {.axis = swaps_axis ? last_axis : axis, .fft = direction};
	ocl_shape shape = result->shape;

	shape.sizes[attributes.axis] = result_length;
	ocl_node_assign(&result, ocl_node_create(OCL_OP_FFT, type, &shape, &result, 1));
	if (result != NULL) {
		result->attributes = attributes;
	}
	ocl_node_assign(&result, ocl_swap_with_last_axis(result, swaps_axis ? axis : last_axis));
	return result;
}

static ocl_node *transform_complex(ocl_node *node, uint32_t axis, size_t length, ocl_fft_direction direction)
{
	ocl_node *result = resize_axis(node, axis, length);

	if (result != NULL) {
		ocl_node_assign(&result, ocl_astype(result, ocl_dtype_to_complex(result->type)));
	}
	if (result != NULL && length > 1) {
		ocl_node_assign(&result, apply_primitive(result, axis, result->type, length, direction));
	}
	return result;
}

static ocl_node *transform_from_real(ocl_node *node, uint32_t axis, size_t length, ocl_fft_direction direction)
{
	ocl_node *result;

	if (has_real_primitive(length)) {
		result = resize_axis(node, axis, length);
		ocl_node_assign(
			&result, apply_primitive(result, axis, ocl_dtype_to_complex(node->type), length / 2 + 1, direction));
	} else {
		result = transform_complex(node, axis, length, direction);
		ocl_node_assign(&result, ocl_node_slice(result, axis, 0, length / 2 + 1, 1));
	}
	return result;
}

/* Appends the negative frequencies to the spectrum of a real signal of `length`. */
static ocl_node *complete_spectrum(ocl_node *spectrum, uint32_t axis, size_t length)
{
	size_t negative_count = (length - 1) / 2;
	ocl_node *result = ocl_node_slice(spectrum, axis, negative_count, negative_count, -1);

	ocl_node_assign(&result, ocl_apply_unary(OCL_OP_conj, result));
	if (result != NULL) {
		ocl_node_assign(&result, ocl_concatenate((ocl_node *[]){spectrum, result}, 2, axis));
	}
	return result;
}

static ocl_node *transform_to_real(ocl_node *node, uint32_t axis, size_t length, ocl_fft_direction direction)
{
	ocl_node *result = resize_axis(node, axis, length / 2 + 1);

	if (has_real_primitive(length)) {
		ocl_node_assign(&result, ocl_astype(result, ocl_dtype_to_complex(node->type)));
		ocl_node_assign(&result, apply_primitive(result, axis, ocl_dtype_get_part_type(node->type), length, direction));
	} else {
		ocl_node_assign(&result, complete_spectrum(result, axis, length));
		ocl_node_assign(&result, transform_complex(result, axis, length, direction));
		ocl_node_assign(&result, ocl_apply_unary(OCL_OP_real, result));
	}
	return result;
}

/* Applies the part of the normalization that the primitive has not. */
static ocl_node *normalize(ocl_node *node, const ocl_fft_options *options, bool is_inverse)
{
	double element_count = 1;

	if (options->norm == OCL_FFT_NORM_BACKWARD || (options->norm == OCL_FFT_NORM_FORWARD && is_inverse)) {
		return ocl_node_retain(node);
	}
	for (uint32_t i = 0; i < options->axis_count; i++) {
		element_count *= (double) options->lengths[i];
	}

	double divisor = options->norm == OCL_FFT_NORM_ORTHO ? sqrt(element_count) : element_count;
	return ocl_apply_scalar(OCL_OP_mul, node, ocl_operand_from_double(1 / divisor));
}

static ocl_node *transform(ocl_node *node, const ocl_fft_options *options, bool is_inverse, bool is_real)
{
	if (node == NULL) {
		return NULL;
	}
	if (!ocl_has_fft()) {
		ocl_throw(CL_INVALID_OPERATION,
			"the extension was built without VkFFT; install it (Debian and Ubuntu: libvkfft-dev), "
			"and build the extension again");
		return NULL;
	}

	ocl_fft_direction direction = {is_inverse, is_inverse && options->norm == OCL_FFT_NORM_BACKWARD};
	uint32_t last = options->axis_count - 1;
	ocl_node *result = ocl_astype(node, ocl_linalg_get_type(node->type, node->queue));

	/* The real transform is on the side of the signal: first forward, and last backward */
	for (uint32_t step = 0; step <= last && result != NULL; step++) {
		uint32_t i = is_inverse ? step : last - step;

		ocl_node_assign(&result,
			!is_real || i < last ? transform_complex(result, options->axes[i], options->lengths[i], direction)
				: is_inverse     ? transform_to_real(result, options->axes[i], options->lengths[i], direction)
								 : transform_from_real(result, options->axes[i], options->lengths[i], direction));
	}
	ocl_node_assign(&result, normalize(result, options, is_inverse));
	return result;
}

ocl_node *ocl_fftn(ocl_node *node, const ocl_fft_options *options)
{
	return transform(node, options, false, false);
}

ocl_node *ocl_ifftn(ocl_node *node, const ocl_fft_options *options)
{
	return transform(node, options, true, false);
}

ocl_node *ocl_rfftn(ocl_node *node, const ocl_fft_options *options)
{
	return transform(node, options, false, true);
}

ocl_node *ocl_irfftn(ocl_node *node, const ocl_fft_options *options)
{
	return transform(node, options, true, true);
}

ocl_node *ocl_get_fft_frequencies(size_t length, double spacing, bool is_real, ocl_dtype type, ocl_queue *queue)
{
	int64_t negative_count = is_real ? 0 : (int64_t) length / 2;
	int64_t stop = (int64_t) (is_real ? length / 2 + 1 : (length + 1) / 2);
	ocl_node *result = ocl_arange_integer(-negative_count, stop, 1, OCL_LONG, queue);

	if (result != NULL && negative_count > 0) {
		ocl_node_assign(&result, ocl_roll(result, (size_t[]){stop}));
	}
	ocl_node_assign(&result, ocl_astype(result, ocl_dtype_get_compute_type(type)));
	ocl_node_assign(
		&result, ocl_apply_scalar(OCL_OP_mul, result, ocl_operand_from_double(1 / ((double) length * spacing))));
	ocl_node_assign(&result, ocl_astype(result, type));
	return result;
}
