/* Inclusive scans, differences and linear recurrences along an axis. */

#ifndef OCL_ARRAY_OPS_SCAN_H
#define OCL_ARRAY_OPS_SCAN_H

#include "array/graph/expression.h"

/* Returns the type in which elements of `type` are combined. A narrow float is rounded once, at the end. */
static inline ocl_dtype ocl_get_scan_type(ocl_dtype type)
{
	return ocl_dtype_is_narrow_float(type) ? OCL_FLOAT : type;
}

ocl_node *ocl_cumsum(ocl_node *node, uint32_t axis);
ocl_node *ocl_cumprod(ocl_node *node, uint32_t axis);

/* Subtracts each element from its successor, `order` times. For bool, the difference is whether they differ. */
ocl_node *ocl_diff(ocl_node *node, size_t order, uint32_t axis);

/* Returns y, where y[0] = node[0] and y[i] = coefficient[i] * y[i - 1] + node[i] along `axis`. Throws unless
 * `coefficient` broadcasts to the shape of `node`. */
ocl_node *ocl_linear_recurrence(ocl_node *node, const ocl_operand *coefficient, uint32_t axis);

/* `expression` combines `a` and `b` in OpenCL C. `identity_bits` is an element of the type from ocl_get_scan_type(). */
ocl_node *ocl_scan_custom(ocl_node *node, uint32_t axis, const zend_string *expression, uint64_t identity_bits);

#endif
