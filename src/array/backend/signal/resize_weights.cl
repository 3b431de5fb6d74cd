/* Computes the taps of resize.cl: for each row and then each column of the result, the range of source pixels that it
 * reads, and their weights. The pixels of a group share the union of their ranges, and the last group is filled by
 * repeating its last pixel. Positions are exact integers, in units of 1 / (2 * result_size) source pixels. */

typedef VECTOR(SUM) sum_vector;

/* `x` is from 0 to `radius`. The result is not normalized. */
INLINE sum_vector evaluate_filter(sum_vector x, int radius)
{
	sum_vector weight = (SUM) 1 - x;

	if (radius == 2) {
		/* Keys' cubic with a = -0.5 */
		weight = x < (SUM) 1 ? ((SUM) 1.5f * x - (SUM) 2.5f) * x * x + (SUM) 1
							 : (SUM) 0.5f * weight * (x - (SUM) 2) * (x - (SUM) 2);
	} else if (radius == 3) {
		/* sin(3 a) = 3 sin(a) - 4 sin(a)^3 */
		const sum_vector sine = sinpi(x / (SUM) 3), ratio = sine / x;
		weight = ratio * ratio * ((SUM) 3 - (SUM) 4 * sine * sine);
		weight = x > (SUM) 0 ? weight : (sum_vector) (PI * PI / 3);
	}
	return weight;
}

INLINE long get_center(const ocl_resize_axis axis, long pixel)
{
	return (2 * min(pixel, axis.result_size - 1) + 1) * axis.source_size - axis.result_size;
}

INLINE void compute_taps(
	const ocl_resize_axis axis, int radius, long pixel, global int *range, global sum_vector *weights)
{
	/* Shrinking widens the filter, which prevents aliasing */
	const long step = 2 * axis.result_size, unit = 2 * max(axis.source_size, axis.result_size);
	const long center = get_center(axis, pixel),
			   reach = axis.source_size == axis.result_size ? step / 2 : radius * unit;
	const long first = max(get_center(axis, pixel & -axis.group_size) - reach + step, 0L) / step;
	const long end = min((get_center(axis, pixel | (axis.group_size - 1)) + reach + step - 1) / step, axis.source_size);
	const int vector_count = (end - first + WIDTH - 1) / WIDTH;
	sum_vector totals = 0, compensations = 0;
	SUM total = 0;

	for (int i = 0; i < vector_count; i++) {
		const sum_vector offsets = CONVERT(SUM)(LANE_INDICES);
		const sum_vector distances = fabs((SUM) ((first + i * WIDTH) * step - center) + offsets * (SUM) step);
		const sum_vector taps = (offsets < (SUM) (end - first - i * WIDTH)) & (distances < (SUM) reach)
			? evaluate_filter(distances / (SUM) unit, radius)
			: (sum_vector) 0;
		/* Kahan summation, since a pixel may have millions of taps */
		const sum_vector terms = taps - compensations, next_totals = totals + terms;

		compensations = (next_totals - totals) - terms;
		totals = next_totals;
		weights[i] = taps;
	}
	UNROLLED for (int lane = 0; lane < WIDTH; lane++)
	{
		total += ((const SUM *) &totals)[lane];
	}
	for (int i = 0; i < vector_count; i++) {
		weights[i] /= total;
	}
	range[0] = first;
	range[1] = end;
}

KERNEL void run(const ocl_resize_weights_params params, global SUM *restrict weights, global int *restrict ranges)
{
	for (EACH_TASK(task, params)) {
		const long start = task * params.pixels_per_task;
		const long end = min(start + params.pixels_per_task, params.y.padded_size + params.x.padded_size);

		for (long i = start + LOCAL_ID; i < end; i += GROUP_SIZE) {
			const long row = min(i, params.y.padded_size), column = i - row;
			const bool is_row = i < params.y.padded_size;

			compute_taps(is_row ? params.y : params.x, params.radius, is_row ? row : column, ranges + 2 * i,
				(global sum_vector *) (weights + row * params.y.pitch + column * params.x.pitch));
		}
	}
}
