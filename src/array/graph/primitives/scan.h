/* The scan primitive: an inclusive scan along the last axis, or along the one before it. */

#ifndef OCL_ARRAY_GRAPH_PRIMITIVES_SCAN_H
#define OCL_ARRAY_GRAPH_PRIMITIVES_SCAN_H

#include "array/graph/primitives/reduce.h"

/* Converts the elements to `type`, which must not be half. `reducer` must be associative, but need not be commutative.
 */
static inline ocl_node *ocl_create_scan(ocl_node *node, bool scans_columns, ocl_dtype type, const ocl_reducer *reducer)
{
	ocl_node *result = node != NULL ? ocl_node_create(OCL_OP_SCAN, type, &node->shape, &node, 1) : NULL;

	if (result != NULL) {
		result->attributes.axis = node->shape.rank - 1 - scans_columns;
	}
	return ocl_node_set_reducer(result, reducer);
}

static inline ocl_reducer ocl_get_cumsum_reducer(ocl_dtype type)
{
	/* The floating-point identity is -0, since adding +0 would change -0 to +0 */
	uint64_t zero = ocl_dtype_is_floating(type) ? (uint64_t) 1 << (CHAR_BIT * ocl_dtype_get_size(type) - 1) : 0;

	return (ocl_reducer){.op = OCL_OP_add, .identity = zero};
}

static inline ocl_node *ocl_cumsum_rows(ocl_node *node, ocl_dtype type)
{
	ocl_reducer reducer = ocl_get_cumsum_reducer(type);

	return ocl_create_scan(node, false, type, &reducer);
}

#endif
