/* GEMM on matrix units. A work-group computes a TILE_M x TILE_N tile of the result, in iterations of TILE_K, while the
 * next BUFFER_COUNT - 1 tiles of the operands arrive. */

#define STAGE_BYTES (a_tile_bytes + b_tile_bytes)

#if USES_WARPGROUPS
INLINE void start_products(float *sums, local const char *stage)
{
	bool accumulates = !IS_SPLIT;

	begin_products();
	UNROLLED for (int i = 0; i < PLANE_PRODUCT_COUNT * TILE_K; i += K_PER_FRAGMENT)
	{
		const int a_plane = LEFT_PLANE(i / TILE_K), b_plane = RIGHT_PLANE(i / TILE_K);

		if (a_plane < a_plane_count && b_plane < b_plane_count) {
			PASTE(multiply_async_, TILE_N)
			(sums, a_describe(stage, a_plane, WARP / 4 * 64, i % TILE_K),
				b_describe(stage + a_tile_bytes, b_plane, 0, i % TILE_K), accumulates, a_is_k_major, b_is_k_major);
			accumulates = true;
		}
	}
	commit_products();
}

/* `products` is `sums`, unless they are split; see multiply_fragments(). */
INLINE void finish_products(float *sums, float *products)
{
	wait_for_products();
	UNROLLED for (int i = 0; i < SUM_COUNT; i++)
	{
		acquire_sum(products[i]);
		sums[i] = IS_SPLIT ? sums[i] + products[i] : products[i];
	}
}
#else
INLINE void accumulate_products(ELEMENT *sums, local const char *stage)
{
	UNROLLED for (int k = 0; k < TILE_K; k += K_PER_FRAGMENT)
	{
		fragment a[BLOCKS_M];

		UNROLLED for (int i = 0; i < BLOCKS_M; i++)
		{
			a[i] = a_load_fragment(stage, WARP_ROW + 16 * i, k);
		}
		UNROLLED for (int j = 0; j < BLOCKS_N; j += 2)
		{
			const fragment b = b_load_fragment(stage + a_tile_bytes, WARP_COLUMN + 8 * j, k);

			UNROLLED for (int i = 0; i < BLOCKS_M; i++)
			{
				multiply_fragments(sums + 4 * (i * BLOCKS_N + j), &a[i], &b);
			}
		}
	}
}
#endif

INLINE void copy_tiles(a_loader *a, b_loader *b, local char *stage, bool is_past_end)
{
	if (!is_past_end) {
		a_copy_tile(a, stage);
		b_copy_tile(b, stage + a_tile_bytes);
	}
	commit_copies();
}

/* A float sum restarts from zero at this interval of k, which limits its rounding error. The totals of the earlier
 * intervals alternate between two arrays, since a dynamic index keeps them out of the registers. */
#define SUM_LENGTH 1024

INLINE void add_totals(ELEMENT *sums, const ELEMENT *totals)
{
	UNROLLED for (int i = 0; i < SUM_COUNT; i++)
	{
		sums[i] += totals[i];
	}
}

INLINE void restart_sums(ELEMENT *sums, ELEMENT totals[2][SUM_COUNT], index interval)
{
	if (interval > 1) {
		add_totals(sums, totals[(interval - 1) & 1]);
	}
	UNROLLED for (int i = 0; i < SUM_COUNT; i++)
	{
		totals[interval & 1][i] = sums[i];
		sums[i] = 0;
	}
}

INLINE void multiply_block(const ocl_gemm_params *params, const gemm_block *block, global const a_storage *a,
	global const b_storage *b, local char *scratch, ELEMENT *sums)
{
	a_loader a_tiles = a_create_loader(
		a, params->a.row_stride, params->a.k_stride, block->row_count, block->k_count, params->a.alignment);
	b_loader b_tiles = b_create_loader(
		b, params->b.row_stride, params->b.k_stride, block->column_count, block->k_count, params->b.alignment);
	uint free_offset = (BUFFER_COUNT - 1) * STAGE_BYTES;
	ELEMENT products[SUM_COUNT] = {0};
	ELEMENT totals[2][SUM_COUNT] __attribute__((aligned(16)));

	NOT_UNROLLED for (uint offset = 0; offset < free_offset; offset += STAGE_BYTES)
	{
		copy_tiles(&a_tiles, &b_tiles, scratch + offset, false);
	}
	NOT_UNROLLED for (index k = 0; k < block->k_count; k += TILE_K)
	{
		const uint offset = free_offset < (BUFFER_COUNT - 1) * STAGE_BYTES ? free_offset + STAGE_BYTES : 0;
		const bool is_past_end = k + (BUFFER_COUNT - 1) * TILE_K >= block->k_count;

		if (IS_SPLIT && k > 0 && k % SUM_LENGTH == 0) {
			restart_sums(sums, totals, k / SUM_LENGTH);
		}
		wait_for_copies(BUFFER_COUNT - 2);
#if USES_WARPGROUPS
		release_tiles();
		group_barrier();
		start_products(IS_SPLIT ? products : sums, scratch + offset);
		copy_tiles(&a_tiles, &b_tiles, scratch + free_offset, is_past_end);
		finish_products(sums, IS_SPLIT ? products : sums);
#else
		group_barrier();
		copy_tiles(&a_tiles, &b_tiles, scratch + free_offset, is_past_end);
		accumulate_products(sums, scratch + offset);
#endif
		free_offset = offset;
	}
	if (IS_SPLIT && block->k_count > SUM_LENGTH) {
		add_totals(sums, totals[(block->k_count - 1) / SUM_LENGTH & 1]);
	}

	/* The first copies may be past the end of k, and the results reuse their memory */
	wait_for_copies(0);
	group_barrier();
}

#define RESULT_BYTES (ALL_PATCH_BYTES / ROUND_COUNT)
#define SCRATCH_BYTES (BUFFER_COUNT * STAGE_BYTES > RESULT_BYTES ? BUFFER_COUNT * STAGE_BYTES : RESULT_BYTES)

KERNEL __attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1))) void run(const ocl_gemm_kernel_params kernel_params,
	global const a_storage *restrict a, global const b_storage *restrict b OUTPUT_PARAMETERS INPUT_PARAMETERS)
{
#if USES_WARPGROUPS
	DECLARE_LARGE_LOCAL(scratch, SCRATCH_BYTES);
#else
	local char scratch[SCRATCH_BYTES] __attribute__((aligned(128)));
#endif
	const ocl_gemm_params params = kernel_params.product;
	const gemm_block block = locate_block(&params, get_group_id(0));
	local ELEMENT *patches = (local ELEMENT *) scratch + WARP * PATCHES_PER_ROUND * PATCH_SIZE;
	local ELEMENT *lane_sums = patches + LANE / 4 * PATCH_PITCH + LANE % 4 * 2;
	ELEMENT sums[SUM_COUNT] = {0};

	multiply_block(&params, &block, a + block.a_offset, b + block.b_offset, scratch, sums);
	NOT_UNROLLED for (uint first = 0; first < PATCH_COUNT; first += PATCHES_PER_ROUND)
	{
		if (!write_patches(sums, lane_sums)) {
			recompute_sums(&params, &block, a + block.a_offset, b + block.b_offset, first, lane_sums);
		}
		warp_barrier();
		NOT_UNROLLED for (uint i = 0; i < PATCHES_PER_ROUND; i++)
		{
			store_patch(kernel_params.epilogue, &block, PATCH_ROW(first + i), PATCH_COLUMN(first + i),
				patches + i * PATCH_SIZE OUTPUT_ARGUMENTS INPUT_ARGUMENTS);
		}
		warp_barrier();
	}
}
