/* Copies tiles of `a` or of the transpose of `b` to local memory for gemm_tiled.cl, through registers. A tile has
 * ROWS x TILE_K elements, and is stored with k as its outer axis. A source includes this file for each operand. */

/* The range of k that the work-group copies with one vector per work-item, and the vectors for one tile */
#define K_PER_LOAD(rows) (4 * GROUP_SIZE / (rows))
#define LOAD_COUNT(rows) (TILE_K / K_PER_LOAD(rows))

/* How many adjacent work-items load from one row, if the vectors run along k */
#define ITEMS_PER_ROW(rows) (K_PER_LOAD(rows) >= 16 ? 4 : K_PER_LOAD(rows) >= 8 ? 2 : 1)

/* The index of a local tile's first vector for `k`. Padding after every 4 k avoids bank conflicts in transposition. */
#define LOCAL_INDEX(rows, k) ((k) * ((rows) / 4) + (k) / 4 * (8 / ITEMS_PER_ROW(rows) % 8))

/* One work-item's part in copying the tiles of an operand to local memory. */
typedef struct {
	global const STORAGE *source;
	PASTE(u, INDEX) offset, k_stride, lane_stride; /* wrapping, or the compiler would keep a pointer for each load */
	index row_count, k_count; /* that remain from `offset` on */
	uint destination; /* in elements */
	bool is_along_k, is_aligned;
	VECTOR(STORAGE) vectors[LOAD_COUNT(ROWS)]; /* not yet widened, which would wait for the loads */
} NAME(tile_loader);

/* The vectors run along the operand's contiguous axis, so that loads are coalesced in either layout. */
INLINE NAME(tile_loader)
	NAME(create_loader)(global const STORAGE *start, const ocl_gemm_operand *operand, index row_count, index k_count)
{
	const bool is_along_k = K_PER_LOAD(ROWS) >= 4 && operand->k_stride == 1;
	const uint row = is_along_k ? LOCAL_ID / ITEMS_PER_ROW(ROWS) % ROWS : LOCAL_ID % (ROWS / 4) * 4;
	const uint k = is_along_k
		? (LOCAL_ID % ITEMS_PER_ROW(ROWS) + LOCAL_ID / (ITEMS_PER_ROW(ROWS) * ROWS) * ITEMS_PER_ROW(ROWS)) * 4
		: LOCAL_ID / (ROWS / 4);

	return (NAME(tile_loader)){
		.source = start,
		.offset = row * operand->row_stride + k * operand->k_stride,
		.k_stride = operand->k_stride,
		.lane_stride = is_along_k ? 1 : operand->row_stride,
		.row_count = row_count - (index) row,
		.k_count = k_count - (index) k,
		.destination = 4 * LOCAL_INDEX(ROWS, k) + row,
		.is_along_k = is_along_k,
		.is_aligned =
			K_PER_LOAD(ROWS) >= 4 && operand->alignment >= 4 && (operand->k_stride == 1 ? k_count : row_count) % 4 == 0,
	};
}

/* Loads the work-item's vectors of the next tile. Elements outside the operand are 0. */
INLINE void NAME(load_tile)(NAME(tile_loader) * loader)
{
	const PASTE(u, INDEX) step = K_PER_LOAD(ROWS) * loader->k_stride;

	if (loader->is_aligned) {
		UNROLLED for (int i = 0; i < LOAD_COUNT(ROWS); i++)
		{
			const bool is_inside = loader->row_count > 0 && loader->k_count > i * K_PER_LOAD(ROWS);

			loader->vectors[i] = is_inside
				? *(global const VECTOR(STORAGE) *) (loader->source + (index) (loader->offset + i * step))
				: (STORAGE) 0;
		}
	} else {
		UNROLLED for (int i = 0; i < LOAD_COUNT(ROWS); i++)
		{
			const index k_count = loader->k_count - i * K_PER_LOAD(ROWS);
			const index lane_count =
				min(loader->row_count, k_count) <= 0 ? 0 : (loader->is_along_k ? k_count : loader->row_count);

#define LOAD_LANE(offset, stride, lane, component) \
	(lane < lane_count ? loader->source[(index) ((offset) + lane * (stride))] : 0)
			loader->vectors[i] =
				(VECTOR(STORAGE))(EACH_LANE(LOAD_LANE, loader->offset + i * step, loader->lane_stride));
		}
	}
	loader->offset += LOAD_COUNT(ROWS) * step;
	loader->k_count -= TILE_K;
}

INLINE void NAME(store_tile)(const NAME(tile_loader) * loader, local VECTOR(ELEMENT) * tile)
{
	local ELEMENT *destination = (local ELEMENT *) tile + loader->destination;

	if (loader->is_along_k) {
		UNROLLED for (int i = 0; i < LOAD_COUNT(ROWS); i++)
		{
			const VECTOR(ELEMENT) vector = NAME(widen)(loader->vectors[i]);
			local ELEMENT *column = destination + 4 * LOCAL_INDEX(ROWS, i * K_PER_LOAD(ROWS));

			column[0] = vector.s0;
			column[ROWS] = vector.s1;
			column[2 * ROWS] = vector.s2;
			column[3 * ROWS] = vector.s3;
		}
	} else {
		UNROLLED for (int i = 0; i < LOAD_COUNT(ROWS); i++)
		{
			((local VECTOR(ELEMENT) *) destination)[LOCAL_INDEX(ROWS, i * K_PER_LOAD(ROWS))] =
				NAME(widen)(loader->vectors[i]);
		}
	}
}
