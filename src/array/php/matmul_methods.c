/* The methods matmul(), dot() and attention(). */

#include "array/php/device_array.h"
#include "array/ops/attention.h"
#include "array/ops/matmul.h"

static void call_product(INTERNAL_FUNCTION_PARAMETERS, ocl_node *(*multiply)(ocl_node *a, ocl_node *b))
{
	zval *b;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_OBJECT_OF_CLASS(b, ocl_device_array_ce)
	ZEND_PARSE_PARAMETERS_END();

	ocl_array_return_or_number(return_value, multiply(OCL_THIS_NODE, ocl_node_from_zval(b)));
}

OCL_ARRAY_METHOD(matmul)
{
	call_product(INTERNAL_FUNCTION_PARAM_PASSTHRU, ocl_matmul);
}

OCL_ARRAY_METHOD(dot)
{
	call_product(INTERNAL_FUNCTION_PARAM_PASSTHRU, ocl_dot);
}

OCL_ARRAY_METHOD(attention)
{
	zval *query, *key, *value, *mask = NULL;
	bool is_causal = false, is_scale_null = true;
	double scale = 0;

	ZEND_PARSE_PARAMETERS_START(3, 6)
		Z_PARAM_OBJECT_OF_CLASS(query, ocl_device_array_ce)
		Z_PARAM_OBJECT_OF_CLASS(key, ocl_device_array_ce)
		Z_PARAM_OBJECT_OF_CLASS(value, ocl_device_array_ce)
		Z_PARAM_OPTIONAL
		Z_PARAM_OBJECT_OF_CLASS_OR_NULL(mask, ocl_device_array_ce)
		Z_PARAM_BOOL(is_causal)
		Z_PARAM_DOUBLE_OR_NULL(scale, is_scale_null)
	ZEND_PARSE_PARAMETERS_END();

	ocl_array_return(return_value,
		ocl_attend(ocl_node_from_zval(query), ocl_node_from_zval(key), ocl_node_from_zval(value),
			mask != NULL ? ocl_node_from_zval(mask) : NULL, is_causal, is_scale_null ? NULL : &scale));
}
