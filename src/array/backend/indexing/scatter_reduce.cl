/* Combines each row of `values` with the row of `target` at its index. ELEMENT is the storage type, and ACCUMULATOR
 * the compute type. */

#define unpack_scalar(element) UNPACK((VECTOR(ELEMENT))(element)).s0
#define pack_scalar(accumulator) PACK((VECTOR(ACCUMULATOR))(accumulator)).s0
#if IS_ASSIGNMENT
#define reduce_scalars(a, b) (b)
#else
#define reduce_scalars(a, b) combine((VECTOR(ACCUMULATOR))(a), (VECTOR(ACCUMULATOR))(b)).s0
#endif

#if !IS_SORTED
/* In indices. A prefetch of an invalid address has no effect. */
#define PREFETCH_DISTANCE 64

/* With WIDENS, `accumulator` has the unrounded elements of `destination`, unless this is the row's first update. */
INLINE void reduce_row(global ELEMENT *destination, global const ELEMENT *source, index row_length,
	global ACCUMULATOR *accumulator, bool is_first)
{
	index column = 0;

	for (; column + WIDTH <= row_length; column += WIDTH) {
		const VECTOR(ACCUMULATOR) result =
			combine(is_first ? UNPACK(LOAD(ELEMENT, destination + column)) : LOAD(ACCUMULATOR, accumulator + column),
				UNPACK(LOAD(ELEMENT, source + column)));

		STORE(ELEMENT, destination + column, PACK(result));
		if (WIDENS) {
			STORE(ACCUMULATOR, accumulator + column, result);
		}
	}
	NOT_UNROLLED for (; column < row_length; column++)
	{
		const ACCUMULATOR result = reduce_scalars(
			is_first ? unpack_scalar(destination[column]) : accumulator[column], unpack_scalar(source[column]));

		destination[column] = pack_scalar(result);
		if (WIDENS) {
			accumulator[column] = result;
		}
	}
}

#define GET_ROW(i) \
	((ulong) row_map[i] < params.axis_length ? (index) row_map[i] : normalize_index(params, row_map[i], &invalid_index))

/* The task count is a power of two */
#define OWNS_ROW(row) (HAS_SINGLE_COLUMN || ((row) & (params.task_count - 1)) == task)

/* Each task visits all indices in order, and updates the rows that it owns. With WIDENS, a row is accumulated in
 * `partials` at the position of its first index, which the task first stores in `first_positions`. */
KERNEL void run(const ocl_indexing_params params, global const MAP_ENTRY *restrict row_map,
	global const ELEMENT *restrict values, global ELEMENT *restrict target, global uint *status_page,
	global index *restrict first_positions, global ACCUMULATOR *restrict partials)
{
	const index row_length = HAS_SINGLE_COLUMN ? 1 : params.row_words, index_count = params.count;
	optional_index invalid_index = {0};

	row_map += params.map_offset;
	for (EACH_TASK(task, params)) {
		NOT_VECTORIZED for (index i = WIDENS ? index_count : 0; i-- > 0;)
		{
			const index row = GET_ROW(i);

			if (OWNS_ROW(row)) {
				first_positions[row] = i;
			}
		}
		NOT_VECTORIZED for (index i = 0; i < index_count; i++)
		{
			const ulong upcoming_row = row_map[min(i + PREFETCH_DISTANCE, index_count - 1)];
			const index row = GET_ROW(i);

			PREFETCH(target + upcoming_row * row_length, 0);
			if (OWNS_ROW(row)) {
				const index first = WIDENS ? first_positions[row] : i;

				reduce_row(target + row * row_length, values + i * row_length, row_length,
					partials + first * row_length, first == i);
			}
		}
	}
	report_bounds_error(params, invalid_index, status_page);
}

#else
#define LOAD_TERM(position) \
	(step == 1 ? unpack_scalar(values[(index) order[position] * row_length + column]) \
			   : partials[(position) *row_length + column])

/* Returns a position that may have a term of the pass, or `index_count`. After the first pass, a block of `step`
 * positions has two slots: its start, and the start of its last segment. */
INLINE index locate_slot(global const MAP_ENTRY *rows, index slot, index step, index index_count)
{
	const index start = step > 1 ? min((ulong) slot / 2 * step, (ulong) index_count) : slot;

	if (step == 1 || slot % 2 == 0 || start >= index_count) {
		return start;
	}

	index low = start, high = min(start + step, index_count) - 1;
	for (const MAP_ENTRY row = rows[high]; low < high;) {
		const index middle = low + (high - low) / 2;

		if (rows[middle] == row) {
			high = middle;
		} else {
			low = middle + 1;
		}
	}
	return low > start ? low : index_count;
}

INLINE void update_element(global ELEMENT *destination, ACCUMULATOR result)
{
	*destination = pack_scalar(reduce_scalars(unpack_scalar(*destination), result));
}

#define LOAD_BATCH_SIZE 8

/* The first pass for one column of the chunk at `start`. The three arrays of elements begin at that column. */
INLINE void reduce_chunk(global const MAP_ENTRY *rows, global const INDEX *order, global const ELEMENT *values,
	global ELEMENT *target, global ACCUMULATOR *partials, index start, index index_count, index row_length)
{
	const index end = min(start + OCL_SCATTER_FAN_IN, index_count);
	MAP_ENTRY row = rows[start];
	bool starts_segment = start == 0 || rows[start - 1] != row;
	ACCUMULATOR result = 0;

	NOT_UNROLLED for (index first = start, batch = start; batch < end; batch += LOAD_BATCH_SIZE)
	{
		ACCUMULATOR terms[LOAD_BATCH_SIZE];
		MAP_ENTRY next_rows[LOAD_BATCH_SIZE];

		UNROLLED for (int i = 0; i < LOAD_BATCH_SIZE; i++)
		{
			terms[i] = unpack_scalar(values[(index) order[min(batch + i, end - 1)] * row_length]);
			next_rows[i] = rows[min(batch + i + 1, index_count - 1)];
		}
		UNROLLED for (int i = 0; i < LOAD_BATCH_SIZE; i++)
		{
			const index next = batch + i + 1;
			const bool ends_segment = next == index_count || next_rows[i] != row;

			result = next - 1 == first ? terms[i] : reduce_scalars(result, terms[i]);
			if (next > end || (next < end && !ends_segment)) {
				continue;
			}
			if (starts_segment && ends_segment) {
				update_element(target + (index) row * row_length, result);
			} else {
				partials[first * row_length] = result;
			}
			first = next;
			row = next_rows[i];
			starts_segment = true;
		}
	}
}

/* One pass of a segmented reduction tree. `rows` is sorted, and `order` has the row of `values` for each. A work-item
 * reduces one column of the part of a segment that is within a chunk of step * OCL_SCATTER_FAN_IN positions. It stores
 * a whole segment to `target`, and otherwise leaves a partial result, at its first position, for the next pass. */
KERNEL void run(const ocl_indexing_params params, global const MAP_ENTRY *restrict rows,
	global const INDEX *restrict order, global const ELEMENT *restrict values, global ELEMENT *restrict target,
	global ACCUMULATOR *partials)
{
	const index row_length = HAS_SINGLE_COLUMN ? 1 : params.row_words, index_count = params.count, step = params.step;
	const ulong chunk_mask = params.step * OCL_SCATTER_FAN_IN - 1;
	/* Few work-items start a segment, so all load their own term, instead of those loading one after the other */
	const index staged_count = step == 1 && HAS_SINGLE_COLUMN ? GROUP_SIZE : 0;
	local ACCUMULATOR staged[GROUP_SIZE];

	for (EACH_TASK(task, params)) {
		const index item = task * GROUP_SIZE + LOCAL_ID, slot = item / row_length, column = item - slot * row_length;
		const index first = locate_slot(rows, slot, step, index_count);

		if (staged_count > 0 && first < index_count) {
			staged[LOCAL_ID] = LOAD_TERM(first);
		}
		group_barrier();
		/* One work-item for each element of a wide chunk would leave most warps idle */
		if (step == 1 && !HAS_SINGLE_COLUMN) {
			if (slot * OCL_SCATTER_FAN_IN < index_count) {
				reduce_chunk(rows, order, values + column, target + column, partials + column,
					slot * OCL_SCATTER_FAN_IN, index_count, row_length);
			}
			continue;
		}
		if (first >= index_count) {
			continue;
		}

		const MAP_ENTRY row = rows[first];
		const bool starts_segment = first == 0 || rows[first - 1] != row;
		const index end = min(((ulong) first | chunk_mask) + 1, params.count);
		index next = (first | (step - 1)) + 1;
		const bool is_finished = starts_segment && step > 1 && (next >= index_count || rows[next] != row);

		if (is_finished || (!starts_segment && (first & chunk_mask) != 0)) {
			continue;
		}

		ACCUMULATOR result = staged_count > 0 ? staged[LOCAL_ID] : LOAD_TERM(first);
		for (; next < end && rows[next] == row; next += step) {
			const index staged_index = LOCAL_ID + next - first;

			result = reduce_scalars(result, staged_index < staged_count ? staged[staged_index] : LOAD_TERM(next));
		}
		if (starts_segment && (end == index_count || rows[end] != row)) {
			update_element(target + (index) row * row_length + column, result);
		} else {
			partials[first * row_length + column] = result;
		}
	}
}
#endif
