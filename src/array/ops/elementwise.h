/* Element-wise operations that need more than one ocl_apply(): checked powers, floored division, clip() and map(). */

#ifndef OCL_ARRAY_OPS_ELEMENTWISE_H
#define OCL_ARRAY_OPS_ELEMENTWISE_H

#include "array/graph/expression.h"

/* Calls ocl_apply(), and throws if an integer power has a negative element in its exponent array. That check waits for
 * the device. */
ocl_node *ocl_apply_checked(ocl_op op, const ocl_operand *operands);

/* Division that rounds toward negative infinity, and its remainder, which has the divisor's sign. */
ocl_node *ocl_floor_div(ocl_node *dividend, const ocl_operand *divisor);
ocl_node *ocl_floor_mod(ocl_node *dividend, const ocl_operand *divisor);

/* A NULL `min` or `max` leaves that side unbounded. */
ocl_node *ocl_clip(ocl_node *node, const ocl_operand *min, const ocl_operand *max);

/* Applies the OpenCL C `expression`, in which `names[i]` refers to `operands[i]`. `count` is at most OCL_MAX_INPUTS,
 * and at least one operand is a node. */
ocl_node *ocl_map(const zend_string *expression, zend_string *const *names, const ocl_operand *operands, uint32_t count,
	ocl_dtype result_type);

#endif
