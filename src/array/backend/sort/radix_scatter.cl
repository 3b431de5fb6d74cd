/* The stable scatter of one least-significant-digit radix pass. `bucket_ends` has the prefix sums of the counts from
 * radix_histogram.cl, and may be null if a row is one tile. With CONVERTS_OUTPUT, the output may have shorter rows and
 * another index type than the input. With IS_LONG_ROW, a partial tile runs as many ranking rounds as a full one.
 * With RUNS_ALL_PASSES, each row is one tile, which stays in local memory from the first pass to the last. */

#define WARPS_PER_GROUP (GROUP_SIZE / WARP_SIZE)
#define RADIX_BITS popcount(RADIX - 1)

INLINE bits get_padding_element(const ocl_sort_params params)
{
	return IS_FLOATING ? MAX_KEY : ~params.key_xor_mask & (IS_BOOL ? 1 : MAX_KEY);
}

/* NVIDIA keeps the private arrays in registers only if the loop is unrolled. PoCL would need minutes to compile that
 * many barriers inside branches. */
#if USES_PTX
#define FOR_EACH_ROUND(i) UNROLLED for (uint i = 0; i < ELEMENTS_PER_ITEM; i++) if (i < round_count)
#else
#define FOR_EACH_ROUND(i) for (uint i = 0; i < round_count; i++)
#endif

KERNEL void run(const ocl_sort_params params, global const index *restrict in_indices, global bits *restrict out,
	global int *restrict out_indices, global const index *restrict bucket_ends ROW_INPUT_PARAMETERS)
{
	uint shift = params.shift;
	local uint row_counts[GROUP_SIZE == 1 ? RADIX : 1];
#if GROUP_SIZE > 1
	const uint warp = LOCAL_ID / WARP_SIZE, lane = LOCAL_ID % WARP_SIZE;
	local bits staged[GROUP_SIZE * ELEMENTS_PER_ITEM];
	local index staged_indices[HAS_INDICES ? GROUP_SIZE * ELEMENTS_PER_ITEM : 1], global_offsets[RADIX],
		scratch[2 * GROUP_SIZE];
	local ushort counts[WARPS_PER_GROUP][RADIX];
	local uint match_masks[USES_PTX ? 1 : WARPS_PER_GROUP * RADIX];

	for (uint i = LOCAL_ID; !USES_PTX && i < WARPS_PER_GROUP * RADIX; i += GROUP_SIZE) {
		match_masks[i] = 0;
	}
#endif

	for (EACH_TASK(task, params)) {
		const row_chunk chunk = get_chunk(params, task);
		const index end = chunk.start + chunk.size;
		const index output_start = chunk.row * (index) params.output_length,
					output_end = output_start + (index) params.output_length;
		index next_offsets[DIGITS_PER_ITEM];

		if (GROUP_SIZE == 1 && bucket_ends == 0) {
			count_digits(params, row_counts, chunk, shift, 0, MAX_KEY ROW_INPUT_ARGUMENTS);
			for (index digit = 0, offset = output_start; digit < RADIX; offset += row_counts[digit++]) {
				next_offsets[digit] = offset;
			}
		} else {
			for (EACH_ITEM_DIGIT(digit)) {
				index previous_bucket = digit * (index) params.chunks_per_row + chunk.position - 1;

				next_offsets[item_digit] = output_start
					+ (bucket_ends != 0 && previous_bucket >= 0
							? bucket_ends[chunk.row * RADIX * (index) params.chunks_per_row + previous_bucket]
							: 0);
			}
		}
#if GROUP_SIZE == 1
		for (index start = chunk.start; start < end; start += WIDTH) {
			const index input_offset = chunk.row_start + start;
			const bits_vector elements = load_input_vector(chunk.row, start),
							  digits = extract_digits(compute_keys(params, elements), shift);

			if (start + WIDTH <= end && is_uniform(digits)
				&& (!CONVERTS_OUTPUT || next_offsets[digits.s0] + WIDTH <= output_end)) {
				const index destination = (next_offsets[digits.s0] += WIDTH) - WIDTH;

				STORE(BITS, out + destination, elements);
				if (HAS_INDICES) {
					const indices original_indices =
						in_indices != 0 ? LOAD(INDEX, in_indices + input_offset) : start + LANE_INDICES;

					if (has_long_indices(params)) {
						STORE(long, (global long *) out_indices + destination, CONVERT(long)(original_indices));
					} else {
						STORE(int, out_indices + destination, CONVERT(int)(original_indices));
					}
				}
				continue;
			}
			UNROLLED for (index i = 0; i < WIDTH; i++)
			{
				if (start + i < end) {
					const bits element = HAS_PLAN ? GET_LANE(elements, i) : load_input(chunk.row, start, i);
					const index destination = next_offsets[GET_LANE(digits, i)]++;

					if (CONVERTS_OUTPUT && destination >= output_end) {
						continue;
					}
					/* The hardware prefetcher cannot track RADIX output streams */
					PREFETCH(out + destination, CACHE_LINE_BYTES);
					out[destination] = element;
					if (HAS_INDICES) {
						PREFETCH(
							out_indices + (has_long_indices(params) ? 2 : 1) * (size_t) destination, CACHE_LINE_BYTES);
						store_index(params, out_indices, destination,
							in_indices != 0 ? in_indices[input_offset + i] : start + i);
					}
				}
			}
		}
#else
		/* Each tile is sorted in local memory first, so that the global writes are coalesced */
		for (index start = chunk.start; start < end;
			 start = GROUP_SIZE < RADIX ? start + GROUP_SIZE * ELEMENTS_PER_ITEM : end) {
			const uint size = min(end - start, (index) (GROUP_SIZE * ELEMENTS_PER_ITEM)),
					   round_count = IS_LONG_ROW ? ELEMENTS_PER_ITEM : (size + GROUP_SIZE - 1) / GROUP_SIZE;
			const uint first = warp * WARP_SIZE * round_count + lane;
			const index input_offset = chunk.row_start + start + first;
			bits elements[ELEMENTS_PER_ITEM];
			index original_indices[ELEMENTS_PER_ITEM];
			uint ranks[ELEMENTS_PER_ITEM]; /* rank * RADIX + digit, with the rank among the warp's equal digits */

			/* Padding has MAX_KEY, so the stable sort leaves it at the end of the tile */
			UNROLLED for (uint i = 0; i < ELEMENTS_PER_ITEM; i++)
			{
				elements[i] = i < round_count && first + i * WARP_SIZE < size
					? load_input(chunk.row, start + first, i * WARP_SIZE)
					: get_padding_element(params);
				original_indices[i] = HAS_INDICES && in_indices != 0 && i < round_count && first + i * WARP_SIZE < size
					? in_indices[input_offset + i * WARP_SIZE]
					: start + first + i * WARP_SIZE;
			}
			for (shift = params.shift;; shift += RADIX_BITS) {
				for (uint digit = lane; digit < RADIX; digit += WARP_SIZE) {
					counts[warp][digit] = 0;
				}
				group_barrier();

				FOR_EACH_ROUND(i)
				{
					uint digit = extract_digit(compute_key(params, elements[i]), shift);
					uint peers = warp_match_byte(match_masks + (USES_PTX ? 0 : warp * RADIX), digit);
					uint rank = counts[warp][digit] + popcount(peers & ((1U << lane) - 1));

					warp_barrier();
					if (peers >> lane == 1) {
						counts[warp][digit] = rank + 1;
					}
					warp_barrier();
					ranks[i] = rank * RADIX + digit;
				}
				group_barrier();

				uint item_total = 0;
				for (EACH_ITEM_DIGIT(digit)) {
					UNROLLED for (uint other_warp = 0; other_warp < WARPS_PER_GROUP; other_warp++)
					{
						item_total += counts[other_warp][digit];
					}
				}
				uint local_offset = group_scan(scratch, item_total, LOCAL_ID)[LOCAL_ID] - item_total;
				for (EACH_ITEM_DIGIT(digit)) {
					index global_offset =
						bucket_ends != 0 ? next_offsets[item_digit] - (index) local_offset : output_start;

					UNROLLED for (uint other_warp = 0; other_warp < WARPS_PER_GROUP; other_warp++)
					{
						uint count = counts[other_warp][digit];

						counts[other_warp][digit] = local_offset;
						local_offset += count;
					}
					global_offsets[digit] = global_offset;
					next_offsets[item_digit] = global_offset + local_offset;
				}
				group_barrier();

				UNROLLED for (uint i = 0; i < ELEMENTS_PER_ITEM; i++)
				{
					if (i < round_count) {
						uint destination = counts[warp][ranks[i] % RADIX] + ranks[i] / RADIX;

						staged[destination] = elements[i];
						if (HAS_INDICES) {
							staged_indices[destination] = original_indices[i];
						}
					}
				}
				group_barrier();
				if (!RUNS_ALL_PASSES || shift + RADIX_BITS == 8 * sizeof(bits)) {
					break;
				}
				UNROLLED for (uint i = 0; i < ELEMENTS_PER_ITEM; i++)
				{
					if (i < round_count) {
						elements[i] = staged[first + i * WARP_SIZE];
						original_indices[i] = staged_indices[HAS_INDICES ? first + i * WARP_SIZE : 0];
					}
				}
			}

			UNROLLED for (uint i = 0; i < ELEMENTS_PER_ITEM; i++)
			{
				const index sorted_index = i * GROUP_SIZE + LOCAL_ID;

				if (sorted_index < size) {
					bits element = staged[sorted_index];
					index destination =
						global_offsets[extract_digit(compute_key(params, element), shift)] + sorted_index;

					if (!CONVERTS_OUTPUT || destination < output_end) {
						out[destination] = element;
						if (HAS_INDICES) {
							store_index(params, out_indices, destination, staged_indices[sorted_index]);
						}
					}
				}
			}
		}
#endif
	}
}
