/* Index normalization, and the report of an index that is out of range. */

/* Fills the status slot of graph/bounds_check.c. Of several work-items, the first one wins. */
INLINE void report_out_of_range(global uint *status, ulong raw_index)
{
	if (atomic_xchg(status, 1) == 0) {
		status[2] = raw_index;
		status[3] = raw_index >> 32;
	}
}

/* A negative signed index counts from the end. The result is at least `length` if the index is out of range. */
#define WRAP_INDEX(raw_index, length) ((ulong) (raw_index) + ((raw_index) < 0 ? (length) : 0))

/* These return 0 for an index that is out of range, and report it unless its lane is past the end. */
INLINE ulong normalize_uniform_index(
	ulong raw_index, bool is_signed, ulong length, index lane_count, global uint *status)
{
	const ulong position = is_signed ? WRAP_INDEX((long) raw_index, length) : raw_index;

	if (position >= length && lane_count > 0) {
		report_out_of_range(status, raw_index);
	}
	return position < length ? position : 0;
}

INLINE VECTOR(ulong) normalize_lane_indices(
	VECTOR(ulong) raw_indices, bool is_signed, ulong length, index lane_count, global uint *status)
{
	const VECTOR(ulong) positions = raw_indices + (AS(ulong)(AS(long)(raw_indices) < 0) & (is_signed ? length : 0));
	const VECTOR(long) is_out_of_range = positions >= length;

	if (ANY_LANE(is_out_of_range)) {
		ulong lanes[WIDTH];

		VSTORE(raw_indices, 0, lanes);
		NOT_UNROLLED for (index lane = 0; lane < WIDTH; lane++)
		{
			normalize_uniform_index(lanes[lane], is_signed, length, lane_count - lane, status);
		}
	}
	return positions & ~AS(ulong)(is_out_of_range);
}
