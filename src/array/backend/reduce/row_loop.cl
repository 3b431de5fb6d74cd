/* The loops of a row kernel's process_row(). A work-item's `slot` counts its vectors of the row. */

#define COLUMN_COUNT ((index) params.column_count)

#if WIDTH == 4
#define ROTATE_LANES(vector) (vector).s1230
#else
#define ROTATE_LANES(vector) (vector).s123456789abcdef0
#endif

/* Prefetches the same column `tile_height` rows ahead. A GPU skips a row that is broadcast or past the end. */
#if USES_PTX
#define PREFETCH_ROW(pointer, offset, row_stride) \
	if (IS_ALIGNED && row_stride != 0 && row + (index) params.tile_height < (index) params.row_count) \
	ptx_prefetch(pointer + (offset + row_stride * (index) params.tile_height))
#else
#define PREFETCH_ROW(pointer, offset, row_stride) \
	PREFETCH(pointer + offset + (long) row_stride * (long) params.tile_height, 0)
#endif

#if MAX_GROUP_SIZE > 1
#define SLOT_COUNT OCL_GPU_ROW_VECTORS_PER_ITEM

/* The loop is unrolled, so that the cached vectors are registers. With `loads_ahead`, the slots have no branch between
 * them, so that their loads are in flight together; a slot past the end then repeats the first columns. */
#define BEGIN_ROW_LOOP(loads_ahead) \
	{ \
		UNROLLED for (int slot = 0; slot < SLOT_COUNT; slot++) \
		{ \
			const index slot_column = (index) ((slot << items->count_log2) + items->position) * WIDTH; \
			if ((loads_ahead && COLUMN_COUNT >= OCL_MIN_LANE_SUM_LENGTH) || slot_column < COLUMN_COUNT) { \
				const index reduction_index = 0, column = slot_column < COLUMN_COUNT ? slot_column : 0;
#else
#define SLOT_COUNT (MAX_ROW_LENGTH / WIDTH)

/* The body is compiled twice, so that the loop over a block's whole vectors has no masks */
#define BEGIN_ROW_LOOP(loads_ahead) \
	for (index block = 0; block * WIDTH < COLUMN_COUNT; block += BLOCK_LENGTH) { \
		const index whole_end = min(block + BLOCK_LENGTH, COLUMN_COUNT / WIDTH); \
		const index end = min(block + BLOCK_LENGTH, (COLUMN_COUNT + WIDTH - 1) / WIDTH); \
		UNROLLED for (int is_tail = 0; is_tail < 2; is_tail++) \
		{ \
			for (index slot = is_tail ? whole_end : block; \
				 is_tail ? slot == whole_end && slot < end : slot < whole_end; slot++) { \
				const index slot_column = slot * WIDTH, reduction_index = 0, column = slot_column; \
				ASSUME(is_tail || COLUMN_COUNT - column >= WIDTH);
#endif
#define END_BLOCK_LOOP \
	} \
	}
#define END_ROW_LOOP }

#define BEGIN_FIRST_COLUMN \
	if (items->position == 0) { \
		const index slot = 0, reduction_index = 0, column = 0;
#define END_FIRST_COLUMN }

/* The steps of reducer `i`, whose input is `vector` */
#define DECLARE_ROW_STATE(i, vector) row_state##i state##i = {.scale = 1}
#define BEGIN_PASS(i, vector) begin_pass##i(params, &state##i)
#define ADD_TO_ROW(i, vector) add_to_row##i(params, &state##i, vector, slot, slot_column)
#define END_BLOCK(i, vector) end_block##i(params, &state##i)
#define END_PASS(i, vector) pass_count = end_pass##i(params, &state##i, pass > 0) ? 2 : pass_count
#define GET_ROW_RESULT(i) get_row_result##i(&state##i, items)
