/* The histogram of one radix pass. A row's counts are ordered by digit and then by chunk, so that their prefix sums are
 * offsets in the sorted row. */

KERNEL void run(const ocl_sort_params params, global index *restrict out ROW_INPUT_PARAMETERS)
{
	local uint counts[RADIX];

	for (EACH_TASK(task, params)) {
		const row_chunk chunk = get_chunk(params, task);

		count_digits(params, counts, chunk, params.shift, 0, MAX_KEY ROW_INPUT_ARGUMENTS);
		for (EACH_ITEM_DIGIT(digit)) {
			out[(chunk.row * RADIX + digit) * (index) params.chunks_per_row + chunk.position] = counts[digit];
		}
	}
}
