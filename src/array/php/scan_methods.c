/* DeviceArray::cumsum(), cumprod(), diff(), linearRecurrence() and scan(). */

#include "array/ops/scan.h"
#include "array/php/arguments.h"
#include "array/php/device_array.h"
#include "runtime/object/validate.h"

OCL_ARRAY_METHOD(cumsum)
{
	ocl_call_axis_operation(INTERNAL_FUNCTION_PARAM_PASSTHRU, ocl_cumsum);
}

OCL_ARRAY_METHOD(cumprod)
{
	ocl_call_axis_operation(INTERNAL_FUNCTION_PARAM_PASSTHRU, ocl_cumprod);
}

OCL_ARRAY_METHOD(diff)
{
	zend_long order = 1, axis_argument = -1;
	uint32_t axis;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "|ll", &order, &axis_argument) == FAILURE
		|| !ocl_check_minimum(order, 0, 1) || !ocl_axis_parse(axis_argument, OCL_THIS_NODE->shape.rank, 2, &axis)) {
		RETURN_THROWS();
	}
	ocl_array_return(return_value, ocl_diff(OCL_THIS_NODE, order, axis));
}

OCL_ARRAY_METHOD(linearRecurrence)
{
	zval *coefficient_argument;
	zend_long axis_argument = -1;
	ocl_operand coefficient;
	uint32_t axis;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z|l", &coefficient_argument, &axis_argument) == FAILURE
		|| !ocl_operand_from_zval(coefficient_argument, 1, &coefficient)
		|| !ocl_axis_parse(axis_argument, OCL_THIS_NODE->shape.rank, 2, &axis)) {
		RETURN_THROWS();
	}
	ocl_array_return(return_value, ocl_linear_recurrence(OCL_THIS_NODE, &coefficient, axis));
}

OCL_ARRAY_METHOD(scan)
{
	zend_string *expression;
	zval *identity;
	zend_long axis_argument = -1;
	uint32_t axis;
	uint64_t identity_bits = 0;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "Pz|l", &expression, &identity, &axis_argument) == FAILURE
		|| !ocl_axis_parse(axis_argument, OCL_THIS_NODE->shape.rank, 3, &axis)
		|| !ocl_element_parse(identity, ocl_get_scan_type(OCL_THIS_NODE->type), 2, &identity_bits)) {
		RETURN_THROWS();
	}
	ocl_array_return(return_value, ocl_scan_custom(OCL_THIS_NODE, axis, expression, identity_bits));
}
