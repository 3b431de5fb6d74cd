/* Row reduction. A task reduces `tile_width` columns of ROWS_PER_ITEM rows with 2^items_per_row_log2 work-items, and
 * writes one partial result per row. Consecutive tasks have the same columns of adjacent rows, which may share cache
 * lines. */

#define EACH_ROW(i) \
	index i = 0; \
	i < task_row_count; \
	i++

/* Keeps two loads in flight per work-item on a GPU */
#if MAX_GROUP_SIZE > 1
#define UNROLLED_ON_GPU UNROLLED_TWICE
#else
#define UNROLLED_ON_GPU
#endif

KERNEL void run(const ocl_fused_params params_argument, global long *restrict out_indices,
	global const long *restrict previous_indices OUTPUT_PARAMETERS INPUT_PARAMETERS)
{
	const ocl_fused_params params = params_argument;
	const index row_count = HAS_ROWS ? params.row_count : 1, column_count = params.column_count,
				iteration_count = MAX_GROUP_SIZE > 1 ? 1 : params.iteration_count;
	const uint items_per_row_log2 = MAX_GROUP_SIZE > 1 ? params.items_per_row_log2 : 0,
			   tasks_per_group = get_local_size(0) >> items_per_row_log2;
	/* Adjacent work-items read adjacent memory. Either mapping has the same summation order within a row. */
	const uint local_id = get_local_id(0), item_stride = IS_TRANSPOSED ? tasks_per_group : 1;
	const uint task_in_group = IS_TRANSPOSED ? local_id & (tasks_per_group - 1) : local_id >> items_per_row_log2;
	const uint item_in_row =
		IS_TRANSPOSED ? local_id >> popcount(tasks_per_group - 1) : local_id & ((1 << items_per_row_log2) - 1);
	const index row_tile_count = (row_count + ROWS_PER_ITEM - 1) / ROWS_PER_ITEM,
				task = ((index) get_group_id(0) * tasks_per_group + task_in_group) * iteration_count;
	index row = task % row_tile_count * ROWS_PER_ITEM, partial = task / row_tile_count;
	row_items items = {items_per_row_log2, item_in_row, item_stride};
#if MAX_GROUP_SIZE > 1
	local ulong slots[2 * MAX_GROUP_SIZE];

	items.slots = slots;
#endif

	for (index iteration = 0; iteration < iteration_count; iteration++) {
		const index start = partial * (index) params.tile_width,
					end = min(start + (index) params.tile_width, column_count);
		const index task_row_count = ROWS_PER_ITEM > 1 ? min((index) ROWS_PER_ITEM, row_count - row) : 1;
		accumulators totals[ROWS_PER_ITEM], blocks[ROWS_PER_ITEM], last_vectors[ROWS_PER_ITEM];
		expression_results scales[ROWS_PER_ITEM];

		for (EACH_ROW(i)) {
			scales[i] = get_unit_scales();
		}
		FOR_EACH_PASS
		{
			index column = start + item_in_row * WIDTH;

			for (EACH_ROW(i)) {
				totals[i] = create_identities(params, column + LANE_INDICES);
			}
			while (column < end) {
				index block_end = min(column + (BLOCK_LENGTH * WIDTH << items_per_row_log2), end);

				for (EACH_ROW(i)) {
					blocks[i] = last_vectors[i] = create_identities(params, column + LANE_INDICES);
				}
				/* Only the last vector can cross `end`. On a CPU, masking every load would halve the speed. */
				UNROLLED_ON_GPU for (; column < block_end; column += WIDTH << items_per_row_log2)
				{
					LOAD_TRANSPOSED_TILES
					for (EACH_ROW(i)) {
						blocks[i] = accumulate(blocks[i], last_vectors[i]);
						last_vectors[i] = create_accumulators(
							evaluate_expression(params, row + i, 0, column INPUT_ARGUMENTS TILE_ARGUMENTS),
							column + LANE_INDICES, scales[i]);
					}
				}
				for (EACH_ROW(i)) {
					const indices last_columns = column - (WIDTH << items_per_row_log2) + LANE_INDICES;

					last_vectors[i] = mask_lanes(params, last_vectors[i], last_columns, end);
					totals[i] = accumulate(totals[i], accumulate(blocks[i], last_vectors[i]));
				}
			}
			for (EACH_ROW(i)) {
				totals[i] = reduce_lanes(totals[i]);
				pass_count = update_scales(&totals[i], &scales[i], pass > 0) ? 2 : pass_count;
			}
		}

		for (EACH_ROW(i)) {
#define REDUCE_ITEMS(r) totals[i].a##r = reduce_items##r(totals[i].a##r, &items);
			EACH_REDUCER(REDUCE_ITEMS)
			if (item_in_row == 0 && start < column_count) {
#define STORE_PARTIAL(r) \
	store_output##r(params, row + i, 0, 0, out##r + partial * row_count, get_result##r(totals[i].a##r));
				EACH_REDUCER(STORE_PARTIAL)
#ifdef ARG_COMPARE
				out_indices[partial * row_count + row + i] =
					resolve_index(previous_indices, totals[i].a0.position.s0, row_count, row + i);
#endif
			}
		}
		if ((row += ROWS_PER_ITEM) >= row_count) {
			row = 0;
			partial++;
		}
	}
}
