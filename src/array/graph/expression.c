#include "array/graph/expression.h"
#include "array/graph/materialize.h"

/* Up to this integer exponent, repeated multiplication is as accurate as pow(), and much faster. */
#define MAX_EXPANDED_EXPONENT 4

#define SCALAR_SUBJECT "A scalar operand"

static bool broadcast_input_shapes(ocl_node *const *inputs, uint32_t input_count, ocl_shape *shape)
{
	ZEND_ASSUME(input_count > 0);
	for (uint32_t i = 0; i < input_count; i++) {
		if (inputs[i] == NULL) {
			return false;
		}
	}
	*shape = inputs[0]->shape;
	for (uint32_t i = 1; i < input_count; i++) {
		if (!ocl_check_same_context(inputs[0], inputs[i]) || !ocl_shape_broadcast(shape, &inputs[i]->shape)) {
			return false;
		}
	}
	return true;
}

ocl_node *ocl_node_create_elementwise(ocl_op op, ocl_dtype type, ocl_node *const *inputs, uint32_t input_count)
{
	ocl_shape shape;

	return broadcast_input_shapes(inputs, input_count, &shape) ? ocl_node_create(op, type, &shape, inputs, input_count)
															   : NULL;
}

ocl_node *ocl_node_create_custom(zend_string *source, ocl_dtype type, ocl_node *const *inputs, uint32_t input_count)
{
	ocl_node *node = ocl_node_create_elementwise(OCL_OP_CUSTOM, type, inputs, input_count);
	uint32_t array_count = 0;

	if (node == NULL) {
		return NULL;
	}
	node->text = zend_string_copy(source);
	for (uint32_t i = 0; i < input_count; i++) {
		array_count += inputs[i]->op != OCL_OP_CONSTANT || inputs[i]->shape.rank > 0;
	}
	/* The scheduler can split a kernel between nodes, but not within one */
	if (!ocl_can_fit_in_kernel(node->queue, input_count - array_count, array_count + 1, node->shape.rank)) {
		zend_value_error("%u arrays of %u dimensions exceed the device's size limit for kernel parameters", array_count,
			node->shape.rank);
		ocl_node_assign(&node, NULL);
	}
	return node;
}

ocl_node *ocl_astype(ocl_node *node, ocl_dtype type)
{
	if (node == NULL || node->type == type) {
		return ocl_node_retain(node);
	}
	if (ocl_dtype_is_complex(node->type) && !ocl_dtype_is_complex(type) && type != OCL_BOOL) {
		zend_type_error("Cannot convert %s values to %s; use real(), imag() or abs()", ocl_dtype_get_name(node->type),
			ocl_dtype_get_name(type));
		return NULL;
	}
	return ocl_node_create_elementwise(OCL_OP_CONVERT, type, &node, 1);
}

/* A constant node has room for a real number only, so a complex one is built from two. */
static ocl_node *create_complex_constant(const zval *pair, ocl_dtype type, ocl_queue *queue, const char *subject)
{
	ocl_dtype part_type = ocl_dtype_get_part_type(type);
	size_t part_size = ocl_dtype_get_size(part_type);
	ocl_conversion_error conversion_error;
	char element[sizeof(cl_double2)];
	uint64_t bits[2] = {0};

	if (!ocl_pack_value(ocl_dtype_get_storage_type(type), pair, element, &conversion_error)) {
		ocl_conversion_error_throw(&conversion_error, "%s", subject);
		return NULL;
	}
	memcpy(&bits[0], element, part_size);
	memcpy(&bits[1], element + part_size, part_size);

	ocl_node *real = ocl_node_create_constant(part_type, bits[0], NULL, queue);
	ocl_node *result = real != NULL ? ocl_node_create_constant(part_type, bits[1], NULL, queue) : NULL;
	ocl_node_assign(&result, ocl_apply_binary(OCL_OP_complex, real, result));
	ocl_node_release(real);
	return result;
}

ocl_node *ocl_node_from_number(const zval *number, ocl_dtype type, ocl_queue *queue, const char *subject)
{
	ocl_conversion_error conversion_error;
	uint64_t bits;

	if (ocl_dtype_is_complex(type) && Z_TYPE_P(number) == IS_ARRAY) {
		return create_complex_constant(number, type, queue, subject);
	}
	if (!ocl_dtype_pack(type, number, &bits, &conversion_error)) {
		ocl_conversion_error_throw(&conversion_error, "%s", subject);
		return NULL;
	}
	return ocl_node_create_constant(type, bits, NULL, queue);
}

/* Returns the node of an array operand, or a constant of `scalar_type` for a scalar operand. */
static ocl_node *convert_operand_to_node(const ocl_operand *operand, ocl_dtype scalar_type, ocl_queue *queue)
{
	return operand->node != NULL ? ocl_node_retain(operand->node)
								 : ocl_node_from_number(&operand->number, scalar_type, queue, SCALAR_SUBJECT);
}

/* A scalar operand changes the common type of the arrays only if its kind is higher: bool < integer < floating. */
static ocl_dtype get_common_type(const ocl_operand *operands, uint32_t count, bool needs_floating)
{
	ocl_dtype integer_type = OCL_BOOL;
	/* Each integer array is converted separately: short and ushort would promote to int, and then to double */
	ocl_dtype converted_integer_type = OCL_FLOAT;
	ocl_dtype floating_type = OCL_NO_DTYPE;
	bool has_integer_scalar = false;

	for (uint32_t i = 0; i < count; i++) {
		const ocl_node *node = operands[i].node;

		if (node != NULL && ocl_dtype_is_inexact(node->type)) {
			floating_type = ocl_dtype_promote(floating_type, node->type);
		} else if (node != NULL) {
			integer_type = ocl_dtype_promote(integer_type, node->type);
			converted_integer_type = ocl_dtype_promote(converted_integer_type, ocl_dtype_to_floating(node->type));
		}
		has_integer_scalar |= Z_TYPE(operands[i].number) == IS_LONG || Z_TYPE(operands[i].number) == IS_STRING;
		needs_floating |= Z_TYPE(operands[i].number) == IS_DOUBLE;
	}
	if (floating_type != OCL_NO_DTYPE) {
		for (uint32_t i = 0; i < count; i++) {
			if (operands[i].node != NULL) {
				floating_type = ocl_dtype_promote(floating_type, operands[i].node->type);
			}
		}
		return floating_type;
	}
	if (needs_floating) {
		return converted_integer_type;
	}
	return integer_type == OCL_BOOL && has_integer_scalar ? OCL_LONG : integer_type;
}

/* Sets `type` to the type that `op` computes in. Throws and returns false if `op` is not defined for the operands. */
static bool resolve_operation_type(ocl_op op, const ocl_operand *operands, ocl_dtype *type)
{
	const ocl_operation *operation = &ocl_operations[op];
	uint32_t first = op == OCL_OP_where;

	*type = get_common_type(operands + first, operation->arity - first, operation->integer_source == NULL);
	if (*type == OCL_BOOL && operation->bool_source == NULL) {
		*type = OCL_CHAR;
		return true;
	}

	if (op == OCL_OP_complex) {
		*type = ocl_dtype_get_compute_type(*type);
	}

	const char *source = ocl_operation_get_source(op, *type);
	if (source == NULL && !ocl_check_real_type(*type, operation->name)) {
		return false;
	}
	if (source == NULL || *source == '\0') {
		zend_type_error("Cannot apply %s() to %s values; %s", operation->name, ocl_dtype_get_name(*type),
			*type == OCL_BOOL ? "use xor(), or convert them with astype()" : "convert them with astype()");
		return false;
	}
	return true;
}

/* Returns `base` to the power `exponent`, which is at least 1, by repeated squaring. */
static ocl_node *expand_power(ocl_node *base, zend_long exponent)
{
	if (exponent == 1) {
		return ocl_node_retain(base);
	}

	ocl_node *power = expand_power(base, exponent / 2);
	ocl_node_assign(&power, ocl_apply_binary(OCL_OP_mul, power, power));
	if (exponent % 2 == 1) {
		ocl_node_assign(&power, ocl_apply_binary(OCL_OP_mul, power, base));
	}
	return power;
}

static bool has_type(const ocl_operand *operand, ocl_dtype type)
{
	return operand->node != NULL && operand->node->type == type;
}

static bool can_be_negative(const ocl_operand *operand)
{
	return operand->node != NULL ? ocl_dtype_is_signed(operand->node->type)
								 : Z_TYPE(operand->number) == IS_LONG && Z_LVAL(operand->number) < 0;
}

/* Compares the signed `operands[signed_index]` with a ulong array. No type represents both, so a negative element is
 * the smaller operand by its sign alone, and any other element is compared as a ulong. */
static ocl_node *compare_mixed_signedness(ocl_op op, const ocl_operand *operands, uint32_t signed_index)
{
	bool is_less = op == OCL_OP_lt || op == OCL_OP_le;
	ocl_node *unsigned_node = operands[!signed_index].node;
	ocl_node *signed_node = convert_operand_to_node(&operands[signed_index], OCL_LONG, unsigned_node->queue);
	ocl_node *is_negative = ocl_apply_scalar(OCL_OP_lt, signed_node, ocl_operand_from_integer(0));
	ocl_node *result = is_negative != NULL ? ocl_astype(signed_node, OCL_ULONG) : NULL;
	ocl_operand result_if_negative = {0};

	ZVAL_BOOL(&result_if_negative.number, op == OCL_OP_ne || (op != OCL_OP_eq && is_less == (signed_index == 0)));
	ocl_node_assign(&result,
		signed_index == 0 ? ocl_apply_binary(op, result, unsigned_node) : ocl_apply_binary(op, unsigned_node, result));
	ocl_node_assign(
		&result, ocl_apply(OCL_OP_where, (ocl_operand[]){{.node = is_negative}, result_if_negative, {.node = result}}));
	ocl_node_release(is_negative);
	ocl_node_release(signed_node);
	return result;
}

/* Returns true if `operand` is an integer array with values that the floating-point `type` would round. */
static bool is_rounded_by(const ocl_operand *operand, ocl_dtype type)
{
	return operand->node != NULL && ocl_dtype_is_integer(operand->node->type) && ocl_dtype_is_floating(type)
		&& ocl_dtype_get_size(operand->node->type) >= ocl_dtype_get_size(type);
}

/* Returns true if `op` needs the exact value of the integer array `operands[index]`, not its conversion to `type`. */
static bool needs_exact_integer(ocl_op op, ocl_dtype type, const ocl_operand *operands, uint32_t index)
{
	const ocl_operand *other = &operands[!index];

	if (!is_rounded_by(&operands[index], type)) {
		return false;
	}
	/* Scaling has no cancellation, so without a floating-point array operand the integers are rounded, as in NumPy */
	if (op == OCL_OP_mul || op == OCL_OP_div) {
		return other->node != NULL && ocl_dtype_is_floating(other->node->type);
	}
	/* A rounded base is within the accuracy of pow() */
	return op == OCL_OP_pow ? index == 1 : ocl_operations[op].exact_source != NULL;
}

/* Converts `operands` to the input types of `op` for a result of `type`, and creates its node. */
static ocl_node *create_op_node(ocl_op op, ocl_dtype type, const ocl_operand *operands, ocl_queue *queue)
{
	const ocl_operation *operation = &ocl_operations[op];
	uint32_t arity = operation->arity;
	/* Computing in double is much faster than exact_arithmetic.cl, except for powers and remainders */
	bool can_widen = ocl_get_capabilities(queue)->has_double && op != OCL_OP_pow && op != OCL_OP_mod
		&& op != OCL_OP_fmod && op != OCL_OP_remainder;
	ocl_dtype wide_type = type;
	ocl_node *inputs[OCL_MAX_ARITY] = {0};

	ZEND_ASSUME(arity <= OCL_MAX_ARITY);
	for (uint32_t i = 0; i < arity; i++) {
		wide_type = can_widen && needs_exact_integer(op, type, operands, i) ? OCL_DOUBLE : wide_type;
	}
	for (uint32_t i = 0; i < arity && (i == 0 || inputs[i - 1] != NULL); i++) {
		inputs[i] = convert_operand_to_node(&operands[i], type, queue);
		if (!needs_exact_integer(op, wide_type, operands, i)) {
			ocl_node_assign(&inputs[i], ocl_astype(inputs[i], op == OCL_OP_where && i == 0 ? OCL_BOOL : wide_type));
		}
	}

	ocl_node *result = ocl_node_create_elementwise(op, ocl_operation_get_result_type(op, wide_type), inputs, arity);
	for (uint32_t i = 0; i < arity; i++) {
		ocl_node_release(inputs[i]);
	}
	if (wide_type != type && !operation->is_predicate) {
		ocl_node_assign(&result, ocl_astype(result, type));
	}
	return result;
}

/* Applies `op` to operands[0] - operands[1] and 0. Rounding the exact difference to `type` preserves its sign. */
static ocl_node *apply_to_difference(ocl_op op, ocl_dtype type, const ocl_operand *operands, ocl_queue *queue)
{
	ocl_node *result = create_op_node(OCL_OP_sub, type, operands, queue);

	ocl_node_assign(&result, ocl_apply_scalar(op, result, ocl_operand_from_integer(0)));
	return result;
}

/* Compares `node` with a `number` outside the range of `type`, as a constant of a wider type. */
static ocl_node *compare_out_of_range(ocl_op op, ocl_dtype type, ocl_node *node, const zval *number)
{
	ocl_dtype wide_type = ocl_dtype_is_floating(type) ? OCL_FLOAT : OCL_LONG;

	while (wide_type < OCL_DOUBLE && !ocl_number_is_representable(number, wide_type)) {
		wide_type = wide_type == OCL_LONG ? OCL_ULONG : OCL_DOUBLE;
	}

	ocl_node *constant = ocl_node_from_number(number, wide_type, node->queue, SCALAR_SUBJECT);
	ocl_node *result = ocl_apply_binary(op, node, constant);
	ocl_node_release(constant);
	return result;
}

/* Creates an exact comparison of `left`, which is an array, with `right`. `type` is their common type. */
static ocl_node *create_comparison(ocl_op op, ocl_dtype type, ocl_node *left, const ocl_operand *right)
{
	ocl_operand operands[OCL_MAX_ARITY] = {{.node = left}, *right};

	ZEND_ASSUME(left != NULL);
	if (Z_TYPE(right->number) == IS_DOUBLE && !ocl_dtype_is_floating(left->type)) {
		/* An integer compares equally with any nonzero fractional part, and 0.5 survives the rounding to float */
		double number = Z_DVAL(right->number);

		ZVAL_DOUBLE(&operands[1].number, number == floor(number) ? number : floor(number) + 0.5);
	}
	if (right->node == NULL && !ocl_number_is_representable(&operands[1].number, type)) {
		return compare_out_of_range(op, type, left, &operands[1].number);
	}
	if (is_rounded_by(&operands[0], type) || is_rounded_by(&operands[1], type)) {
		return apply_to_difference(op, type, operands, left->queue);
	}
	return create_op_node(op, type, operands, left->queue);
}

void ocl_throw_negative_exponent(zend_long exponent)
{
	zend_value_error(
		"Cannot raise integers to the negative power " ZEND_LONG_FMT "; convert them with astype()", exponent);
}

/* Raises the array `operands[0]` to the scalar power `operands[1]`. */
static ocl_node *create_scalar_power(ocl_dtype type, const ocl_operand *operands, ocl_queue *queue)
{
	zval number = operands[1].number;
	double exponent = zval_get_double(&number);

	if (exponent < 0 && !ocl_dtype_is_inexact(type)) {
		ocl_throw_negative_exponent(zval_get_long(&number));
		return NULL;
	}
	if (exponent >= 1 && exponent <= MAX_EXPANDED_EXPONENT && exponent == floor(exponent)
		&& !ocl_dtype_is_narrow_float(type)) {
		ocl_node *power = ocl_astype(operands[0].node, type);

		ocl_node_assign(&power, expand_power(power, (zend_long) exponent));
		return power;
	}
	/* As in NumPy, this keeps the sign of -0, and gives NaN for -INF */
	if (exponent == 0.5) {
		ocl_node *root = ocl_astype(operands[0].node, type);

		ocl_node_assign(&root, ocl_apply_unary(OCL_OP_sqrt, root));
		return root;
	}
	return create_op_node(OCL_OP_pow, type, operands, queue);
}

ocl_node *ocl_apply(ocl_op op, const ocl_operand *operands)
{
	const ocl_operation *operation = &ocl_operations[op];
	ocl_queue *queue = NULL;
	ocl_dtype type;

	ZEND_ASSUME(operation->arity <= OCL_MAX_ARITY);
	for (uint32_t i = operation->arity; i-- > 0;) {
		if (operands[i].node == NULL && Z_ISUNDEF(operands[i].number)) {
			return NULL;
		}
		queue = operands[i].node != NULL ? operands[i].node->queue : queue;
	}
	ZEND_ASSUME(queue != NULL);
	for (uint32_t i = 0; operation->is_comparison && i < 2; i++) {
		if (has_type(&operands[!i], OCL_ULONG) && can_be_negative(&operands[i])) {
			return compare_mixed_signedness(op, operands, i);
		}
	}
	if (!resolve_operation_type(op, operands, &type)) {
		return NULL;
	}
	if (operation->is_comparison && !ocl_dtype_is_complex(type)) {
		return create_comparison(op, type, operands[0].node, &operands[1]);
	}
	if (op == OCL_OP_fdim && (is_rounded_by(&operands[0], type) || is_rounded_by(&operands[1], type))) {
		return apply_to_difference(OCL_OP_maximum, type, operands, queue);
	}
	if (op == OCL_OP_pow && operands[1].node == NULL && Z_TYPE(operands[1].number) != IS_ARRAY) {
		return create_scalar_power(type, operands, queue);
	}
	return create_op_node(op, type, operands, queue);
}
