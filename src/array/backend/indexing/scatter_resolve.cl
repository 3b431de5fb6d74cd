/* Resolves duplicate scatter indices: sets `last_writers[row]` to 1 + the highest i for which `row_map[i]` selects that
 * row. `last_writers` must be zeroed first. */

KERNEL void run(const ocl_indexing_params params, global const MAP_ENTRY *restrict row_map, global uint *last_writers,
	global uint *status_page)
{
	optional_index invalid_index = {0};

	row_map += params.map_offset;
	for (EACH_TASK(task, params)) {
		const index start = task * (index) params.tile_size,
					end = min(start + (index) params.tile_size, (index) params.count);

		for (index i = start + LOCAL_ID; i < end; i += GROUP_SIZE) {
			atomic_max(last_writers + normalize_index(params, row_map[i], &invalid_index), (uint) i + 1);
		}
	}
	report_bounds_error(params, invalid_index, status_page);
}
