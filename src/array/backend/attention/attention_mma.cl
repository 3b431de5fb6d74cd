/* Attention on matrix units, for heads and values of up to TILE_SIZE elements. A warp keeps 16 query rows and their
 * sums in registers, and the work-group steps through the keys in tiles of KEYS_PER_TILE. A quad, which is four
 * adjacent lanes, shares two rows that are 8 apart; they are the lanes of each float2 here. */

#define SCORE_COUNT (KEYS_PER_TILE / 2)
#define SUM_COUNT (TILE_SIZE / 2)
#define STAGE_BYTES (key_tile_bytes + value_tile_bytes)
#define SCRATCH_BYTES (2 * STAGE_BYTES > query_tile_bytes ? 2 * STAGE_BYTES : query_tile_bytes)

/* Of the lane's element `i` in a row of blocks */
#define IS_SECOND_ROW(i) ((i) / 2 % 2)
#define BLOCK_COLUMN(i) ((i) / 4 * 8 + (i) % 2)
#define FOR_ROW_OF(pair, i) (IS_SECOND_ROW(i) ? (pair).y : (pair).x)

/* Each lane has the `weight_sums` of its own keys. */
typedef struct {
	float2 maxima, weight_sums;
	float sums[SUM_COUNT];
} row_state;

INLINE float2 shuffle_pair(float2 pair, uint lane_mask)
{
	return (float2) (shuffle_xor(pair.x, lane_mask), shuffle_xor(pair.y, lane_mask));
}

INLINE float get_weight(float shifted_score)
{
	return approximate_exp2(shifted_score * M_LOG2E_F);
}

INLINE void compute_scores(const fragment *queries, local const char *keys, float scale, float *scores)
{
	UNROLLED for (int k = 0; k < TILE_SIZE; k += 16)
	{
		UNROLLED for (int key = 0; key < KEYS_PER_TILE; key += 16)
		{
			const fragment right = key_load_fragment(keys, key, k);
			multiply_fragments(scores + key / 2, &queries[k / 16], &right);
		}
	}
	UNROLLED for (int i = 0; i < SCORE_COUNT; i++)
	{
		/* A split sum that has overflowed must become NaN, so that its row is computed again */
		scores[i] *= IS_SPLIT ? fma(scores[i], 0, scale * INVERSE_SUM_SCALE) : scale;
	}
}

/* `row` is the lane's first. */
INLINE void mask_scores(
	const ocl_attention_params *params, const attention_task *task, index row, index tile_key, float *scores)
{
	const index first_key = tile_key + LANE % 4 * 2;

	UNROLLED for (int i = 0; HAS_MASK && i < SCORE_COUNT; i++)
	{
		const index offset = min(row + IS_SECOND_ROW(i) * 8, task->row_end - 1) * (index) params->mask.row_stride
			+ min(first_key + BLOCK_COLUMN(i), task->key_end - 1) * (index) params->mask.column_stride;
		scores[i] += load_biases(task->mask + offset, 0, 1).s0;
	}
	if (tile_key + KEYS_PER_TILE > (params->is_causal ? min(task->row_start + 1, task->key_end) : task->key_end)) {
		UNROLLED for (int i = 0; i < SCORE_COUNT; i++)
		{
			const index end = params->is_causal ? min(row + IS_SECOND_ROW(i) * 8 + 1, task->key_end) : task->key_end;
			scores[i] = first_key + BLOCK_COLUMN(i) < end ? scores[i] : -INFINITY;
		}
	}
}

/* Replaces `scores` by their weights, and rescales the earlier sums. */
INLINE void weigh_scores(float *scores, row_state *state)
{
	float2 maxima = state->maxima;

	UNROLLED for (int i = 0; i < SCORE_COUNT; i += 4)
	{
		maxima = fmax(maxima, fmax((float2) (scores[i], scores[i + 2]), (float2) (scores[i + 1], scores[i + 3])));
	}
	maxima = fmax(maxima, shuffle_pair(maxima, 1));
	maxima = fmax(maxima, shuffle_pair(maxima, 2));

	const float2 shifts = get_shifts(maxima.xyxy).lo;
	const float2 factors = (float2) (get_weight(state->maxima.x - shifts.x), get_weight(state->maxima.y - shifts.y));

	state->maxima = maxima;
	state->weight_sums *= factors;
	UNROLLED for (int i = 0; i < SCORE_COUNT; i++)
	{
		scores[i] = get_weight(scores[i] - FOR_ROW_OF(shifts, i));
	}
	UNROLLED for (int i = 0; i < SCORE_COUNT; i += 4)
	{
		state->weight_sums += (float2) (scores[i] + scores[i + 1], scores[i + 2] + scores[i + 3]);
	}
	UNROLLED for (int i = 0; i < SUM_COUNT; i++)
	{
		state->sums[i] *= FOR_ROW_OF(factors, i);
	}
}

/* Two blocks of sums have the layout of a left fragment, so the weights stay in registers. */
INLINE void add_weighted_values(const float *weights, local const char *values, float *sums)
{
	UNROLLED for (int key = 0; key < KEYS_PER_TILE; key += 16)
	{
		fragment left = {.plane_count = value_plane_count};
		float2 pairs[4];

		UNROLLED for (int i = 0; i < 4; i++)
		{
			pairs[i] = (float2) (weights[key / 2 + 2 * i], weights[key / 2 + 2 * i + 1]);
		}
		UNROLLED for (int plane = 0; plane < value_plane_count; plane++)
		{
			left.planes[plane] =
				(uint4) (take_plane(&pairs[0]), take_plane(&pairs[1]), take_plane(&pairs[2]), take_plane(&pairs[3]));
		}
		UNROLLED for (int column = 0; column < TILE_SIZE; column += 16)
		{
			const fragment right = value_load_fragment(values, column, key);
			multiply_fragments(sums + column / 2, &left, &right);
		}
	}
}

/* One row's share of a lane after finish_rows(): every other vector of columns. */
typedef struct {
	index row, column;
	float maximum, weight_sum;
	float4 sums[TILE_SIZE / 8];
} row_result;

/* Without the matrix units, which can turn an infinity into NaN. */
INLINE void recompute_row(const ocl_attention_params *params, const attention_task *task, row_result *result)
{
	const index key_end = params->is_causal ? min(result->row + 1, task->key_end) : task->key_end;

	*result = (row_result){result->row, result->column, -INFINITY};
	NOT_UNROLLED for (index key = task->key_start; key < key_end && !isnan(result->weight_sum); key++)
	{
		const index mask_offset = result->row * params->mask.row_stride + key * params->mask.column_stride;
		float4 terms = HAS_MASK ? (float4) (load_biases(task->mask + mask_offset, 0, 1).s0, 0, 0, 0) : 0;

		NOT_UNROLLED for (index column = 0; column < params->head_size; column += WIDTH)
		{
			terms += load_scaled_query(params, task, result->row, column)
				* load_vector(task->key, &params->key, key, key_end, column, params->head_size);
		}

		const float score = terms.s0 + terms.s1 + terms.s2 + terms.s3, maximum = fmax(result->maximum, score);
		const float shift = get_shifts(maximum).s0;
		const float factor = get_weight(result->maximum - shift), weight = get_weight(score - shift);

		result->maximum = maximum;
		result->weight_sum = result->weight_sum * factor + weight;
		UNROLLED for (int i = 0; i < TILE_SIZE / 8; i++)
		{
			result->sums[i] = result->sums[i] * factor
				+ weight
					* load_vector(task->value, &params->value, key, key_end, result->column + 8 * i, task->column_end);
		}
	}
}

/* Adjacent lanes exchange halves, so that the even one has vectors of the first row, and the odd one of the second. */
INLINE void finish_rows(const ocl_attention_params *params, const attention_task *task, index row, row_state *state)
{
	const bool is_odd = LANE % 2;
	float4 zero_or_nan = 0;

	state->weight_sums += shuffle_pair(state->weight_sums, 1);
	state->weight_sums += shuffle_pair(state->weight_sums, 2);

	row_result result = {row + 8 * is_odd, LANE / 2 % 2 * WIDTH, is_odd ? state->maxima.y : state->maxima.x,
		is_odd ? state->weight_sums.y : state->weight_sums.x};

	UNROLLED for (int i = 0; i < SUM_COUNT; i += 4)
	{
		const float4 own = (float4) (state->sums[i], state->sums[i + 1], state->sums[i + 2], state->sums[i + 3]);
		const float2 received = shuffle_pair(is_odd ? own.lo : own.hi, 1);

		result.sums[i / 4] =
			(is_odd ? (float4) (received, own.hi) : (float4) (own.lo, received)) * (1.0f / OPERAND_SCALE);
		zero_or_nan += result.sums[i / 4] * 0;
	}
	if (result.row >= task->row_end) {
		return;
	}
	if (any(zero_or_nan != 0)) {
		recompute_row(params, task, &result);
	}
	UNROLLED for (int i = 0; i < TILE_SIZE / 8; i++)
	{
		if (result.column + 8 * i < task->column_end) {
			store_values(params, task, result.row, result.column + 8 * i,
				result.sums[i] * invert_sums(result.weight_sum), result.maximum, result.weight_sum);
		}
	}
}

INLINE void load_queries(
	const ocl_attention_params *params, const attention_task *task, local char *scratch, fragment *queries)
{
	const ocl_attention_operand *query = &params->query;
	query_loader loader = query_create_loader(task->query + task->row_start * query->row_stride, query->row_stride,
		query->column_stride, task->row_end - task->row_start, params->head_size, query->alignment);

	query_copy_tile(&loader, scratch);
	commit_copies();
	wait_for_copies(0);
	group_barrier();
	UNROLLED for (int k = 0; k < TILE_SIZE; k += 16)
	{
		queries[k / 16] = query_load_fragment(scratch, 16 * WARP, k);
	}
	group_barrier();
}

INLINE void copy_tiles(key_loader *keys, value_loader *values, local char *stage)
{
	key_copy_tile(keys, stage);
	value_copy_tile(values, stage + key_tile_bytes);
	commit_copies();
}

KERNEL __attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1))) void run(const ocl_attention_params params_argument,
	global const ELEMENT *restrict query, global const ELEMENT *restrict key, global const ELEMENT *restrict value,
	global const MASK_ELEMENT *restrict mask, global ELEMENT *restrict result, global REAL *restrict partials,
	global REAL *unused_scratch)
{
	local char scratch[SCRATCH_BYTES] __attribute__((aligned(128)));
	const ocl_attention_params params = params_argument;
	const attention_task task = locate_task(&params, get_group_id(0), query, key, value, mask, result, partials);
	const index row = task.row_start + 16 * WARP + LANE / 4, key_count = task.key_end - task.key_start;
	key_loader keys = key_create_loader(task.key + task.key_start * params.key.row_stride, params.key.row_stride,
		params.key.column_stride, key_count, params.head_size, params.key.alignment);
	value_loader values = value_create_loader(task.value + task.key_start * params.value.row_stride,
		params.value.column_stride, params.value.row_stride, params.value_size, key_count, params.value.alignment);
	row_state state = {.maxima = -INFINITY};
	fragment queries[TILE_SIZE / 16];
	uint offset = 0;

	load_queries(&params, &task, scratch, queries);
	copy_tiles(&keys, &values, scratch);
	NOT_UNROLLED for (index tile_key = task.key_start; tile_key < task.key_end; tile_key += KEYS_PER_TILE)
	{
		float scores[SCORE_COUNT] = {0};

		wait_for_copies(0);
		group_barrier();
		if (tile_key + KEYS_PER_TILE < task.key_end) {
			copy_tiles(&keys, &values, scratch + (STAGE_BYTES - offset));
		}
		compute_scores(queries, scratch + offset, as_float((uint) params.scale_bits), scores);
		mask_scores(&params, &task, row, tile_key, scores);
		weigh_scores(scores, &state);
		add_weighted_values(scores, scratch + offset + key_tile_bytes, state.sums);
		offset = STAGE_BYTES - offset;
	}
	wait_for_copies(0);
	finish_rows(&params, &task, row, &state);
}
