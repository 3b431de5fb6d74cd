/* The distinct elements of an array, in ascending order. All NaNs count as one value, which is last. */

#ifndef OCL_ARRAY_OPS_UNIQUE_H
#define OCL_ARRAY_OPS_UNIQUE_H

#include "array/graph/node.h"

/* Returns the distinct elements. Each of `counts` and `inverse` is NULL, or points to a NULL node that is set on
 * success: to the number of occurrences of each value, and to the index of each element's value in the shape of `node`.
 */
ocl_node *ocl_find_unique(ocl_node *node, ocl_node **counts, ocl_node **inverse);

#endif
