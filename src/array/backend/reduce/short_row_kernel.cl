/* Row kernel for short rows on a CPU. A work-item runs process_row() on `iteration_count` vectors of rows. */

KERNEL void run(const ocl_fused_params params_argument OUTPUT_PARAMETERS INPUT_PARAMETERS)
{
	const ocl_fused_params params = params_argument;
	const index vectors_per_row = ((index) params.column_count + WIDTH - 1) / WIDTH,
				first = (index) get_group_id(0) * (index) params.iteration_count,
				end = min(first + (index) params.iteration_count, vectors_per_row * (index) params.row_count);

	for (index vector = first; vector < end; vector++) {
		const index row = HAS_ROWS ? vector / vectors_per_row : 0;

		process_row(params, row, (vector - row * vectors_per_row) * WIDTH, true, 0 OUTPUT_ARGUMENTS INPUT_ARGUMENTS);
	}
}
