/* A template for one reducer of a row kernel. It combines a row's elements in the same order as reduce_rows.cl or, for
 * a short row, as reduce_columns.cl, so that fusion changes no result. */

typedef struct {
	NAME(accumulator) total, block;
	NAME(value_vector) scale;
} NAME(row_state);

INLINE bool NAME(is_sequential)(const ocl_fused_params params)
{
	return IS_ORDER_SENSITIVE && !IS_ALIGNED && COLUMN_COUNT < OCL_MIN_LANE_SUM_LENGTH;
}

INLINE void NAME(begin_pass)(const ocl_fused_params params, NAME(row_state) * state)
{
	state->total = state->block = NAME(create_accumulator)(IDENTITY, 0, 1);
}

INLINE void NAME(add_to_row)(
	const ocl_fused_params params, NAME(row_state) * state, NAME(value_vector) vector, index slot, index column)
{
	NAME(accumulator) term = NAME(create_accumulator)(vector, 0, state->scale);

	if (IS_ALIGNED) {
		term = NAME(create_accumulator)(column < COLUMN_COUNT ? vector : IDENTITY, 0, state->scale);
	} else if (MAX_GROUP_SIZE > 1 || COLUMN_COUNT - column < WIDTH) {
		if (slot * WIDTH < OCL_MIN_LANE_SUM_LENGTH && NAME(is_sequential)(params)) {
			NOT_UNROLLED for (index lane = 0; lane < min((index) WIDTH, COLUMN_COUNT - column); lane++)
			{
				state->block = NAME(accumulate)(state->block, NAME(create_accumulator)(vector.s0, 0, state->scale));
				vector = ROTATE_LANES(vector);
			}
			return;
		}
		term = NAME(mask_lanes)(params, term, column + LANE_INDICES, COLUMN_COUNT);
	}
	state->block = NAME(accumulate)(state->block, term);
}

INLINE void NAME(end_block)(const ocl_fused_params params, NAME(row_state) * state)
{
	if (SLOT_COUNT > BLOCK_LENGTH) {
		state->total = NAME(accumulate)(state->total, state->block);
		state->block = NAME(create_accumulator)(IDENTITY, 0, 1);
	} else {
		state->total = state->block;
	}
}

/* Returns whether a second pass is needed. */
INLINE bool NAME(end_pass)(const ocl_fused_params params, NAME(row_state) * state, bool is_second_pass)
{
	if (!NAME(is_sequential)(params)) {
		state->total = NAME(reduce_lanes)(state->total);
	}
	return NAME(update_scale)(&state->total, &state->scale, is_second_pass);
}

INLINE VECTOR(RESULT_SCALAR) NAME(get_row_result)(const NAME(row_state) * state, row_items *items)
{
	return NAME(get_result)(NAME(reduce_items)(state->total, items)).s0;
}
