/* DeviceArray::sigmoid(), gelu(), softmax(), logSoftmax() and layerNorm(). */

#include "array/ops/activations.h"
#include "array/php/arguments.h"
#include "array/php/device_array.h"

OCL_ARRAY_METHOD(sigmoid)
{
	ZEND_PARSE_PARAMETERS_NONE();
	ocl_array_return(return_value, ocl_sigmoid(OCL_THIS_NODE));
}

OCL_ARRAY_METHOD(gelu)
{
	ZEND_PARSE_PARAMETERS_NONE();
	ocl_array_return(return_value, ocl_gelu(OCL_THIS_NODE));
}

OCL_ARRAY_METHOD(softmax)
{
	ocl_call_axis_operation(INTERNAL_FUNCTION_PARAM_PASSTHRU, ocl_softmax);
}

OCL_ARRAY_METHOD(logSoftmax)
{
	ocl_call_axis_operation(INTERNAL_FUNCTION_PARAM_PASSTHRU, ocl_log_softmax);
}

/* Parses the `$weight` or `$bias` of layerNorm(), which is NULL or a vector of `length` elements. */
static bool parse_affine_parameter(const zval *value, size_t length, uint32_t arg_num, ocl_node **node)
{
	*node = value != NULL ? ocl_node_from_zval(value) : NULL;
	if (*node != NULL && !ocl_shape_equals(&(*node)->shape, &(ocl_shape){1, {length}})) {
		zend_argument_value_error(arg_num, "must have the shape [%zu] of the last axis, %s given", length,
			ocl_shape_format(&(*node)->shape).text);
		return false;
	}
	return *node == NULL || ocl_check_real_type((*node)->type, NULL);
}

OCL_ARRAY_METHOD(layerNorm)
{
	zval *weight_argument = NULL, *bias_argument = NULL;
	double epsilon = 1e-5;
	ocl_node *weight, *bias;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "|O!O!d", &weight_argument, ocl_device_array_ce, &bias_argument,
			ocl_device_array_ce, &epsilon)
		== FAILURE) {
		RETURN_THROWS();
	}

	ocl_node *node = OCL_THIS_NODE;
	if (node->shape.rank == 0) {
		zend_value_error("Cannot normalize the last axis of an array of 0 dimensions");
		RETURN_THROWS();
	}
	if (!zend_finite(epsilon) || epsilon < 0) {
		zend_argument_value_error(3, "must be finite and greater than or equal to 0");
		RETURN_THROWS();
	}

	size_t length = node->shape.sizes[node->shape.rank - 1];
	if (!parse_affine_parameter(weight_argument, length, 1, &weight)
		|| !parse_affine_parameter(bias_argument, length, 2, &bias)) {
		RETURN_THROWS();
	}
	ocl_array_return(return_value, ocl_layer_norm(node, weight, bias, epsilon));
}
