/* Evaluates the top k of a large product, or of an element-wise expression of it, in blocks of bounded size. */

#ifndef OCL_ARRAY_SCHEDULE_BLOCKED_TOP_K_H
#define OCL_ARRAY_SCHEDULE_BLOCKED_TOP_K_H

#include "array/schedule/analysis.h"

/* Returns a borrowed OCL_OP_SORT node of `analysis` that should be evaluated in blocks, or NULL. */
ocl_node *ocl_find_blocked_top_k(const ocl_analysis *analysis);

/* Materializes a result of ocl_find_blocked_top_k(), and its sibling. It runs schedules of its own. */
bool ocl_evaluate_top_k_in_blocks(ocl_node *sort);

#endif
