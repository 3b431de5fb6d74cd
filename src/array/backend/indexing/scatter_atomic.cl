/* Combines each element of `values` with its element of `target` by the ATOMIC function, which suits integers since
 * their result does not depend on the order. Atomics on one address are serialized, so a task combines the values of
 * its first destinations in a direct-mapped cache in local memory. Those include the frequent ones. */

#define CACHE_SIZE 1024
#define EMPTY_SLOT (-1)

KERNEL void run(const ocl_indexing_params params, global const MAP_ENTRY *restrict row_map,
	global const ELEMENT *restrict values, global ELEMENT *target)
{
	const int row_length = params.row_words;
	local int cached_offsets[CACHE_SIZE];
	local ELEMENT cached_values[CACHE_SIZE];

	for (EACH_TASK(task, params)) {
		const int start = task * params.tile_size, end = min(start + params.tile_size, params.count * row_length);

		for (uint slot = LOCAL_ID; slot < CACHE_SIZE; slot += GROUP_SIZE) {
			cached_offsets[slot] = EMPTY_SLOT;
			cached_values[slot] = IDENTITY;
		}
		group_barrier();
		for (int i = start + LOCAL_ID; i < end; i += GROUP_SIZE) {
			const int row = i / row_length;
			const int offset = row_map[params.map_offset + row] * row_length + (i - row * row_length);
			const int owner = atomic_cmpxchg(cached_offsets + offset % CACHE_SIZE, EMPTY_SLOT, offset);

			if (owner == EMPTY_SLOT || owner == offset) {
				ATOMIC(cached_values + offset % CACHE_SIZE, values[i]);
			} else {
				ATOMIC(target + offset, values[i]);
			}
		}
		group_barrier();
		for (uint slot = LOCAL_ID; slot < CACHE_SIZE; slot += GROUP_SIZE) {
			if (cached_offsets[slot] != EMPTY_SLOT) {
				ATOMIC(target + cached_offsets[slot], cached_values[slot]);
			}
		}
		group_barrier();
	}
}
