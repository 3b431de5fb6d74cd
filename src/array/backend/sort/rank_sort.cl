/* Rank sort, for rows too short to amortize a digit histogram: an element's output index is the number of elements that
 * precede it. A task stages complete rows in local memory, and a work-item ranks one vector of a row at a time. */

#define VECTORS_PER_TASK \
	(GROUP_SIZE > OCL_MIN_RANK_SORT_VECTORS_PER_TASK ? GROUP_SIZE : OCL_MIN_RANK_SORT_VECTORS_PER_TASK)

typedef struct {
	uint vector, row, first; /* `row` counts from the task's first, and `first` is the column of the first lane */
} cursor;

INLINE cursor create_cursor(uint vector, uint vectors_per_row)
{
	return (cursor){vector, vector / vectors_per_row, vector % vectors_per_row * WIDTH};
}

/* Returns the work-item's next vector. A single-item group avoids the division. */
INLINE cursor advance_cursor(cursor current, uint vectors_per_row)
{
	const bool ends_row = current.first + WIDTH == vectors_per_row * WIDTH;

	return GROUP_SIZE > 1 ? create_cursor(current.vector + GROUP_SIZE, vectors_per_row)
						  : (cursor){current.vector + 1, current.row + ends_row, ends_row ? 0 : current.first + WIDTH};
}

KERNEL void run(const ocl_sort_params params, global const index *restrict in_indices, global bits *restrict out,
	global int *restrict out_indices, global const index *unused ROW_INPUT_PARAMETERS)
{
	const int row_length = params.row_length, output_length = params.output_length;
	const uint vectors_per_row = (row_length + WIDTH - 1) / WIDTH;
	const cursor start = create_cursor(LOCAL_ID, vectors_per_row);
	local bits_vector staged_elements[VECTORS_PER_TASK], staged_keys[VECTORS_PER_TASK];

	for (EACH_TASK(task, params)) {
		const index first_row = task * (index) params.rows_per_task;
		const uint vector_count =
			min((index) params.rows_per_task, (index) params.row_count - first_row) * vectors_per_row;

		for (cursor at = start; at.vector < vector_count; at = advance_cursor(at, vectors_per_row)) {
			const bits_vector elements = load_input_vector(first_row + at.row, at.first);

			staged_elements[at.vector] = elements;
			staged_keys[at.vector] = compute_keys(params, elements);
		}
		group_barrier();

		for (cursor at = start; at.vector < vector_count; at = advance_cursor(at, vectors_per_row)) {
			const index row = first_row + at.row;
			const int first = at.first;
			local const bits *row_keys = (local const bits *) (staged_keys + at.vector) - first;
			const bits_vector keys = staged_keys[at.vector], columns = CONVERT(BITS)(first + LANE_INDICES);
			bits_vector ranks = 0;

			/* A single-item group compares columns only to break ties within `keys` */
			const int left = GROUP_SIZE == 1 ? first : 0,
					  right = GROUP_SIZE == 1 ? min(first + WIDTH, row_length) : row_length;
			for (int i = 0; i < left; i++) {
				ranks -= CONVERT(BITS)(row_keys[i] <= keys);
			}
			for (int i = right; i < row_length; i++) {
				ranks -= CONVERT(BITS)(row_keys[i] < keys);
			}
			for (int i = left; i < right; i++) {
				/* Subtracts the comparison mask of -1, because Oclgrind miscomputes a select between 0 and 1 */
				ranks -= CONVERT(BITS)((row_keys[i] < keys) | ((row_keys[i] == keys) & ((bits) i < columns)));
			}

			/* A CPU would mispredict a branch on each rank, so it lists the lanes to store first */
			const int lane_count = min(WIDTH, row_length - first);
			const bool lists_lanes = GROUP_SIZE == 1 && output_length < row_length;
			int lanes[WIDTH], store_count = lists_lanes ? 0 : lane_count;

			for (int lane = 0; lists_lanes && lane < lane_count; lane++) {
				lanes[store_count] = lane;
				store_count += GET_LANE(ranks, lane) < output_length;
			}
			UNROLLED for (int i = 0; i < WIDTH; i++)
			{
				if (i >= store_count) {
					break;
				}

				const int lane = lists_lanes ? lanes[i] : i, rank = GET_LANE(ranks, lane);
				if (rank < output_length) {
					out[row * output_length + rank] = ((local const bits *) (staged_elements + at.vector))[lane];
					if (out_indices != 0) {
						store_index(params, out_indices, row * output_length + rank,
							load_index(params, in_indices, row, first + lane));
					}
				}
			}
		}
		group_barrier();
	}
}
