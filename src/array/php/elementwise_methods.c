/* The element-wise methods and operators of DeviceArray. */

#include "array/php/arguments.h"
#include "array/php/device_array.h"
#include "array/ops/elementwise.h"

static void call_operation(INTERNAL_FUNCTION_PARAMETERS, ocl_op op)
{
	uint32_t arg_count = ocl_operations[op].arity - 1;
	const zval *values[OCL_MAX_ARITY] = {ZEND_THIS};
	ocl_operand operands[OCL_MAX_ARITY] = {0};

	if (ZEND_NUM_ARGS() != arg_count) {
		zend_wrong_parameters_count_error(arg_count, arg_count);
		RETURN_THROWS();
	}
	for (uint32_t arg_num = 1; arg_num <= arg_count; arg_num++) {
		values[arg_num] = ZEND_CALL_ARG(execute_data, arg_num);
	}
	if (ocl_operands_from_zvals(values, arg_count + 1, true, operands)) {
		ocl_array_return(return_value, ocl_apply_checked(op, operands));
	}
}

#define OPERATION_METHOD(name, ...) \
	OCL_ARRAY_METHOD(name) \
	{ \
		call_operation(INTERNAL_FUNCTION_PARAM_PASSTHRU, OCL_OP_##name); \
	}

OCL_OPERATIONS(OPERATION_METHOD)

/* PHP compiles -$a to $a * -1, and may swap the operands of *. An unsigned type cannot represent -1, and a complex
 * product would lose the sign of a zero part. */
static ocl_node *apply_operator(ocl_op op, const ocl_operand *operands)
{
	ocl_node *array = operands[operands[0].node == NULL].node;
	ocl_dtype type = array->type;
	const zval *number = &operands[operands[0].node != NULL].number;

	if (op == OCL_OP_mul && Z_TYPE_P(number) == IS_LONG && Z_LVAL_P(number) == -1
		&& (ocl_dtype_is_complex(type) || (ocl_dtype_is_integer(type) && !ocl_dtype_is_signed(type)))) {
		return ocl_apply_unary(OCL_OP_negate, array);
	}
	return ocl_apply_checked(op, operands);
}

/* `result` must not alias an operand. An `opcode` that is not in ocl_operations[] is left to PHP, whose JIT expects a
 * bool from the logical xor. */
zend_result ocl_device_array_operate(zend_uchar opcode, zval *result, zval *left, zval *right)
{
	ocl_operand operands[OCL_MAX_ARITY] = {0};
	ocl_op op = 0;

	while (op < OCL_OPERATION_COUNT && ocl_operations[op].opcode != opcode) {
		op++;
	}
	if (op == OCL_OPERATION_COUNT) {
		return FAILURE;
	}
	if (ocl_operands_from_zvals(
			(const zval *[]){left, right}, ocl_operations[op].arity == 1 ? 1 : 2, false, operands)) {
		ocl_array_return(result, apply_operator(op, operands));
	}
	return SUCCESS;
}

static void call_division(
	INTERNAL_FUNCTION_PARAMETERS, ocl_node *(*divide)(ocl_node *dividend, const ocl_operand *divisor))
{
	zval *divisor_value;
	ocl_operand divisor;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &divisor_value) == FAILURE
		|| !ocl_operand_from_zval(divisor_value, 1, &divisor)) {
		RETURN_THROWS();
	}
	ocl_array_return(return_value, divide(OCL_THIS_NODE, &divisor));
}

OCL_ARRAY_METHOD(floorDiv)
{
	call_division(INTERNAL_FUNCTION_PARAM_PASSTHRU, ocl_floor_div);
}

OCL_ARRAY_METHOD(floorMod)
{
	call_division(INTERNAL_FUNCTION_PARAM_PASSTHRU, ocl_floor_mod);
}

OCL_ARRAY_METHOD(clip)
{
	zval *min_value, *max_value;
	ocl_operand min, max;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z!z!", &min_value, &max_value) == FAILURE
		|| (min_value != NULL && !ocl_operand_from_zval(min_value, 1, &min))
		|| (max_value != NULL && !ocl_operand_from_zval(max_value, 2, &max))) {
		RETURN_THROWS();
	}
	ocl_array_return(
		return_value, ocl_clip(OCL_THIS_NODE, min_value != NULL ? &min : NULL, max_value != NULL ? &max : NULL));
}

OCL_ARRAY_METHOD(astype)
{
	zend_string *type_name;
	ocl_dtype type;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "S", &type_name) == FAILURE || !ocl_dtype_parse(type_name, 1, &type)) {
		RETURN_THROWS();
	}
	ocl_array_return(return_value, ocl_astype(OCL_THIS_NODE, type));
}

OCL_ARRAY_METHOD(complex)
{
	zval *real, *imaginary;
	ocl_operand operands[OCL_MAX_ARITY] = {0};
	ocl_node *constant = NULL;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zz", &real, &imaginary) == FAILURE
		|| !ocl_operand_from_zval(real, 1, &operands[0]) || !ocl_operand_from_zval(imaginary, 2, &operands[1])) {
		RETURN_THROWS();
	}
	/* Two PHP numbers have no array to take a type and a queue from */
	if (operands[0].node == NULL && operands[1].node == NULL) {
		ocl_queue *queue = ocl_array_queue_fetch(NULL, 0);

		constant = queue != NULL ? ocl_node_from_number(&operands[0].number, OCL_DOUBLE, queue, "The real part") : NULL;
		operands[0] = (ocl_operand){.node = constant};
	}
	ocl_array_return(return_value, ocl_apply(OCL_OP_complex, operands));
	ocl_node_release(constant);
}
