/* Parses and validates the `DeviceArray|array` arguments of OpenCL\Linalg. */

#ifndef OCL_ARRAY_PHP_LINALG_OPERANDS_H
#define OCL_ARRAY_PHP_LINALG_OPERANDS_H

#include "array/graph/node.h"

/* Owns the arguments $a and $b of a method. Either may be NULL. */
typedef struct {
	ocl_node *a, *b;
} ocl_linalg_operands;

/* What $a must be. Beside matrices, $b must be their right-hand side. */
typedef enum {
	OCL_OPERAND_ANY,
	OCL_OPERAND_MATRIX,
	OCL_OPERAND_SQUARE_MATRIX,
} ocl_operand_rule;

/* `b` may be NULL. PHP values follow the other operand, as in ocl_floating_operand_parse().
 * Throws and returns false on failure; release `operands` then too. */
bool ocl_linalg_operands_parse(ocl_linalg_operands *operands, const zval *a, const zval *b, ocl_operand_rule rule);

#endif
