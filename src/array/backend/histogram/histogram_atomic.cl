/* Adds the number of occurrences of each label to `out` with atomics. Up to MAX_LOCAL_BINS bins, each work-group
 * accumulates a privatized histogram in local memory first. */

#define MAX_LOCAL_BINS 4096

KERNEL void run(const ocl_histogram_atomic_params params, global const LABEL *restrict labels, global uint *out)
{
	const uint local_bin_count = params.bin_count <= MAX_LOCAL_BINS ? params.bin_count : 0;
	local uint counts[MAX_LOCAL_BINS];

	for (uint bin = LOCAL_ID; bin < local_bin_count; bin += GROUP_SIZE) {
		counts[bin] = 0;
	}
	group_barrier();
	for (EACH_TASK(task, params)) {
		const index start = task * (index) params.tile_size,
					end = min(start + (index) params.tile_size, (index) params.label_count);

		for (index i = start + LOCAL_ID; i < end; i += GROUP_SIZE) {
			if (local_bin_count > 0) {
				group_increment(counts + labels[i]);
			} else {
				atomic_inc(out + labels[i]);
			}
		}
	}
	group_barrier();
	for (uint bin = LOCAL_ID; bin < local_bin_count; bin += GROUP_SIZE) {
		if (counts[bin] > 0) {
			atomic_add(out + bin, counts[bin]);
		}
	}
}
