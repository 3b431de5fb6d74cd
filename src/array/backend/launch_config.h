/* Partitions a plan into tiles. Each function sets `tile_height`, `tile_width`, `iteration_count` and
 * `items_per_row_log2` in `params`, and returns the number of work-groups. */

#ifndef OCL_ARRAY_BACKEND_LAUNCH_CONFIG_H
#define OCL_ARRAY_BACKEND_LAUNCH_CONFIG_H

#include "array/backend/fused/fused_params.h"
#include "util/integer_math.h"

size_t ocl_configure_elementwise_tiles(const ocl_plan *plan, size_t group_size, ocl_fused_params *params);

/* Returns 0 if a row needs more work-items than `group_size`. */
size_t ocl_configure_row_kernel(const ocl_plan *plan, size_t group_size, ocl_fused_params *params);

/* A reduction writes `*partial_count` partial results for each output element. Its tiles depend on sizes and never on
 * layouts, so that fusion does not change the order of summation. */
size_t ocl_configure_row_reduce_tiles(
	const ocl_plan *plan, size_t group_size, ocl_fused_params *params, size_t *partial_count);
size_t ocl_configure_column_reduce_tiles(
	const ocl_plan *plan, size_t group_size, ocl_fused_params *params, size_t *partial_count);

#endif
