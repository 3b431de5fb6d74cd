/* Gather and scatter of rows of `row_words` words. A task is a tile of words. The mode defines `row_map`:
 * MODE_GATHER: `index_count` source indices along an axis of `axis_length` rows. Iterates over the output.
 * MODE_SCATTER: the destination of each input row. One work-item copies all rows in order, so the last write wins.
 * MODE_RESOLVED_SCATTER: for each output row, its last writer from scatter_resolve.cl.
 *
 * SHORT_ROW_WORDS is `row_words` for a short row, and otherwise 0. With HAS_OUTER_AXES, the gather is repeated for each
 * index of the axes that precede the indexed axis. UNSIGNED_ENTRY is as wide as both MAP_ENTRY and `index`. */

/* The number of loads that a work-item has in flight */
#define LOAD_BATCH_SIZE 4

/* A single-item group prefetches the start of a long row this many rows ahead; the hardware prefetches the rest */
#define LONG_ROW_PREFETCH_DISTANCE 16
#define LONG_ROW_PREFETCH_BYTES 512

typedef struct {
	index source, destination;
	bool is_active;
} copy_mapping;

INLINE copy_mapping map_row(const ocl_indexing_params params, index row, index outer, global const MAP_ENTRY *row_map,
	optional_index *invalid_index)
{
#if defined(MODE_GATHER)
	index position = normalize_index(params, row_map[row - outer * (index) params.index_count], invalid_index);

	return (copy_mapping){outer * (index) params.axis_length + position, row, true};
#elif defined(MODE_SCATTER)
	return (copy_mapping){row, normalize_index(params, row_map[row], invalid_index), true};
#elif defined(MODE_RESOLVED_SCATTER)
	return (copy_mapping){(index) row_map[row] - 1, row, row_map[row] > 0};
#endif
}

#define GET_OUTER_INDEX(row) (HAS_OUTER_AXES ? fast_divide(row, params.index_count, params.index_count_reciprocal) : 0)
#define MAP_ROW(row) map_row(params, row, GET_OUTER_INDEX(row), row_map, &invalid_index)

INLINE void copy_short_row(global const WORD *in, long source, global WORD *out, long destination)
{
	UNROLLED for (int column = 0; column < SHORT_ROW_WORDS; column++)
	{
		out[destination * SHORT_ROW_WORDS + column] = in[source * SHORT_ROW_WORDS + column];
	}
}

#if GROUP_SIZE == 1 && SHORT_ROW_WORDS > 0 && (defined(MODE_GATHER) || defined(MODE_SCATTER))
/* A single-item group normalizes the indices of CHUNK_ROWS short rows first, so that it can prefetch far ahead */
#define CHUNK_ROWS 4096
#define SHORT_ROW_PREFETCH_DISTANCE 256

#define POSITION_COUNT (CHUNK_ROWS + SHORT_ROW_PREFETCH_DISTANCE + WIDTH)

/* Stores the normalized indices of `count` rows from row `first` on. Returns false if one is out of range. */
INLINE bool load_positions(
	const ocl_indexing_params params, global const MAP_ENTRY *row_map, index first, index count, index *positions)
{
	const VECTOR(UNSIGNED_ENTRY) axis_length = (UNSIGNED_ENTRY) params.axis_length;
	indices error_mask = 0;

	for (index i = 0, outer = GET_OUTER_INDEX(first); i < count; outer++) {
		const index map_offset = first - outer * (index) params.index_count,
					stop = HAS_OUTER_AXES ? min(count, (index) params.index_count - map_offset) : count;

		for (; i < stop; i += WIDTH) {
			const VECTOR(MAP_ENTRY) entries = LOAD(MAP_ENTRY, row_map + (map_offset + i));
			const VECTOR(UNSIGNED_ENTRY) wrapped =
				CONVERT(UNSIGNED_ENTRY)(entries) + (CONVERT(UNSIGNED_ENTRY)(entries < (MAP_ENTRY) 0) & axis_length);
			const indices is_out_of_range = CONVERT(INDEX)(wrapped >= axis_length);

			error_mask |= is_out_of_range & (LANE_INDICES < stop - i);
			VSTORE((CONVERT(INDEX)(wrapped) & ~is_out_of_range) + outer * (index) params.axis_length, 0, positions + i);
		}
		i = stop;
	}
	return !ANY_LANE(error_mask);
}

#ifdef MODE_GATHER
#define INDEXED in
#define COPY_ROW(i) copy_short_row(in, positions[i], out, first + (i))
#else
#define INDEXED out
#define COPY_ROW(i) copy_short_row(in, first + (i), out, positions[i])
#endif

/* Copies `size` rows from row `first` on. `positions` has `position_count` entries, which may be more. */
INLINE void copy_chunk(
	global const WORD *in, global WORD *out, const index *positions, index position_count, long first, index size)
{
	const long prefetch_count = min(size, position_count - SHORT_ROW_PREFETCH_DISTANCE);
	long i = 0;

	/* A CPU's gather instruction can take ten times as long as scalar loads */
	NOT_VECTORIZED for (; i + LOAD_BATCH_SIZE <= prefetch_count; i += LOAD_BATCH_SIZE)
	{
		UNROLLED for (int j = 0; j < LOAD_BATCH_SIZE; j++)
		{
			PREFETCH(INDEXED + positions[i + j + SHORT_ROW_PREFETCH_DISTANCE] * SHORT_ROW_WORDS, 0);
			COPY_ROW(i + j);
		}
	}
	NOT_VECTORIZED for (; i < size; i++)
	{
		COPY_ROW(i);
	}
}
#endif

KERNEL void run(const ocl_indexing_params params, global const WORD *restrict in,
	global const MAP_ENTRY *restrict row_map, global WORD *restrict out, global uint *status_page)
{
	const index row_words = SHORT_ROW_WORDS > 0 ? SHORT_ROW_WORDS : params.row_words;
	optional_index invalid_index = {0};

	row_map += params.map_offset;
	for (EACH_TASK(task, params)) {
		const index start = task * (index) params.tile_size,
					end = min(start + (index) params.tile_size, (index) params.count);
#if defined(CHUNK_ROWS)
		/* If a chunk has the whole list of indices a number of times, the next chunks have the same positions */
		const index period_count = HAS_OUTER_AXES ? CHUNK_ROWS / params.index_count : 0;
		const index chunk_rows = period_count > 0 ? period_count * params.index_count : CHUNK_ROWS;
		index positions[POSITION_COUNT], source_row = 0;

		for (index first = start / row_words; first < end / row_words; first += chunk_rows) {
			const index size = min(chunk_rows, end / row_words - first);
			const index position_count =
				min(size + SHORT_ROW_PREFETCH_DISTANCE, (index) params.count / SHORT_ROW_WORDS - first);

			if (period_count > 0 && first > start / row_words) {
				source_row += period_count * params.axis_length;
			} else if (!load_positions(params, row_map, first, position_count, positions)) {
				/* Finds the index to report */
				NOT_VECTORIZED for (index row = first; row < first + size; row++)
				{
					MAP_ROW(row);
				}
			}
			copy_chunk(in + source_row * row_words, out, positions, position_count, first, size);
		}
#elif GROUP_SIZE == 1
		for (index row = start / row_words; row * row_words < end; row++) {
			const copy_mapping mapping = MAP_ROW(row);
			const index end_column = mapping.is_active ? min(row_words, end - row * row_words) : 0;
#ifdef MODE_GATHER
			const index prefetch_row = MAP_ROW(min(row + LONG_ROW_PREFETCH_DISTANCE, (end - 1) / row_words)).source;

			for (index byte = 0; byte < min(row_words * (index) sizeof(WORD), (index) LONG_ROW_PREFETCH_BYTES);
				 byte += CACHE_LINE_BYTES) {
				PREFETCH(in + prefetch_row * row_words, byte);
			}
#endif
			for (index column = max(start - row * row_words, (index) 0); column < end_column; column++) {
				out[mapping.destination * row_words + column] = in[mapping.source * row_words + column];
			}
		}
#else
		for (index first = start + LOCAL_ID; first < end; first += LOAD_BATCH_SIZE * GROUP_SIZE) {
			copy_mapping mappings[LOAD_BATCH_SIZE];
			WORD words[LOAD_BATCH_SIZE];

			UNROLLED for (int i = 0; i < LOAD_BATCH_SIZE; i++)
			{
				const index word_index = min(first + i * GROUP_SIZE, end - 1);
				const index row = SHORT_ROW_WORDS > 0
					? word_index / row_words
					: fast_divide(word_index, params.row_words, params.row_words_reciprocal);
				const index column = word_index - row * row_words;
				const copy_mapping mapping = MAP_ROW(row);

				mappings[i] = (copy_mapping){mapping.source * row_words + column,
					mapping.destination * row_words + column, mapping.is_active && first + i * GROUP_SIZE < end};
			}
			UNROLLED for (int i = 0; i < LOAD_BATCH_SIZE; i++)
			{
				words[i] = mappings[i].is_active ? in[mappings[i].source] : (WORD) 0;
			}
			UNROLLED for (int i = 0; i < LOAD_BATCH_SIZE; i++)
			{
				if (mappings[i].is_active) {
					out[mappings[i].destination] = words[i];
				}
			}
		}
#endif
	}
	report_bounds_error(params, invalid_index, status_page);
}
