/* Attention without a causal mask for a few query rows on a CPU, as in decoding. It streams keys and values whose rows
 * are contiguous, and packs nothing. A block of TILE_SIZE keys stays in the cache for all query rows. */

#define KEYS_PER_STEP 4
#define PREFETCH_DISTANCE 8 /* in keys */

typedef PASTE(REAL, KEYS_PER_STEP) step_vector;

/* The scratch memory of one query row */
typedef struct {
	global real_vector *maximum; /* in every lane */
	global real_vector *weight_sums; /* to be added across the lanes */
	global real_vector *query, *sums;
	global real_vector *block_sums; /* shared by all rows; summing each block separately limits the rounding error */
} row_state;

/* Returns the sums of adjacent lanes of `first`, and then those of `second`. */
#define ADD_PAIRS(type, first, second) ((type) ((first).even, (second).even) + (type) ((first).odd, (second).odd))

/* Returns the sum of the lanes of each of the KEYS_PER_STEP `vectors`. */
INLINE step_vector sum_lanes(const real_vector *vectors)
{
	step_vector quarters[KEYS_PER_STEP];

	UNROLLED for (int i = 0; i < KEYS_PER_STEP; i++)
	{
		quarters[i] = (vectors[i].lo + vectors[i].hi).lo + (vectors[i].lo + vectors[i].hi).hi;
	}
	return ADD_PAIRS(step_vector, ADD_PAIRS(step_vector, quarters[0], quarters[1]),
		ADD_PAIRS(step_vector, quarters[2], quarters[3]));
}

INLINE real_vector stream_vector(global const ELEMENT *source, const ocl_attention_operand *operand)
{
	PREFETCH(source, PREFETCH_DISTANCE * operand->row_stride * sizeof(ELEMENT));
	return unpack_elements(LOAD(ELEMENT, source));
}

/* The last step may repeat its first key. */
INLINE void compute_scores(const ocl_attention_params *params, const attention_task *task,
	global const real_vector *query, index key_start, index key_end, step_vector *scores)
{
#pragma OPENCL FP_CONTRACT ON
	NOT_UNROLLED for (index key = key_start; key < key_end; key += KEYS_PER_STEP)
	{
		global const ELEMENT *first = task->key + key * params->key.row_stride;
		real_vector products[KEYS_PER_STEP] = {0};
		index column = 0;

		NOT_UNROLLED for (; column + WIDTH <= (index) params->head_size; column += WIDTH)
		{
			UNROLLED for (int i = 0; i < KEYS_PER_STEP; i++)
			{
				const index offset = (key + i < key_end ? i : 0) * params->key.row_stride;

				products[i] += query[column / WIDTH] * stream_vector(first + offset + column, &params->key);
			}
		}
		UNROLLED for (int i = 0; i < KEYS_PER_STEP; i++)
		{
			if (column < params->head_size) {
				products[i] += query[column / WIDTH]
					* load_vector(task->key, &params->key, key + i, key_end, column, params->head_size);
			}
		}
		*scores++ = sum_lanes(products);
	}
}

/* Masks the scores and replaces them by their weights. Returns the factor that rescales the row's earlier sums. */
INLINE real_vector weigh_scores(const ocl_attention_params *params, const attention_task *task, index row,
	const row_state *state, index key_start, index key_end, real_vector *scores)
{
	const index vector_count = count_vectors(key_end - key_start), key_stride = params->mask.column_stride;
	real_vector maximum = *state->maximum;

	NOT_UNROLLED for (index i = 0, key = key_start; i < vector_count; i++, key += WIDTH)
	{
		if (HAS_MASK) {
			scores[i] +=
				load_biases(task->mask + row * params->mask.row_stride + key * key_stride, key_stride, key_end - key);
		}
		scores[i] = CONVERT(REAL)(LANE_INDICES) < (REAL) (key_end - key) ? scores[i] : -INFINITY;
		maximum = update_maxima(maximum, scores[i]);
	}
	/* Each round takes the maxima of adjacent lanes, and repeats them in both halves */
	UNROLLED for (int round = 1; round < WIDTH; round *= 2)
	{
		maximum = update_maxima((real_vector) (maximum.even, maximum.odd), (real_vector) (maximum.odd, maximum.even));
	}

	const real_vector shift = get_shifts(maximum), factor = exponentiate(*state->maximum - shift);
	*state->maximum = maximum;
	*state->weight_sums *= factor;
	NOT_UNROLLED for (index i = 0; i < vector_count; i++)
	{
		*state->weight_sums += scores[i] = exponentiate(scores[i] - shift);
	}
	return factor;
}

/* Adds the values of a constant `key_count` keys from `key` on. Lanes past the last column are never stored. */
INLINE void add_weighted_values(const ocl_attention_params *params, const attention_task *task, const REAL *weights,
	index key, int key_count, global real_vector *sums)
{
#pragma OPENCL FP_CONTRACT ON
	global const ELEMENT *first = task->value + key * params->value.row_stride;

	NOT_UNROLLED for (index column = 0; column < (index) params->value_size; column += WIDTH)
	{
		real_vector sum = sums[column / WIDTH];

		UNROLLED for (int i = 0; i < KEYS_PER_STEP; i++)
		{
			if (i < key_count) {
				sum += weights[i] * stream_vector(first + i * params->value.row_stride + column, &params->value);
			}
		}
		sums[column / WIDTH] = sum;
	}
}

INLINE void start_row(const ocl_attention_params *params, const attention_task *task, index row, const row_state *state)
{
	*state->maximum = -INFINITY;
	*state->weight_sums = 0;
	NOT_UNROLLED for (index column = 0; column < (index) params->head_size; column += WIDTH)
	{
		state->query[column / WIDTH] = load_scaled_query(params, task, row, column);
	}
	NOT_UNROLLED for (index i = 0; i < count_vectors(params->value_size); i++)
	{
		state->sums[i] = 0;
	}
}

INLINE void attend_block(
	const ocl_attention_params *params, const attention_task *task, index row, const row_state *state, index key_start)
{
	const index key_end = min(key_start + TILE_SIZE, task->key_end);
	union {
		real_vector vectors[TILE_SIZE / WIDTH];
		step_vector steps[TILE_SIZE / KEYS_PER_STEP];
		REAL lanes[TILE_SIZE];
	} scores = {0};

	compute_scores(params, task, state->query, key_start, key_end, scores.steps);

	const real_vector factor = weigh_scores(params, task, row, state, key_start, key_end, scores.vectors);
	NOT_UNROLLED for (index i = 0; i < count_vectors(params->value_size); i++)
	{
		state->block_sums[i] = 0;
	}

	index key = key_start;
	NOT_UNROLLED for (; key + KEYS_PER_STEP <= key_end; key += KEYS_PER_STEP)
	{
		add_weighted_values(params, task, scores.lanes + (key - key_start), key, KEYS_PER_STEP, state->block_sums);
	}
	NOT_UNROLLED for (; key < key_end; key++)
	{
		add_weighted_values(params, task, scores.lanes + (key - key_start), key, 1, state->block_sums);
	}
	NOT_UNROLLED for (index i = 0; i < count_vectors(params->value_size); i++)
	{
		state->sums[i] = state->sums[i] * factor + state->block_sums[i];
	}
}

INLINE void finish_row(
	const ocl_attention_params *params, const attention_task *task, index row, const row_state *state)
{
	const real_vector summands[KEYS_PER_STEP] = {*state->weight_sums}, weight_sum = sum_lanes(summands).s0;

	NOT_UNROLLED for (index i = 0; i < count_vectors(params->value_size); i++)
	{
		store_values(params, task, row, i * WIDTH, state->sums[i] * invert_sums(weight_sum), (*state->maximum).s0,
			weight_sum.s0);
	}
}

KERNEL void run(const ocl_attention_params params_argument, global const ELEMENT *query, global const ELEMENT *key,
	global const ELEMENT *value, global const MASK_ELEMENT *mask, global ELEMENT *result, global REAL *partials,
	global real_vector *scratch)
{
	const ocl_attention_params params = params_argument;
	global real_vector *block_sums = scratch + get_group_id(0) * params.scratch_size / WIDTH;
	global real_vector *next = block_sums + count_vectors(params.value_size);
	row_state states[OCL_ATTENTION_MAX_STREAMING_ROWS];

	NOT_UNROLLED for (index row = 0; row < (index) params.row_count; row++)
	{
		states[row] = (row_state){next, next + 1, next + 2, next + 2 + count_vectors(params.head_size), block_sums};
		next = states[row].sums + count_vectors(params.value_size);
	}
	for (EACH_TASK(task_index, params)) {
		const attention_task task = locate_task(&params, task_index, query, key, value, mask, result, partials);

		NOT_UNROLLED for (index row = 0; row < task.row_end; row++)
		{
			start_row(&params, &task, row, states + row);
		}
		for (index key_start = task.key_start; key_start < task.key_end; key_start += TILE_SIZE) {
			NOT_UNROLLED for (index row = 0; row < task.row_end; row++)
			{
				attend_block(&params, &task, row, states + row, key_start);
			}
		}
		NOT_UNROLLED for (index row = 0; row < task.row_end; row++)
		{
			finish_row(&params, &task, row, states + row);
		}
	}
}
