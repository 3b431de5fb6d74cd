#include "array/ops/elementwise.h"
#include "array/graph/custom_source.h"
#include "array/graph/materialize.h"
#include "array/ops/reductions.h"

/* Throws and returns false if the signed integer array `exponents` has a negative element. */
static bool check_exponents(ocl_node *exponents)
{
	ocl_node *minimum_node = ocl_reduce_min(exponents, OCL_NO_AXIS);
	zval minimum;
	bool is_read = ocl_node_read_number(minimum_node, &minimum);

	ocl_node_release(minimum_node);
	if (is_read && Z_LVAL(minimum) < 0) {
		ocl_throw_negative_exponent(Z_LVAL(minimum));
		return false;
	}
	return is_read;
}

ocl_node *ocl_apply_checked(ocl_op op, const ocl_operand *operands)
{
	ocl_node *result = ocl_apply(op, operands);
	ocl_node *exponents = op == OCL_OP_pow ? operands[1].node : NULL;

	if (result != NULL && exponents != NULL && ocl_dtype_is_signed(exponents->type)
		&& !ocl_dtype_is_inexact(result->type) && ocl_node_get_element_count(result) > 0
		&& !check_exponents(exponents)) {
		ocl_node_assign(&result, NULL);
	}
	return result;
}

ocl_node *ocl_floor_div(ocl_node *dividend, const ocl_operand *divisor)
{
	ocl_node *result = ocl_apply_scalar(OCL_OP_mod, dividend, *divisor);

	ocl_node_assign(
		&result, ocl_apply(OCL_OP_floor_quotient, (ocl_operand[]){{.node = dividend}, *divisor, {.node = result}}));
	return result;
}

ocl_node *ocl_floor_mod(ocl_node *dividend, const ocl_operand *divisor)
{
	ocl_node *result = ocl_apply_scalar(OCL_OP_mod, dividend, *divisor);

	ocl_node_assign(&result, ocl_apply_scalar(OCL_OP_floor_remainder, result, *divisor));
	return result;
}

/* Returns true if `bound` is an integer outside `type` that clips nothing, such as an upper bound of 300 for uchar. */
static bool is_redundant_bound(const ocl_operand *bound, ocl_dtype type, bool is_upper)
{
	return bound->node == NULL && Z_TYPE(bound->number) != IS_DOUBLE && ocl_dtype_is_integer(type)
		&& !ocl_number_is_representable(&bound->number, type)
		&& (zval_get_double((zval *) &bound->number) > 0) == is_upper;
}

static ocl_node *apply_bound(ocl_node *node, const ocl_operand *bound, bool is_upper)
{
	if (node == NULL || bound == NULL || is_redundant_bound(bound, node->type, is_upper)) {
		return ocl_node_retain(node);
	}
	return ocl_apply(is_upper ? OCL_OP_minimum : OCL_OP_maximum, (ocl_operand[OCL_MAX_ARITY]){{.node = node}, *bound});
}

ocl_node *ocl_clip(ocl_node *node, const ocl_operand *min, const ocl_operand *max)
{
	ocl_node *result = apply_bound(node, min, false);

	ocl_node_assign(&result, apply_bound(result, max, true));
	return result;
}

/* A scalar input of map() gets the arrays' type, as an operator's scalar does, so that max(x, k) is not ambiguous. */
static ocl_dtype get_scalar_input_type(const zval *number, ocl_dtype array_type, ocl_dtype result_type)
{
	if (ocl_dtype_is_floating(array_type)) {
		return ocl_dtype_get_compute_type(array_type);
	}
	if (Z_TYPE_P(number) == IS_DOUBLE) {
		return result_type == OCL_DOUBLE ? OCL_DOUBLE : OCL_FLOAT;
	}

	ocl_dtype type = array_type == OCL_BOOL || array_type < OCL_INT ? OCL_INT : array_type;
	return Z_TYPE_P(number) == IS_STRING ? OCL_ULONG : ocl_number_is_representable(number, type) ? type : OCL_LONG;
}

ocl_node *ocl_map(const zend_string *expression, zend_string *const *names, const ocl_operand *operands, uint32_t count,
	ocl_dtype result_type)
{
	ocl_autorelease_pool pool = {0};
	ocl_node *inputs[OCL_MAX_INPUTS];
	ocl_dtype input_types[OCL_MAX_INPUTS];
	ocl_dtype array_type = OCL_NO_DTYPE;
	ocl_queue *queue = NULL;

	for (uint32_t i = count; i-- > 0;) {
		if (operands[i].node != NULL) {
			array_type = ocl_dtype_promote(array_type, operands[i].node->type);
			queue = operands[i].node->queue;
		}
	}
	if (!ocl_check_real_type(ocl_dtype_promote(array_type, result_type), NULL)) {
		return NULL;
	}
	for (uint32_t i = 0; i < count; i++) {
		inputs[i] = operands[i].node;
		if (inputs[i] == NULL) {
			const zval *number = &operands[i].number;
			ocl_dtype type = get_scalar_input_type(number, array_type, result_type);

			inputs[i] = ocl_autorelease(&pool, ocl_node_from_number(number, type, queue, "A number in $inputs"));
		}
		if (inputs[i] == NULL) {
			return ocl_autorelease_pool_drain(&pool, NULL);
		}
		input_types[i] = inputs[i]->type;
	}

	zend_string *source = ocl_create_custom_source(names, input_types, count, expression);
	ocl_node *result = ocl_node_create_custom(source, result_type, inputs, count);
	zend_string_release(source);
	return ocl_autorelease_pool_drain(&pool, result);
}
