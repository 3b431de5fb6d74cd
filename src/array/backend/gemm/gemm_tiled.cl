/* Local-memory GEMM for GPUs. A work-group computes a TILE_M x TILE_N tile of the result, in iterations of TILE_K. It
 * is a grid of SLICE_COUNT x ITEMS_M x ITEMS_N work-items. Each slice takes every SLICE_COUNT-th k, and each work-item
 * accumulates BLOCKS_M x BLOCKS_N blocks of 4 x 4 elements. */

typedef VECTOR(ELEMENT) element4;

#define ITEMS_M (TILE_M / 4 / BLOCKS_M)
#define ITEMS_N (TILE_N / 4 / BLOCKS_N)
#define SLICE_SIZE (ITEMS_M * ITEMS_N)
#define SLICE_COUNT (GROUP_SIZE / SLICE_SIZE)
#define SLICE_ID (SLICE_COUNT > 1 ? LOCAL_ID / SLICE_SIZE : 0)
#define SUM_COUNT (4 * BLOCKS_M * BLOCKS_N)

/* In vectors. The tile of `b` follows that of `a`. */
#define A_TILE_SIZE LOCAL_INDEX(TILE_M, TILE_K)
#define TILES_SIZE (A_TILE_SIZE + LOCAL_INDEX(TILE_N, TILE_K))

INLINE void accumulate_products(element4 *sums, local const element4 *tiles)
{
#pragma OPENCL FP_CONTRACT ON
	local const element4 *a = tiles + LOCAL_INDEX(TILE_M, SLICE_ID) + LOCAL_ID / ITEMS_N % ITEMS_M;
	local const element4 *b = tiles + A_TILE_SIZE + LOCAL_INDEX(TILE_N, SLICE_ID) + LOCAL_ID % ITEMS_N;

	UNROLLED for (int k = 0; k < TILE_K; k += SLICE_COUNT)
	{
		UNROLLED for (int i = 0; i < BLOCKS_M * BLOCKS_N; i++)
		{
			const element4 x = a[LOCAL_INDEX(TILE_M, k) + i / BLOCKS_N * ITEMS_M];
			const element4 y = b[LOCAL_INDEX(TILE_N, k) + i % BLOCKS_N * ITEMS_N];

			sums[4 * i] += x.s0 * y;
			sums[4 * i + 1] += x.s1 * y;
			sums[4 * i + 2] += x.s2 * y;
			sums[4 * i + 3] += x.s3 * y;
		}
	}
}

/* Moves the first block of `sums` to `scratch`, and shifts the others down, since registers have no dynamic index. */
INLINE void shift_block(element4 *sums, local element4 *scratch)
{
	UNROLLED for (int i = 0; i < SUM_COUNT; i++)
	{
		if (i < 4) {
			scratch[i * GROUP_SIZE + LOCAL_ID] = sums[i];
		} else {
			sums[i - 4] = sums[i];
		}
	}
}

#define SCRATCH_SIZE (BUFFER_COUNT * TILES_SIZE > 4 * GROUP_SIZE ? BUFFER_COUNT * TILES_SIZE : 4 * GROUP_SIZE)

KERNEL void run(const ocl_gemm_kernel_params kernel_params, global const a_storage *restrict a,
	global const b_storage *restrict b OUTPUT_PARAMETERS INPUT_PARAMETERS)
{
	local element4 scratch[SCRATCH_SIZE];
	const ocl_gemm_params params = kernel_params.product;
	const gemm_block tile = locate_block(&params, get_group_id(0));
	a_tile_loader a_loader = a_create_loader(a + tile.a_offset, &params.a, tile.row_count, tile.k_count);
	b_tile_loader b_loader = b_create_loader(b + tile.b_offset, &params.b, tile.column_count, tile.k_count);
	element4 sums[SUM_COUNT];

	UNROLLED for (int i = 0; i < SUM_COUNT; i++)
	{
		sums[i] = 0;
	}

	/* Software pipelining: the next tiles' global loads are in flight while the current tiles are multiplied */
	a_load_tile(&a_loader);
	b_load_tile(&b_loader);
	NOT_UNROLLED for (index i = 0; i * TILE_K < tile.k_count; i++)
	{
		local element4 *tiles = scratch + (uint) i % BUFFER_COUNT * TILES_SIZE;

		a_store_tile(&a_loader, tiles);
		b_store_tile(&b_loader, tiles + A_TILE_SIZE);
		group_barrier();
		a_load_tile(&a_loader);
		b_load_tile(&b_loader);
		accumulate_products(sums, tiles);
		if (BUFFER_COUNT == 1) {
			group_barrier();
		}
	}
	if (BUFFER_COUNT > 1) {
		group_barrier();
	}

	/* The sums pass through local memory, which adds the slices and inlines the epilogue only once */
	NOT_UNROLLED for (uint block = 0; block < BLOCKS_M * BLOCKS_N; block++)
	{
		shift_block(sums, scratch);
		if (SLICE_COUNT > 1) {
			group_barrier();
		}
		NOT_UNROLLED for (uint first = 0; first < 4 * SLICE_SIZE; first += GROUP_SIZE)
		{
			const uint item = LOCAL_ID % SLICE_SIZE, block_row = first / SLICE_SIZE + SLICE_ID;
			const index row = (block / BLOCKS_N * ITEMS_M + item / ITEMS_N) * 4 + block_row;
			const index column = (block % BLOCKS_N * ITEMS_N + item % ITEMS_N) * 4;

			if (block_row < 4 && row < tile.row_count && column < tile.column_count) {
				element4 sum = scratch[block_row * GROUP_SIZE + item];

				UNROLLED for (uint slice = 1; slice < SLICE_COUNT; slice++)
				{
					sum += scratch[block_row * GROUP_SIZE + slice * SLICE_SIZE + item];
				}
				store_sums(
					kernel_params.epilogue, &tile, row, column, CONVERT(PRODUCT)(sum) OUTPUT_ARGUMENTS INPUT_ARGUMENTS);
			}
		}
		if (SLICE_COUNT > 1 && BLOCKS_M * BLOCKS_N > 1) {
			group_barrier();
		}
	}
}
