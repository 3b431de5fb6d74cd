/* Top-k for a small k: writes the `k` elements of each chunk that sort first, in sorted order.
 *
 * They are all in the `k` blocks that sort first by minimum key and then by column. The kernel reads the chunk once to
 * find those blocks, splits them, and repeats until a block is one element. The k-th key so far bounds the candidates,
 * so the later levels cost little, whatever the order of the input. */

#define MAX_K (GROUP_SIZE == 1 ? OCL_MAX_CPU_BLOCK_SELECT_K : OCL_MAX_BLOCK_SELECT_K)
#define MAX_CANDIDATE_COUNT (GROUP_SIZE == 1 ? MAX_K + 1 : MAX_K * OCL_BLOCK_FAN_OUT)

typedef struct {
	bits key; /* the block's minimum */
	index start;
} block;

INLINE bool is_before(block first, block second)
{
	return (first.key < second.key) | ((first.key == second.key) & (first.start < second.start));
}

/* The blocks of one level are the parts, of `length` elements each, of `parent_count` longer blocks. */
typedef struct {
	index row, end, length, parent_length;
	uint parent_count;
	bits bound; /* no larger key is among the first `k` */
} level;

#if GROUP_SIZE == 1
/* Inserts `candidate` into the `*count` sorted blocks of `best`, which keeps at most `k`, and lowers `*bound`. */
INLINE void insert_block(local block *best, uint *count, uint k, bits *bound, block candidate)
{
	uint position = *count;

	for (; position > 0 && is_before(candidate, best[position - 1]); position--) {
		best[position] = best[position - 1];
	}
	best[position] = candidate;
	*count = min(*count + 1, k);
	*bound = *count == k ? best[k - 1].key : *bound;
}

INLINE bits_vector min_keys(bits_vector first, bits_vector second)
{
	return first < second ? first : second;
}

INLINE bits find_min_lane(bits_vector keys)
{
#if WIDTH == 16
	keys = min_keys(keys, keys.s89abcdef01234567);
	keys = min_keys(keys, keys.s45670123cdef89ab);
#endif
	return min(min(keys.s0, keys.s1), min(keys.s2, keys.s3));
}

/* Replaces the parents in `selected` by the first `k` blocks of `current`, and returns their count. */
INLINE uint select_blocks(const ocl_sort_params params, level current, local block *selected, local block *candidates,
	local bits *scratch, local uint *candidate_count ROW_INPUT_POINTERS)
{
	const index step = max(current.length, (index) WIDTH);
	const uint k = params.k;
	uint count = 0;

	for (uint parent = 0; parent < current.parent_count; parent++) {
		const index parent_end = min(selected[parent].start + current.parent_length, current.end);

		for (index start = selected[parent].start; start < parent_end; start += step) {
			const index end = min(start + step, parent_end);
			bits_vector minimums = MAX_KEY;
			index column = start;

			for (; column + WIDTH <= end; column += WIDTH) {
#if !HAS_PLAN
				/* The hardware prefetcher restarts at each page boundary */
				PREFETCH(get_input_pointer(current.row, column), 2048);
#endif
				minimums = min_keys(minimums, compute_keys(params, load_input_vector(current.row, column)));
			}
			if (column < end) {
				minimums = min_keys(minimums,
					compute_keys(params, load_input_vector(current.row, column))
						| CONVERT(BITS)(LANE_INDICES >= end - column));
			}

			const bits minimum = find_min_lane(minimums);
			const index block_count = current.length > 1 ? 1 : end - start;
			for (index i = 0; minimum <= current.bound && i < block_count; i++) {
				const bits key = current.length > 1 ? minimum : GET_LANE(minimums, i);

				if (key <= current.bound) {
					insert_block(candidates, &count, k, &current.bound, (block){key, start + i});
				}
			}
		}
	}
	for (uint i = 0; i < count; i++) {
		selected[i] = candidates[i];
	}
	return count;
}
#else
/* Returns the minimum key of the columns from `first` to `end` - 1 that are `stride` apart. */
INLINE bits find_min_key(
	const ocl_sort_params params, index row, index first, index end, uint stride ROW_INPUT_POINTERS)
{
	bits minimum = MAX_KEY;

	for (; first < end; first += LOAD_BATCH_SIZE * stride) {
		bits elements[LOAD_BATCH_SIZE];

		/* A batch that crosses `end` repeats the last element */
		if (stride == WARP_SIZE && first + (LOAD_BATCH_SIZE - 1) * WARP_SIZE < end) {
			UNROLLED for (int i = 0; i < LOAD_BATCH_SIZE; i++)
			{
				elements[i] = load_input(row, first, i * WARP_SIZE);
			}
		} else {
			UNROLLED for (int i = 0; i < LOAD_BATCH_SIZE; i++)
			{
				elements[i] = load_input(row, min(first + i * (index) stride, end - 1), 0);
			}
		}
		UNROLLED for (int i = 0; i < LOAD_BATCH_SIZE; i++)
		{
			minimum = min(minimum, compute_key(params, elements[i]));
		}
	}
	return minimum;
}

/* Replaces the parents in `selected` by the first `k` blocks of `current`, and returns their count. */
INLINE uint select_blocks(const ocl_sort_params params, level current, local block *selected, local block *candidates,
	local bits *scratch, local uint *candidate_count ROW_INPUT_POINTERS)
{
	/* Adjacent work-items of a warp share a block, so that their loads coalesce */
	const uint items_per_block = clamp(current.length / LOAD_BATCH_SIZE, (index) 1, (index) WARP_SIZE);
	const uint item = LOCAL_ID & (items_per_block - 1);
	const uint blocks_per_parent = (current.parent_length + current.length - 1) / current.length;
	const uint block_count = current.parent_count * blocks_per_parent;

	if (LOCAL_ID == 0) {
		*candidate_count = 0;
	}
	group_barrier();
	for (uint first = 0; first < block_count; first += GROUP_SIZE / items_per_block) {
		const uint i = first + LOCAL_ID / items_per_block;
		const index start = i < block_count
			? selected[i / blocks_per_parent].start + (index) (i % blocks_per_parent) * current.length
			: current.end;
		bits minimum = find_min_key(params, current.row, start + item, min(start + current.length, current.end),
			items_per_block ROW_INPUT_ARGUMENTS);

		for (uint distance = items_per_block / 2; distance > 0; distance /= 2) {
			scratch[LOCAL_ID] = minimum;
			warp_barrier();
			minimum = min(minimum, scratch[LOCAL_ID ^ distance]);
			warp_barrier();
		}
		if (item == 0 && start < current.end && minimum <= current.bound) {
			candidates[atomic_inc(candidate_count)] = (block){minimum, start};
		}
	}
	group_barrier();

	const uint count = *candidate_count;
	for (uint i = LOCAL_ID; i < count; i += GROUP_SIZE) {
		const block candidate = candidates[i];
		uint rank = 0;

		for (uint other = 0; other < count; other++) {
			rank += is_before(candidates[other], candidate);
		}
		if (rank < params.k) {
			selected[rank] = candidate;
		}
	}
	group_barrier();
	return min(count, (uint) params.k);
}
#endif

KERNEL void run(const ocl_sort_params params, global const index *restrict in_indices, global bits *restrict out,
	global int *restrict out_indices, global const index *unused ROW_INPUT_PARAMETERS)
{
	local block selected[MAX_K], candidates[MAX_CANDIDATE_COUNT];
	local bits scratch[GROUP_SIZE];
	local uint candidate_count;

	for (EACH_TASK(task, params)) {
		const row_chunk chunk = get_chunk(params, task);
		level current = {chunk.row, chunk.start + chunk.size, params.block_length, chunk.size, 1, MAX_KEY};

		if (LOCAL_ID == 0) {
			selected[0].start = chunk.start;
		}
		while (current.length > 0) {
			current.parent_count =
				select_blocks(params, current, selected, candidates, scratch, &candidate_count ROW_INPUT_ARGUMENTS);
			current.bound = current.parent_count == params.k ? selected[params.k - 1].key : MAX_KEY;
			current.parent_length = current.length;
			current.length = current.length > OCL_BLOCK_FAN_OUT
				? max(current.length / OCL_BLOCK_FAN_OUT, (index) OCL_BLOCK_FAN_OUT)
				: current.length / OCL_BLOCK_FAN_OUT;
		}

		for (uint i = LOCAL_ID; i < current.parent_count; i += GROUP_SIZE) {
			const index destination = chunk.row * (index) params.output_length + chunk.position * (index) params.k + i;

			out[destination] = load_input(chunk.row, selected[i].start, 0);
			store_index(params, out_indices, destination, load_index(params, in_indices, chunk.row, selected[i].start));
		}
		group_barrier();
	}
}
