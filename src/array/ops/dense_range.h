/* Integers within a small range can index a table, which is much faster than sorting or searching them. */

#ifndef OCL_ARRAY_OPS_DENSE_RANGE_H
#define OCL_ARRAY_OPS_DENSE_RANGE_H

#include "array/graph/node.h"

typedef struct {
	ocl_dtype type;
	uint64_t min_bits;
	size_t length; /* from the minimum to the maximum inclusive, or 0 if a table is not applicable */
} ocl_dense_range;

/* Finds the range of `node`, if it has integers and a table of it is worthwhile for `lookup_count` lookups. That waits
 * for the device. Throws and returns false on failure. */
bool ocl_find_dense_range(ocl_node *node, size_t lookup_count, ocl_dense_range *range);

/* Returns the table index of each element of `node`, which has the range's type, or the range's length for an element
 * outside it. */
ocl_node *ocl_dense_range_get_indices(const ocl_dense_range *range, ocl_node *node);

/* Returns the vector of all integers in `range`. */
ocl_node *ocl_dense_range_get_values(const ocl_dense_range *range, ocl_queue *queue);

#endif
