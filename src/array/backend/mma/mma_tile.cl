/* One operand's tiles of ROWS x DEPTH elements in local memory: copies them there, and loads their fragments. A source
 * includes this file for each operand, with the macros of ocl_emit_mma_tile(). */

enum {
	NAME(tile_bytes) = PLANE_COUNT * PLANE_BYTES,
	NAME(plane_count) = PLANE_COUNT,
	NAME(is_k_major) = IS_K_MAJOR,
};

/* Returns the byte offset of an element before swizzling. Longer lines are cut into panels of 128 bytes. */
INLINE uint NAME(locate)(uint outer, uint inner)
{
	const uint byte = inner * MMA_ELEMENT_SIZE;
	return (byte / LINE_BYTES * OUTER_SIZE + outer) * LINE_BYTES + byte % LINE_BYTES;
}

/* Of the work-item's chunk `i`. The swizzle repeats after 8 lines. */
INLINE uint NAME(locate_chunk)(uint i)
{
	const uint line = i * LINES_PER_STEP;
	return SWIZZLE(NAME(locate)(LOCAL_ID / CHUNKS_PER_LINE + line % 8, LOCAL_ID % CHUNKS_PER_LINE * CHUNK_SIZE))
		+ line / 8 * 8 * LINE_BYTES;
}

/* One work-item's part in copying consecutive tiles. */
typedef struct {
	global const STORAGE *source; /* of the first chunk */
	index outer_stride, inner_stride;
	index outer_count, inner_count; /* that remain from `source` on */
	bool is_aligned;
#if IS_SPLIT
	VECTOR(STORAGE) chunks[CHUNKS_PER_ITEM]; /* of the next tile, which are in flight during a multiplication */
#endif
} NAME(loader);

INLINE void NAME(advance)(NAME(loader) * loader)
{
	if (ADVANCES_ALONG_K == IS_K_MAJOR) {
		loader->source += (long) INNER_SIZE * loader->inner_stride;
		loader->inner_count -= INNER_SIZE;
	} else {
		loader->source += (long) OUTER_SIZE * loader->outer_stride;
		loader->outer_count -= OUTER_SIZE;
	}
}

/* Reads a chunk of any layout. Elements outside the operand are 0. */
INLINE void NAME(gather_chunk)(const NAME(loader) * loader, int i, STORAGE *elements)
{
	const index count = loader->outer_count > i * LINES_PER_STEP ? loader->inner_count : 0;
	global const STORAGE *source = loader->source + (long) (i * LINES_PER_STEP) * loader->outer_stride;

	UNROLLED for (int j = 0; j < CHUNK_SIZE; j++, source += loader->inner_stride)
	{
		elements[j] = j < count ? *source : 0;
	}
}

#if IS_SPLIT
INLINE void NAME(prefetch)(NAME(loader) * loader)
{
	if (loader->is_aligned && loader->inner_count >= CHUNK_SIZE) {
		UNROLLED for (int i = 0; i < CHUNKS_PER_ITEM; i++)
		{
			global const STORAGE *source = loader->source + (long) (i * LINES_PER_STEP) * loader->outer_stride;
			loader->chunks[i] =
				loader->outer_count > i * LINES_PER_STEP ? *(global const VECTOR(STORAGE) *) source : (STORAGE) 0;
		}
	} else {
		UNROLLED for (int i = 0; i < CHUNKS_PER_ITEM; i++)
		{
			STORAGE elements[CHUNK_SIZE];
			NAME(gather_chunk)(loader, i, elements);
			loader->chunks[i] = (VECTOR(STORAGE))(elements[0], elements[1], elements[2], elements[3]);
		}
	}
	NAME(advance)(loader);
}

INLINE void NAME(copy_tile)(NAME(loader) * loader, local char *tile)
{
	UNROLLED for (int i = 0; i < CHUNKS_PER_ITEM; i++)
	{
		const float4 values = NAME(widen)(loader->chunks[i]) * OPERAND_SCALE;
		float2 first = values.lo, second = values.hi;

		UNROLLED for (int plane = 0; plane < PLANE_COUNT; plane++)
		{
			*(local uint2 *) (tile + plane * PLANE_BYTES + NAME(locate_chunk)(i)) =
				(uint2) (take_plane(&first), take_plane(&second));
		}
	}
	NAME(prefetch)(loader);
}
#else
/* Starts copying the next tile. wait_for_copies() completes it. */
INLINE void NAME(copy_tile)(NAME(loader) * loader, local char *tile)
{
	if (loader->is_aligned) {
		const uint byte_count = clamp(loader->inner_count, (index) 0, (index) CHUNK_SIZE) * MMA_ELEMENT_SIZE;

		UNROLLED for (int i = 0; i < CHUNKS_PER_ITEM; i++)
		{
			copy_async(tile + NAME(locate_chunk)(i),
				loader->source + (long) (i * LINES_PER_STEP) * loader->outer_stride,
				loader->outer_count > i * LINES_PER_STEP ? byte_count : 0);
		}
	} else {
#if MMA_ELEMENT_SIZE == 8
		UNROLLED for (int i = 0; i < CHUNKS_PER_ITEM * CHUNK_SIZE; i++)
		{
			const int line = i / CHUNK_SIZE * LINES_PER_STEP, element = i % CHUNK_SIZE;

			copy_word_async(tile + NAME(locate_chunk)(i / CHUNK_SIZE) + 8 * element,
				loader->source + (long) line * loader->outer_stride + (long) element * loader->inner_stride,
				loader->outer_count > line && loader->inner_count > element ? 8 : 0);
		}
#else
		UNROLLED_TWICE for (int i = 0; i < CHUNKS_PER_ITEM; i++)
		{
			STORAGE elements[CHUNK_SIZE];
			NAME(gather_chunk)(loader, i, elements);
			*(local uint4 *) (tile + NAME(locate_chunk)(i)) = JOIN_CHUNK(elements);
		}
#endif
	}
	NAME(advance)(loader);
}
#endif

/* `alignment` is a number of elements that divides the offset of each line, or 0 if lines are not contiguous. */
INLINE NAME(loader) NAME(create_loader)(
	global const STORAGE *start, index row_stride, index k_stride, index row_count, index k_count, uint alignment)
{
	const index outer = LOCAL_ID / CHUNKS_PER_LINE, inner = LOCAL_ID % CHUNKS_PER_LINE * CHUNK_SIZE;
	NAME(loader)
	loader = {
		.outer_stride = IS_K_MAJOR ? row_stride : k_stride,
		.inner_stride = IS_K_MAJOR ? k_stride : row_stride,
		.outer_count = (IS_K_MAJOR ? row_count : k_count) - outer,
		.inner_count = (IS_K_MAJOR ? k_count : row_count) - inner,
		.is_aligned = alignment >= CHUNK_SIZE,
	};

	loader.source = start + ((long) outer * loader.outer_stride + (long) inner * loader.inner_stride);
#if IS_SPLIT
	NAME(prefetch)(&loader);
#endif
	return loader;
}

/* The origin of a fragment's quadrant. The right operand has the two quadrants of a block of sums in adjacent words. */
#define QUADRANT_ROW(quadrant) ((IS_LEFT ? (quadrant) % 2 : (quadrant) / 2) * 8)
#define QUADRANT_K(quadrant) ((IS_LEFT ? (quadrant) / 2 : (quadrant) % 2) * (K_PER_FRAGMENT / 2))

/* Returns the address of the element at `row` + `lane_row` and `k` + `lane_k`. The former parts are multiples of 8, so
 * one along the outer axis is a constant displacement. */
INLINE local const char *NAME(get_address)(local const char *tile, uint row, uint k, uint lane_row, uint lane_k)
{
	return IS_K_MAJOR ? tile + SWIZZLE(NAME(locate)(lane_row, k + lane_k)) + row * LINE_BYTES
					  : tile + SWIZZLE(NAME(locate)(lane_k, row + lane_row)) + k * LINE_BYTES;
}

INLINE fragment_words NAME(load_words)(local const char *tile, uint row, uint k)
{
#if MMA_ELEMENT_SIZE < 8 && IS_K_MAJOR
	return load_matrices(NAME(get_address)(tile, row, k, QUADRANT_ROW(LANE / 8) + LANE % 8, QUADRANT_K(LANE / 8)));
#elif MMA_ELEMENT_SIZE == 2
	return load_transposed_matrices(
		NAME(get_address)(tile, row, k, QUADRANT_ROW(LANE / 8), QUADRANT_K(LANE / 8) + LANE % 8));
#else
	STORAGE elements[4 * ELEMENTS_PER_WORD];

	UNROLLED for (uint i = 0; i < 4 * ELEMENTS_PER_WORD; i++)
	{
		const uint quadrant = i / ELEMENTS_PER_WORD;
		elements[i] = *(local const STORAGE *) NAME(get_address)(tile, row + QUADRANT_ROW(quadrant), k, LANE / 4,
			QUADRANT_K(quadrant) + LANE % 4 * ELEMENTS_PER_WORD + i % ELEMENTS_PER_WORD);
	}
#if MMA_ELEMENT_SIZE == 8
	return (double4) (elements[0], elements[1], elements[2], elements[3]);
#else
	return JOIN_CHUNK(elements);
#endif
#endif
}

INLINE fragment NAME(load_fragment)(local const char *tile, uint row, uint k)
{
	fragment result = {.plane_count = PLANE_COUNT};

	UNROLLED for (int plane = 0; plane < PLANE_COUNT; plane++)
	{
		result.planes[plane] = NAME(load_words)(tile + plane * PLANE_BYTES, row, k);
	}
	return result;
}

INLINE tile_descriptor NAME(describe)(local const char *tile, uint plane, uint row, uint k)
{
	return describe_tile(tile + plane * PLANE_BYTES + (IS_K_MAJOR ? NAME(locate)(row, k) : NAME(locate)(k, row)),
		LINE_BYTES, OUTER_SIZE * LINE_BYTES);
}

#undef ROWS
#undef DEPTH
#undef PLANE_COUNT
#undef IS_LEFT
#undef IS_K_MAJOR
#undef ADVANCES_ALONG_K
