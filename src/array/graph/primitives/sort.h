/* The sort primitive: a stable sort along the last axis, with NaN last in either direction. */

#ifndef OCL_ARRAY_GRAPH_PRIMITIVES_SORT_H
#define OCL_ARRAY_GRAPH_PRIMITIVES_SORT_H

#include "array/graph/node.h"

/* Returns the first `k` sorted elements of each row of `node`, or all if it has fewer. Unless `indices` is NULL,
 * `*indices` receives each element's original index in its row, as `index_type` (int or long), or NULL on failure. */
ocl_node *ocl_partial_sort_rows(ocl_node *node, size_t k, bool is_descending, ocl_dtype index_type, ocl_node **indices);

/* Like ocl_partial_sort_rows(), for all elements and with long indices. */
static inline ocl_node *ocl_sort_rows(ocl_node *node, bool is_descending, ocl_node **indices)
{
	return ocl_partial_sort_rows(node, OCL_MAX_ELEMENTS, is_descending, OCL_LONG, indices);
}

#endif
