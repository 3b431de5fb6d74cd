/* A random permutation without a sort. Each index is a cell of a grid of at least `count` cells, which a Feistel
 * network permutes. It is applied again until the cell is below `count`, so the result is a bijection (cycle walking).
 */

typedef VECTOR(uint) words;

/* Returns `bit_count` pseudorandom bits for each lane of `input`. */
INLINE words hash_words(words input, uint key, uint bit_count)
{
	const words mixed = (input ^ key) * 0x9E3779B1;

	return (mixed ^ mixed >> 15) * 0x85EBCA77 >> (32 - bit_count);
}

/* `value` must be less than twice `modulus`. */
INLINE words reduce_modulo(words value, uint modulus)
{
	return min(value, value - modulus);
}

KERNEL void run(const ocl_permutation_params params, global long *out)
{
	const uint row_count = params.row_count, column_bits = params.column_bits, column_mask = (1 << column_bits) - 1;

	for (EACH_TASK(task, params)) {
		const index start = task * (index) params.tile_size,
					end = min(start + (index) params.tile_size, (index) params.count);

		for (index first = start + LOCAL_ID * WIDTH; first < end; first += GROUP_SIZE * WIDTH) {
			/* Oclgrind misreads a scalar argument of min() */
			indices cells = min(first + LANE_INDICES, (indices) (end - 1)), is_outside = -1;

			do {
				words rows = CONVERT(uint)(cells >> column_bits), columns = CONVERT(uint)(cells) & column_mask;

				for (uint i = 0; i < (uint) params.key_count; i++) {
					const words shifts = hash_words(columns, params.keys[i], params.row_bits);

					rows = reduce_modulo(rows + reduce_modulo(shifts, row_count), row_count);
					columns += hash_words(rows, params.keys[i] >> 32, column_bits);
					columns &= column_mask;
				}
				cells ^= is_outside & (cells ^ (CONVERT(INDEX)(rows) << column_bits | CONVERT(INDEX)(columns)));
				is_outside = cells >= (index) params.count;
			} while (ANY_LANE(is_outside));
			/* The padding of the buffer covers the last vector */
			*(global VECTOR(long) *) (out + first) = CONVERT(long)(cells);
		}
	}
}
