/* Privatized histogram for single-item groups: each task adds its rows of `weights` into its own histogram, or counts
 * its labels there if `weights` is null. */

KERNEL void run(const ocl_histogram_private_params params, global const LABEL *restrict labels,
	global const WEIGHT *restrict weights, global WEIGHT *histograms)
{
	const index column_count = HAS_SINGLE_COLUMN ? 1 : params.column_count,
				histogram_size = params.bin_count * column_count;

	for (EACH_TASK(task, params)) {
		const index start = task * (index) params.tile_size,
					end = min(start + (index) params.tile_size, (index) params.label_count);
		global WEIGHT *histogram = histograms + task * histogram_size;

		for (index i = 0; i < histogram_size; i++) {
			histogram[i] = 0;
		}
		for (index i = start; weights == 0 && i < end; i++) {
			histogram[labels[i]] += 1;
		}
		for (index i = start; weights != 0 && i < end; i++) {
			global const WEIGHT *row = weights + i * column_count;
			global WEIGHT *sums = histogram + (index) labels[i] * column_count;
			index column = 0;

			for (; column + WIDTH <= column_count; column += WIDTH) {
				STORE(WEIGHT, sums + column, LOAD(WEIGHT, sums + column) + LOAD(WEIGHT, row + column));
			}
			for (; column < column_count; column++) {
				sums[column] += row[column];
			}
		}
	}
}
