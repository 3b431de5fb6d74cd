/* Copies the top k of a block's rows into a larger result, and converts their indices to columns of the whole array. */

KERNEL void run(const ocl_top_k_copy_params params, global const BITS *values, global const long *positions,
	global const long *columns, global BITS *target_values, global long *target_indices)
{
	for (EACH_TASK(task, params)) {
		const ulong end = min((task + 1) * params.elements_per_task, params.element_count);

		NOT_VECTORIZED for (ulong i = task * params.elements_per_task + LOCAL_ID; i < end; i += GROUP_SIZE)
		{
			const ulong row = i / params.k, target = params.target_offset + row * params.target_pitch + i % params.k;

			target_values[target] = values[i];
			target_indices[target] = params.candidate_count > 0 ? columns[row * params.candidate_count + positions[i]]
																: params.first_column + positions[i];
		}
	}
}
