/* Radix select: keeps the `k` elements of each chunk that sort first, in their original order. The k-th key is found
 * one digit at a time, from the most significant. */

/* Returns an upper bound on the k-th smallest key: the maximum of the minimums of `k` blocks. Few keys are below the
 * bound, so a single-item group can skip most vectors. */
INLINE bits estimate_key_bound(const ocl_sort_params params, const row_chunk chunk, index k ROW_INPUT_POINTERS)
{
	const index block_length = chunk.size / k / WIDTH * WIDTH;
	bits bound = 0;

	if (GROUP_SIZE > 1 || block_length == 0) {
		return MAX_KEY;
	}
	for (index start = 0; start < k * block_length; start += block_length) {
		bits_vector lane_minimums = MAX_KEY;
		bits minimum = MAX_KEY;

		for (index i = start; i < start + block_length; i += WIDTH) {
			bits_vector keys = compute_keys(params, load_input_vector(chunk.row, chunk.start + i));

			lane_minimums = keys < lane_minimums ? keys : lane_minimums;
		}
		for (int i = 0; i < WIDTH; i++) {
			minimum = min(minimum, GET_LANE(lane_minimums, i));
		}
		bound = max(bound, minimum);
	}
	return bound;
}

KERNEL void run(const ocl_sort_params params, global const index *restrict in_indices, global bits *restrict out,
	global int *restrict out_indices, global const index *unused ROW_INPUT_PARAMETERS)
{
	const index k = params.k, output_length = params.output_length;
	local uint counts[RADIX], selected_digit, selected_offset, selected_count;
	local index scratch[2 * GROUP_SIZE];

	for (EACH_TASK(task, params)) {
		const row_chunk chunk = get_chunk(params, task);
		/* Keeps every key below `low`, and the first `tie_count` of the `candidate_count` keys in [low, high] */
		index tie_count = min(k, chunk.size), candidate_count = chunk.size;
		bits low = 0, high = estimate_key_bound(params, chunk, k ROW_INPUT_ARGUMENTS);

		for (int shift = KEY_BITS - 8; shift >= 0 && tie_count < candidate_count; shift -= 8) {
			index item_total = 0;

			count_digits(params, counts, chunk, shift, low, high ROW_INPUT_ARGUMENTS);
			for (EACH_ITEM_DIGIT(digit)) {
				item_total += counts[digit];
			}
			index digit_offset = group_scan(scratch, item_total, LOCAL_ID)[LOCAL_ID] - item_total;
			for (EACH_ITEM_DIGIT(digit)) {
				if (digit_offset < tie_count && tie_count <= digit_offset + counts[digit]) {
					selected_digit = digit;
					selected_offset = digit_offset;
					selected_count = counts[digit];
				}
				digit_offset += counts[digit];
			}
			group_barrier();
			low |= (bits) selected_digit << shift;
			high = min(high, (bits) (low | (((bits) 1 << shift) - 1)));
			tie_count -= selected_offset;
			candidate_count = selected_count;
		}

		const index item_length = (chunk.size + GROUP_SIZE - 1) / GROUP_SIZE;
		const index first = LOCAL_ID * item_length, end = min(first + item_length, chunk.size);
		index below_count = 0, tied_count = 0;
		for (index i = first; GROUP_SIZE > 1 && i < end; i++) {
			bits key = compute_key(params, load_input(chunk.row, chunk.start, i));

			below_count += key < low;
			tied_count += key >= low && key <= high;
		}
		const bool has_output = GROUP_SIZE == 1 || below_count + tied_count > 0;
		below_count = group_scan(scratch, below_count, LOCAL_ID)[LOCAL_ID] - below_count;
		tied_count = group_scan(scratch, tied_count, LOCAL_ID)[LOCAL_ID] - tied_count;

		index destination = chunk.row * output_length + chunk.position * k + below_count + min(tied_count, tie_count);
		for (index start = first; has_output && start < end; start += WIDTH) {
			const bits_vector elements =
				GROUP_SIZE == 1 ? load_input_vector(chunk.row, chunk.start + start) : (bits_vector) 0;
			const bits_vector keys = compute_keys(params, elements);

			if (GROUP_SIZE == 1 && !has_key_in_range(keys, 0, high)) {
				continue;
			}
			for (index i = start; i < min(start + WIDTH, end); i++) {
				const bits element =
					GROUP_SIZE == 1 ? GET_LANE(elements, i - start) : load_input(chunk.row, chunk.start, i);
				const bits key = GROUP_SIZE == 1 ? GET_LANE(keys, i - start) : compute_key(params, element);

				if (key <= high && (key < low || tied_count++ < tie_count)) {
					out[destination] = element;
					store_index(
						params, out_indices, destination++, load_index(params, in_indices, chunk.row, chunk.start + i));
				}
			}
		}
	}
}
