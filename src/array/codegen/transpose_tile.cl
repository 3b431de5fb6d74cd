/* Transposes a WIDTH x WIDTH tile in registers. */

/* Loads a vector at each of `offsets`, and declares `tile` as their transpose, computed by log2(WIDTH) rounds of
 * even/odd deinterleaving. The hardware prefetcher cannot track WIDTH streams, so each is prefetched explicitly. */
#define LOAD_TRANSPOSED_TILE(type, tile, pointer, offsets) \
	VECTOR(type) tile[WIDTH]; \
	UNROLLED for (int i = 0; i < WIDTH; i++) \
	{ \
		global const type *source = pointer + ((const index *) &(offsets))[i]; \
		PREFETCH(source, 256); \
		tile[i] = LOAD(type, source); \
	} \
	UNROLLED for (int round = 1; round < WIDTH; round *= 2) \
	{ \
		VECTOR(type) shuffled[WIDTH]; \
		UNROLLED for (int i = 0; i < WIDTH / 2; i++) \
		{ \
			shuffled[i] = (VECTOR(type))(tile[2 * i].even, tile[2 * i + 1].even); \
			shuffled[WIDTH / 2 + i] = (VECTOR(type))(tile[2 * i].odd, tile[2 * i + 1].odd); \
		} \
		UNROLLED for (int i = 0; i < WIDTH; i++) \
		{ \
			tile[i] = shuffled[i]; \
		} \
	}
