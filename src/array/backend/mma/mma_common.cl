/* Warp-level products on matrix units.
 *
 * A fragment is a warp's copy of 16 rows and K_PER_FRAGMENT k of an operand. It has four quadrants of 8 rows and half
 * of the k, and lane i has word i % 4 of row i / 4 of each. A word is a double, or 32 bits of smaller elements. Sums
 * come in blocks of 16 x 8, where lane i has the columns 2 * (i % 4) and 2 * (i % 4) + 1 of the rows i / 4 and
 * i / 4 + 8.
 *
 * With IS_SPLIT, a float is exactly the sum of three bfloat16 planes, each 2^-8 of the one before. */

#define LANE (LOCAL_ID % 32)
#define WARP (LOCAL_ID / 32)
#define MAX_PLANE_COUNT 3

#if MMA_ELEMENT_SIZE == 8
typedef double4 fragment_words;
#define ELEMENTS_PER_WORD 1
#else
typedef uint4 fragment_words;
#define ELEMENTS_PER_WORD (4 / MMA_ELEMENT_SIZE)
#endif
#define K_PER_FRAGMENT (8 * ELEMENTS_PER_WORD)

typedef struct {
	fragment_words planes[MAX_PLANE_COUNT];
	int plane_count;
} fragment;

/* Scaling makes subnormal floats normal, so that their planes are exact. A sum that overflows because of it is not
 * finite, which tells the caller to compute it without the matrix units. */
#define OPERAND_SCALE (IS_SPLIT ? 0x1p23f : 1)
#define INVERSE_SUM_SCALE (IS_SPLIT ? 0x1p-46f : 1)

/* Returns the next plane of two floats, and subtracts it from them. */
INLINE uint take_plane(float2 *pair)
{
	const uint word = pack_pair(*pair);
	*pair -= as_float2((uint2) (word << 16, word & 0xffff0000));
	return word;
}

/* Enumerates the products of planes that exceed a float's rounding error, the smallest first. */
#define PLANE_PRODUCT_COUNT 6
#define LEFT_PLANE(product) (0x010120 >> 4 * (product) &3)
#define RIGHT_PLANE(product) (0x001102 >> 4 * (product) &3)

/* Adds the product of two fragments to two blocks of `sums`. A matrix unit truncates its sums, which would bias a long
 * one, so a split product starts from zero and is added with correct rounding. */
INLINE void multiply_fragments(MMA_SUM *sums, const fragment *left, const fragment *right)
{
	MMA_SUM products[8] = {0};

	UNROLLED for (int i = 0; i < 2 * PLANE_PRODUCT_COUNT; i++)
	{
		const int block = i % 2, left_plane = LEFT_PLANE(i / 2), right_plane = RIGHT_PLANE(i / 2);

		if (left_plane < left->plane_count && right_plane < right->plane_count) {
			multiply_accumulate((IS_SPLIT ? products : sums) + 4 * block, left->planes[left_plane],
				block == 0 ? right->planes[right_plane].lo : right->planes[right_plane].hi);
		}
	}
	UNROLLED for (int i = 0; i < 8 * IS_SPLIT; i++)
	{
		sums[i] += products[i];
	}
}

/* The rest of this file is for mma_tile.cl. A line is a run of the tile's inner axis, which is contiguous. */
#define INNER_SIZE (IS_K_MAJOR ? DEPTH : ROWS)
#define OUTER_SIZE (IS_K_MAJOR ? ROWS : DEPTH)
#define LINE_BYTES (INNER_SIZE * MMA_ELEMENT_SIZE < 128 ? INNER_SIZE * MMA_ELEMENT_SIZE : 128)
#define PLANE_BYTES (ROWS * DEPTH * MMA_ELEMENT_SIZE)

/* A work-item copies chunks of a line: 16 bytes, or 4 elements if it splits them */
#define CHUNK_SIZE (IS_SPLIT ? 4 : 16 / MMA_ELEMENT_SIZE)
#define CHUNKS_PER_LINE (INNER_SIZE / CHUNK_SIZE)
#define LINES_PER_STEP (GROUP_SIZE / CHUNKS_PER_LINE)
#define CHUNKS_PER_ITEM (OUTER_SIZE / LINES_PER_STEP)

#if MMA_ELEMENT_SIZE == 1
#define JOIN_WORD(x, i) as_uint((uchar4) (x[4 * i], x[4 * i + 1], x[4 * i + 2], x[4 * i + 3]))
#else
#define JOIN_WORD(x, i) upsample(x[2 * i + 1], x[2 * i])
#endif
#define JOIN_CHUNK(x) (uint4)(JOIN_WORD(x, 0), JOIN_WORD(x, 1), JOIN_WORD(x, 2), JOIN_WORD(x, 3))

/* Permutes the units of each line, so that the same unit of consecutive lines falls in different banks */
#define SWIZZLE_BYTES (MMA_ELEMENT_SIZE == 8 ? 32 : 16)
#define SWIZZLE(offset) ((offset) ^ ((offset) / 128 * SWIZZLE_BYTES & (LINE_BYTES - SWIZZLE_BYTES)))
