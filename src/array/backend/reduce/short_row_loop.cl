/* The loops of process_row() for short rows on a CPU. Each lane has a row of the array, whose elements it combines
 * sequentially. The plan's columns are those rows, and `reduction_index` runs along them. */

#define SLOT_COUNT OCL_MIN_LANE_SUM_LENGTH

#define BEGIN_ROW_LOOP(loads_ahead) \
	NOT_UNROLLED for (index slot = 0; slot < (index) params.reduction_length; slot++) \
	{ \
		const index reduction_index = slot, column = first_column;
#define END_BLOCK_LOOP }
#define END_ROW_LOOP

#define BEGIN_FIRST_COLUMN const index slot = 0, reduction_index = 0, column = first_column;
#define END_FIRST_COLUMN

/* The steps of reducer `i`, whose input is `vector` */
#define DECLARE_ROW_STATE(i, vector) \
	accumulator##i total##i; \
	value_vector##i scale##i = 1
#define BEGIN_PASS(i, vector) total##i = create_accumulator##i(get_identity##i(params), 0, 1)
#define ADD_TO_ROW(i, vector) total##i = accumulate##i(total##i, create_accumulator##i(vector, 0, scale##i))
#define END_BLOCK(i, vector)
#define END_PASS(i, vector) pass_count = update_scale##i(&total##i, &scale##i, pass > 0) ? 2 : pass_count
#define GET_ROW_RESULT(i) get_result##i(total##i)
