/* Attention for CPUs. The lanes of a vector are a strip of WIDTH query rows, so the softmax needs no horizontal
 * operation. A task packs one block of keys and values at a time, and applies it to each of its strips. TILE_SIZE is
 * the number of cache lines that a product accumulates in registers. */

/* The parts of the scratch memory. The sizes of heads and values are rounded up to whole vectors. */
typedef struct {
	index head_pitch, value_pitch;
	global real_vector *queries; /* [strip][head_pitch], scaled */
	global real_vector *sums; /* [strip][value_pitch] */
	global real_vector *maxima, *weight_sums; /* [strip] */
	global real_vector *keys, *values; /* [key][pitch / WIDTH] */
	global real_vector *biases; /* [key / WIDTH], for a mask that is equal for all rows */
	global real_vector *scores; /* [key] of one strip, and then their weights */
	global real_vector *tile; /* [WIDTH] */
} workspace;

INLINE workspace divide_scratch(const ocl_attention_params *params, global real_vector *scratch)
{
	const index strip_count = params->rows_per_task / WIDTH, key_vector_count = params->keys_per_block / WIDTH;
	workspace space = {
		.head_pitch = count_vectors(params->head_size) * WIDTH,
		.value_pitch = count_vectors(params->value_size) * WIDTH,
		.queries = scratch,
	};

	space.sums = space.queries + strip_count * space.head_pitch;
	space.maxima = space.sums + strip_count * space.value_pitch;
	space.weight_sums = space.maxima + strip_count;
	space.keys = space.weight_sums + strip_count;
	space.values = space.keys + key_vector_count * space.head_pitch;
	space.biases = space.values + key_vector_count * space.value_pitch;
	space.scores = space.biases + key_vector_count;
	space.tile = space.scores + params->keys_per_block;
	return space;
}

/* Transposes WIDTH vectors in place, by blocks of 4 x 4 elements. */
static void transpose_vectors(global real_vector *vectors)
{
	typedef PASTE(REAL, 4) quarter;
	global quarter *quarters = (global quarter *) vectors;
	real_vector copies[WIDTH];

	UNROLLED for (int i = 0; i < WIDTH; i++)
	{
		copies[i] = vectors[i];
	}
	NOT_UNROLLED for (int block = 0; block < WIDTH / 4; block++)
	{
		const real_vector a = copies[4 * block], b = copies[4 * block + 1];
		const real_vector c = copies[4 * block + 2], d = copies[4 * block + 3];

#define STORE_COLUMN(unused, also_unused, lane, component) \
	quarters[lane * (WIDTH / 4) + block] = (quarter) (a.component, b.component, c.component, d.component)
		EACH_LANE(STORE_COLUMN, , );
	}
}

/* Copies `row_count` rows from `row` on to `packed`, and converts them to the compute type. */
INLINE void pack_rows(global real_vector *packed, global const ELEMENT *matrix, const ocl_attention_operand *operand,
	index row, index row_count, index column_count)
{
	NOT_UNROLLED for (index i = row; i < row + row_count; i++)
	{
		NOT_UNROLLED for (index column = 0; column < column_count; column += WIDTH)
		{
			*packed++ = load_vector(matrix, operand, i, i + 1, column, column_count);
		}
	}
}

/* A product runs on one cache line of each vector at a time, so that doubles have the register tile of floats */
#define LINES_PER_VECTOR (REAL_SIZE / 4)
#if REAL_SIZE == 4
typedef float16 line_vector;
#else
typedef double8 line_vector;
#endif

/* Sets results[i] to the sum of scalars[i * pitch + k * stride] * vectors[k] over k, for a constant `count` of i. With
 * `adds`, it adds results[i] * factors. */
INLINE void multiply_tile(global real_vector *results, int count, global const REAL *scalars, index pitch, index stride,
	global const real_vector *vectors, index depth, bool adds, real_vector factors)
{
#pragma OPENCL FP_CONTRACT ON
	NOT_UNROLLED for (int line = 0; line < LINES_PER_VECTOR; line++)
	{
		line_vector accumulators[TILE_SIZE] = {0};

		UNROLLED_TWICE for (index k = 0; k < depth; k++)
		{
			UNROLLED for (int i = 0; i < TILE_SIZE; i++)
			{
				if (i < count) {
					accumulators[i] +=
						scalars[i * pitch + k * stride] * ((global const line_vector *) (vectors + k))[line];
				}
			}
		}
		UNROLLED for (int i = 0; i < TILE_SIZE; i++)
		{
			global line_vector *result = (global line_vector *) (results + i) + line;

			if (i < count) {
				*result = adds ? *result * ((const line_vector *) &factors)[line] + accumulators[i] : accumulators[i];
			}
		}
	}
}

/* Like multiply_tile(), for any `count`, which is rounded up to a multiple of SHORT_TILE_SIZE. */
#define SHORT_TILE_SIZE (TILE_SIZE * 2 / 3)
INLINE void multiply(global real_vector *results, index count, global const REAL *scalars, index pitch, index stride,
	global const real_vector *vectors, index depth, bool adds, real_vector factors)
{
	/* Two tiles are as long as three short ones */
	const index short_tile_count = (count + SHORT_TILE_SIZE - 1) / SHORT_TILE_SIZE;
	index i = 0;

	NOT_UNROLLED for (; i < short_tile_count / 3 * 2 * TILE_SIZE; i += TILE_SIZE)
	{
		multiply_tile(results + i, TILE_SIZE, scalars + i * pitch, pitch, stride, vectors, depth, adds, factors);
	}
	NOT_UNROLLED for (; i < count; i += SHORT_TILE_SIZE)
	{
		multiply_tile(results + i, SHORT_TILE_SIZE, scalars + i * pitch, pitch, stride, vectors, depth, adds, factors);
	}
}

INLINE void start_strip(
	const ocl_attention_params *params, const attention_task *task, const workspace *space, index strip)
{
	const index row = task->row_start + strip * WIDTH;

	NOT_UNROLLED for (index column = 0; column < space->head_pitch; column += WIDTH)
	{
		global real_vector *queries = space->queries + strip * space->head_pitch + column;

		NOT_UNROLLED for (int i = 0; i < WIDTH; i++)
		{
			queries[i] = load_scaled_query(params, task, row + i, column);
		}
		transpose_vectors(queries);
	}
	NOT_UNROLLED for (index column = 0; column < space->value_pitch; column++)
	{
		space->sums[strip * space->value_pitch + column] = 0;
	}
	space->maxima[strip] = -INFINITY;
	space->weight_sums[strip] = 0;
}

/* Adds the mask to the scores of the strip at `row` for `key_count` keys from `key` on. */
INLINE void add_mask(const ocl_attention_params *params, const attention_task *task, const workspace *space, index row,
	index key, index key_count)
{
	const index row_stride = params->mask.row_stride, key_stride = params->mask.column_stride;

	if (row_stride == 0) {
		NOT_UNROLLED for (index i = 0; i < key_count; i++)
		{
			space->scores[i] += ((global const REAL *) space->biases)[i];
		}
		return;
	}
	NOT_UNROLLED for (index start = 0; start < key_count; start += WIDTH)
	{
		NOT_UNROLLED for (int i = 0; i < WIDTH; i++)
		{
			const index offset = min(row + i, task->row_end - 1) * row_stride + (key + start) * key_stride;

			space->tile[i] = load_biases(task->mask + offset, key_stride, key_count - start);
		}
		transpose_vectors(space->tile);
		NOT_UNROLLED for (int i = 0; i < WIDTH; i++)
		{
			space->scores[start + i] += space->tile[i];
		}
	}
}

/* Replaces the scores by their weights, and returns the factors that rescale the strip's earlier sums. */
INLINE real_vector weigh_scores(const workspace *space, index strip, index key_count)
{
	real_vector maxima = space->maxima[strip], weight_sums = 0;

	NOT_UNROLLED for (index i = 0; i < key_count; i++)
	{
		maxima = update_maxima(maxima, space->scores[i]);
	}

	const real_vector shifts = get_shifts(maxima), factors = exponentiate(space->maxima[strip] - shifts);
	NOT_UNROLLED for (index i = 0; i < key_count; i++)
	{
		weight_sums += space->scores[i] = exponentiate(space->scores[i] - shifts);
	}
	space->maxima[strip] = maxima;
	space->weight_sums[strip] = space->weight_sums[strip] * factors + weight_sums;
	return factors;
}

/* Applies the packed block, which has `key_count` keys from `key` on. */
INLINE void attend_strip(const ocl_attention_params *params, const attention_task *task, const workspace *space,
	index strip, index key, index key_count)
{
	const index row = task->row_start + strip * WIDTH;

	if (params->is_causal && (key_count = min(key_count, row + WIDTH - key)) <= 0) {
		return;
	}
	multiply(space->scores, key_count, (global const REAL *) space->keys, space->head_pitch, 1,
		space->queries + strip * space->head_pitch, params->head_size, false, 0);
	if (HAS_MASK) {
		add_mask(params, task, space, row, key, key_count);
	}
	NOT_UNROLLED for (index i = max(row + 1 - key, (index) 0); params->is_causal && i < key_count; i++)
	{
		space->scores[i] = CONVERT(REAL)(LANE_INDICES) < (REAL) (key + i - row) ? -INFINITY : space->scores[i];
	}
	multiply(space->sums + strip * space->value_pitch, params->value_size, (global const REAL *) space->values, 1,
		space->value_pitch, space->scores, key_count, true, weigh_scores(space, strip, key_count));
}

INLINE void finish_strip(
	const ocl_attention_params *params, const attention_task *task, const workspace *space, index strip)
{
	const index row = task->row_start + strip * WIDTH;
	const real_vector factors = invert_sums(space->weight_sums[strip]);

	NOT_UNROLLED for (index column = 0; column < space->value_pitch; column += WIDTH)
	{
		global real_vector *sums = space->sums + strip * space->value_pitch + column;

		transpose_vectors(sums);
		NOT_UNROLLED for (int i = 0; i < min(task->row_end - row, (index) WIDTH); i++)
		{
			store_values(params, task, row + i, column, sums[i] * ((const REAL *) &factors)[i],
				((global const REAL *) (space->maxima + strip))[i],
				((global const REAL *) (space->weight_sums + strip))[i]);
		}
	}
}

INLINE void attend_rows(const ocl_attention_params *params, const attention_task *task, const workspace *space)
{
	const index strip_count = count_vectors(task->row_end - task->row_start);

	NOT_UNROLLED for (index strip = 0; strip < strip_count; strip++)
	{
		start_strip(params, task, space, strip);
	}
	for (index key = task->key_start; key < task->key_end; key += params->keys_per_block) {
		const index key_count = min(task->key_end - key, (index) params->keys_per_block);

		pack_rows(space->keys, task->key, &params->key, key, key_count, params->head_size);
		pack_rows(space->values, task->value, &params->value, key, key_count, params->value_size);
		NOT_UNROLLED for (index i = 0; HAS_MASK && params->mask.row_stride == 0 && i < key_count; i += WIDTH)
		{
			const index stride = params->mask.column_stride;

			space->biases[i / WIDTH] = load_biases(task->mask + (key + i) * stride, stride, key_count - i);
		}
		NOT_UNROLLED for (index strip = 0; strip < strip_count; strip++)
		{
			attend_strip(params, task, space, strip, key, key_count);
		}
	}
	NOT_UNROLLED for (index strip = 0; strip < strip_count; strip++)
	{
		finish_strip(params, task, space, strip);
	}
}

KERNEL void run(const ocl_attention_params params_argument, global const ELEMENT *query, global const ELEMENT *key,
	global const ELEMENT *value, global const MASK_ELEMENT *mask, global ELEMENT *result, global REAL *partials,
	global real_vector *scratch)
{
	const ocl_attention_params params = params_argument;
	const workspace space = divide_scratch(&params, scratch + get_group_id(0) * params.scratch_size / WIDTH);

	for (EACH_TASK(task_index, params)) {
		const attention_task task = locate_task(&params, task_index, query, key, value, mask, result, partials);

		attend_rows(&params, &task, &space);
	}
}
