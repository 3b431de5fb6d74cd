/* Builds lazy element-wise nodes, with type promotion and broadcasting. */

#ifndef OCL_ARRAY_GRAPH_EXPRESSION_H
#define OCL_ARRAY_GRAPH_EXPRESSION_H

#include "array/graph/node.h"

/* A borrowed `node`, or else a weakly typed PHP `number`, whose type follows the array operands. An operand with
 * neither is the result of a failed call, like a NULL node. */
typedef struct {
	ocl_node *node;
	zval number; /* an int, float or bool, a decimal string above PHP_INT_MAX, or beside a complex node a pair */
} ocl_operand;

static inline ocl_operand ocl_operand_from_integer(zend_long number)
{
	ocl_operand operand = {0};

	ZVAL_LONG(&operand.number, number);
	return operand;
}

static inline ocl_operand ocl_operand_from_double(double number)
{
	ocl_operand operand = {0};

	ZVAL_DOUBLE(&operand.number, number);
	return operand;
}

/* `operands` has one entry for each input of `op`. At least one is a node; for a comparison, the first. */
ocl_node *ocl_apply(ocl_op op, const ocl_operand *operands);

static inline ocl_node *ocl_apply_unary(ocl_op op, ocl_node *node)
{
	return ocl_apply(op, (ocl_operand[OCL_MAX_ARITY]){{.node = node}});
}

static inline ocl_node *ocl_apply_binary(ocl_op op, ocl_node *left, ocl_node *right)
{
	return ocl_apply(op, (ocl_operand[OCL_MAX_ARITY]){{.node = left}, {.node = right}});
}

static inline ocl_node *ocl_apply_scalar(ocl_op op, ocl_node *node, ocl_operand scalar)
{
	return ocl_apply(op, (ocl_operand[OCL_MAX_ARITY]){{.node = node}, scalar});
}

/* Returns a new reference to `node` itself if it already has `type`. Throws rather than discard imaginary parts. */
ocl_node *ocl_astype(ocl_node *node, ocl_dtype type);

/* Converts `node` to the type in which its floating-point functions are computed: float or double. */
static inline ocl_node *ocl_to_floating_compute_type(ocl_node *node)
{
	return node != NULL ? ocl_astype(node, ocl_dtype_get_compute_type(ocl_dtype_to_floating(node->type))) : NULL;
}

/* Converts `result` to the result type of a floating-point function of `input`. */
static inline ocl_node *ocl_to_floating_type_of(ocl_node *result, const ocl_node *input)
{
	return result != NULL ? ocl_astype(result, ocl_dtype_to_floating(input->type)) : NULL;
}

/* Returns the bits of a NaN of the floating-point `type`. */
static inline uint64_t ocl_dtype_get_nan_bits(ocl_dtype type)
{
	return UINT64_MAX >> (65 - CHAR_BIT * ocl_dtype_get_size(ocl_dtype_get_part_type(type)));
}

/* Creates a node of the broadcast shape of `inputs`, without type promotion. */
ocl_node *ocl_node_create_elementwise(ocl_op op, ocl_dtype type, ocl_node *const *inputs, uint32_t input_count);

/* Creates an OCL_OP_CUSTOM node. `source` is the parameter list and body of a scalar OpenCL C function of `inputs`. */
ocl_node *ocl_node_create_custom(zend_string *source, ocl_dtype type, ocl_node *const *inputs, uint32_t input_count);

/* Creates a scalar constant. For a complex `type`, `number` may be [$real, $imaginary]. If `type` cannot represent
 * `number`, throws an error that starts with `subject`. */
ocl_node *ocl_node_from_number(const zval *number, ocl_dtype type, ocl_queue *queue, const char *subject);

void ocl_throw_negative_exponent(zend_long exponent);

#endif
