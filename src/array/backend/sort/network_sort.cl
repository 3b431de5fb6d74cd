/* Sorts WIDTH short rows at a time in a single-item group, one in each lane, with Batcher's merge exchange network
 * (Knuth, The Art of Computer Programming, algorithm 5.2.2 M). An entry is a key of at most 32 bits followed by its
 * column, which makes the sort stable. */

#define COLUMN_BITS 16
#define MAX_LENGTH OCL_MAX_NETWORK_SORT_LENGTH

typedef VECTOR(long) entry_vector;

/* Orders each entry whose index has `block_bit` equal to `first` with the entry at `distance` after it. */
INLINE void exchange_entries(entry_vector *entries, int length, int block_bit, int first, int distance)
{
	for (int i = first; i + distance < length; i = (((i | block_bit) + 1) & ~block_bit) | first) {
		const entry_vector lower = entries[i], upper = entries[i + distance];

		entries[i] = lower < upper ? lower : upper;
		entries[i + distance] = lower < upper ? upper : lower;
	}
}

INLINE void sort_entries(entry_vector *entries, int length)
{
	const int top_bit = length > 1 ? 1 << (31 - clz(length - 1)) : 0;

	for (int block_bit = top_bit; block_bit > 0; block_bit /= 2) {
		exchange_entries(entries, length, block_bit, 0, block_bit);
		for (int span = top_bit; span > block_bit; span /= 2) {
			exchange_entries(entries, length, block_bit, block_bit, span - block_bit);
		}
	}
}

KERNEL void run(const ocl_sort_params params, global const index *restrict in_indices, global bits *restrict out,
	global int *restrict out_indices, global const index *unused ROW_INPUT_PARAMETERS)
{
	const int row_length = params.row_length, output_length = params.output_length;
	const int vectors_per_row = (row_length + WIDTH - 1) / WIDTH;
	bits_vector staged_elements[MAX_LENGTH];
	entry_vector entries[MAX_LENGTH];
	long *entry_lanes = (long *) entries;

	for (EACH_TASK(task, params)) {
		const index start = task * (index) params.rows_per_task,
					end = min(start + (index) params.rows_per_task, (index) params.row_count);

		for (index first_row = start; first_row < end; first_row += WIDTH) {
			for (int lane = 0; lane < WIDTH; lane++) {
				for (int first = 0; first < row_length; first += WIDTH) {
					const bits_vector elements = load_input_vector(min(first_row + lane, end - 1), first);
					const bits_vector keys = compute_keys(params, elements);

					staged_elements[lane * vectors_per_row + first / WIDTH] = elements;
					NOT_VECTORIZED for (int i = 0; i < min(WIDTH, row_length - first); i++)
					{
						entry_lanes[(first + i) * WIDTH + lane] = (long) GET_LANE(keys, i) << COLUMN_BITS | (first + i);
					}
				}
			}
			sort_entries(entries, row_length);
			for (index row = first_row; row < min(first_row + WIDTH, end); row++) {
				const int lane = row - first_row;

				NOT_VECTORIZED for (int rank = 0; rank < output_length; rank++)
				{
					const int column = entry_lanes[rank * WIDTH + lane] & ((1 << COLUMN_BITS) - 1);

					out[row * output_length + rank] = GET_LANE(staged_elements[lane * vectors_per_row], column);
					if (out_indices != 0) {
						store_index(params, out_indices, row * output_length + rank,
							load_index(params, in_indices, row, column));
					}
				}
			}
		}
	}
}
