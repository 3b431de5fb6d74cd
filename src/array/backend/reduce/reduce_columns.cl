/* Column reduction. A task reduces VECTORS_PER_ITEM adjacent vectors of columns over `tile_height` indices of the
 * reduced axis, and writes one partial result per column. A work-item runs `iteration_count` tasks. */

#define VECTORS_PER_ITEM (MAX_GROUP_SIZE > 1 ? 1 : OCL_CPU_VECTORS_PER_ITEM)

KERNEL void run(const ocl_fused_params params_argument, global long *restrict out_indices,
	global const long *restrict previous_indices OUTPUT_PARAMETERS INPUT_PARAMETERS)
{
	const ocl_fused_params params = params_argument;
	const index row_count = HAS_ROWS ? params.row_count : 1, column_count = params.column_count,
				iteration_count = MAX_GROUP_SIZE > 1 ? 1 : params.iteration_count;
	const index tiles_per_row = (column_count + VECTORS_PER_ITEM * WIDTH - 1) / (VECTORS_PER_ITEM * WIDTH);

	for (index iteration = 0; iteration < iteration_count; iteration++) {
		index task = (index) get_global_id(0) * iteration_count + iteration;
		index left = task % tiles_per_row * (VECTORS_PER_ITEM * WIDTH), row = task / tiles_per_row % row_count,
			  partial = task / tiles_per_row / row_count;
		index start = partial * (index) params.tile_height,
			  end = min(start + (index) params.tile_height, (index) params.reduction_length);
		index vector_count =
			VECTORS_PER_ITEM > 1 ? min((index) VECTORS_PER_ITEM, (column_count - left + WIDTH - 1) / WIDTH) : 1;
		accumulators totals[VECTORS_PER_ITEM], blocks[VECTORS_PER_ITEM];
		expression_results scales[VECTORS_PER_ITEM];

		if (start >= end) {
			return;
		}
		FOR_EACH_PASS
		{
			for (index block_start = start; block_start < end; block_start += BLOCK_LENGTH) {
				for (index i = 0; i < vector_count; i++) {
					blocks[i] = create_identities(params, (indices) block_start);
				}
				for (index reduction_index = block_start; reduction_index < min(block_start + BLOCK_LENGTH, end);
					 reduction_index++) {
					for (index i = 0; i < vector_count; i++) {
						const expression_results values =
							evaluate_expression(params, row, reduction_index, left + i * WIDTH INPUT_ARGUMENTS);

						blocks[i] = accumulate(blocks[i],
							create_accumulators(
								values, (indices) reduction_index, pass > 0 ? scales[i] : get_unit_scales()));
					}
				}
				for (index i = 0; i < vector_count; i++) {
					totals[i] = block_start == start ? blocks[i] : accumulate(totals[i], blocks[i]);
				}
			}
			for (index i = 0; i < vector_count; i++) {
				pass_count = update_scales(&totals[i], &scales[i], pass > 0) ? 2 : pass_count;
			}
		}

		for (index i = 0; i < vector_count; i++) {
			index column = left + i * WIDTH, result_count = row_count * column_count;

#define STORE_PARTIAL(r) \
	store_output##r(params, row, 0, column, out##r + partial * result_count, get_result##r(totals[i].a##r));
			EACH_REDUCER(STORE_PARTIAL)
#ifdef ARG_COMPARE
			index lane_indices[WIDTH], result_index = row * column_count + column;

			if (previous_indices == 0 && column + WIDTH <= column_count) {
				STORE(long, out_indices + partial * result_count + result_index, CONVERT(long)(totals[i].a0.position));
				continue;
			}
			VSTORE(totals[i].a0.position, 0, lane_indices);
			for (index lane = 0; lane < WIDTH && column + lane < column_count; lane++) {
				out_indices[partial * result_count + result_index + lane] =
					resolve_index(previous_indices, lane_indices[lane], result_count, result_index + lane);
			}
#endif
		}
	}
}
