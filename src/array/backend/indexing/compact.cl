/* A task is a tile of `mask`, of which each work-item has ITEM_LENGTH consecutive elements. With MODE_COUNT it counts
 * the true elements, and otherwise it copies the elements of `in` that they select, or stores their indices. */

#define ITEM_LENGTH (TILE_SIZE / GROUP_SIZE)
#define BLOCK_LENGTH (GROUP_SIZE > 1 ? 16 : 64)

/* Returns a bit for each element of the block at `first`. The padding of a buffer covers the last block. */
INLINE ulong load_mask_block(global const uchar *mask, index first, index end)
{
	const uchar8 lane_bits = (uchar8) (1, 2, 4, 8, 16, 32, 64, 128);
	ulong bits = 0;

	UNROLLED for (int shift = 0; shift < BLOCK_LENGTH; shift += 8)
	{
		const uchar8 elements = *(global const uchar8 *) (mask + first + shift);

		/* The product adds all bytes into the highest one */
		bits |= as_ulong(as_uchar8(elements != (uchar) 0) & lane_bits) * 0x0101010101010101UL >> 56 << shift;
	}
	return end - first < BLOCK_LENGTH ? bits & ((1UL << (end - first)) - 1) : bits;
}

INLINE int count_true_elements(global const uchar *mask, index start, index end)
{
	int count = 0;

	for (index i = start; i < end; i += (GROUP_SIZE > 1 ? BLOCK_LENGTH : 1)) {
		count += GROUP_SIZE > 1 ? popcount((uint) load_mask_block(mask, i, end)) : mask[i] != 0;
	}
	return count;
}

#ifdef MODE_COUNT
KERNEL void run(const ocl_indexing_params params, global const uchar *restrict mask, global int *restrict counts)
{
	local value scratch[2 * GROUP_SIZE];

	for (EACH_TASK(task, params)) {
		const index start = task * TILE_SIZE + LOCAL_ID * ITEM_LENGTH;
		const int count = count_true_elements(mask, start, min(start + ITEM_LENGTH, (index) params.count));
		const int tile_count = GROUP_SIZE > 1 ? group_scan(scratch, count, LOCAL_ID)[GROUP_SIZE - 1] : count;

		if (LOCAL_ID == 0) {
			counts[task] = tile_count;
		}
	}
}
#else
#define SELECT(i) (HAS_SOURCE ? in[i] : (WORD) (i))

KERNEL void run(const ocl_indexing_params params, global const uchar *restrict mask,
	global const INDEX *restrict tile_ends, global const WORD *restrict in, global WORD *restrict out)
{
#if GROUP_SIZE > 1
	local value scratch[2 * GROUP_SIZE];
	local ushort selected[TILE_SIZE];
#endif

	for (EACH_TASK(task, params)) {
		const index tile_start = task * TILE_SIZE, start = tile_start + LOCAL_ID * ITEM_LENGTH;
		const index end = min(start + ITEM_LENGTH, (index) params.count);
		global WORD *destination = out + (task > 0 ? tile_ends[task - 1] : 0);
#if GROUP_SIZE > 1
		/* The work-group lists the selected offsets first, so that its loads and stores coalesce */
		const int count = count_true_elements(mask, start, end);
		local const value *item_ends = group_scan(scratch, count, LOCAL_ID);
		local ushort *next_selected = selected + item_ends[LOCAL_ID] - count;
#endif

		for (index first = start; first < end; first += BLOCK_LENGTH) {
			for (ulong bits = load_mask_block(mask, first, end); bits != 0; bits &= bits - 1) {
				const index i = first + popcount(~bits & (bits - 1));
#if GROUP_SIZE > 1
				*next_selected++ = i - tile_start;
#else
				*destination++ = SELECT(i);
#endif
			}
		}
#if GROUP_SIZE > 1
		group_barrier();
		for (uint i = LOCAL_ID, tile_count = item_ends[GROUP_SIZE - 1]; i < tile_count; i += GROUP_SIZE) {
			destination[i] = SELECT(tile_start + selected[i]);
		}
#endif
	}
}
#endif
