/* Inclusive scan of each column of a batch of matrices. A work-item scans a block, which is some columns of a chunk of
 * rows. With several chunks, one launch writes their `aggregates`, whose scan is the `prefixes` of a second launch. */

#define VECTORS_PER_BLOCK (GROUP_SIZE > 1 ? 1 : OCL_SCAN_VECTORS_PER_BLOCK)

typedef VECTOR(VALUE) value_vector;

/* A custom operation must not receive values from past the end of a row. */
INLINE value_vector mask_lanes(value_vector vector, index lane_count)
{
	return lane_count >= WIDTH ? vector : CONVERT(BITS)(LANE_INDICES < lane_count) ? vector : (value_vector) vector.s0;
}

INLINE void store_lanes(global value *destination, value_vector vector, index lane_count)
{
	if (lane_count >= WIDTH) {
		STORE(VALUE, destination, vector);
	} else {
		SCATTER(destination, LANE_INDICES);
	}
}

KERNEL void run(const ocl_column_scan_params params, global value *restrict out, global value *restrict aggregates,
	global const value *restrict prefixes ROW_INPUT_PARAMETERS)
{
	const index row_length = params.row_length, rows_per_matrix = params.rows_per_matrix;
	const value_vector identity = PASTE(as_, VALUE)((BITS) params.identity_bits);

	for (EACH_TASK(task, params)) {
		const index first_block = task * (index) params.blocks_per_task,
					end_block = min(first_block + (index) params.blocks_per_task, (index) params.block_count);

		for (index block = first_block + LOCAL_ID; block < end_block; block += GROUP_SIZE) {
			const index chunk = block / (index) params.blocks_per_chunk,
						matrix = chunk / (index) params.chunks_per_matrix,
						top = (chunk - matrix * (index) params.chunks_per_matrix) * OCL_SCAN_ROWS_PER_CHUNK,
						left = (block - chunk * (index) params.blocks_per_chunk) * (VECTORS_PER_BLOCK * WIDTH);
			const index first_row = matrix * rows_per_matrix + top,
						end_row = first_row + min((index) OCL_SCAN_ROWS_PER_CHUNK, rows_per_matrix - top);
			const index vector_count =
				GROUP_SIZE > 1 ? 1 : min((index) VECTORS_PER_BLOCK, (row_length - left + WIDTH - 1) / WIDTH);
			value_vector totals[VECTORS_PER_BLOCK], block_prefixes[VECTORS_PER_BLOCK];

			for (index i = 0, column = left; i < vector_count; i++, column += WIDTH) {
				totals[i] = identity;
				block_prefixes[i] = prefixes != 0 && top > 0
					? mask_lanes(LOAD(VALUE, prefixes + (chunk - 1) * row_length + column), row_length - column)
					: identity;
			}
			for (index row = first_row; row < end_row; row++) {
				for (index i = 0, column = left; i < vector_count; i++, column += WIDTH) {
					const VECTOR(INPUT) inputs = load_input_vector(row, column);
					const value_vector terms =
						IS_BOOL ? CONVERT(VALUE)(MASK_TO_BOOL(inputs != (INPUT) 0)) : CONVERT(VALUE)(inputs);

					totals[i] = combine(totals[i], mask_lanes(terms, row_length - column));
					if (out != 0) {
						store_lanes(out + row * row_length + column, combine(block_prefixes[i], totals[i]),
							row_length - column);
					}
				}
			}
			for (index i = 0, column = left; aggregates != 0 && i < vector_count; i++, column += WIDTH) {
				store_lanes(aggregates + chunk * row_length + column, totals[i], row_length - column);
			}
		}
	}
}
