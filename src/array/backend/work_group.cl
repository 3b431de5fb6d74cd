/* Work-group and warp primitives for kernel templates. A group of one, as on a CPU, needs no barrier or atomic. */

#define LOCAL_ID (GROUP_SIZE > 1 ? (uint) get_local_id(0) : 0)
#define CACHE_LINE_BYTES 64

#if GROUP_SIZE > 1
#define group_barrier() barrier(CLK_LOCAL_MEM_FENCE)
#define group_increment(counter) atomic_inc(counter)
#else
#define group_barrier()
#define group_increment(counter) ((*(counter))++)
#endif

/* The clauses of a grid-stride loop, since a launch may have fewer single-item groups than tasks. NVIDIA gets one
 * iteration, or its compiler hoists so many invariants that registers limit occupancy. llvmpipe needs the loop: with a
 * task index that it knows to be uniform, it loads through null pointers in branches that are not taken. */
#if USES_PTX && GROUP_SIZE > 1
#define EACH_TASK(task, params) \
	index task = get_group_id(0), is_task_pending = 1; \
	is_task_pending; \
	is_task_pending = 0
#else
#define EACH_TASK(task, params) \
	index task = get_group_id(0); \
	task < (index) (params).task_count; \
	task += get_num_groups(0)
#endif

#ifdef VALUE
typedef VALUE value;
#define combine_scalars(a, b) combine((VECTOR(VALUE))(a), (VECTOR(VALUE))(b)).s0
#else
typedef index value;
#define combine_scalars(a, b) ((a) + (b))
#endif

/* Inclusive Hillis-Steele scan. Returns an array that has, for each work-item, its `item_value` combined with those of
 * the `predecessor_count` work-items before it. `scratch` has 2 * GROUP_SIZE elements. */
INLINE local const value *group_scan(local value *scratch, value item_value, uint predecessor_count)
{
	uint buffer_offset = 0;

	group_barrier();
	scratch[LOCAL_ID] = item_value;
	group_barrier();
	UNROLLED for (uint distance = 1; distance < GROUP_SIZE; distance *= 2)
	{
		if (distance <= predecessor_count) {
			item_value = combine_scalars(scratch[buffer_offset + LOCAL_ID - distance], item_value);
		}
		buffer_offset ^= GROUP_SIZE;
		scratch[buffer_offset + LOCAL_ID] = item_value;
		group_barrier();
	}
	return scratch + buffer_offset;
}

/* A warp is up to 32 consecutive work-items: a hardware warp on NVIDIA, and emulated elsewhere. Every work-item of the
 * group must reach each warp_barrier() and warp_match_byte(). The latter returns a mask of the warp's lanes that pass
 * the same `byte`; `masks` is 256 zero-initialized words per warp. */
#define WARP_SIZE (GROUP_SIZE < 32 ? GROUP_SIZE : 32)

#if USES_PTX
#define warp_barrier ptx_warp_barrier
#define warp_match_byte(masks, byte) ptx_warp_match_byte(byte)

/* A volatile access bypasses the compute unit's L1 cache */
#define atomic_store_word(word, bits) (*(word) = (bits))
#define atomic_load_word(word) (*(word))
#else
#define warp_barrier group_barrier

INLINE uint warp_match_byte(local uint *masks, uint byte)
{
	uint lane_bit = 1U << LOCAL_ID % WARP_SIZE;

	atomic_xor(masks + byte, lane_bit);
	warp_barrier();
	uint matches = masks[byte];
	warp_barrier();
	atomic_xor(masks + byte, lane_bit);
	return matches;
}

#define atomic_store_word(word, bits) atom_xchg(word, bits)
#define atomic_load_word(word) atom_add(word, 0)
#endif
