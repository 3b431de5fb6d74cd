/* Vector replacements for integer operations that a CPU has only for scalars. See math_fallback.c. */

/* Wraps modulo 2^32, so the result is correct for signed types too. */
INLINE VECTOR(uint) pow_uint(VECTOR(uint) base, VECTOR(uint) exponent)
{
	VECTOR(uint) result = 1;

	for (; any(exponent != 0); exponent >>= 1, base *= base) {
		result = exponent << 31 ? result * base : result;
	}
	return result;
}

#ifdef cl_khr_fp64
typedef VECTOR(double) double_vector;

#define TO_DOUBLE CONVERT(double)

/* Adding this to an integer of less than 51 bits leaves it in the low mantissa bits, which converts in either direction
 * without the scalar instructions for 64-bit integers. */
#define INTEGER_BIAS 0x1.8p52
#define SMALL_LONG_TO_DOUBLE(x) (AS(double)((x) + as_long(INTEGER_BIAS)) - INTEGER_BIAS)
#define DOUBLE_TO_SMALL_LONG(x) (AS(long)((x) + INTEGER_BIAS) - as_long(INTEGER_BIAS))

/* This and mod_doubles() take integers of less than 51 bits. */
INLINE VECTOR(long) floor_divide_doubles(double_vector a, double_vector b)
{
	const double_vector quotient = a / b;

	return b != 0 ? DOUBLE_TO_SMALL_LONG(quotient) + (quotient + INTEGER_BIAS - INTEGER_BIAS > quotient) : 0;
}

#define CALL_ON_SMALL_LONGS(f, a, b) f(SMALL_LONG_TO_DOUBLE(a), SMALL_LONG_TO_DOUBLE(b))

INLINE bool are_small_longs(VECTOR(long) a, VECTOR(long) b)
{
	const ulong offset = (ulong) 1 << 50;
	const VECTOR(long) is_large = ((AS(ulong)(a) + offset) | (AS(ulong)(b) + offset)) >> 51 != 0;

	return !ANY_LANE(is_large);
}

INLINE VECTOR(long) mod_doubles(double_vector dividend, double_vector divisor)
{
	const double_vector residue = fma(INTEGER_BIAS - (dividend / divisor + INTEGER_BIAS), divisor, dividend);
	const double_vector correction = dividend * divisor < 0 ? -divisor : divisor;

	return divisor != 0 ? DOUBLE_TO_SMALL_LONG(residue * dividend < 0 ? residue + correction : residue) : 0;
}
#endif
