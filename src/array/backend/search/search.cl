/* Searches `sorted`, which has NaN last, for each of `values`. The result is the number of elements that sort before
 * the value, or with IS_RIGHT_SIDE not after it. With FINDS_MATCH, it is whether an element equals the value.
 *
 * Each lane has its own search. All take the same number of steps, so their loads overlap and no branch depends on the
 * data. */

/* Up to this length, comparing with every element is faster than the gathers of a binary search */
#define MAX_LINEAR_SEARCH_LENGTH (GROUP_SIZE > 1 ? 4 : 32)
#define BLOCK_COUNT (MAX_LINEAR_SEARCH_LENGTH / 2)

typedef VECTOR(ELEMENT) element_vector;

#define SORTS_BEFORE(a, b) (~((a) >= (b)) & ((a) == (a)))

/* Returns -1 in the lanes whose element counts toward the result, and 0 in the others. */
INLINE indices compare_elements(element_vector elements, element_vector keys)
{
	return CONVERT(INDEX)(FINDS_MATCH ? elements <= keys
			: IS_RIGHT_SIDE           ? ~SORTS_BEFORE(keys, elements)
									  : SORTS_BEFORE(elements, keys));
}

INLINE indices search_lanes(global const ELEMENT *sorted, index length, element_vector keys)
{
	indices positions = 0;

	if (length <= MAX_LINEAR_SEARCH_LENGTH) {
		for (index i = 0; i < length; i++) {
			positions -= FINDS_MATCH ? CONVERT(INDEX)(keys == sorted[i]) : compare_elements(sorted[i], keys);
		}
		return positions;
	}
	/* The same comparisons select a block. The last block overlaps its predecessor. */
	const index block_length = (length + BLOCK_COUNT - 1) / BLOCK_COUNT, last_start = length - block_length;
	for (index start = block_length; start < length; start += block_length) {
		positions += block_length & compare_elements(sorted[start], keys);
	}
	positions = positions < last_start ? positions : last_start;
	for (length = block_length; length > 1; length -= length / 2) {
		positions += length / 2 & compare_elements(GATHER(ELEMENT, sorted + length / 2, positions), keys);
	}

	const element_vector elements = GATHER(ELEMENT, sorted, positions);
	return FINDS_MATCH ? CONVERT(INDEX)(elements == keys) : positions - compare_elements(elements, keys);
}

KERNEL void run(const ocl_search_params params, global const ELEMENT *restrict sorted,
	global const ELEMENT *restrict values, global RESULT *restrict out)
{
	for (EACH_TASK(task, params)) {
		const index start = task * (index) params.tile_size,
					end = min(start + (index) params.tile_size, (index) params.value_count);

		for (index first = start + LOCAL_ID * WIDTH; first < end; first += GROUP_SIZE * WIDTH) {
			const index lane_count = end - first;
			const indices offsets = LANE_INDICES & (LANE_INDICES < lane_count);
			const indices positions = search_lanes(sorted, params.sorted_count,
				lane_count >= WIDTH ? LOAD(ELEMENT, values + first) : GATHER(ELEMENT, values + first, offsets));
			const VECTOR(RESULT) vector = CONVERT(RESULT)(FINDS_MATCH ? -(positions != 0) : positions);

			if (lane_count >= WIDTH) {
				STORE(RESULT, out + first, vector);
			} else {
				SCATTER(out + first, offsets);
			}
		}
	}
}
