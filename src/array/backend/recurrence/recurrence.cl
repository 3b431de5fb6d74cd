/* Solves y[i] = coefficient[i] * y[i - 1] + x[i] along each row. A work-item solves one chunk of a row sequentially.
 *
 * A row of several chunks takes two launches. The first has `products`, and reduces each chunk to one step of a shorter
 * recurrence. The solution of that is the `carries` of the second: the last y of each chunk. */

INLINE ELEMENT apply_step(const ocl_recurrence_params params, ELEMENT coefficient, ELEMENT previous, ELEMENT term)
{
	/* A product that has overflowed stands for a finite number */
	const bool is_zero = GROUP_SIZE > 1 && params.has_products && previous == 0 && isinf(coefficient);

	return is_zero ? term : fma(coefficient, previous, term);
}

KERNEL void run(const ocl_recurrence_params params, global const ELEMENT *restrict in,
	global const ELEMENT *restrict coefficients, global const ELEMENT *restrict carries, global ELEMENT *restrict out,
	global ELEMENT *restrict products)
{
	const index row_length = params.row_length, chunks_per_row = GROUP_SIZE > 1 ? params.chunks_per_row : 1;
	const bool is_reduction = GROUP_SIZE > 1 && products != 0;

	for (EACH_TASK(task, params)) {
		const index first_chunk = task * (index) params.chunks_per_task,
					end_chunk = min(first_chunk + (index) params.chunks_per_task, (index) params.chunk_count);

		for (index chunk = first_chunk + LOCAL_ID; chunk < end_chunk; chunk += GROUP_SIZE) {
			const index row = chunk / chunks_per_row, start = chunk % chunks_per_row * (index) params.chunk_length,
						end = min(start + (index) params.chunk_length, row_length);
			global const ELEMENT *coefficient = coefficients + params.coefficient_offset
				+ row * params.coefficient_row_stride + start * params.coefficient_column_stride;
			ELEMENT result = in[row * row_length + start], product = *coefficient;

			if (start > 0 && !is_reduction) {
				result = apply_step(params, product, carries[chunk - 1], result);
			}
			for (index i = row * row_length + start + 1; i < row * row_length + end; i++) {
				if (!is_reduction) {
					out[i - 1] = result;
				}
				coefficient += params.coefficient_column_stride;
				result = apply_step(params, *coefficient, result, in[i]);
				product = *coefficient == 0 ? 0 : product * *coefficient;
			}
			out[is_reduction ? chunk : row * row_length + end - 1] = result;
			if (is_reduction) {
				products[chunk] = product;
			}
		}
	}
}
