/* Attention for GPUs. A work-group takes a tile of query rows, and steps through the keys in tiles. A team of
 * TEAM_SIZE work-items shares 4 rows. Each of them computes the scores of 4 keys of a tile, and TILE_SIZE vectors of
 * each result row. Heads and values pass through local memory in slices of TEAM_SIZE vectors, so any size fits. */

#define TEAM_SIZE (GROUP_SIZE < 8 ? GROUP_SIZE : 8)
#define TEAM_COUNT (GROUP_SIZE / TEAM_SIZE)
#define TEAM (LOCAL_ID / TEAM_SIZE)
#define MEMBER (LOCAL_ID % TEAM_SIZE)
#define ROWS_PER_TILE (TEAM_COUNT * WIDTH)
#define KEYS_PER_TILE (TEAM_SIZE * WIDTH)
#define SLICE_SIZE (TEAM_SIZE * WIDTH)

/* A team's rows and a member's keys are interleaved with the others', and rows are padded, to avoid bank conflicts */
#define ROW_IN_TILE(i) (TEAM + (i) *TEAM_COUNT)
#define KEY_IN_TILE(i) (MEMBER + (i) *TEAM_SIZE)
#define SLICE_PITCH (TEAM_SIZE + 1)

#define GET_LANE(vector, i) ((i) == 0 ? (vector).s0 : (i) == 1 ? (vector).s1 : (i) == 2 ? (vector).s2 : (vector).s3)

typedef struct {
	real_vector queries[ROWS_PER_TILE][SLICE_PITCH];
	real_vector keys_or_values[KEYS_PER_TILE][SLICE_PITCH];
	/* The lanes of these are the team's rows */
	real_vector weights[KEYS_PER_TILE][TEAM_COUNT + 1];
	real_vector member_results[TEAM_COUNT][SLICE_PITCH];
} shared_tiles;

/* Of the team's rows. The lanes of the first two are rows, and each member has the `weight_sums` of its own keys. */
typedef struct {
	real_vector maxima, weight_sums;
	real_vector sums[TILE_SIZE][WIDTH];
} row_state;

/* Copies a slice of the tile's keys or values. */
INLINE void copy_slice(local shared_tiles *tiles, global const ELEMENT *matrix, const ocl_attention_operand *operand,
	index key, index key_end, index column, index column_end)
{
	UNROLLED for (int start = 0; start < KEYS_PER_TILE; start += TEAM_COUNT)
	{
		if (start + TEAM < KEYS_PER_TILE) {
			tiles->keys_or_values[start + TEAM][MEMBER] =
				load_vector(matrix, operand, key + start + TEAM, key_end, column + MEMBER * WIDTH, column_end);
		}
	}
}

/* The lanes of scores[i] are the team's rows, for the member's key i. */
INLINE void add_slice_products(local const shared_tiles *tiles, real_vector *scores)
{
#pragma OPENCL FP_CONTRACT ON
	UNROLLED_TWICE for (int vector = 0; vector < TEAM_SIZE; vector++)
	{
		const real_vector a = tiles->queries[ROW_IN_TILE(0)][vector], b = tiles->queries[ROW_IN_TILE(1)][vector];
		const real_vector c = tiles->queries[ROW_IN_TILE(2)][vector], d = tiles->queries[ROW_IN_TILE(3)][vector];

		UNROLLED for (int i = 0; i < WIDTH; i++)
		{
			const real_vector key = tiles->keys_or_values[KEY_IN_TILE(i)][vector];

			scores[i] += key.s0 * (real_vector) (a.s0, b.s0, c.s0, d.s0);
			scores[i] += key.s1 * (real_vector) (a.s1, b.s1, c.s1, d.s1);
			scores[i] += key.s2 * (real_vector) (a.s2, b.s2, c.s2, d.s2);
			scores[i] += key.s3 * (real_vector) (a.s3, b.s3, c.s3, d.s3);
		}
	}
}

INLINE void compute_scores(const ocl_attention_params *params, const attention_task *task, local shared_tiles *tiles,
	index key, real_vector *scores)
{
	const index head_size = params->head_size;
	index column = 0;

	UNROLLED for (int i = 0; i < WIDTH; i++)
	{
		scores[i] = 0;
	}
	do {
		group_barrier();
		/* A head of one slice stays in local memory */
		if (head_size > SLICE_SIZE || key == task->key_start) {
			UNROLLED for (int i = 0; i < WIDTH; i++)
			{
				tiles->queries[ROW_IN_TILE(i)][MEMBER] =
					load_scaled_query(params, task, task->row_start + ROW_IN_TILE(i), column + MEMBER * WIDTH);
			}
		}
		copy_slice(tiles, task->key, &params->key, key, task->key_end, column, head_size);
		group_barrier();
		add_slice_products(tiles, scores);
	} while ((column += SLICE_SIZE) < head_size);
}

INLINE void mask_scores(const ocl_attention_params *params, const attention_task *task, index key, real_vector *scores)
{
	const index row = task->row_start + TEAM, row_stride = params->mask.row_stride;

	UNROLLED for (int i = 0; i < WIDTH; i++)
	{
		const index own_key = key + KEY_IN_TILE(i);

		if (own_key >= task->key_end) {
			scores[i] = -INFINITY;
		} else if (HAS_MASK) {
			scores[i] += load_biases(task->mask + (row * row_stride + own_key * (index) params->mask.column_stride),
				TEAM_COUNT * row_stride, (task->row_end - row + TEAM_COUNT - 1) / TEAM_COUNT);
		}
		if (params->is_causal) {
			scores[i] = CONVERT(REAL)(LANE_INDICES * TEAM_COUNT) < (REAL) (own_key - row) ? -INFINITY : scores[i];
		}
	}
}

/* Writes the weights of `scores` to local memory, and rescales the earlier sums. */
INLINE void weigh_scores(local shared_tiles *tiles, const real_vector *scores, row_state *state)
{
	real_vector maxima = state->maxima;

	UNROLLED for (int i = 0; i < WIDTH; i++)
	{
		maxima = update_maxima(maxima, scores[i]);
	}
	tiles->member_results[TEAM][MEMBER] = maxima;
	group_barrier();
	UNROLLED for (int member = 0; member < TEAM_SIZE; member++)
	{
		maxima = update_maxima(maxima, tiles->member_results[TEAM][member]);
	}

	const real_vector shifts = get_shifts(maxima), factors = exponentiate(state->maxima - shifts);
	state->maxima = maxima;
	state->weight_sums *= factors;
	UNROLLED for (int i = 0; i < WIDTH; i++)
	{
		state->weight_sums += tiles->weights[KEY_IN_TILE(i)][TEAM] = exponentiate(scores[i] - shifts);
		UNROLLED for (int slice = 0; slice < TILE_SIZE; slice++)
		{
			state->sums[slice][i] *= GET_LANE(factors, i);
		}
	}
}

INLINE void add_weighted_values(local const shared_tiles *tiles, real_vector *sums)
{
#pragma OPENCL FP_CONTRACT ON
	NOT_UNROLLED for (int start = 0; start < KEYS_PER_TILE; start += TEAM_SIZE)
	{
		UNROLLED for (int key = 0; key < TEAM_SIZE; key++)
		{
			const real_vector weights = tiles->weights[start + key][TEAM];
			const real_vector values = tiles->keys_or_values[start + key][MEMBER];

			UNROLLED for (int i = 0; i < WIDTH; i++)
			{
				sums[i] += GET_LANE(weights, i) * values;
			}
		}
	}
}

INLINE void finish_rows(
	const ocl_attention_params *params, const attention_task *task, local shared_tiles *tiles, const row_state *state)
{
	real_vector weight_sums = 0;

	tiles->member_results[TEAM][MEMBER] = state->weight_sums;
	group_barrier();
	UNROLLED for (int member = 0; member < TEAM_SIZE; member++)
	{
		weight_sums += tiles->member_results[TEAM][member];
	}

	const real_vector factors = invert_sums(weight_sums);
	UNROLLED for (int i = 0; i < WIDTH * TILE_SIZE; i++)
	{
		const int lane = i % WIDTH, slice = i / WIDTH;
		const index row = task->row_start + ROW_IN_TILE(lane);
		const index column = task->column_start + slice * SLICE_SIZE + MEMBER * WIDTH;

		if (row < task->row_end && column < task->column_end) {
			store_values(params, task, row, column, state->sums[slice][lane] * GET_LANE(factors, lane),
				GET_LANE(state->maxima, lane), GET_LANE(weight_sums, lane));
		}
	}
}

KERNEL void run(const ocl_attention_params params_argument, global const ELEMENT *restrict query,
	global const ELEMENT *restrict key, global const ELEMENT *restrict value, global const MASK_ELEMENT *restrict mask,
	global ELEMENT *restrict result, global REAL *restrict partials, global REAL *scratch)
{
	local shared_tiles tiles;
	const ocl_attention_params params = params_argument;
	const attention_task task = locate_task(&params, get_group_id(0), query, key, value, mask, result, partials);
	row_state state = {.maxima = -INFINITY};

	for (index tile_key = task.key_start; tile_key < task.key_end; tile_key += KEYS_PER_TILE) {
		real_vector scores[WIDTH];

		compute_scores(&params, &task, &tiles, tile_key, scores);
		mask_scores(&params, &task, tile_key, scores);
		weigh_scores(&tiles, scores, &state);
		UNROLLED for (int slice = 0; slice < TILE_SIZE; slice++)
		{
			if (slice > 0) {
				group_barrier();
			}
			copy_slice(&tiles, task.value, &params.value, tile_key, task.key_end,
				task.column_start + slice * SLICE_SIZE, task.column_end);
			group_barrier();
			add_weighted_values(&tiles, state.sums[slice]);
		}
	}
	finish_rows(&params, &task, &tiles, &state);
}
