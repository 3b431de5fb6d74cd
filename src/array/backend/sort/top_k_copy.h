/* Assembles a top-k from those of its blocks, with one kernel for all shapes. */

#ifndef OCL_ARRAY_BACKEND_SORT_TOP_K_COPY_H
#define OCL_ARRAY_BACKEND_SORT_TOP_K_COPY_H

#include "array/graph/node.h"

/* Rows of values and of long indices. Row i starts at `offset` + i * `pitch` in both buffer nodes. */
typedef struct {
	ocl_node *values, *indices;
	size_t offset, pitch;
} ocl_top_k_rows;

/* Copies `values` and `indices`, the materialized outputs of a sort, to `target`. If the sort's input was the values of
 * `candidates`, an index is replaced by that candidate's. If `candidates` is NULL, `first_column` is added to it. */
bool ocl_copy_top_k(const ocl_top_k_rows *target, ocl_node *values, ocl_node *indices, const ocl_top_k_rows *candidates,
	size_t first_column);

#endif
