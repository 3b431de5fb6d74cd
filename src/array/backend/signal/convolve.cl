/* Direct convolution. A task computes one tile of a plane of the result. For each chunk of taps, it converts the part
 * of the signal that they read into local memory, and adds their products to its sums.
 *
 * The sums have the same pitch as the signal's tile, so a tap is one offset for all of them, and short rows fill the
 * vectors too. The sums between the rows are never stored. */

/* A work-item accumulates ACCUMULATOR_COUNT of these. On a GPU they are scalars, which avoids bank conflicts. */
#if MAX_GROUP_SIZE > 1
typedef SUM accumulator;
#define LOAD_ACCUMULATOR(pointer) (*(pointer))
#else
typedef sum_vector accumulator;
#define LOAD_ACCUMULATOR(pointer) \
	(((local const struct __attribute__((packed)) { accumulator lanes; } *) (pointer))->lanes)
#endif
#define ACCUMULATOR_STRIDE (GROUP_SIZE * (int) (sizeof(accumulator) / sizeof(SUM)))
#define BLOCK_SIZE (ACCUMULATOR_COUNT * ACCUMULATOR_STRIDE)

/* Padding is -0 and the signal's zeros are +0, so that a tap that is not finite can skip the padding. */
#define PADDING (-(SUM) 0)

#if IS_INTEGER
#define IS_PADDING(elements) false
#define ROUND_ESTIMATE(vector) CONVERT(SUM)(CONVERT(long)(rint(vector)))
#else
#define IS_PADDING(elements) (signbit(elements) & ((elements) == (SUM) 0))
#define ROUND_ESTIMATE(vector) (vector)
#endif

/* The clauses of two nested loops over the vectors of a tile */
#define ITEMS_PER_ROW (GROUP_SIZE > 1 ? 1 << params.items_per_row_log2 : 1)
#define EACH_ROW(row, count) \
	int row = LOCAL_ID >> params.items_per_row_log2; \
	row < (count); \
	row += GROUP_SIZE > 1 ? GROUP_SIZE >> params.items_per_row_log2 : 1
#define EACH_COLUMN(column, count) \
	int column = (LOCAL_ID & (ITEMS_PER_ROW - 1)) * WIDTH; \
	column < (count); \
	column += ITEMS_PER_ROW * WIDTH

/* A range of indices on each axis */
typedef struct {
	index z, y, x;
	int height, width;
} region;

/* Fills the first `length` elements of `tile` with the rows of `source`. Those outside the signal are padding. */
INLINE void load_tile(const ocl_convolve_params params, local sum_vector *tile, int length,
	global const input_storage *in, index batch, const region source)
{
	const int pitch = params.tile.pitch;
	const index plane_offset =
		(index) params.signal_offset + batch * (index) params.batch_stride + source.z * (index) params.z.signal_stride;

	for (EACH_ROW(row, (length + pitch - 1) / pitch)) {
		const index y = source.y + row;
		const bool is_inside = row < source.height && y >= 0 && y < (index) params.y.signal_size;
		const index row_size = is_inside ? params.x.signal_size : 0;
		const index row_offset = plane_offset + (is_inside ? y : 0) * (index) params.y.signal_stride;

		for (EACH_COLUMN(column, min(pitch, length - row * pitch))) {
			const index x = source.x + column;
			sum_vector elements = PADDING;

			if (x > -WIDTH && x < row_size && is_inside) {
				PREFETCH(in + row_offset + x, params.y.signal_stride * 2 * sizeof(input_storage));
				elements = load_input(in, row_offset + x, params.buffer_length) + (SUM) 0;
				if (x < 0 || x + WIDTH > row_size) {
					const indices lanes = x + LANE_INDICES;
					elements = CONVERT(MASK)((lanes >= 0) & (lanes < row_size)) ? elements : (sum_vector) PADDING;
				}
			}
			tile[(uint) (row * pitch + column) / WIDTH] = elements;
		}
	}
}

INLINE void accumulate_tap(accumulator *accumulators, local const SUM *elements, SUM weight, bool skips_padding)
{
	UNROLLED for (int i = 0; i < ACCUMULATOR_COUNT; i++)
	{
		const accumulator element = LOAD_ACCUMULATOR(elements + i * ACCUMULATOR_STRIDE);
		accumulators[i] += element
			* (skips_padding ? (IS_PADDING(element) ? (accumulator) 0 : (accumulator) weight) : (accumulator) weight);
	}
}

/* `weights` points to the first tap of `chunk`. */
INLINE bool are_weights_finite(const ocl_convolve_params params, global const SUM *weights, const region chunk)
{
	bool are_finite = true;

	for (int y = 0; !IS_INTEGER && y < chunk.height; y++) {
		NOT_UNROLLED for (int x = 0; x < chunk.width; x++)
		{
			are_finite &= weights[y * params.y.tap_stride + x * params.x.tap_stride] * 0 == 0;
		}
	}
	return are_finite;
}

/* Adds the products of the taps of `chunk` to the first `sum_count` sums, or with `is_first` assigns them. */
INLINE void accumulate_chunk(const ocl_convolve_params params, local accumulator *sums, int sum_count,
	local const SUM *tile, global const SUM *weights, const region chunk, bool is_first, bool skips_padding)
{
	for (int block = 0; block < sum_count / BLOCK_SIZE; block++) {
		accumulator accumulators[ACCUMULATOR_COUNT];

		UNROLLED for (int i = 0; i < ACCUMULATOR_COUNT; i++)
		{
			accumulators[i] = 0;
		}
		NOT_UNROLLED for (int y = 0; y < chunk.height; y++)
		{
			local const SUM *elements = tile + block * BLOCK_SIZE + y * (int) params.tile.pitch + LOCAL_ID;
			global const SUM *weight = weights + y * params.y.tap_stride;

			NOT_UNROLLED for (int x = 0; x < chunk.width; x++)
			{
				accumulate_tap(accumulators, elements, *weight, skips_padding);
				elements += params.channel_count;
				weight += params.x.tap_stride;
			}
		}
		UNROLLED for (int i = 0; i < ACCUMULATOR_COUNT; i++)
		{
			local accumulator *sum = sums + (block * ACCUMULATOR_COUNT + i) * GROUP_SIZE + LOCAL_ID;
			*sum = is_first ? accumulators[i] : *sum + accumulators[i];
		}
	}
}

/* The taps of an axis that read the signal for some of `count` results, of which the first has tap 0 at `position` */
#define FIRST_TAP(position, count, spacing) (max(-(position) - (count) + (spacing), (index) 0) / (spacing))
#define END_TAP(axis, position, spacing) \
	min((index) (axis).tap_count, ((index) (axis).signal_size - (position) + (spacing) -1) / (spacing))

INLINE void compute_sums(const ocl_convolve_params params, local sum_vector *sums, local sum_vector *tile,
	global const input_storage *in, global const SUM *weights, index batch, const region results)
{
	const int pitch = params.tile.pitch, channel_count = params.channel_count;
	const int sum_count = ((results.height - 1) * pitch + results.width + BLOCK_SIZE - 1) / BLOCK_SIZE * BLOCK_SIZE;
	const index z = results.z + params.z.origin, y = results.y + params.y.origin, x = results.x + params.x.origin;
	const index end_y = END_TAP(params.y, y, 1), end_x = END_TAP(params.x, x, channel_count);
	bool is_first = true;
	region chunk;

	for (chunk.z = FIRST_TAP(z, 1, 1); chunk.z < END_TAP(params.z, z, 1); chunk.z++) {
		for (chunk.y = FIRST_TAP(y, results.height, 1); chunk.y < end_y; chunk.y += chunk.height) {
			chunk.height = min((index) params.tile.chunk_height, end_y - chunk.y);
			for (chunk.x = FIRST_TAP(x, results.width, channel_count); chunk.x < end_x; chunk.x += chunk.width) {
				global const SUM *taps = weights + params.tap_offset + chunk.z * params.z.tap_stride
					+ chunk.y * params.y.tap_stride + chunk.x * params.x.tap_stride;

				chunk.width = min((index) params.tile.chunk_width, end_x - chunk.x);
				load_tile(params, tile, sum_count + (chunk.height - 1) * pitch + (chunk.width - 1) * channel_count, in,
					batch,
					(region){z + chunk.z, y + chunk.y, x + chunk.x * channel_count, results.height + chunk.height - 1});
				group_barrier();
				/* Separate loops, since a branch in the inner one makes the compiler spill its accumulators */
				if (are_weights_finite(params, taps, chunk)) {
					accumulate_chunk(params, (local accumulator *) sums, sum_count, (local const SUM *) tile, taps,
						chunk, is_first, false);
				} else {
					accumulate_chunk(params, (local accumulator *) sums, sum_count, (local const SUM *) tile, taps,
						chunk, is_first, true);
				}
				group_barrier();
				is_first = false;
			}
		}
	}
}

#if HAS_ESTIMATE
/* Copies the estimate of `results` to `sums`, and returns whether all of it is finite. */
INLINE bool load_estimate(const ocl_convolve_params params, local sum_vector *sums, local int *non_finite_count,
	global const ESTIMATE *estimate, index first_row, const region results)
{
	bool are_own_finite = true;

	if (LOCAL_ID == 0) {
		*non_finite_count = 0;
	}
	group_barrier();
	for (EACH_ROW(row, results.height)) {
		global const ESTIMATE *source = estimate + (first_row + row) * (index) params.x.result_size + results.x;

		for (EACH_COLUMN(column, results.width)) {
			const VECTOR(ESTIMATE) elements = column + WIDTH <= results.width
				? LOAD(ESTIMATE, source + column)
				: GATHER(ESTIMATE, source, min(column + LANE_INDICES, (indices) (results.width - 1)));

			are_own_finite &= !ANY_LANE(~(fabs(elements) < (ESTIMATE) INFINITY));
			sums[(uint) (row * (int) params.tile.pitch + column) / WIDTH] = ROUND_ESTIMATE(elements);
		}
	}
	if (!are_own_finite) {
		group_increment(non_finite_count);
	}
	group_barrier();
	return *non_finite_count == 0;
}
#else
#define load_estimate(params, sums, non_finite_count, estimate, first_row, results) false
#endif

KERNEL void run(const ocl_convolve_params arguments, global const input_storage *restrict in,
	global const SUM *restrict weights, global const ESTIMATE *restrict estimate OUTPUT_PARAMETERS INPUT_PARAMETERS)
{
	/* Unlike the argument, a copy cannot alias the outputs, so its fields stay in registers */
	const ocl_convolve_params params = arguments;
	local sum_vector sums[SUM_CAPACITY / WIDTH], tile[(SUM_CAPACITY + HALO_CAPACITY) / WIDTH];
	local int non_finite_count;
	const index tile_width = params.tile.width, tile_height = params.tile.height;
	const index tiles_per_row = ((index) params.x.result_size + tile_width - 1) / tile_width;
	const index tiles_per_column = ((index) params.y.result_size + tile_height - 1) / tile_height;

	for (EACH_TASK(task, params)) {
		const index plane = task / tiles_per_row / tiles_per_column;
		region results = {plane % (index) params.z.result_size, task / tiles_per_row % tiles_per_column * tile_height,
			task % tiles_per_row * tile_width};
		const index first_row = plane * (index) params.y.result_size + results.y;

		results.height = min(tile_height, (index) params.y.result_size - results.y);
		results.width = min(tile_width, (index) params.x.result_size - results.x);
		if (!load_estimate(params, sums, &non_finite_count, estimate, first_row, results)) {
			compute_sums(params, sums, tile, in, weights, plane / (index) params.z.result_size, results);
		}
		for (EACH_ROW(row, results.height)) {
			for (EACH_COLUMN(column, results.width)) {
				store_filtered(params.epilogue, first_row + row, results.x + column,
					AS(RESULT)(sums[(uint) (row * (int) params.tile.pitch + column) / WIDTH])
						OUTPUT_ARGUMENTS INPUT_ARGUMENTS);
			}
		}
		group_barrier();
	}
}
