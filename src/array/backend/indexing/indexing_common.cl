/* Index normalization and bounds checking for the gather and scatter kernels. */

typedef struct {
	MAP_ENTRY value;
	bool is_set;
} optional_index;

/* A negative `raw_index` counts from the end. If it is out of range, stores it in `invalid_index` and returns 0. */
INLINE index normalize_index(const ocl_indexing_params params, MAP_ENTRY raw_index, optional_index *invalid_index)
{
	ulong position = WRAP_INDEX(raw_index, params.axis_length);

	invalid_index->is_set |= position >= params.axis_length;
	invalid_index->value = position < params.axis_length ? invalid_index->value : raw_index;
	return position < params.axis_length ? position : 0;
}

INLINE void report_bounds_error(
	const ocl_indexing_params params, optional_index invalid_index, global uint *status_page)
{
	if (invalid_index.is_set) {
		report_out_of_range(status_page + params.status_offset, invalid_index.value);
	}
}
