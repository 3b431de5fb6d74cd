/* Combines the partial results of the partitions of the keys. A work-item computes one vector of the result. */

KERNEL void run(const ocl_attention_params params_argument, global const ELEMENT *query, global const ELEMENT *key,
	global const ELEMENT *value, global const MASK_ELEMENT *mask, global ELEMENT *result, global const REAL *partials,
	global REAL *scratch)
{
	const ocl_attention_params params = params_argument;
	const index value_size = params.value_size, vectors_per_row = count_vectors(value_size);
	const index partition_count = params.partition_count, partial_size = get_partial_size(&params);

	for (EACH_TASK(task, params)) {
		const index item = task * GROUP_SIZE + LOCAL_ID;
		const index row = item / vectors_per_row, column = item % vectors_per_row * WIDTH;
		const index matrix = row / (index) params.row_count;
		global const REAL *partial = partials + row * partition_count * partial_size;
		real_vector maximum = -INFINITY, weight_sum = 0, sums = 0;

		if (matrix >= params.matrix_count) {
			return;
		}
		for (index i = 0; i < partition_count; i++) {
			maximum = update_maxima(maximum, partial[i * partial_size + value_size]);
		}
		for (index i = 0; i < partition_count; i++, partial += partial_size) {
			const real_vector weight =
				exponentiate(partial[value_size] - get_shifts(maximum)) * partial[value_size + 1];

			weight_sum += weight;
			sums += weight * load_real_lanes(partial + column, 1, value_size - column, false);
		}
		store_result(&params, result + get_matrix_offset(&params, &params.result, matrix),
			row % (index) params.row_count, column, sums * invert_sums(weight_sum));
	}
}
