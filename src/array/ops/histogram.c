#include "array/ops/histogram.h"
#include "array/graph/view.h"
#include "array/ops/indexing.h"
#include "array/ops/range.h"
#include "array/ops/reductions.h"
#include "array/ops/search.h"
#include "array/graph/bounds_check.h"
#include "array/graph/expression.h"
#include "array/graph/primitives/histogram.h"
#include "array/graph/primitives/reduce.h"
#include "array/graph/primitives/transfer.h"
#include "array/graph/materialize.h"

bool ocl_check_bincount_labels(const ocl_node *labels)
{
	if (ocl_dtype_is_floating(labels->type)) {
		zend_type_error("Cannot count %s values; convert them with astype()", ocl_dtype_get_name(labels->type));
		return false;
	}
	if (labels->shape.rank != 1) {
		zend_value_error("Cannot count an array of the shape %s; flatten it with reshape(-1)",
			ocl_shape_format(&labels->shape).text);
		return false;
	}
	return true;
}

/* Raises `bin_count` above every label. As a ulong a negative label is the maximum, so one reduction detects it. */
static bool extend_bin_count(ocl_node *labels, size_t *bin_count)
{
	uint64_t max_label = 0;

	if (ocl_node_get_element_count(labels) == 0) {
		return true;
	}

	ocl_node *unsigned_labels = ocl_astype(labels, OCL_ULONG);
	ocl_node *maximum = ocl_reduce(unsigned_labels, OCL_NO_AXIS, &(ocl_reducer){.op = OCL_OP_maximum});
	bool is_read = ocl_node_materialize(maximum) && ocl_node_read_range(maximum, 0, sizeof(max_label), &max_label);
	ocl_node_release(maximum);
	ocl_node_release(unsigned_labels);
	if (!is_read) {
		return false;
	}
	if (max_label > INT64_MAX && ocl_dtype_is_signed(labels->type)) {
		zend_value_error("Cannot count negative numbers, such as %" PRId64, (int64_t) max_label);
		return false;
	}
	if (max_label >= OCL_MAX_ELEMENTS) {
		zend_value_error("Cannot count up to %" PRIu64 ": an array has at most 2^48 elements", max_label);
		return false;
	}
	*bin_count = MAX(*bin_count, max_label + 1);
	return true;
}

static ocl_node *sum_weights(ocl_node *labels, ocl_node *weights, const ocl_shape *shape)
{
	ocl_dtype type = ocl_dtype_get_sum_type(weights->type);
	ocl_node *terms = ocl_astype(weights, type);

	if (terms == NULL) {
		return NULL;
	}

	ocl_node *sums = ocl_node_get_element_count(terms) == 0 ? ocl_node_create_constant(type, 0, shape, labels->queue)
															: ocl_histogram_sum_weights(labels, terms, shape->sizes[0]);
	ocl_node_release(terms);

	ocl_node *result = ocl_astype(sums, ocl_dtype_is_narrow_float(weights->type) ? weights->type : type);
	ocl_node_release(sums);
	return result;
}

static ocl_node *count_labels(ocl_node *labels, const ocl_shape *shape)
{
	size_t label_count = ocl_node_get_element_count(labels);

	if (label_count > 0 && label_count <= UINT32_MAX) {
		return ocl_histogram_count_labels(labels, shape->sizes[0]);
	}

	/* The counting kernels have 32-bit counters, so sum 64-bit weights of 1 instead */
	ocl_node *ones = ocl_node_create_constant(OCL_LONG, 1, &labels->shape, labels->queue);
	ocl_node *counts = ones != NULL ? sum_weights(labels, ones, shape) : NULL;
	ocl_node_release(ones);
	return counts;
}

ocl_node *ocl_bincount(ocl_node *labels, ocl_node *weights, size_t min_bin_count)
{
	if (labels == NULL
		|| (weights != NULL && !(ocl_check_same_context(labels, weights) && ocl_node_verify_bounds(weights)))) {
		return NULL;
	}

	/* A script's kernel may have written any byte to a bool array, and the conversion normalizes it to 0 or 1 */
	ocl_node *integer_labels = ocl_astype(labels, labels->type == OCL_BOOL ? OCL_UCHAR : labels->type);
	ocl_shape shape = weights != NULL ? weights->shape : labels->shape;
	ocl_node *result = NULL;

	shape.sizes[0] = min_bin_count;
	if (ocl_node_make_contiguous(integer_labels) && extend_bin_count(integer_labels, &shape.sizes[0])
		&& ocl_shape_check_element_count(&shape)) {
		result = weights != NULL ? sum_weights(integer_labels, weights, &shape) : count_labels(integer_labels, &shape);
	}
	ocl_node_release(integer_labels);
	return result;
}

/* `positions` has, for each element of the vector `values`, the number of `edges` that do not exceed it. */
static ocl_node *count_positions(ocl_node *positions, ocl_node *values, ocl_node *edges)
{
	size_t bin_count = edges->shape.sizes[0] - 1;
	ocl_node *result = ocl_node_slice(edges, 0, bin_count, 1, 1);

	/* The last bin includes its upper edge. The first and the last label count the values outside the bins. */
	ocl_node_assign(&result, positions != NULL ? ocl_apply_binary(OCL_OP_eq, values, result) : NULL);
	ocl_node_assign(&result, ocl_apply_binary(OCL_OP_sub, positions, result));
	ocl_node_assign(&result, ocl_astype(result, bin_count < UINT16_MAX ? OCL_USHORT : OCL_ULONG));
	ocl_node_assign(&result,
		result != NULL && ocl_node_materialize(result) && ocl_node_verify_bounds(result)
			? count_labels(result, &(ocl_shape){1, {bin_count + 2}})
			: NULL);
	ocl_node_assign(&result, ocl_node_slice(result, 0, 1, bin_count, 1));
	return result;
}

static bool check_edge_order(ocl_node *edges)
{
	size_t bin_count = edges->shape.sizes[0] - 1;
	ocl_node *lower = ocl_node_slice(edges, 0, 0, bin_count, 1), *result = ocl_node_slice(edges, 0, 1, bin_count, 1);
	zval is_ascending;

	ocl_node_assign(&result, ocl_apply_binary(OCL_OP_le, lower, result));
	ocl_node_assign(&result, ocl_reduce_all(result, OCL_NO_AXIS));

	bool is_read = ocl_node_read_number(result, &is_ascending);
	ocl_node_release(result);
	ocl_node_release(lower);
	if (is_read && Z_TYPE(is_ascending) != IS_TRUE) {
		zend_value_error("The bin edges must be in ascending order, and must not be NaN");
		return false;
	}
	return is_read;
}

ocl_node *ocl_histogram(ocl_node *node, ocl_node *edges)
{
	if (!check_edge_order(edges)) {
		return NULL;
	}

	ocl_node *values = ocl_node_reshape(node, &(ocl_shape){1, {ocl_node_get_element_count(node)}});
	ocl_node *result = ocl_search_sorted(edges, values, true);
	ocl_node_assign(&result, count_positions(result, values, edges));
	ocl_node_release(values);
	return result;
}

/* Sets `range` to the minimum and maximum of the floating-point `values`, unless there are none. */
static bool find_range(ocl_node *values, double *range)
{
	if (ocl_node_get_element_count(values) == 0) {
		return true;
	}

	ocl_node *extrema[] = {ocl_reduce_min(values, OCL_NO_AXIS), ocl_reduce_max(values, OCL_NO_AXIS)};
	bool is_read = extrema[0] != NULL && extrema[1] != NULL && ocl_evaluate_nodes(extrema, OCL_COUNT(extrema));
	for (size_t i = 0; i < OCL_COUNT(extrema); i++) {
		zval extremum;

		is_read = is_read && ocl_node_read_number(extrema[i], &extremum);
		range[i] = is_read ? Z_DVAL(extremum) : 0;
		ocl_node_release(extrema[i]);
	}
	if (is_read && !(zend_finite(range[0]) && zend_finite(range[1]))) {
		zend_value_error("Cannot infer the range of a histogram from values that are NaN or infinite; pass $range");
		return false;
	}
	return is_read;
}

/* Whether the rounding errors of `type` move a value by less than half a bin, and the scale of the bins fits it. */
static bool can_estimate_bins(const double *range, size_t bin_count, ocl_dtype type)
{
	double magnitude = MAX(fabs(range[0]), fabs(range[1])), width = (range[1] - range[0]) / (double) bin_count;

	return width > 16 * (type == OCL_DOUBLE ? DBL_EPSILON : FLT_EPSILON) * magnitude && width > 0x1p-100
		&& magnitude < 0x1p100 && bin_count < INT32_MAX;
}

/* Equals a search of `edges` from the right, except that NaN gives 0. It computes the index of each value's nearest
 * edge from `range`, and compares the value with that edge. */
static ocl_node *locate_in_uniform_bins(ocl_node *values, ocl_node *edges, const double *range)
{
	size_t bin_count = edges->shape.sizes[0] - 1;
	ocl_operand scale = ocl_operand_from_double((double) bin_count / (range[1] - range[0]));
	ocl_node *nearest = ocl_apply_scalar(OCL_OP_sub, values, ocl_operand_from_double(range[0]));

	ocl_node_assign(
		&nearest, ocl_apply(OCL_OP_fma, (ocl_operand[]){{.node = nearest}, scale, ocl_operand_from_double(0.5)}));
	ocl_node_assign(&nearest, ocl_astype(nearest, OCL_INT));
	ocl_node_assign(&nearest, ocl_apply_scalar(OCL_OP_maximum, nearest, ocl_operand_from_integer(0)));
	ocl_node_assign(
		&nearest, ocl_apply_scalar(OCL_OP_minimum, nearest, ocl_operand_from_integer((zend_long) bin_count)));

	ocl_node *result = ocl_take(edges, nearest, 0);
	ocl_node_assign(&result, ocl_apply_binary(OCL_OP_ge, values, result));
	ocl_node_assign(&result, ocl_apply_binary(OCL_OP_add, nearest, result));
	ocl_node_release(nearest);
	return result;
}

static bool check_range_fits(const double *range, ocl_dtype type)
{
	if (type == OCL_FLOAT && MAX(fabs(range[0]), fabs(range[1])) > FLT_MAX) {
		zend_value_error("The range of the histogram must fit float, [%.15g, %.15g] given", range[0], range[1]);
		return false;
	}
	return true;
}

ocl_node *ocl_histogram_uniform(ocl_node *node, size_t bin_count, const double *range, ocl_node **edges)
{
	ocl_node *values = ocl_node_reshape(node, &(ocl_shape){1, {ocl_node_get_element_count(node)}}), *result = NULL;
	double bounds[] = {range != NULL ? range[0] : 0, range != NULL ? range[1] : 1};

	*edges = NULL;
	ocl_node_assign(&values, ocl_to_floating_compute_type(values));
	if (values != NULL && (range != NULL ? check_range_fits(range, values->type) : find_range(values, bounds))) {
		if (bounds[0] == bounds[1]) {
			bounds[0] -= 0.5;
			bounds[1] += 0.5;
		}
		*edges = ocl_linspace_floating(bounds[0], bounds[1], bin_count + 1, values->type, node->queue);
	}
	if (*edges != NULL && ocl_node_materialize(*edges)) {
		result = can_estimate_bins(bounds, bin_count, values->type) ? locate_in_uniform_bins(values, *edges, bounds)
																	: ocl_search_sorted(*edges, values, true);
		ocl_node_assign(&result, count_positions(result, values, *edges));
	}
	ocl_node_release(values);
	return result;
}
