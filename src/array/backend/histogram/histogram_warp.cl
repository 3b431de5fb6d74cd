/* Privatized histogram of up to MAX_BIN_COUNT bins for work-groups: each warp adds scalar weights into a histogram in
 * local memory, and each task stores the sum of those. Warps that share a histogram update it in sequence, so the order
 * of addition is fixed. */

#define WARPS_PER_GROUP (GROUP_SIZE / WARP_SIZE)
#define HISTOGRAM_COUNT (WARPS_PER_GROUP < MAX_HISTOGRAM_COUNT ? WARPS_PER_GROUP : MAX_HISTOGRAM_COUNT)
#define WARPS_PER_HISTOGRAM (WARPS_PER_GROUP / HISTOGRAM_COUNT)
#define MASKS_PER_WARP 256
#define LOAD_BATCH_SIZE 4

/* Adds the weights of all lanes of a warp to `histogram`. The first lane of each label adds those of its peers. */
INLINE void add_weights(local WEIGHT *histogram, uint label, WEIGHT weight, local WEIGHT *staged, local uint *masks)
{
	const uint lane = LOCAL_ID % WARP_SIZE;

	staged[lane] = weight;

	uint peers = warp_match_byte(masks, label % 256);
	warp_barrier();
	if (MAX_BIN_COUNT > 256) {
		peers &= warp_match_byte(masks, label / 256);
	}

	const bool is_first = (peers & -peers) == 1U << lane;
	while (is_first && (peers &= peers - 1) != 0) {
		weight += staged[popcount(~peers & (peers - 1))];
	}
	UNROLLED for (uint phase = 0; phase < WARPS_PER_HISTOGRAM; phase++)
	{
		if (is_first && phase == LOCAL_ID / WARP_SIZE % WARPS_PER_HISTOGRAM) {
			histogram[label] += weight;
		}
#if WARPS_PER_HISTOGRAM > 1
		group_barrier();
#else
		warp_barrier();
#endif
	}
}

KERNEL void run(const ocl_histogram_private_params params, global const LABEL *restrict labels,
	global const WEIGHT *restrict weights, global WEIGHT *histograms)
{
	const uint warp = LOCAL_ID / WARP_SIZE, bin_count = params.bin_count;
	local WEIGHT local_histograms[HISTOGRAM_COUNT][MAX_BIN_COUNT], staged[WARPS_PER_GROUP][WARP_SIZE];
	local uint match_masks[USES_PTX ? 1 : WARPS_PER_GROUP * MASKS_PER_WARP];
	local uint *masks = match_masks + (USES_PTX ? 0 : warp * MASKS_PER_WARP);
	local WEIGHT *histogram = local_histograms[warp / WARPS_PER_HISTOGRAM];

	for (uint i = LOCAL_ID % WARP_SIZE; !USES_PTX && i < MASKS_PER_WARP; i += WARP_SIZE) {
		masks[i] = 0;
	}
	for (EACH_TASK(task, params)) {
		const index start = task * (index) params.tile_size,
					end = min(start + (index) params.tile_size, (index) params.label_count);

		for (uint bin = LOCAL_ID; bin < bin_count; bin += GROUP_SIZE) {
			for (uint i = 0; i < HISTOGRAM_COUNT; i++) {
				local_histograms[i][bin] = 0;
			}
		}
		group_barrier();
		for (index first = start; first < end; first += LOAD_BATCH_SIZE * GROUP_SIZE) {
			uint batch_labels[LOAD_BATCH_SIZE];
			WEIGHT batch_weights[LOAD_BATCH_SIZE];

			UNROLLED for (uint i = 0; i < LOAD_BATCH_SIZE; i++)
			{
				const index row = first + i * GROUP_SIZE + LOCAL_ID;

				batch_labels[i] = row < end ? labels[row] : 0;
				batch_weights[i] = row < end ? weights[row] : 0;
			}
			UNROLLED for (uint i = 0; i < LOAD_BATCH_SIZE; i++)
			{
				add_weights(histogram, batch_labels[i], batch_weights[i], staged[warp], masks);
			}
		}
		group_barrier();
		for (uint bin = LOCAL_ID; bin < bin_count; bin += GROUP_SIZE) {
			WEIGHT sum = 0;

			for (uint i = 0; i < HISTOGRAM_COUNT; i++) {
				sum += local_histograms[i][bin];
			}
			histograms[task * bin_count + bin] = sum;
		}
		group_barrier();
	}
}
