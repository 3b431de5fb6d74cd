/* DeviceArray::sort(), argsort(), topK(), unique(), uniqueCounts() and uniqueInverse(). */

#include "array/ops/sort.h"
#include "array/ops/unique.h"
#include "array/php/device_array.h"

static void call_sort_operation(
	INTERNAL_FUNCTION_PARAMETERS, ocl_node *(*operation)(ocl_node *node, uint32_t axis, bool is_descending))
{
	zend_long axis_argument = -1;
	bool is_descending = false;
	uint32_t axis;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "|lb", &axis_argument, &is_descending) == FAILURE
		|| !ocl_axis_parse(axis_argument, OCL_THIS_NODE->shape.rank, 1, &axis)) {
		RETURN_THROWS();
	}
	ocl_array_return(return_value, operation(OCL_THIS_NODE, axis, is_descending));
}

OCL_ARRAY_METHOD(sort)
{
	call_sort_operation(INTERNAL_FUNCTION_PARAM_PASSTHRU, ocl_sort);
}

OCL_ARRAY_METHOD(argsort)
{
	call_sort_operation(INTERNAL_FUNCTION_PARAM_PASSTHRU, ocl_argsort);
}

OCL_ARRAY_METHOD(topK)
{
	zend_long k;
	zend_long axis_argument = -1;
	bool is_descending = true;
	uint32_t axis;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "l|lb", &k, &axis_argument, &is_descending) == FAILURE
		|| !ocl_axis_parse(axis_argument, OCL_THIS_NODE->shape.rank, 2, &axis)) {
		RETURN_THROWS();
	}

	ocl_node *node = OCL_THIS_NODE;
	if (k < 0 || (size_t) k > node->shape.sizes[axis]) {
		zend_argument_value_error(
			1, "must be between 0 and the axis's length of %zu, " ZEND_LONG_FMT " given", node->shape.sizes[axis], k);
		RETURN_THROWS();
	}

	ocl_node *indices;
	ocl_node *values = ocl_select_top_k(node, k, axis, is_descending, &indices);
	ocl_array_return_pair(return_value, values, indices);
}

OCL_ARRAY_METHOD(unique)
{
	ZEND_PARSE_PARAMETERS_NONE();

	ocl_array_return(return_value, ocl_find_unique(OCL_THIS_NODE, NULL, NULL));
}

OCL_ARRAY_METHOD(uniqueCounts)
{
	ocl_node *counts = NULL;

	ZEND_PARSE_PARAMETERS_NONE();

	ocl_node *values = ocl_find_unique(OCL_THIS_NODE, &counts, NULL);
	ocl_array_return_pair(return_value, values, counts);
}

OCL_ARRAY_METHOD(uniqueInverse)
{
	ocl_node *inverse = NULL;

	ZEND_PARSE_PARAMETERS_NONE();

	ocl_node *values = ocl_find_unique(OCL_THIS_NODE, NULL, &inverse);
	ocl_array_return_pair(return_value, values, inverse);
}
