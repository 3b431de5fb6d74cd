/* DeviceArray::searchSorted() and isin(). */

#include "array/ops/search.h"
#include "array/php/arguments.h"
#include "array/php/device_array.h"

OCL_ARRAY_METHOD(searchSorted)
{
	zval *values_argument;
	zend_string *side = NULL;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z|S", &values_argument, &side) == FAILURE) {
		RETURN_THROWS();
	}

	ocl_node *sorted = OCL_THIS_NODE;
	bool is_right_side = side != NULL && zend_string_equals_literal(side, "right");
	if (side != NULL && !is_right_side && !zend_string_equals_literal(side, "left")) {
		zend_argument_value_error(2, "must be \"left\" or \"right\", \"%.40s\" given", ZSTR_VAL(side));
		RETURN_THROWS();
	}
	if (sorted->shape.rank != 1) {
		zend_value_error("Cannot search an array of the shape %s; it must be a sorted vector",
			ocl_shape_format(&sorted->shape).text);
		RETURN_THROWS();
	}

	ocl_node *result = ocl_comparand_parse(values_argument, sorted, 1);
	ocl_node_assign(&result, ocl_search_sorted(sorted, result, is_right_side));
	if (ocl_node_from_zval(values_argument) != NULL) {
		ocl_array_return(return_value, result);
	} else {
		ocl_array_return_or_number(return_value, result);
	}
}

OCL_ARRAY_METHOD(isin)
{
	zval *candidates_argument;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &candidates_argument) == FAILURE) {
		RETURN_THROWS();
	}

	ocl_node *candidates = ocl_comparand_parse(candidates_argument, OCL_THIS_NODE, 1);
	ocl_array_return(return_value, ocl_isin(OCL_THIS_NODE, candidates));
	ocl_node_release(candidates);
}
