/* Evaluates a fused expression into its outputs. A work-group processes `iteration_count` consecutive tiles, with
 * 2^items_per_row_log2 work-items on each row of a tile. */

/* Of a tile's vector. LANE_STRIDE consecutive vectors interleave their lanes. */
#define FIRST_COLUMN(vector) (((vector) & -LANE_STRIDE) * WIDTH + ((vector) & (LANE_STRIDE - 1)))

KERNEL void run(const ocl_fused_params params_argument OUTPUT_PARAMETERS INPUT_PARAMETERS)
{
	const ocl_fused_params params = params_argument;
	const index row_count = params.row_count, column_count = params.column_count, tile_height = params.tile_height,
				tile_width = params.tile_width;
	/* As constants, these let the compiler simplify the loops */
	const uint items_per_row_log2 = MAX_GROUP_SIZE > 1 ? params.items_per_row_log2 : 0,
			   local_id = MAX_GROUP_SIZE > 1 ? get_local_id(0) : 0,
			   rows_per_group = MAX_GROUP_SIZE > 1 ? get_local_size(0) >> items_per_row_log2 : 1;
	const uint item_in_row = local_id & ((1 << items_per_row_log2) - 1);
	const index tiles_per_row = HAS_ROWS ? (column_count + tile_width - 1) / tile_width : 1;

	for (index iteration = 0; iteration < (index) params.iteration_count; iteration++) {
		index tile = (index) get_group_id(0) * (index) params.iteration_count + iteration;
		index top = HAS_ROWS ? tile / tiles_per_row * tile_height : 0;
		index left = (HAS_ROWS ? tile % tiles_per_row : tile) * tile_width;
		index bottom = HAS_ROWS ? min(top + tile_height, row_count) : 1, right = min(left + tile_width, column_count);

		for (index row = top + (local_id >> items_per_row_log2); row < bottom; row += rows_per_group * ROWS_PER_ITEM) {
			for (index vector = item_in_row, column; (column = left + FIRST_COLUMN(vector)) < right;
				 vector += 1 << items_per_row_log2) {
#ifdef IS_INTERLEAVED
				expression_results results[ROWS_PER_ITEM];

				for (index i = 0; i < ROWS_PER_ITEM; i++) {
					results[i] = evaluate_expression(params, row + i, 0, column INPUT_ARGUMENTS);
				}
				if (column + WIDTH <= column_count) {
					store_interleaved(params, row, column, results OUTPUT_ARGUMENTS);
					continue;
				}
				for (index i = 0; i < ROWS_PER_ITEM; i++) {
					store_results(params, row + i, column, results[i] OUTPUT_ARGUMENTS);
				}
#else
#if HAS_WARP_STRIPES
				/* In this copy of the expression no load has a condition, so all are in flight together */
				if ((column_count - column + LANE_STRIDE - 1) >> LANE_STRIDE_LOG2 >= WIDTH) {
					store_results(params, row, column,
						evaluate_expression(params, row, 0, column INPUT_ARGUMENTS) OUTPUT_ARGUMENTS);
					continue;
				}
#endif
				LOAD_TRANSPOSED_TILES
				for (index i = 0; i < (ROWS_PER_ITEM > 1 ? min((index) ROWS_PER_ITEM, bottom - row) : 1); i++) {
					store_results(params, row + i, column,
						evaluate_expression(params, row + i, 0, column INPUT_ARGUMENTS TILE_ARGUMENTS)
							OUTPUT_ARGUMENTS);
				}
#endif
			}
		}
	}
}
