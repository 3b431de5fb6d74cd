/* Row kernel: 2^items_per_row_log2 work-items run process_row() on each row. On a CPU, a work-item has
 * `iteration_count` rows. */

KERNEL void run(const ocl_fused_params params_argument OUTPUT_PARAMETERS INPUT_PARAMETERS)
{
	ocl_fused_params params = params_argument;
	const index row_count = params.row_count;

#if MAX_GROUP_SIZE > 1
	local ulong slots[2 * MAX_GROUP_SIZE];
	const uint count_log2 = params.items_per_row_log2, local_id = get_local_id(0);
	const index row = (index) get_group_id(0) * (get_local_size(0) >> count_log2) + (local_id >> count_log2);
	row_items items = {count_log2, local_id & ((1 << count_log2) - 1), 1, slots};

	/* Each branch is compiled for its constants. A work-item past the last row still joins the barriers. */
	if (COLUMN_COUNT < OCL_MIN_LANE_SUM_LENGTH) {
		params.is_aligned = false;
		items.count_log2 = items.position = 0;
		process_row(params, min(row, row_count - 1), 0, row < row_count, &items OUTPUT_ARGUMENTS INPUT_ARGUMENTS);
	} else if (params.is_aligned) {
		params.is_aligned = true;
		process_row(params, min(row, row_count - 1), 0, row < row_count, &items OUTPUT_ARGUMENTS INPUT_ARGUMENTS);
	} else {
		params.is_aligned = false;
		process_row(params, min(row, row_count - 1), 0, row < row_count, &items OUTPUT_ARGUMENTS INPUT_ARGUMENTS);
	}
#else
	const index first_row = (index) get_group_id(0) * (index) params.iteration_count;
	row_items items = {0};

	for (index row = first_row; row < min(first_row + (index) params.iteration_count, row_count); row++) {
		process_row(params, row, 0, true, &items OUTPUT_ARGUMENTS INPUT_ARGUMENTS);
	}
#endif
}
