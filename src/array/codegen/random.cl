/* Philox4x32-10, from Salmon et al., "Parallel random numbers: as easy as 1, 2, 3". The key is the seed, the counter is
 * (offset / 4 in two words, subsequence, 0), and the element at `offset` is word offset % 4 of the output. */

/* Declares word0 to word3. Each is the low half of a ulong, so that its product with a multiplier cannot overflow. */
#define PHILOX(type, block, subsequence, seed) \
	type word0 = (block) & (ulong) UINT_MAX, word1 = (block) >> 32, word2 = (ulong) (subsequence), word3 = 0; \
	UNROLLED for (uint round = 0; round < 10; round++) \
	{ \
		type product0 = (word0 & (ulong) UINT_MAX) * (ulong) 0xD2511F53; \
		type product1 = (word2 & (ulong) UINT_MAX) * (ulong) 0xCD9E8D57; \
		word0 = (product1 >> 32) ^ word1 ^ (ulong) ((uint) (seed) + round * 0x9E3779B9); \
		word2 = (product0 >> 32) ^ word3 ^ (ulong) ((uint) ((seed) >> 32) + round * 0xBB67AE85); \
		word1 = product1; \
		word3 = product0; \
	}

INLINE VECTOR(uint) generate_random(ulong seed, uint subsequence, indices offsets)
{
	VECTOR(ulong) wide_offsets = CONVERT(ulong)(offsets);
	VECTOR(long) is_odd = (wide_offsets & (ulong) 1) != (ulong) 0;

	PHILOX(VECTOR(ulong), wide_offsets >> 2, subsequence, seed)
	return CONVERT(uint)((wide_offsets & (ulong) 2) != (ulong) 0 ? (is_odd ? word3 : word2) : (is_odd ? word1 : word0));
}

/* Generates WIDTH consecutive elements from all four words of each output. `offset` must be a multiple of WIDTH. */
INLINE VECTOR(uint) generate_random_aligned(ulong seed, uint subsequence, index offset)
{
#if WIDTH == 4
	PHILOX(ulong, (ulong) offset >> 2, subsequence, seed)
	return (uint4) ((uint) word0, (uint) word1, (uint) word2, (uint) word3);
#else
	PHILOX(ulong4, ((ulong) offset >> 2) + (ulong4) (0, 1, 2, 3), subsequence, seed)
	return ((uint16) (convert_uint4(word0), convert_uint4(word1), convert_uint4(word2), convert_uint4(word3)))
		.s048c159d26ae37bf;
#endif
}

/* Inverse CDF of the standard normal distribution. The top bit of `bits` is the sign, and the other 31 are the
 * probability of a smaller magnitude. The polynomial is fitted over all inputs, with a relative error below 1e-5. */
INLINE VECTOR(float) convert_to_normal(VECTOR(uint) bits)
{
	const float coefficients[] = {2.08878113e-4f, -1.37964504e-3f, 1.97085324e-3f, 5.57727911e-3f, -1.79969582e-2f,
		1.43126312e-3f, 5.99742366e-2f, -0.105376919f, 5.25647322e-2f, 1.56301595f, 2.78758822f};
	VECTOR(float) tail = fma(CONVERT(float)(CONVERT(int)(~bits & (uint) INT_MAX)), 0x1p-31f, 0x1p-32f);
	VECTOR(float) center = 1 - tail, square = 1.75f - approximate_log(fma(tail, center, tail));
	VECTOR(float) t = fma(square, approximate_rsqrt(square), -2.5f), ratio = coefficients[0];

	UNROLLED for (int i = 1; i < 11; i++)
	{
		ratio = fma(ratio, t, coefficients[i]);
	}
	return AS(float)(AS(uint)(ratio * center) | (bits & ~(uint) INT_MAX));
}
