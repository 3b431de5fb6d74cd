#include "array/ops/variance.h"
#include "array/graph/view.h"
#include "array/ops/reductions.h"
#include "array/ops/complex.h"

/* Up to this element count, a second pass over an array reads from cache. */
#define MAX_CACHED_ELEMENT_COUNT ((size_t) 1 << 18)

/* The mean of 1/16 of the elements is within sqrt(15) standard deviations of the true mean, so centering on it loses at
 * most four bits to cancellation. */
#define MEAN_SAMPLE_DIVISOR 16

/* The variance along an axis of at most this length is unrolled into an element-wise expression. */
#define MAX_UNROLLED_LENGTH 4

static ocl_node *divide_by_length(ocl_node *node, size_t length)
{
	return ocl_apply_scalar(OCL_OP_div, node, ocl_operand_from_double((double) length));
}

/* Returns the view of `node` at `index` on `axis`, without that axis. */
static ocl_node *select_index(ocl_node *node, uint32_t axis, size_t index)
{
	ocl_selection selection = ocl_select_all(&node->shape);

	ocl_selection_index_axis(&selection, axis, index);
	return ocl_node_select(node, &selection);
}

/* Sets `deviations[i]`, initially NULL, to the element at index i of `axis` minus the mean along `axis`. Subtracting
 * the first element beforehand keeps the differences of close values exact. On failure, some entries may be set. */
static bool compute_deviations(ocl_node *node, uint32_t axis, ocl_node **deviations)
{
	size_t length = node->shape.sizes[axis];
	ocl_node *first = select_index(node, axis, 0);
	ocl_node *origin = ocl_to_floating_compute_type(first);
	ocl_node *mean = NULL;
	bool has_succeeded = origin != NULL;

	for (size_t i = 0; has_succeeded && i < length; i++) {
		deviations[i] = i > 0 ? select_index(node, axis, i) : ocl_node_retain(first);
		ocl_node_assign(&deviations[i], ocl_apply_binary(OCL_OP_sub, deviations[i], origin));
		ocl_node_assign(
			&mean, i > 0 ? ocl_apply_binary(OCL_OP_add, mean, deviations[i]) : ocl_node_retain(deviations[i]));
		has_succeeded = mean != NULL;
	}
	ocl_node_release(origin);
	ocl_node_release(first);

	ocl_node_assign(&mean, divide_by_length(mean, length));
	for (size_t i = 0; has_succeeded && i < length; i++) {
		ocl_node_assign(&deviations[i], ocl_apply_binary(OCL_OP_sub, deviations[i], mean));
		has_succeeded = deviations[i] != NULL;
	}
	ocl_node_release(mean);
	return has_succeeded;
}

/* Returns the element-wise sum of (terms[i] * factor)^2. A NULL `factor` means 1. */
static ocl_node *sum_squares(ocl_node *const *terms, size_t term_count, ocl_node *factor)
{
	ocl_node *sum = NULL;

	for (size_t i = 0; i < term_count && (i == 0 || sum != NULL); i++) {
		ocl_node *square = factor != NULL ? ocl_apply_binary(OCL_OP_mul, terms[i], factor) : ocl_node_retain(terms[i]);

		ocl_node_assign(&square, ocl_apply_scalar(OCL_OP_pow, square, ocl_operand_from_integer(2)));
		ocl_node_assign(&sum, i > 0 ? ocl_apply_binary(OCL_OP_add, sum, square) : ocl_node_retain(square));
		ocl_node_release(square);
	}
	return sum;
}

/* Returns the variance along a short `axis` divided by the square of `*scale`, as an element-wise expression, which
 * needs no intermediate buffer. */
static ocl_node *compute_unrolled_variance(ocl_node *node, uint32_t axis, ocl_node **scale)
{
	size_t length = node->shape.sizes[axis];
	ocl_node *deviations[MAX_UNROLLED_LENGTH] = {0};
	ocl_node *factor = compute_deviations(node, axis, deviations) ? sum_squares(deviations, length, NULL) : NULL;

	ocl_node_assign(&factor, ocl_apply_unary(OCL_OP_choose_scale, factor));

	ocl_node *variance = factor != NULL ? sum_squares(deviations, length, factor) : NULL;
	for (size_t i = 0; i < length; i++) {
		ocl_node_release(deviations[i]);
	}
	*scale = variance != NULL
		? ocl_apply(OCL_OP_div, (ocl_operand[OCL_MAX_ARITY]){ocl_operand_from_integer(1), {.node = factor}})
		: NULL;
	ocl_node_release(factor);
	ocl_node_assign(&variance, *scale != NULL ? divide_by_length(variance, length) : NULL);
	return variance;
}

/* Returns the mean along `axis`, estimated from a sample if `node` is large, in a shape that broadcasts with `node`. */
static ocl_node *estimate_mean(ocl_node *node, uint32_t axis)
{
	ocl_shape reduced_shape = ocl_get_reduced_shape(&node->shape, axis);
	ocl_node *mean;

	if (ocl_node_get_element_count(node) <= MAX_CACHED_ELEMENT_COUNT || ocl_is_on_chip_row(&node->shape, axis)) {
		mean = ocl_compute_mean(node, axis);
	} else {
		uint32_t sample_axis = axis != OCL_NO_AXIS ? axis : ocl_shape_find_longest_axis(&node->shape);
		size_t sample_length = (node->shape.sizes[sample_axis] + MEAN_SAMPLE_DIVISOR - 1) / MEAN_SAMPLE_DIVISOR;
		ocl_node *sample = ocl_node_slice(node, sample_axis, 0, sample_length, 1);

		mean = ocl_compute_mean(sample, axis);
		ocl_node_release(sample);
	}
	ocl_node_assign(&mean, ocl_node_reshape(mean, &reduced_shape));
	return mean;
}

/* Decodes `encoded`, a sum of squares in the encoding of sum_of_squares.cl, and returns the sum divided by the square
 * of `*scale`. The scale is 1 unless the sum is out of the type's range. */
static ocl_node *decode_squares(ocl_node *encoded, ocl_node **scale)
{
	ocl_operand one = ocl_operand_from_integer(1);
	ocl_operand is_root = {.node = ocl_apply_scalar(OCL_OP_lt, encoded, ocl_operand_from_integer(0))};
	ocl_operand magnitude = {.node = is_root.node != NULL ? ocl_apply_unary(OCL_OP_abs, encoded) : NULL};

	*scale = ocl_apply(OCL_OP_where, (ocl_operand[]){is_root, magnitude, one});

	ocl_node *squares = *scale != NULL ? ocl_apply(OCL_OP_where, (ocl_operand[]){is_root, one, magnitude}) : NULL;
	ocl_node_release(is_root.node);
	ocl_node_release(magnitude.node);
	return squares;
}

/* Returns `node` minus its mean along `axis`, with 0 in place of each NaN of `node`. */
static ocl_node *center_skipping_nan(ocl_node *node, uint32_t axis)
{
	ocl_autorelease_pool pool = {0};
	ocl_node *input = ocl_autorelease(&pool, ocl_to_floating_compute_type(node));
	ocl_node *mean = ocl_autorelease(&pool, ocl_apply_reduction(ocl_reduce_nanmean, input, axis, true));
	ocl_operand centered = {.node = ocl_autorelease(&pool, ocl_apply_binary(OCL_OP_sub, input, mean))};
	ocl_operand is_nan = {.node = ocl_autorelease(&pool, ocl_apply_unary(OCL_OP_isnan, input))};

	return ocl_autorelease_pool_drain(
		&pool, ocl_apply(OCL_OP_where, (ocl_operand[]){is_nan, ocl_operand_from_integer(0), centered}));
}

/* Returns the variance of `count` values divided by the square of `*scale`, as E[x^2] - E[x]^2. The values are centered
 * on an estimate of their mean to limit cancellation. */
static ocl_node *compute_centered_variance(ocl_node *centered, uint32_t axis, ocl_operand count, ocl_node **scale)
{
	ocl_node *mean = ocl_reduce(centered, axis, &(ocl_reducer){.op = OCL_OP_add});
	ocl_node *mean_square =
		mean != NULL ? ocl_reduce(centered, axis, &(ocl_reducer){.op = OCL_OP_add, .sums_squares = true}) : NULL;

	ocl_node_assign(&mean_square, decode_squares(mean_square, scale));
	ocl_node_assign(&mean_square, ocl_apply_scalar(OCL_OP_div, mean_square, count));
	ocl_node_assign(&mean, mean_square != NULL ? ocl_apply_binary(OCL_OP_div, mean, *scale) : NULL);
	ocl_node_assign(&mean, ocl_apply_scalar(OCL_OP_div, mean, count));

	ocl_node *negated_mean = ocl_apply_scalar(OCL_OP_mul, mean, ocl_operand_from_integer(-1));
	ocl_node *variance =
		ocl_apply(OCL_OP_fma, (ocl_operand[]){{.node = negated_mean}, {.node = mean}, {.node = mean_square}});
	ocl_node_release(negated_mean);
	ocl_node_release(mean);
	ocl_node_release(mean_square);
	ocl_node_assign(&variance, ocl_apply_scalar(OCL_OP_maximum, variance, ocl_operand_from_integer(0)));
	return variance;
}

static ocl_node *compute_scaled_variance(ocl_node *node, uint32_t axis, size_t ddof, ocl_node **scale)
{
	size_t length = ocl_get_reduction_length(node, axis);
	ocl_node *result;

	if (axis != OCL_NO_AXIS && length > 0 && length <= MAX_UNROLLED_LENGTH) {
		result = compute_unrolled_variance(node, axis, scale);
	} else {
		result = estimate_mean(node, axis);
		ocl_node_assign(&result, ocl_apply_binary(OCL_OP_sub, node, result));
		ocl_node_assign(
			&result, compute_centered_variance(result, axis, ocl_operand_from_double((double) length), scale));
	}
	if (ddof > 0) {
		double correction = ddof < length ? (double) length / (double) (length - ddof) : INFINITY;

		ocl_node_assign(&result, ocl_apply_scalar(OCL_OP_mul, result, ocl_operand_from_double(correction)));
	}
	return result;
}

static ocl_node *compute_scaled_nanvariance(ocl_node *node, uint32_t axis, size_t ddof, ocl_node **scale)
{
	ocl_autorelease_pool pool = {0};
	ocl_node *count = ocl_autorelease(&pool, ocl_count_non_nan(node, axis));
	ocl_node *result = center_skipping_nan(node, axis);

	ocl_node_assign(&result, compute_centered_variance(result, axis, (ocl_operand){.node = count}, scale));
	if (ddof > 0) {
		ocl_operand offset = ocl_operand_from_double((double) ddof);
		ocl_operand is_defined = {.node = ocl_autorelease(&pool, ocl_apply_scalar(OCL_OP_gt, count, offset))};
		ocl_node *divisor = ocl_autorelease(&pool, ocl_apply_scalar(OCL_OP_sub, count, offset));
		ocl_node *correction = ocl_autorelease(&pool, ocl_apply_binary(OCL_OP_div, count, divisor));

		ocl_node_assign(&result, ocl_apply_binary(OCL_OP_mul, result, correction));
		ocl_node_assign(&result,
			ocl_apply(OCL_OP_where, (ocl_operand[]){is_defined, {.node = result}, ocl_operand_from_double(NAN)}));
	}
	return ocl_autorelease_pool_drain(&pool, result);
}

/* Returns the variance, or with `is_root` the standard deviation. */
static ocl_node *reduce_dispersion(ocl_node *node, const ocl_reduction_options *options, bool is_root)
{
	uint32_t axis;
	ocl_node *result = ocl_merge_axes(node, options->axes, &axis), *scale = NULL;

	if (result == NULL) {
		return NULL;
	}
	ocl_node_assign(&result,
		options->skips_nan && ocl_dtype_is_floating(node->type)
			? compute_scaled_nanvariance(result, axis, options->ddof, &scale)
			: compute_scaled_variance(result, axis, options->ddof, &scale));
	ocl_node_assign(
		&result, is_root ? ocl_apply_unary(OCL_OP_sqrt, result) : ocl_apply_binary(OCL_OP_mul, result, scale));
	ocl_node_assign(&result, ocl_apply_binary(OCL_OP_mul, result, scale));
	ocl_node_release(scale);
	ocl_node_assign(&result, ocl_to_floating_type_of(result, node));
	ocl_node_assign(&result, ocl_reshape_reduction_result(result, node, options));
	return result;
}

/* The variance of complex values is the sum of the variances of their parts. */
static ocl_node *reduce_complex_dispersion(ocl_node *node, const ocl_reduction_options *options, bool is_root)
{
	ocl_node *is_nan = options->skips_nan ? ocl_apply_unary(OCL_OP_isnan, node) : NULL;
	ocl_node *parts[2];

	for (uint32_t i = 0; i < OCL_COUNT(parts); i++) {
		parts[i] = ocl_get_complex_part(node, i);
		/* An element is skipped if either part is NaN */
		if (options->skips_nan) {
			ocl_node_assign(&parts[i],
				ocl_apply(
					OCL_OP_where, (ocl_operand[]){{.node = is_nan}, ocl_operand_from_double(NAN), {.node = parts[i]}}));
		}
		ocl_node_assign(&parts[i], parts[i] != NULL ? reduce_dispersion(parts[i], options, is_root) : NULL);
	}
	ocl_node_release(is_nan);
	return ocl_combine_parts(is_root ? OCL_OP_hypot : OCL_OP_add, parts);
}

ocl_node *ocl_reduce_var(ocl_node *node, const ocl_reduction_options *options)
{
	return (ocl_dtype_is_complex(node->type) ? reduce_complex_dispersion : reduce_dispersion)(node, options, false);
}

ocl_node *ocl_reduce_std(ocl_node *node, const ocl_reduction_options *options)
{
	return (ocl_dtype_is_complex(node->type) ? reduce_complex_dispersion : reduce_dispersion)(node, options, true);
}

ocl_node *ocl_reduce_norm(ocl_node *node, uint32_t axis)
{
	if (node == NULL) {
		return NULL;
	}
	if (ocl_dtype_is_complex(node->type)) {
		return ocl_apply_to_parts(ocl_reduce_norm, node, axis, OCL_OP_hypot);
	}

	ocl_node *result = ocl_to_floating_compute_type(node), *scale;

	ocl_node_assign(&result, ocl_reduce(result, axis, &(ocl_reducer){.op = OCL_OP_add, .sums_squares = true}));
	ocl_node_assign(&result, decode_squares(result, &scale));
	ocl_node_assign(&result, ocl_apply_unary(OCL_OP_sqrt, result));
	ocl_node_assign(&result, ocl_apply_binary(OCL_OP_mul, result, scale));
	ocl_node_assign(&result, ocl_to_floating_type_of(result, node));
	ocl_node_release(scale);
	return result;
}
