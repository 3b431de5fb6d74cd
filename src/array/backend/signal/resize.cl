/* Separable resampling in one pass. A task computes a tile of WIDTH rows. For each chunk of the source columns that it
 * reads, it resamples them vertically into local memory, and then horizontally.
 *
 * In between, the tile is transposed, so that a vector holds one element of each row. Both directions thus multiply
 * whole vectors by one weight, whatever the scale and the channel count. */

/* On a GPU, a gap after every 8 vectors spreads the strided accesses over the banks */
#if MAX_GROUP_SIZE > 1
#define SLOT(i) ((i) + (uint) (i) / 8)
#else
#define SLOT(i) (i)
#endif
#define CHUNK_WIDTH (SOURCE_CAPACITY / CHANNEL_COUNT)
#define MAX_SEQUENTIAL_TAPS 2048

/* A vector consists of groups of four lanes, within which shuffles are cheap. Each swizzle applies to every group. */
typedef PASTE(SUM, 4) lane_group;
#if WIDTH == 4
#define LANES_0011 s0011
#define LANES_2233 s2233
#define LANES_0101 s0101
#define LANES_2323 s2323
#define LANES_3333 s3333
#define EACH_GROUP(f, x, y) f(x, y, 0, s0123)
#else
#define LANES_0011 s001144558899ccdd
#define LANES_2233 s22336677aabbeeff
#define LANES_0101 s010145458989cdcd
#define LANES_2323 s23236767ababefef
#define LANES_3333 s33337777bbbbffff
#define EACH_GROUP(f, x, y) f(x, y, 0, s0123), f(x, y, 1, s4567), f(x, y, 2, s89ab), f(x, y, 3, scdef)
#endif
#define HAS_LANE_BITS(bits) (CONVERT(SUM)(LANE_INDICES & (bits)) == (SUM) (bits))
#define IS_ALPHA_LANE HAS_LANE_BITS(3)
/* Takes the lanes whose index has `bit` from `y`. A vector literal would compile to scalar loads. */
#define BLEND(bit, x, y, lanes) (HAS_LANE_BITS(bit) ? (y).lanes : (x).lanes)

/* The lanes `first_row` to `first_row` + 3 of the vector of an element in a transposed tile */
#define TILE_LANES(tile, element) ((local lane_group *) (tile + SLOT(element)))[first_row / 4]
#define LOAD_GROUP(tile, element, group, lanes) TILE_LANES(tile, element + 4 * group)
#define STORE_GROUP(vector, element, group, lanes) TILE_LANES(columns, element + 4 * group) = vector.lanes

/* Transposes the 4 x 4 block that each group of lanes has in four vectors. */
INLINE void transpose_groups(sum_vector *rows)
{
	const sum_vector low01 = BLEND(1, rows[0], rows[1], LANES_0011), high01 = BLEND(1, rows[0], rows[1], LANES_2233);
	const sum_vector low23 = BLEND(1, rows[2], rows[3], LANES_0011), high23 = BLEND(1, rows[2], rows[3], LANES_2233);

	rows[0] = BLEND(2, low01, low23, LANES_0101);
	rows[1] = BLEND(2, low01, low23, LANES_2323);
	rows[2] = BLEND(2, high01, high23, LANES_0101);
	rows[3] = BLEND(2, high01, high23, LANES_2323);
}

INLINE sum_vector premultiply(sum_vector pixels)
{
	return HAS_ALPHA ? (IS_ALPHA_LANE ? pixels : pixels * pixels.LANES_3333) : pixels;
}

/* Divides the colors by the alpha, and rounds to an integer RESULT with saturation. */
INLINE VECTOR(RESULT) finish_pixels(sum_vector pixels)
{
	if (HAS_ALPHA) {
		const sum_vector alpha = pixels.LANES_3333;
		pixels = IS_ALPHA_LANE ? pixels : alpha <= (SUM) 0 ? (sum_vector) 0 : pixels / alpha;
	}
#if !IS_INTEGER
	return pixels;
#else
	pixels += MIN_RESULT < 0 ? (pixels < (SUM) 0 ? (sum_vector) -0.5f : (sum_vector) 0.5f) : (sum_vector) 0.5f;
	if (sizeof(RESULT) > sizeof(short)) {
		return CONVERT_SATURATED(pixels);
	}
	/* Faster than PoCL's saturating conversion */
	pixels = pixels > (SUM) MIN_RESULT ? pixels : (sum_vector) MIN_RESULT;
	return CONVERT(RESULT)(pixels < (SUM) MAX_RESULT ? pixels : (sum_vector) MAX_RESULT);
#endif
}

/* Adds a vector of one source row to the `sums` of four result rows, whose `weights` for it are `pitch` apart. */
INLINE void accumulate_row(sum_vector *sums, sum_vector elements, global const SUM *weights, index pitch)
{
	const sum_vector pixels = premultiply(elements);

	UNROLLED for (int i = 0; i < 4; i++)
	{
		/* A NaN must not reach the rows that are too far from it */
		if (IS_INTEGER || weights[i * pitch] != 0) {
			sums[i] += pixels * weights[i * pitch];
		}
	}
}

/* The general case, which may read at the end of the buffer, and keeps the rounding error of many taps small. */
INLINE void sum_rows_in_blocks(const ocl_resize_params params, sum_vector *sums, global const input_storage *in,
	index offset, int tap_count, global const SUM *weights)
{
	for (int start = 0; start < tap_count; start += MAX_SEQUENTIAL_TAPS) {
		sum_vector block_sums[4] = {0};

		NOT_UNROLLED for (int tap = start; tap < min(start + MAX_SEQUENTIAL_TAPS, tap_count); tap++)
		{
			accumulate_row(block_sums, load_input(in, offset + tap * (index) params.row_stride, params.buffer_length),
				weights + tap, params.row_weight_pitch);
		}
		UNROLLED for (int i = 0; i < 4; i++)
		{
			sums[i] += block_sums[i];
		}
	}
}

/* Resamples `length` elements of the `tap_count` source rows from `offset` on, for four rows of the tile. */
INLINE void resample_vertically(const ocl_resize_params params, local sum_vector *columns, int first_row, int length,
	global const input_storage *in, index offset, int tap_count, global const SUM *weights)
{
	const index stride = params.row_stride, last_row_offset = max(offset, offset + (tap_count - 1) * stride);

	for (int first = LOCAL_ID * WIDTH; first < length; first += GROUP_SIZE * WIDTH) {
		sum_vector sums[4] = {0};

		if (tap_count <= MAX_SEQUENTIAL_TAPS && last_row_offset + first + WIDTH <= (index) params.buffer_length) {
			global const input_storage *source = in + offset + first;

			for (int tap = 0; tap < tap_count; tap++, source += stride) {
				PREFETCH(source, 2 * CACHE_LINE_BYTES);
				accumulate_row(sums, input_widen(LOAD(INPUT, source)), weights + tap, params.row_weight_pitch);
			}
		} else {
			sum_rows_in_blocks(params, sums, in, offset + first, tap_count, weights);
		}
		transpose_groups(sums);
		UNROLLED for (int element = 0; element < 4; element++)
		{
			EACH_GROUP(STORE_GROUP, sums[element], first + element);
		}
	}
}

/* Adds to each of `pixel_count` results its taps among `columns`, which are the source pixels from `start` to `end`. */
INLINE void resample_horizontally(local sum_vector *results, int pixel_count, local const sum_vector *columns,
	int start, int end, global const int *ranges, global const SUM *weights, index weight_pitch)
{
	for (int pixel = LOCAL_ID; pixel < pixel_count; pixel += GROUP_SIZE) {
		const int first_tap = ranges[2 * pixel], end_tap = min(ranges[2 * pixel + 1], end);
		sum_vector sums[CHANNEL_COUNT];

		if (max(first_tap, start) >= end_tap) {
			continue;
		}
		UNROLLED for (int channel = 0; channel < CHANNEL_COUNT; channel++)
		{
			sums[channel] = 0;
		}
		NOT_UNROLLED for (int x = max(first_tap, start); x < end_tap; x++)
		{
			const SUM weight = weights[pixel * weight_pitch + (x - first_tap)];

			UNROLLED for (int channel = 0; channel < CHANNEL_COUNT; channel++)
			{
				sums[channel] += columns[SLOT((x - start) * CHANNEL_COUNT + channel)] * weight;
			}
		}
		UNROLLED for (int channel = 0; channel < CHANNEL_COUNT; channel++)
		{
			local sum_vector *result = results + SLOT(pixel * CHANNEL_COUNT + channel);
			*result = first_tap < start ? *result + sums[channel] : sums[channel];
		}
	}
}

INLINE void store_tile(const ocl_fused_params epilogue, local sum_vector *results, index row, int row_count,
	index column, int length OUTPUT_POINTERS() INPUT_POINTERS())
{
	for (int first_row = 0; first_row < row_count; first_row += 4) {
		for (int first = LOCAL_ID * WIDTH; first < length; first += GROUP_SIZE * WIDTH) {
			sum_vector rows[4];

			UNROLLED for (int element = 0; element < 4; element++)
			{
				rows[element] = (sum_vector) (EACH_GROUP(LOAD_GROUP, results, first + element));
			}
			transpose_groups(rows);
			UNROLLED for (int i = 0; i < 4; i++)
			{
				if (first_row + i < row_count) {
					store_filtered(epilogue, row + first_row + i, column + first,
						finish_pixels(rows[i]) OUTPUT_ARGUMENTS INPUT_ARGUMENTS);
				}
			}
		}
	}
}

KERNEL void run(const ocl_resize_params arguments, global const input_storage *restrict in,
	global const SUM *restrict weights, global const int *restrict ranges OUTPUT_PARAMETERS INPUT_PARAMETERS)
{
	/* Unlike the argument, a copy cannot alias the outputs, so its fields stay in registers */
	const ocl_resize_params params = arguments;
	local sum_vector columns[SLOT(SOURCE_CAPACITY)], results[SLOT(RESULT_CAPACITY)];
	const index height = params.result_height, width = params.result_width, tile_width = params.tile_width;
	const index padded_height = (height + 3) / 4 * 4;
	const index tiles_per_row = (width + tile_width - 1) / tile_width, tiles_per_column = (height + WIDTH - 1) / WIDTH;

	for (EACH_TASK(task, params)) {
		const index image = task / tiles_per_row / tiles_per_column;
		const index y = task / tiles_per_row % tiles_per_column * WIDTH, x = task % tiles_per_row * tile_width;
		const int row_count = min(height - y, (index) WIDTH), pixel_count = min(width - x, tile_width);
		global const int *column_ranges = ranges + 2 * (padded_height + x);
		const int source_end = column_ranges[2 * pixel_count - 1];

		for (int start = column_ranges[0]; start < source_end; start += CHUNK_WIDTH) {
			const int end = min(start + CHUNK_WIDTH, source_end), length = (end - start) * CHANNEL_COUNT;
			const index offset = params.offset + image * params.image_stride + (index) start * CHANNEL_COUNT;

			/* The rows past the end of the result have no taps */
			NOT_UNROLLED for (int row = 0; row < WIDTH; row += 4)
			{
				const index i = row < row_count ? y + row : y;

				resample_vertically(params, columns, row, length, in,
					offset + ranges[2 * i] * (index) params.row_stride,
					row < row_count ? ranges[2 * i + 1] - ranges[2 * i] : 0,
					weights + i * (index) params.row_weight_pitch);
			}
			group_barrier();
			resample_horizontally(results, pixel_count, columns, start, end, column_ranges,
				weights + padded_height * params.row_weight_pitch + x * params.column_weight_pitch,
				params.column_weight_pitch);
			group_barrier();
		}
		store_tile(params.epilogue, results, image * height + y, row_count, x * CHANNEL_COUNT,
			pixel_count * CHANNEL_COUNT OUTPUT_ARGUMENTS INPUT_ARGUMENTS);
	}
}
