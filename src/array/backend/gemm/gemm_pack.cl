/* Packs a panel of `b` into local memory for gemm_cpu.cl, and prefetches the next panel. */

/* outline_prelude.cl would put local memory on the stack, which can be smaller than a panel */
#undef local

/* A packed panel consists of strips of STRIP_WIDTH columns, which have one cache line for each k */
typedef PASTE(ELEMENT, STRIP_WIDTH) line_vector;
typedef VECTOR(ELEMENT) element_vector;

typedef PASTE(ELEMENT, 8) element8;

#define LOAD_UNALIGNED(type, pointer) (((global struct __attribute__((packed)) { type lanes; } *) (pointer))->lanes)

INLINE line_vector load_line(global const b_storage *source)
{
#if STRIP_WIDTH == WIDTH
	return b_widen(LOAD_UNALIGNED(VECTOR(B_STORAGE), source));
#else
	const PASTE(B_STORAGE, 8) elements = LOAD_UNALIGNED(PASTE(B_STORAGE, 8), source);
	return b_widen((VECTOR(B_STORAGE))(elements, elements)).lo;
#endif
}

typedef struct {
	global const b_storage *source;
	long column, k; /* relative to the task's block */
	long column_count, k_count;
	long strip_pitch; /* odd, so that the packed strips map to different cache sets */
} matrix_panel;

/* The contiguous runs of a panel that are still to be prefetched. Sizes are in bytes. */
typedef struct {
	global const char *run;
	long position, run_size, run_stride, run_count;
	long rate; /* the lines to prefetch for every PREFETCH_INTERVAL lines of the current panel that are read */
} prefetch_cursor;

#define PREFETCH_INTERVAL 16

/* Spreads the lines of `panel` over `pass_count` passes through the current panel. */
INLINE prefetch_cursor create_prefetch_cursor(const matrix_panel *panel, const ocl_gemm_operand *b, long pass_count)
{
	const bool is_along_k = b->row_stride != 1;

	return (prefetch_cursor){
		.run = (global const char *) panel->source,
		.run_size = (is_along_k ? panel->k_count : panel->column_count) * sizeof(b_storage),
		.run_stride = (is_along_k ? b->row_stride : b->k_stride) * sizeof(b_storage),
		.run_count = panel->column_count <= 0 ? 0 : (is_along_k ? panel->column_count : panel->k_count),
		.rate = (PREFETCH_INTERVAL + pass_count - 1) / pass_count,
	};
}

INLINE void prefetch_lines(prefetch_cursor *cursor, long line_count)
{
	NOT_UNROLLED for (long i = 0; cursor->run_count > 0 && i < line_count; i++)
	{
		PREFETCH(cursor->run, cursor->position);
		cursor->position += CACHE_LINE_BYTES;
		if (cursor->position >= cursor->run_size) {
			cursor->position = 0;
			cursor->run += cursor->run_stride;
			cursor->run_count--;
		}
	}
}

/* Transposes 8 columns x 4 k at a time, with shuffles that stay within groups of 4 lanes. */
INLINE void pack_transposed(local line_vector *strips, const matrix_panel *panel, long column_stride)
{
	const int step = STRIP_WIDTH / 8;

	NOT_UNROLLED for (long column = 0; column < panel->column_count; column += 8)
	{
		local element8 *destination =
			(local element8 *) (strips + column / STRIP_WIDTH * panel->strip_pitch) + column / 8 % step;
		global const b_storage *columns[8];

		UNROLLED for (int i = 0; i < 8; i++)
		{
			columns[i] = panel->source + min(column + i, panel->column_count - 1) * column_stride;
		}
		NOT_UNROLLED for (long k = 0; k < panel->k_count; k += 4, destination += 4 * step)
		{
#define LOAD_PAIR(i) \
	LOAD_UNALIGNED(PASTE(B_STORAGE, 4), columns[i] + k), LOAD_UNALIGNED(PASTE(B_STORAGE, 4), columns[i + 4] + k)
			const element_vector first = b_widen((VECTOR(B_STORAGE))(LOAD_PAIR(0), LOAD_PAIR(1)));
			const element_vector second = b_widen((VECTOR(B_STORAGE))(LOAD_PAIR(2), LOAD_PAIR(3)));
			const element_vector low = (element_vector) (first.s08194c5d, second.s08194c5d);
			const element_vector high = (element_vector) (first.s2a3b6e7f, second.s2a3b6e7f);

			destination[0] = low.s018945cd;
			destination[step] = low.s23ab67ef;
			destination[2 * step] = high.s018945cd;
			destination[3 * step] = high.s23ab67ef;
		}
	}
}

/* Lanes past the panel's last column get unspecified values, which reach no output. */
INLINE void pack_panel(local line_vector *strips, const matrix_panel *panel, const ocl_gemm_operand *b)
{
	const long strip_count = (panel->column_count + STRIP_WIDTH - 1) / STRIP_WIDTH;

	if (b->row_stride != 1 && b->k_stride == 1) {
		pack_transposed(strips, panel, b->row_stride);
		return;
	}
	NOT_UNROLLED for (long k = 0; k < panel->k_count; k++)
	{
		global const b_storage *row = panel->source + k * b->k_stride;

		if (b->row_stride == 1) {
			NOT_UNROLLED for (long strip = 0; strip < strip_count; strip++)
			{
				strips[strip * panel->strip_pitch + k] = load_line(row + strip * STRIP_WIDTH);
			}
		} else {
			NOT_UNROLLED for (ulong column = 0; column < panel->column_count; column++)
			{
				local line_vector *line = strips + column / STRIP_WIDTH * panel->strip_pitch + k;

				((local ELEMENT *) line)[column % STRIP_WIDTH] = b_widen(row[column * b->row_stride]).s0;
			}
		}
	}
}
