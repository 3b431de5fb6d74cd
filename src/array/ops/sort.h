/* Operations based on a stable sort, which orders NaN last in either direction. */

#ifndef OCL_ARRAY_OPS_SORT_H
#define OCL_ARRAY_OPS_SORT_H

#include "array/graph/node.h"

ocl_node *ocl_sort(ocl_node *node, uint32_t axis, bool is_descending);
ocl_node *ocl_argsort(ocl_node *node, uint32_t axis, bool is_descending);

/* Returns the first `k` sorted elements along `axis`, and sets `*indices` to their indices, or to NULL on failure. `k`
 * must not exceed the length of `axis`. */
ocl_node *ocl_select_top_k(ocl_node *node, size_t k, uint32_t axis, bool is_descending, ocl_node **indices);

#endif
