/* Replaces vendor_mma.cl on a CPU. Each function follows the description of its instruction in the PTX ISA, and lanes
 * exchange their registers through the host memory at ITEM_STATES. */

#define MAX_PENDING_COPY_COUNT 64

typedef struct {
	local uchar *destination;
	global const uchar *source;
	uint size, byte_count, commit_index;
} pending_copy;

typedef struct {
	local const ushort *row;
	ulong a[4], b[2];
	uint copy_count, commit_count;
	pending_copy copies[MAX_PENDING_COPY_COUNT];
} item_state;

#define ITEM ((global item_state *) ITEM_STATES + get_global_id(0))
#define OWN_LANE ((uint) get_local_id(0) % 32)
#define GET_LANE_STATE(lane) (ITEM - OWN_LANE + (lane))
#define synchronize() barrier(CLK_GLOBAL_MEM_FENCE | CLK_LOCAL_MEM_FENCE)
#define OUTLINED static __attribute__((noinline))

/* The destination is invalid from now until the wait, so that an access in between changes the result. */
OUTLINED void start_copy(
	global item_state *item, local uchar *destination, global const uchar *source, uint size, uint byte_count)
{
	const bool is_aligned = ((size_t) destination | (byte_count > 0 ? (size_t) source : 0)) % size == 0;

	for (uint byte = 0; byte < size; byte++) {
		destination[byte] = 0xff;
	}
	if (is_aligned) {
		item->copies[item->copy_count++] = (pending_copy){destination, source, size, byte_count, item->commit_count};
	}
}

OUTLINED void finish_copies(global item_state *item, uint pending_commit_count)
{
	uint remaining_count = 0;

	for (uint i = 0; i < item->copy_count; i++) {
		const pending_copy copy = item->copies[i];

		if (item->commit_count - copy.commit_index <= pending_commit_count) {
			item->copies[remaining_count++] = copy;
			continue;
		}
		for (uint byte = 0; byte < copy.size; byte++) {
			copy.destination[byte] = byte < copy.byte_count ? copy.source[byte] : 0;
		}
	}
	item->copy_count = remaining_count;
}

#define copy_async(destination, source, byte_count) \
	start_copy(ITEM, (local uchar *) (destination), (global const uchar *) (source), 16, byte_count)
#define copy_word_async(destination, source, byte_count) \
	start_copy(ITEM, (local uchar *) (destination), (global const uchar *) (source), 8, byte_count)
#define commit_copies() (ITEM->commit_count++)
#define wait_for_copies(pending_commit_count) finish_copies(ITEM, pending_commit_count)

OUTLINED uint4 read_matrices(global const item_state *warp, uint lane, bool transposes)
{
	ushort elements[8];

	for (uint i = 0; i < 8; i++) {
		const uint row = lane / 4, column = lane % 4 * 2 + i % 2;
		elements[i] = warp[i / 2 * 8 + (transposes ? column : row)].row[transposes ? row : column];
	}
	return as_uint4(vload8(0, elements));
}

INLINE uint4 exchange_rows(local const void *row, bool transposes)
{
	ITEM->row = row;
	synchronize();
	const uint4 words = read_matrices(GET_LANE_STATE(0), OWN_LANE, transposes);
	synchronize();
	return words;
}

#define load_matrices(row) exchange_rows(row, false)
#define load_transposed_matrices(row) exchange_rows(row, true)

INLINE float shuffle_xor(float number, uint lane_mask)
{
	ITEM->a[0] = as_uint(number);
	synchronize();
	number = as_float((uint) GET_LANE_STATE(OWN_LANE ^ lane_mask)->a[0]);
	synchronize();
	return number;
}

#define approximate_exp2 exp2

OUTLINED uint pack_pair(float2 pair)
{
	const float4 vector = (float4) (pair, pair);
	return as_uint((MMA_IS_HALF ? float_to_half(vector) : float_to_bfloat16(vector)).lo);
}

/* `type` is the PTX name. */
static double decode_element(ulong bits, constant char *type)
{
	return type[0] == 's' ? (char) bits
		: type[0] == 'u'  ? (uchar) bits
		: type[0] == 'b'  ? bfloat16_to_float((ushort) bits).s0
		: type[1] == '1'  ? half_to_float((ushort) bits).s0
						  : as_double(bits);
}

#define LEFT_TYPE MMA_TYPES
#define RIGHT_TYPE (&MMA_TYPES[sizeof(MMA_TYPES) / 2])

/* The hardware rounds a float sum toward zero, but overflows to infinity. */
static MMA_SUM round_sum(double sum)
{
	return MMA_ELEMENT_SIZE == 2 && fabs(sum) < 0x1p128 ? (MMA_SUM) convert_float_rtz(sum) : (MMA_SUM) sum;
}

OUTLINED MMA_SUM compute_sum(global const item_state *warp, uint row, uint column, double sum)
{
	const uint word_length = MMA_ELEMENT_SIZE == 8 ? 1 : 4 / MMA_ELEMENT_SIZE;

	for (uint k = 0; k < 8 * word_length; k++) {
		const uint word = k / word_length, shift = k % word_length * 8 * MMA_ELEMENT_SIZE;

		sum += decode_element(warp[row % 8 * 4 + word % 4].a[row / 8 + word / 4 * 2] >> shift, LEFT_TYPE)
			* decode_element(warp[column * 4 + word % 4].b[word / 4] >> shift, RIGHT_TYPE);
	}
	return round_sum(sum);
}

#if MMA_ELEMENT_SIZE == 8
INLINE void multiply_accumulate(double *sums, double4 a, double2 b)
{
	vstore4(as_ulong4(a), 0, ITEM->a);
	vstore2(as_ulong2(b), 0, ITEM->b);
#else
INLINE void multiply_accumulate(MMA_SUM *sums, uint4 a, uint2 b)
{
	vstore4(convert_ulong4(a), 0, ITEM->a);
	vstore2(convert_ulong2(b), 0, ITEM->b);
#endif
	synchronize();
	for (uint i = 0; i < 4; i++) {
		sums[i] = compute_sum(GET_LANE_STATE(0), OWN_LANE / 4 + i / 2 * 8, OWN_LANE % 4 * 2 + i % 2, sums[i]);
	}
	synchronize();
}

#define DECLARE_LARGE_LOCAL(name, byte_count) \
	local char name##_memory[(byte_count) + 1024]; \
	local char *name = name##_memory + -(size_t) name##_memory % 1024

typedef struct {
	size_t start;
	uint line_size, panel_size;
} tile_descriptor;

#define describe_tile(start, line_size, panel_size) ((tile_descriptor){(size_t) (start), line_size, panel_size})
#define release_tiles()
#define begin_products()
#define commit_products()
#define wait_for_products()
#define acquire_sum(sum)

/* The swizzle applies to the bits of the address. */
static ushort read_tile(tile_descriptor tile, bool is_k_major, uint row, uint k)
{
	const uint rows_per_panel = tile.line_size / 2;
	const size_t address = tile.start
		+ (is_k_major ? row * tile.line_size + k * 2
					  : row / rows_per_panel * tile.panel_size + k * tile.line_size + row % rows_per_panel * 2);

	return *(local const ushort *) (address ^ (address >> 7) % (tile.line_size / 16) << 4);
}

OUTLINED void multiply_tiles(uint item, uint column_count, float *sums, tile_descriptor a, tile_descriptor b,
	bool accumulates, bool is_a_k_major, bool is_b_k_major)
{
	for (uint i = 0; i < column_count / 2; i++) {
		const uint row = item % 128 / 32 * 16 + item % 32 / 4 + i / 2 % 2 * 8;
		const uint column = i / 4 * 8 + item % 4 * 2 + i % 2;
		double sum = accumulates ? sums[i] : 0;

		for (uint k = 0; k < 16; k++) {
			sum += decode_element(read_tile(a, is_a_k_major, row, k), LEFT_TYPE)
				* decode_element(read_tile(b, is_b_k_major, column, k), RIGHT_TYPE);
		}
		sums[i] = round_sum(sum);
	}
}

#define multiply_async_128(...) multiply_tiles(get_local_id(0), 128, __VA_ARGS__)
#define multiply_async_256(...) multiply_tiles(get_local_id(0), 256, __VA_ARGS__)
