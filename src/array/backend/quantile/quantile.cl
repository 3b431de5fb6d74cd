/* Linearly interpolated quantiles of each row. With IS_SORTED the rows are in ascending order, with NaN last. Otherwise
 * a work-item copies its row to `scratch`, and finds the ranks it needs by incremental quickselect. */

#if IS_SORTED
typedef struct {
	global const ELEMENT *elements;
	index count; /* of elements that are not NaN */
} selector;

INLINE void init_selector(selector *state, global const ELEMENT *row, index length, global ELEMENT *scratch)
{
	index low = 0, high = length;

	while (low < high) {
		const index middle = low + (high - low) / 2;

		low = isnan(row[middle]) ? low : middle + 1;
		high = isnan(row[middle]) ? middle : high;
	}
	*state = (selector){row, low};
}

INLINE ELEMENT select_rank(selector *state, index rank)
{
	return state->elements[rank];
}
#else
#define MAX_PIVOT_COUNT 48

/* Below this length, a better pivot saves less than its selection costs */
#define MIN_NINTHER_LENGTH 256

typedef struct {
	global ELEMENT *elements;
	index count; /* of elements that are not NaN */
	index start; /* of the elements that are not yet in their sorted position */
	index pivots[MAX_PIVOT_COUNT]; /* a stack of the positions of earlier pivots after `start`, above `count` */
	uint top;
	uint random_state;
} selector;

INLINE void init_selector(selector *state, global const ELEMENT *row, index length, global ELEMENT *scratch)
{
	index count = 0, i = 0;

	for (; i + WIDTH <= length; i += WIDTH, count += WIDTH) {
		const VECTOR(ELEMENT) vector = LOAD(ELEMENT, row + i);

		if (ANY_LANE(vector != vector)) {
			break;
		}
		STORE(ELEMENT, scratch + i, vector);
	}
	for (; i < length; i++) {
		scratch[count] = row[i];
		count += row[i] == row[i];
	}
	state->elements = scratch;
	state->pivots[0] = state->count = count;
	state->start = state->top = state->random_state = 0;
}

/* Returns the position of the median of the elements at three positions. */
INLINE index find_median_of_three(global const ELEMENT *elements, index first, index second, index third)
{
	const ELEMENT a = elements[first], b = elements[second], c = elements[third];
	const index second_or_third = (a < b) == (b < c) ? second : third;

	return (a < b) != (a < c) ? first : second_or_third;
}

/* Random samples keep periodic and partly ordered rows from taking quadratic time. */
INLINE index sample_position(selector *state, index end)
{
	state->random_state = state->random_state * 1664525 + 1013904223;
	return state->start + (index) ((ulong) state->random_state * (end - state->start) >> 32);
}

INLINE index sample_median_of_three(selector *state, index end)
{
	const index first = sample_position(state, end), second = sample_position(state, end);

	return find_median_of_three(state->elements, first, second, sample_position(state, end));
}

INLINE index choose_pivot(selector *state, index end)
{
	const index first = sample_median_of_three(state, end);

	if (end - state->start < MIN_NINTHER_LENGTH) {
		return first;
	}

	const index second = sample_median_of_three(state, end);
	return find_median_of_three(state->elements, first, second, sample_median_of_three(state, end));
}

/* Branchless Lomuto partition of [start, end) around its last element. Returns that element's new position. */
INLINE index partition(global ELEMENT *elements, index start, index end, bool includes_equal)
{
	const ELEMENT pivot = elements[end - 1];
	global ELEMENT *boundary = elements + start;

	for (global ELEMENT *next = boundary; next < elements + end - 1; next++) {
		const ELEMENT element = *next;

		*next = *boundary;
		*boundary = element;
		boundary += includes_equal ? element <= pivot : element < pivot;
	}
	elements[end - 1] = *boundary;
	*boundary = pivot;
	return boundary - elements;
}

/* `rank` must not be less than that of an earlier call, unless it has been selected before. */
INLINE ELEMENT select_rank(selector *state, index rank)
{
	global ELEMENT *elements = state->elements;

	while (state->start <= rank) {
		const index start = state->start, end = state->pivots[state->top];

		if (end <= rank) {
			state->start = end + 1;
			state->top--;
			continue;
		}

		const index position = choose_pivot(state, end);
		const ELEMENT pivot = elements[position];
		elements[position] = elements[end - 1];
		elements[end - 1] = pivot;
		/* A pivot that equals its predecessor is the minimum, so one pass finishes all its duplicates */
		if (start > 0 && elements[start - 1] == pivot) {
			state->start = partition(elements, start, end, true) + 1;
			continue;
		}

		const index boundary = partition(elements, start, end, false);
		if (boundary <= rank) {
			state->start = boundary + 1;
		} else {
			/* Overwriting the top of a full stack only costs time */
			state->top += state->top + 1 < MAX_PIVOT_COUNT;
			state->pivots[state->top] = boundary;
		}
	}
	return elements[rank];
}
#endif

/* Returns the integer part of `last_rank` times a probability, and sets `fraction` to the rest. */
INLINE index compute_rank(ulong probability_bits, index last_rank, ELEMENT *fraction)
{
#if HAS_DOUBLE
	const double position = as_double(probability_bits) * last_rank;

	*fraction = position - floor(position);
	return position;
#else
	/* A float has too few digits for a position, so the probability has 63 fractional bits. As a double would, the
	 * product rounds to an integer that it misses only by the probability's rounding error. */
	const ulong factor = 2 * (ulong) last_rank, low = probability_bits * factor, tolerance = factor << 10;
	const bool rounds_up = low > ~tolerance;

	*fraction = rounds_up || low < tolerance ? 0 : low * 0x1p-64f;
	return mul_hi(probability_bits, factor) + rounds_up;
#endif
}

INLINE ELEMENT interpolate(ELEMENT low, ELEMENT high, ELEMENT fraction)
{
	const ELEMENT difference = high - low;

	/* The weighted sum is right for infinities and cannot overflow, but is not monotonic. The others are exact at their
	 * end. */
	if (!isfinite(difference)) {
		return low * (1 - fraction) + high * fraction;
	}
	return fraction < 0.5f ? low + difference * fraction : high - difference * (1 - fraction);
}

/* Each of `probabilities` is a probability and its row of `out`, in ascending order of probability. */
KERNEL void run(const ocl_quantile_params params, global const ELEMENT *restrict in,
	global const ulong2 *restrict probabilities, global ELEMENT *restrict out, global ELEMENT *restrict scratch)
{
	const index row_count = params.row_count, row_length = params.row_length;

	for (EACH_TASK(task, params)) {
		const index first_row = task * (index) params.rows_per_task,
					end_row = min(first_row + (index) params.rows_per_task, row_count);

		for (index row = first_row + LOCAL_ID; row < end_row; row += GROUP_SIZE) {
			selector state;

			init_selector(&state, in + row * row_length, row_length, IS_SORTED ? 0 : scratch + task * row_length);
			for (index i = 0; i < (index) params.probability_count; i++) {
				ELEMENT result = NAN, fraction;

				if (state.count == row_length || (params.skips_nan && state.count > 0)) {
					const index rank = compute_rank(probabilities[i].x, state.count - 1, &fraction);
					ELEMENT neighbors[2];

					NOT_UNROLLED for (int j = 0; j <= (fraction > 0); j++)
					{
						neighbors[j] = select_rank(&state, rank + j);
					}
					result = fraction > 0 ? interpolate(neighbors[0], neighbors[1], fraction) : neighbors[0];
				}
				out[(index) probabilities[i].y * row_count + row] = result;
			}
		}
	}
}
