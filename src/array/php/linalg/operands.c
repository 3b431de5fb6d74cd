#include "array/php/linalg/operands.h"
#include "array/graph/primitives/matmul.h"
#include "array/ops/linalg.h"
#include "array/php/device_array.h"
#include "array/php/floating_operand.h"

static bool check_matrix(const ocl_shape *shape, bool must_be_square)
{
	bool is_valid =
		shape->rank >= 2 && (!must_be_square || ocl_matrix_get_row_count(shape) == ocl_matrix_get_column_count(shape));

	if (!is_valid) {
		zend_argument_value_error(1, "must be a %smatrix or a batch of them, the shape %s given",
			must_be_square ? "square " : "", ocl_shape_format(shape).text);
	}
	return is_valid;
}

static bool check_right_hand_side(const ocl_shape *shape, size_t row_count)
{
	bool is_valid = shape->rank > 0 && shape->sizes[shape->rank - MIN(shape->rank, 2)] == row_count;

	if (!is_valid) {
		zend_argument_value_error(2,
			"must have the shape [%zu] or [..., %zu, k] to match the rows of argument #1 ($a), %s given", row_count,
			row_count, ocl_shape_format(shape).text);
	}
	return is_valid;
}

bool ocl_linalg_operands_parse(ocl_linalg_operands *operands, const zval *a, const zval *b, ocl_operand_rule rule)
{
	if ((operands->a = ocl_floating_operand_parse(a, 1, b != NULL ? ocl_node_from_zval(b) : NULL)) == NULL
		|| (b != NULL && (operands->b = ocl_floating_operand_parse(b, 2, operands->a)) == NULL)) {
		return false;
	}

	const ocl_shape *shape = &operands->a->shape;
	return rule == OCL_OPERAND_ANY
		|| (check_matrix(shape, rule == OCL_OPERAND_SQUARE_MATRIX)
			&& (b == NULL || check_right_hand_side(&operands->b->shape, ocl_matrix_get_row_count(shape))));
}
