/* Cache-blocked GEMM for CPUs. A task packs one panel of `b` at a time into local memory, and multiplies its rows of
 * `a` by it in register tiles of TILE_M rows and BLOCKS_N strips. The order of summation depends only on k, so neither
 * the blocking nor the operands' layouts affect the result. */

#define ACCUMULATOR_COUNT (TILE_M * BLOCKS_N)

/* Floats hold a sum of OCL_GEMM_CPU_SUM_LENGTH products of 8-bit integers exactly. Longer sums are the bits of ints. */
#if IS_INTEGER
#define ENCODE_SUMS(accumulators) AS(float)(CONVERT(int)(accumulators))
#define ADD_SUMS(first, second) AS(float)(AS(int)(first) + AS(int)(second))
#define DECODE_SUMS(sums) CONVERT(PRODUCT)(AS(int)(sums))
#else
#define ENCODE_SUMS(accumulators) (accumulators)
#define ADD_SUMS(first, second) ((first) + (second))
#define DECODE_SUMS(sums) (sums)
#endif

/* Rows and strips beyond the matrix repeat the first. */
typedef struct {
#if WIDENS_A
	const ELEMENT *a_rows[TILE_M];
#else
	global const ELEMENT *a_rows[TILE_M];
#endif
	local const line_vector *b_strips[BLOCKS_N];
	local line_vector *sums;
	long a_k_stride, sums_pitch;
} register_tile;

/* Sets `row_count` rows of the sums, a compile-time constant, to the products from `k_start` to `k_end`, or adds those.
 */
INLINE void accumulate_products(
	const register_tile *tile, int row_count, long k_start, long k_end, bool has_partial_sums, prefetch_cursor *cursor)
{
#pragma OPENCL FP_CONTRACT ON
	line_vector accumulators[ACCUMULATOR_COUNT];

	UNROLLED for (int i = 0; i < ACCUMULATOR_COUNT; i++)
	{
		accumulators[i] = 0;
	}
	NOT_UNROLLED for (long start = k_start; start < k_end; start += PREFETCH_INTERVAL)
	{
		prefetch_lines(cursor, cursor->rate * BLOCKS_N);
		NOT_UNROLLED for (long k = start; k < min(start + PREFETCH_INTERVAL, k_end); k++)
		{
			UNROLLED for (int i = 0; i < ACCUMULATOR_COUNT; i++)
			{
				accumulators[i] += tile->a_rows[i / BLOCKS_N][k * tile->a_k_stride] * tile->b_strips[i % BLOCKS_N][k];
			}
		}
	}
	UNROLLED for (int i = 0; i < ACCUMULATOR_COUNT; i++)
	{
		local line_vector *sum = tile->sums + i / BLOCKS_N * tile->sums_pitch + i % BLOCKS_N;

		if (i / BLOCKS_N < row_count) {
			*sum = has_partial_sums ? ADD_SUMS(*sum, ENCODE_SUMS(accumulators[i])) : ENCODE_SUMS(accumulators[i]);
		}
	}
}

/* A tile at the last rows is computed in thirds, so that few rows take less time than a full tile. */
INLINE void multiply_tile(const register_tile *tile, long row_count, const matrix_panel *panel, prefetch_cursor *cursor)
{
	NOT_UNROLLED for (long k = 0; k < panel->k_count; k += OCL_GEMM_CPU_SUM_LENGTH)
	{
		const long k_end = min(k + OCL_GEMM_CPU_SUM_LENGTH, panel->k_count);
		const bool has_partial_sums = panel->k + k > 0;

		if (row_count > TILE_M * 2 / 3) {
			accumulate_products(tile, TILE_M, k, k_end, has_partial_sums, cursor);
		} else if (row_count > TILE_M / 3) {
			accumulate_products(tile, TILE_M * 2 / 3, k, k_end, has_partial_sums, cursor);
		} else {
			accumulate_products(tile, TILE_M / 3, k, k_end, has_partial_sums, cursor);
		}
	}
}

INLINE void widen_row(element_vector *destination, global const a_storage *row, long stride, long k_count)
{
	long k = 0;

	NOT_UNROLLED for (; stride == 1 && k < k_count; k += WIDTH)
	{
		destination[k / WIDTH] = a_widen(LOAD(A_STORAGE, row + k));
	}
	NOT_UNROLLED for (; k < k_count; k += WIDTH)
	{
		destination[k / WIDTH] =
			a_widen(GATHER(A_STORAGE, row, min(LANE_INDICES + (index) k, (index) k_count - 1) * (index) stride));
	}
}

/* Multiplies up to TILE_M rows of `a` by the packed `panel`. A row of `sums` has `columns_per_panel` elements. */
INLINE void multiply_rows(const ocl_gemm_params *params, global const a_storage *a, long row_count,
	const matrix_panel *panel, local const line_vector *strips, local line_vector *sums, prefetch_cursor *cursor)
{
	const long strip_count = (panel->column_count + STRIP_WIDTH - 1) / STRIP_WIDTH;
	register_tile tile = {.a_k_stride = params->a.k_stride, .sums_pitch = params->columns_per_panel / STRIP_WIDTH};

	a += panel->k * params->a.k_stride;
#if WIDENS_A
	element_vector rows[TILE_M][OCL_GEMM_CPU_MAX_K_PER_PANEL / WIDTH];

	NOT_UNROLLED for (long i = 0; i < row_count; i++)
	{
		widen_row(rows[i], a + i * params->a.row_stride, params->a.k_stride, panel->k_count);
	}
	tile.a_k_stride = 1;
#endif
	UNROLLED for (int i = 0; i < TILE_M; i++)
	{
#if WIDENS_A
		tile.a_rows[i] = (const ELEMENT *) rows[i < row_count ? i : 0];
#else
		tile.a_rows[i] = a + (i < row_count ? i : 0) * params->a.row_stride;
#endif
	}
	for (long strip = 0; strip < strip_count; strip += BLOCKS_N) {
		UNROLLED for (int i = 0; i < BLOCKS_N; i++)
		{
			tile.b_strips[i] = strips + (strip + (strip + i < strip_count ? i : 0)) * panel->strip_pitch;
		}
		tile.sums = sums + strip;
		multiply_tile(&tile, row_count, panel, cursor);
	}
}

/* Past the block's last column, the panel has no columns. */
INLINE matrix_panel get_panel(
	const ocl_gemm_params *params, const gemm_block *block, global const b_storage *b, long column, long k)
{
	return (matrix_panel){
		.source = b + block->b_offset + column * params->b.row_stride + k * params->b.k_stride,
		.column = column,
		.k = k,
		.column_count = min((long) params->columns_per_panel, block->column_count - column),
		.k_count = min((long) params->k_per_panel, block->k_count - k),
		.strip_pitch = params->k_per_panel + 1,
	};
}

/* `scratch` has the packed panel, and then the sums: of TILE_M rows, or of all rows if k takes several panels. */
INLINE void multiply_block(const ocl_gemm_kernel_params *kernel_params, const gemm_block *block,
	global const a_storage *a, global const b_storage *b,
	local element_vector *scratch OUTPUT_POINTERS() INPUT_POINTERS())
{
	const ocl_gemm_params *params = &kernel_params->product;
	const long vectors_per_row = params->columns_per_panel / WIDTH;

	for (matrix_panel next = get_panel(params, block, b, 0, 0); next.column_count > 0;) {
		const matrix_panel panel = next;
		const bool is_last = panel.k + panel.k_count == block->k_count;

		next = is_last ? get_panel(params, block, b, panel.column + panel.column_count, 0)
					   : get_panel(params, block, b, panel.column, panel.k + panel.k_count);
		pack_panel((local line_vector *) scratch, &panel, &params->b);

		prefetch_cursor cursor = create_prefetch_cursor(&next, &params->b, (block->row_count + TILE_M - 1) / TILE_M);
		for (long row = 0; row < block->row_count; row += TILE_M) {
			const long row_count = min(block->row_count - row, (long) TILE_M);
			local element_vector *sums =
				scratch + (panel.strip_pitch + (panel.k_count < block->k_count ? row : 0)) * vectors_per_row;

			multiply_rows(params, a + block->a_offset + row * params->a.row_stride, row_count, &panel,
				(local line_vector *) scratch, (local line_vector *) sums, &cursor);
			NOT_UNROLLED for (long i = 0; is_last && i < row_count; i++)
			{
				NOT_UNROLLED for (long vector = 0; vector * WIDTH < panel.column_count; vector++)
				{
					store_sums(kernel_params->epilogue, block, row + i, panel.column + vector * WIDTH,
						DECODE_SUMS(sums[i * vectors_per_row + vector]) OUTPUT_ARGUMENTS INPUT_ARGUMENTS);
				}
			}
		}
	}
}

KERNEL void run(const ocl_gemm_kernel_params params_argument, global const a_storage *restrict a,
	global const b_storage *restrict b OUTPUT_PARAMETERS INPUT_PARAMETERS, local element_vector *restrict scratch)
{
	const ocl_gemm_kernel_params params = params_argument;

	for (EACH_TASK(task, params.product)) {
		const gemm_block block = locate_block(&params.product, task);

		multiply_block(&params, &block, a, b, scratch OUTPUT_ARGUMENTS INPUT_ARGUMENTS);
	}
}
