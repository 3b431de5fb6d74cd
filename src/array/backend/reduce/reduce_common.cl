/* What the reduction kernels share: lane and work-item exchanges, and the rules that fix the order of a sum. */

/* Values that are accumulated sequentially before their result is combined with the total */
#define BLOCK_LENGTH 16

/* A template for one reducer appends the reducer's number to each name that it defines. */
#define NAME(name) PASTE(name, REDUCER)

/* A loop that runs a second time if a sum of squares needs scaling. Each pass is compiled separately, so that the
 * first has no scale to load and multiply by. */
#define FOR_EACH_PASS UNROLLED for (int pass = 0, pass_count = 1; pass < 2; pass++) if (pass < pass_count)

/* Butterfly reduction: sets every lane of `vector` to the reduction of all lanes by `op`. The template of a reducer
 * defines SWIZZLE(vector, lanes). */
#define EXCHANGE_LANES(op, vector, lanes) vector = op(vector, SWIZZLE(vector, lanes))
#if WIDTH == 4
#define REDUCE_LANES(op, vector) (EXCHANGE_LANES(op, vector, s2301), EXCHANGE_LANES(op, vector, s1032))
#else
#define REDUCE_LANES(op, vector) \
	(EXCHANGE_LANES(op, vector, s89abcdef01234567), EXCHANGE_LANES(op, vector, s45670123cdef89ab), \
		EXCHANGE_LANES(op, vector, s23016745ab89efcd), EXCHANGE_LANES(op, vector, s1032547698badcfe))
#endif

#define MIN_INDEX(a, b) ((a) < (b) ? (a) : (b))

/* The work-items that reduce one row together. */
typedef struct {
	uint count_log2;
	uint position; /* of the calling work-item among them */
	uint stride; /* between their local IDs */
#if MAX_GROUP_SIZE > 1
	local ulong *slots; /* two arrays of MAX_GROUP_SIZE, used alternately so that an exchange needs one barrier */
	uint slot_offset;
#endif
} row_items;

#if MAX_GROUP_SIZE > 1
/* Returns the low `size` bytes of the `bits` of the work-item whose position differs by the bit `distance`. All
 * work-items of the group must call it. */
INLINE ulong exchange_bits(row_items *items, ulong bits, uint size, uint distance)
{
	const uint local_id = get_local_id(0), id_mask = distance * items->stride;

#if USES_PTX
	if (id_mask < 32) {
		return upsample(size > 4 ? ptx_shuffle_xor(bits >> 32, id_mask) : 0, ptx_shuffle_xor(bits, id_mask));
	}
#endif
	local ulong *slots = items->slots + (items->slot_offset ^= MAX_GROUP_SIZE);
	slots[local_id] = bits;
	barrier(CLK_LOCAL_MEM_FENCE);
	return slots[local_id ^ id_mask];
}

/* Exchanges a scalar of `type`, which has the size of the signed integer `bits_type`. */
#define EXCHANGE(type, bits_type, scalar) \
	PASTE(as_, type)((bits_type) exchange_bits(items, PASTE(as_, bits_type)(scalar), sizeof(type), distance))
#endif
