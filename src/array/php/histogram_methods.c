/* DeviceArray::bincount() and histogram(). */

#include "array/ops/histogram.h"
#include "array/php/arguments.h"
#include "array/php/device_array.h"
#include "runtime/object/validate.h"

static bool check_weights_shape(const ocl_shape *shape, size_t label_count)
{
	if (shape->rank < 1 || shape->rank > 2 || shape->sizes[0] != label_count) {
		zend_argument_value_error(1, "must have the shape [%zu] or [%zu, d], %s given", label_count, label_count,
			ocl_shape_format(shape).text);
		return false;
	}
	return true;
}

OCL_ARRAY_METHOD(bincount)
{
	zval *weights_argument = NULL;
	zend_long min_length = 0;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "|O!l", &weights_argument, ocl_device_array_ce, &min_length)
		== FAILURE) {
		RETURN_THROWS();
	}

	ocl_node *labels = OCL_THIS_NODE;
	ocl_node *weights = weights_argument != NULL ? ocl_node_from_zval(weights_argument) : NULL;
	if (!ocl_check_minimum(min_length, 0, 2) || !ocl_check_bincount_labels(labels)
		|| !ocl_check_real_type(ocl_dtype_promote(labels->type, weights != NULL ? weights->type : OCL_NO_DTYPE), NULL)
		|| (weights != NULL && !check_weights_shape(&weights->shape, labels->shape.sizes[0]))) {
		RETURN_THROWS();
	}
	ocl_array_return(return_value, ocl_bincount(labels, weights, min_length));
}

#define DEFAULT_BIN_COUNT 10

static bool parse_bin_count(zval *bins, zend_long *bin_count)
{
	if (!zend_parse_arg_long(bins, bin_count, NULL, false, 1)) {
		zend_argument_type_error(
			1, "must be of type OpenCL\\DeviceArray|array|int, %s given", zend_zval_type_name(bins));
		return false;
	}
	if (*bin_count < 1 || (size_t) *bin_count > OCL_MAX_ELEMENTS - 2) {
		zend_argument_value_error(1, "must be between 1 and 2^48 - 2, " ZEND_LONG_FMT " given", *bin_count);
		return false;
	}
	return true;
}

static bool parse_range(HashTable *list, double *range)
{
	uint32_t count = 0;
	const zval *value;

	if (zend_hash_num_elements(list) != 2) {
		zend_argument_value_error(
			2, "must have 2 elements, the first and the last edge, %u given", zend_hash_num_elements(list));
		return false;
	}
	ZEND_HASH_FOREACH_VAL (list, value) {
		if (!ocl_double_parse(value, 2, &range[count++])) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	if (!zend_finite(range[0]) || !zend_finite(range[1]) || range[0] > range[1]) {
		zend_argument_value_error(2, "must be finite and ascending, [%.15g, %.15g] given", range[0], range[1]);
		return false;
	}
	return true;
}

static ocl_node *parse_edges(const zval *bins, const ocl_node *node, const HashTable *range)
{
	if (range != NULL) {
		zend_argument_value_error(2, "must be null if argument #1 ($bins) has the edges");
		return NULL;
	}

	ocl_node *edges = ocl_comparand_parse(bins, node, 1);
	if (edges != NULL && (edges->shape.rank != 1 || edges->shape.sizes[0] < 2)) {
		zend_argument_value_error(
			1, "must be a vector of at least 2 edges, the shape %s given", ocl_shape_format(&edges->shape).text);
		ocl_node_assign(&edges, NULL);
	}
	return edges;
}

OCL_ARRAY_METHOD(histogram)
{
	zval *bins = NULL;
	HashTable *range_list = NULL;
	zend_long bin_count = DEFAULT_BIN_COUNT;
	double range[2] = {0};
	ocl_node *edges, *counts;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "|zh!", &bins, &range_list) == FAILURE
		|| !ocl_check_real_type(OCL_THIS_NODE->type, NULL)) {
		RETURN_THROWS();
	}
	if (bins != NULL && (Z_TYPE_P(bins) == IS_ARRAY || ocl_node_from_zval(bins) != NULL)) {
		edges = parse_edges(bins, OCL_THIS_NODE, range_list);
		counts = edges != NULL ? ocl_histogram(OCL_THIS_NODE, edges) : NULL;
	} else {
		if ((bins != NULL && !parse_bin_count(bins, &bin_count))
			|| (range_list != NULL && !parse_range(range_list, range))) {
			RETURN_THROWS();
		}
		counts = ocl_histogram_uniform(OCL_THIS_NODE, bin_count, range_list != NULL ? range : NULL, &edges);
	}
	ocl_array_return_pair(return_value, counts, edges);
}
