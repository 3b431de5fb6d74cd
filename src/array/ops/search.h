/* Binary search in a sorted vector, and set membership. Both compare in the common type of their operands. */

#ifndef OCL_ARRAY_OPS_SEARCH_H
#define OCL_ARRAY_OPS_SEARCH_H

#include "array/graph/node.h"

/* Returns for each of `values` the index before the equal elements of the ascending vector `sorted`, or after them if
 * `is_right_side`. NaN sorts last. */
ocl_node *ocl_search_sorted(ocl_node *sorted, ocl_node *values, bool is_right_side);

/* Returns a mask of the elements of `node` that equal an element of `candidates`. */
ocl_node *ocl_isin(ocl_node *node, ocl_node *candidates);

#endif
