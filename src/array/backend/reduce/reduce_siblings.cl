/* Applies the functions of reduce_accumulator.cl to all reducers of a kernel, which share one pass over their input. */

#define DECLARE_ACCUMULATOR(i) accumulator##i a##i;
typedef struct {
	EACH_REDUCER(DECLARE_ACCUMULATOR)
} accumulators;

INLINE expression_results get_unit_scales(void)
{
	expression_results scales;

#define SET_UNIT_SCALE(i) scales.v##i = get_unit_scale##i();
	EACH_REDUCER(SET_UNIT_SCALE)
	return scales;
}

INLINE accumulators create_accumulators(expression_results values, indices element_index, expression_results scales)
{
#define CREATE(i) create_accumulator##i(values.v##i, element_index, scales.v##i),
	return (accumulators){EACH_REDUCER(CREATE)};
}

INLINE accumulators create_identities(const ocl_fused_params params, indices element_index)
{
#define CREATE_IDENTITY(i) create_accumulator##i(get_identity##i(params), element_index, get_unit_scale##i()),
	return (accumulators){EACH_REDUCER(CREATE_IDENTITY)};
}

INLINE accumulators accumulate(accumulators a, accumulators b)
{
#define ACCUMULATE(i) accumulate##i(a.a##i, b.a##i),
	return (accumulators){EACH_REDUCER(ACCUMULATE)};
}

INLINE accumulators mask_lanes(const ocl_fused_params params, accumulators a, indices columns, index end)
{
#define MASK_LANES(i) mask_lanes##i(params, a.a##i, columns, end),
	return (accumulators){EACH_REDUCER(MASK_LANES)};
}

INLINE accumulators reduce_lanes(accumulators totals)
{
#define REDUCE_OWN_LANES(i) reduce_lanes##i(totals.a##i),
	return (accumulators){EACH_REDUCER(REDUCE_OWN_LANES)};
}

INLINE bool update_scales(accumulators *totals, expression_results *scales, bool is_second_pass)
{
#define UPDATE_SCALE(i) | update_scale##i(&totals->a##i, &scales->v##i, is_second_pass)
	return false EACH_REDUCER(UPDATE_SCALE);
}

/* Returns the index in the original array. After the first launch, `element_index` selects a partial result of the
 * previous launch, whose indices are in `previous_indices`. */
INLINE long resolve_index(
	global const long *previous_indices, index element_index, index result_count, index result_index)
{
	return previous_indices != 0 ? previous_indices[element_index * result_count + result_index] : element_index;
}
