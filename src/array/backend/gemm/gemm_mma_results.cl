/* Stores the sums of gemm_mma.cl. A warp has BLOCKS_M x BLOCKS_N blocks of them. */

#define WARPS_N (TILE_N / 8 / BLOCKS_N)
#define WARP_ROW (WARP / WARPS_N * 16 * BLOCKS_M)
#define WARP_COLUMN (WARP % WARPS_N * 8 * BLOCKS_N)
#define SUM_COUNT (4 * BLOCKS_M * BLOCKS_N)

/* The sums pass through local memory in patches of 16 x PATCH_COLUMNS, which gives each lane vectors along a row. */
#define PATCH_BLOCKS (BLOCKS_N < 4 ? BLOCKS_N : 4)
#define PATCH_COLUMNS (8 * PATCH_BLOCKS)
#define PATCH_PITCH (PATCH_COLUMNS + 8)
#define PATCH_SIZE (16 * PATCH_PITCH)
#define PATCH_COUNT (BLOCKS_M * BLOCKS_N / PATCH_BLOCKS)
#define PATCH_ROW(patch) (WARP_ROW + (patch) *PATCH_BLOCKS / BLOCKS_N * 16)
#define PATCH_COLUMN(patch) (WARP_COLUMN + (patch) *PATCH_BLOCKS % BLOCKS_N * 8)
#define LANES_PER_ROW (PATCH_COLUMNS / WIDTH)

/* Patches that do not fit together take two rounds */
#define ALL_PATCH_BYTES (GROUP_SIZE / 32 * PATCH_COUNT * PATCH_SIZE * sizeof(ELEMENT))
#define ROUND_COUNT (USES_WARPGROUPS || ALL_PATCH_BYTES <= 48 << 10 ? 1 : 2)
#define PATCHES_PER_ROUND (PATCH_COUNT / ROUND_COUNT)
#define SUMS_PER_ROUND (SUM_COUNT / ROUND_COUNT)

/* Of the lane's sum `i`, relative to its first */
#define SUM_PATCH(i) ((i) / (4 * PATCH_BLOCKS))
#define SUM_ROW(i) ((i) / 2 % 2 * 8)
#define SUM_COLUMN(i) ((i) / 4 % PATCH_BLOCKS * 8 + (i) % 2)
#define SUM_OFFSET(i) (SUM_PATCH(i) * PATCH_SIZE + SUM_ROW(i) * PATCH_PITCH + SUM_COLUMN(i))

/* Moves a round's sums to local memory, and returns whether they are all finite. The next round's take their registers,
 * which have no dynamic index. */
INLINE bool write_patches(ELEMENT *sums, local ELEMENT *lane_sums)
{
	ELEMENT zero_or_nan = 0;

	UNROLLED for (int i = 0; i < SUMS_PER_ROUND; i += 2)
	{
		const PASTE(ELEMENT, 2) pair = {sums[i], sums[i + 1]};

		/* The compiler would keep a multiplication by 1 */
		*(local PASTE(ELEMENT, 2) *) (lane_sums + SUM_OFFSET(i)) = IS_SPLIT ? pair * (ELEMENT) INVERSE_SUM_SCALE : pair;
		zero_or_nan += (sums[i] + sums[i + 1]) * 0;
	}
	UNROLLED for (int i = SUMS_PER_ROUND; i < SUM_COUNT; i++)
	{
		sums[i - SUMS_PER_ROUND] = sums[i];
	}
	return zero_or_nan == 0;
}

/* Splitting turns an infinity into NaN, and scaling overflows early, so such sums are computed again without both. */
INLINE void recompute_sums(const ocl_gemm_params *params, const gemm_block *block, global const a_storage *a,
	global const b_storage *b, uint first_patch, local ELEMENT *lane_sums)
{
#if IS_SPLIT
	NOT_UNROLLED for (uint i = 0; i < SUMS_PER_ROUND; i++)
	{
		const index row = PATCH_ROW(first_patch + SUM_PATCH(i)) + LANE / 4 + SUM_ROW(i);
		const index column = PATCH_COLUMN(first_patch + SUM_PATCH(i)) + LANE % 4 * 2 + SUM_COLUMN(i);
		float sum = 0;

		if (isfinite(lane_sums[SUM_OFFSET(i)]) || row >= block->row_count || column >= block->column_count) {
			continue;
		}
		NOT_UNROLLED for (index k = 0; k < block->k_count && !isnan(sum); k++)
		{
			sum = fma(a_widen(a[row * params->a.row_stride + k * params->a.k_stride]).s0,
				b_widen(b[column * params->b.row_stride + k * params->b.k_stride]).s0, sum);
		}
		lane_sums[SUM_OFFSET(i)] = sum;
	}
#endif
}

/* Evaluates all of the lane's vectors before it stores one, so that the epilogue's loads overlap. */
INLINE void store_patch(const ocl_fused_params epilogue, const gemm_block *block, index first_row, index first_column,
	local const ELEMENT *patch OUTPUT_POINTERS() INPUT_POINTERS())
{
	const uint lane_row = LANE / LANES_PER_ROW, lane_column = LANE % LANES_PER_ROW * WIDTH;
	const index row = block->row + first_row + lane_row, last_row = block->row + block->row_count - 1;
	const index column = block->column + first_column + lane_column;
	expression_results results[PATCH_BLOCKS];

	if (row > last_row || column >= block->column + block->column_count) {
		return;
	}
	UNROLLED for (int i = 0; i < PATCH_BLOCKS; i++)
	{
		const int step = i * 16 / PATCH_BLOCKS;
		const VECTOR(ELEMENT) sums =
			*(local const VECTOR(ELEMENT) *) (patch + (lane_row + step) * PATCH_PITCH + lane_column);

		results[i] =
			evaluate_expression(epilogue, min(row + step, last_row), 0, column, CONVERT(PRODUCT)(sums) INPUT_ARGUMENTS);
	}
	UNROLLED for (int i = 0; i < PATCH_BLOCKS; i++)
	{
		if (row + i * 16 / PATCH_BLOCKS <= last_row) {
			store_results(epilogue, row + i * 16 / PATCH_BLOCKS, column, results[i] OUTPUT_ARGUMENTS);
		}
	}
}
