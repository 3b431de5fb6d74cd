/* The key transform and digit histogram that the sort and selection kernels share. Kernels move an element's bits
 * unchanged and compare its key: an unsigned integer that is equal for +0 and -0, and MAX_KEY for NaN. A task is one
 * chunk of one row. */

typedef BITS bits;
typedef VECTOR(BITS) bits_vector;

#define KEY_BITS (8 * (uint) sizeof(bits))
#define SIGN_BIT ((bits) ((bits) 1 << (KEY_BITS - 1)))
#define MAX_KEY ((bits) -1)

/* In a loop over all RADIX digits, each work-item processes this many consecutive digits */
#define DIGITS_PER_ITEM (RADIX / GROUP_SIZE)
#define EACH_ITEM_DIGIT(digit) \
	uint digit = LOCAL_ID * DIGITS_PER_ITEM, item_digit = 0; \
	item_digit < DIGITS_PER_ITEM; \
	digit++, item_digit++

INLINE bits_vector compute_keys(const ocl_sort_params params, bits_vector elements)
{
#if IS_FLOATING
	bits_vector magnitudes = elements & (bits) (SIGN_BIT - 1);
	bits_vector keys = elements >= SIGN_BIT ? SIGN_BIT - magnitudes : elements | SIGN_BIT;

	return magnitudes > (bits) params.infinity_bits ? (bits_vector) MAX_KEY : keys ^ (bits) params.key_xor_mask;
#elif IS_BOOL
	return MASK_TO_BOOL(elements != (bits) 0) ^ (bits) params.key_xor_mask;
#else
	return elements ^ (bits) params.key_xor_mask;
#endif
}

#define compute_key(params, element) compute_keys(params, (bits_vector) (element)).s0
#define GET_LANE(vector, lane) (((const bits *) &(vector))[lane])

/* Returns whether any key is in [low, high], so that a single-item group can skip a vector at once. */
INLINE bool has_key_in_range(bits_vector keys, bits low, bits high)
{
	return any(keys - low <= (bits) (high - low));
}

INLINE uint extract_digit(bits key, uint shift)
{
	return (uint) (key >> shift) % RADIX;
}

INLINE bits_vector extract_digits(bits_vector keys, uint shift)
{
	return keys >> (bits) shift & (bits) (RADIX - 1);
}

/* Returns whether all lanes have the same digit, as is common in sorted data and in the high digits of small numbers.
 * A single-item group then processes the vector as one unit. */
INLINE bool is_uniform(bits_vector digits)
{
	return !any(digits != digits.s0);
}

typedef struct {
	index row, position, row_start, start, size;
} row_chunk;

INLINE row_chunk get_chunk(const ocl_sort_params params, index task)
{
	index row = task / (index) params.chunks_per_row, position = task - row * (index) params.chunks_per_row,
		  start = position * (index) params.chunk_length;

	return (row_chunk){row, position, row * (index) params.row_length, start,
		min((index) params.chunk_length, (index) params.row_length - start)};
}

/* A null `in_indices` means that the elements are in their original order. */
INLINE index load_index(const ocl_sort_params params, global const index *in_indices, index row, index column)
{
	return in_indices != 0 ? in_indices[row * (index) params.row_length + column] : column;
}

/* Whether the output indices are long, and not int. */
INLINE bool has_long_indices(const ocl_sort_params params)
{
	return CONVERTS_OUTPUT ? params.has_long_indices : sizeof(index) == sizeof(long);
}

INLINE void store_index(const ocl_sort_params params, global int *out_indices, index destination, index original_index)
{
	if (has_long_indices(params)) {
		((global long *) out_indices)[destination] = original_index;
	} else {
		out_indices[destination] = original_index;
	}
}

/* The number of loads that a work-item has in flight */
#define LOAD_BATCH_SIZE (GROUP_SIZE > 1 ? 16 : 1)

/* Writes to `counts` the histogram of the digit at `shift`, over the keys in [low, high]. */
INLINE void count_digits(const ocl_sort_params params, local uint *counts, const row_chunk chunk, uint shift, bits low,
	bits high ROW_INPUT_POINTERS)
{
	const index size = chunk.size;
	index first = LOCAL_ID;

	for (EACH_ITEM_DIGIT(digit)) {
		counts[digit] = 0;
	}
	group_barrier();
	for (; GROUP_SIZE == 1 && first + WIDTH <= size; first += WIDTH) {
		bits_vector keys = compute_keys(params, load_input_vector(chunk.row, chunk.start + first)),
					digits = extract_digits(keys, shift);

		if (low == 0 && high == MAX_KEY && is_uniform(digits)) {
			counts[digits.s0] += WIDTH;
		} else if (has_key_in_range(keys, low, high)) {
			UNROLLED for (int i = 0; i < WIDTH; i++)
			{
				counts[GET_LANE(digits, i)] += GET_LANE(keys, i) >= low && GET_LANE(keys, i) <= high;
			}
		}
	}
	for (; first < size; first += LOAD_BATCH_SIZE * GROUP_SIZE) {
		bits elements[LOAD_BATCH_SIZE];

		UNROLLED for (int i = 0; i < LOAD_BATCH_SIZE; i++)
		{
			elements[i] =
				first + i * GROUP_SIZE < size ? load_input(chunk.row, chunk.start + first, i * GROUP_SIZE) : 0;
		}
		UNROLLED for (int i = 0; i < LOAD_BATCH_SIZE; i++)
		{
			bits key = compute_key(params, elements[i]);

			if (first + i * GROUP_SIZE < size && key >= low && key <= high) {
				group_increment(counts + extract_digit(key, shift));
			}
		}
	}
	group_barrier();
}
