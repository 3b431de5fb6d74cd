#include "array/ops/activations.h"
#include "array/graph/expression.h"
#include "array/ops/reductions.h"

static ocl_node *compute_reciprocal(ocl_node *node)
{
	return ocl_apply(OCL_OP_div, (ocl_operand[OCL_MAX_ARITY]){ocl_operand_from_integer(1), {.node = node}});
}

ocl_node *ocl_sigmoid(ocl_node *node)
{
	ocl_node *result = ocl_to_floating_compute_type(node);

	ocl_node_assign(&result, ocl_apply_scalar(OCL_OP_mul, result, ocl_operand_from_integer(-1)));
	ocl_node_assign(&result, ocl_apply_unary(OCL_OP_exp, result));
	ocl_node_assign(&result, ocl_apply_scalar(OCL_OP_add, result, ocl_operand_from_integer(1)));
	ocl_node_assign(&result, compute_reciprocal(result));
	ocl_node_assign(&result, ocl_to_floating_type_of(result, node));
	return result;
}

ocl_node *ocl_gelu(ocl_node *node)
{
	ocl_operand one_half = ocl_operand_from_double(0.5);
	ocl_node *input = ocl_to_floating_compute_type(node);
	ocl_node *result = ocl_apply_scalar(OCL_OP_mul, input, ocl_operand_from_double(M_SQRT1_2));

	ocl_node_assign(&result, ocl_apply_unary(OCL_OP_erf, result));
	ocl_node_assign(&result, ocl_apply(OCL_OP_fma, (ocl_operand[]){{.node = result}, one_half, one_half}));
	ocl_node_assign(&result, ocl_apply_binary(OCL_OP_mul, input, result));
	ocl_node_assign(&result, ocl_to_floating_type_of(result, node));
	ocl_node_release(input);
	return result;
}

/* Returns `node` minus its `reduction` along `axis`, in the floating-point compute type. */
static ocl_node *subtract_reduction(ocl_reduction *reduction, ocl_node *node, uint32_t axis)
{
	ocl_node *input = ocl_to_floating_compute_type(node);

	/* An empty axis has no maximum */
	if (input == NULL || ocl_node_get_element_count(input) == 0) {
		return input;
	}

	ocl_node *result = ocl_apply_reduction(reduction, input, axis, true);
	ocl_node_assign(&result, ocl_apply_binary(OCL_OP_sub, input, result));
	ocl_node_release(input);
	return result;
}

ocl_node *ocl_softmax(ocl_node *node, uint32_t axis)
{
	ocl_node *result = subtract_reduction(ocl_reduce_max, node, axis);

	ocl_node_assign(&result, ocl_apply_unary(OCL_OP_exp, result));

	ocl_node *factor = ocl_apply_reduction(ocl_reduce_sum, result, axis, true);
	ocl_node_assign(&factor, compute_reciprocal(factor));
	ocl_node_assign(&result, ocl_apply_binary(OCL_OP_mul, result, factor));
	ocl_node_assign(&result, ocl_to_floating_type_of(result, node));
	ocl_node_release(factor);
	return result;
}

ocl_node *ocl_log_softmax(ocl_node *node, uint32_t axis)
{
	ocl_node *result = subtract_reduction(ocl_reduce_max, node, axis);
	ocl_node *log_sum = ocl_apply_unary(OCL_OP_exp, result);

	ocl_node_assign(&log_sum, ocl_apply_reduction(ocl_reduce_sum, log_sum, axis, true));
	ocl_node_assign(&log_sum, ocl_apply_unary(OCL_OP_log, log_sum));
	ocl_node_assign(&result, ocl_apply_binary(OCL_OP_sub, result, log_sum));
	ocl_node_assign(&result, ocl_to_floating_type_of(result, node));
	ocl_node_release(log_sum);
	return result;
}

ocl_node *ocl_layer_norm(ocl_node *node, ocl_node *weight, ocl_node *bias, double epsilon)
{
	if (node == NULL) {
		return NULL;
	}

	uint32_t axis = node->shape.rank - 1;
	ocl_dtype type = ocl_dtype_to_floating(node->type);
	ocl_node *result = subtract_reduction(ocl_reduce_mean, node, axis);
	ocl_node *factor = ocl_apply_binary(OCL_OP_mul, result, result);

	ocl_node_assign(&factor, ocl_apply_reduction(ocl_reduce_mean, factor, axis, true));
	ocl_node_assign(&factor, ocl_apply_scalar(OCL_OP_add, factor, ocl_operand_from_double(epsilon)));
	ocl_node_assign(&factor, ocl_apply_unary(OCL_OP_rsqrt, factor));
	ocl_node_assign(&result, ocl_apply_binary(OCL_OP_mul, result, factor));
	ocl_node_release(factor);
	if (weight != NULL) {
		type = ocl_dtype_promote(type, weight->type);
		ocl_node_assign(&result, ocl_apply_binary(OCL_OP_mul, result, weight));
	}
	if (bias != NULL) {
		type = ocl_dtype_promote(type, bias->type);
		ocl_node_assign(&result, ocl_apply_binary(OCL_OP_add, result, bias));
	}
	ocl_node_assign(&result, ocl_astype(result, type));
	return result;
}
