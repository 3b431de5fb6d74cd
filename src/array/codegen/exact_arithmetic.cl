/* Scalar software arithmetic for integers that have more significant bits than the floating result type. Operands are
 * exact, and the result is rounded once. NaN is left to the hardware. */

/* The value is mantissa * 2^exponent. The mantissa is 0 or has its top bit set; the lowest bit of a result is sticky.
 */
typedef struct {
	ulong mantissa;
	int exponent;
	bool is_negative;
} exact;

typedef struct {
	ulong lo, hi;
} uint128;

typedef struct {
	ulong quotient, remainder;
} division_result;

/* Exponents far outside every type's range, so that zero and infinity need no cases of their own */
#define ZERO_EXPONENT (-30000)
#define INFINITY_EXPONENT 10000

/* Enough for a double and its guard bits */
#define QUOTIENT_BITS 60

INLINE exact exact_create(ulong mantissa, int exponent, bool is_negative)
{
	int shift = clz(mantissa) & 63;

	return (exact){mantissa << shift, mantissa != 0 ? exponent - shift : ZERO_EXPONENT, is_negative};
}

#define exact_from_ulong(x) exact_create(x, 0, false)
#define exact_from_long(x) exact_create(min((ulong) (x), 0 - (ulong) (x)), 0, (x) < 0)
#define exact_from_uint exact_from_ulong
#define exact_from_int exact_from_long

INLINE exact exact_negate(exact a)
{
	return (exact){a.mantissa, a.exponent, !a.is_negative};
}

/* Shifts the 128-bit `x` right by `count`, and sets its lowest bit if any set bit was shifted out. */
INLINE uint128 shift_right_sticky(uint128 x, int count)
{
	if (count >= 128) {
		return (uint128){(x.lo | x.hi) != 0, 0};
	}
	if (count >= 64) {
		x = (uint128){x.hi | (x.lo != 0), 0};
		count -= 64;
	}
	return count == 0 ? x
					  : (uint128){x.hi << (64 - count) | x.lo >> count | (x.lo << (64 - count) != 0), x.hi >> count};
}

INLINE uint128 add_128(uint128 x, uint128 y)
{
	return (uint128){x.lo + y.lo, x.hi + y.hi + (x.lo + y.lo < x.lo)};
}

INLINE uint128 negate_128(uint128 x)
{
	return add_128((uint128){~x.lo, ~x.hi}, (uint128){1, 0});
}

static exact exact_fma(exact a, exact b, exact c)
{
	const bool is_product_negative = a.is_negative != b.is_negative;
	const int product_exponent = a.exponent + b.exponent, addend_exponent = c.exponent - 64;
	/* One extra bit leaves room for the carry */
	const int exponent = max(product_exponent, addend_exponent) + 1;
	const uint128 product = shift_right_sticky(
		(uint128){a.mantissa * b.mantissa, mul_hi(a.mantissa, b.mantissa)}, exponent - product_exponent);
	const uint128 addend = shift_right_sticky((uint128){0, c.mantissa}, exponent - addend_exponent);
	const bool subtracts = is_product_negative != c.is_negative;
	uint128 sum = add_128(product, subtracts ? negate_128(addend) : addend);
	const bool borrows = subtracts && sum.hi >> 63 != 0;

	sum = borrows ? negate_128(sum) : sum;
	const int shift = 64 - (int) clz(sum.hi);
	return exact_create(shift_right_sticky(sum, shift).lo, exponent + shift,
		(sum.lo | sum.hi) != 0 ? is_product_negative != borrows : is_product_negative && c.is_negative);
}

#define exact_add(a, b) exact_fma(a, exact_from_ulong(1), b)
#define exact_sub(a, b) exact_add(a, exact_negate(b))
#define exact_mul(a, b) exact_fma(a, b, exact_negate(exact_from_ulong(0)))

/* Long division of dividend * 2^shift by a divisor that is not 0. Returns the quotient's low bits and the remainder. */
static division_result divide_mantissas(ulong dividend, ulong divisor, int shift)
{
	/* Without its trailing zeros, the divisor leaves room for `digit_bits` quotient bits per iteration */
	const int digit_bits = min(63 - (int) clz(divisor & (0 - divisor)), shift);

	divisor >>= digit_bits;
	ulong quotient = dividend / divisor, residue = dividend % divisor;
	for (shift -= digit_bits; shift > 0;) {
		const int bits = clamp(shift, 1, max(digit_bits, 1));
		const ulong digit = residue >> (64 - bits) != 0 ? 1 : (residue << bits) / divisor;

		quotient = quotient << bits | digit;
		residue = (residue << bits) - digit * divisor;
		shift -= bits;
	}
	return (division_result){quotient, residue << digit_bits};
}

INLINE exact exact_div(exact a, exact b)
{
	const division_result division = divide_mantissas(a.mantissa, b.mantissa | (ulong) 1 << 63, QUOTIENT_BITS);

	return exact_create(division.quotient | (division.remainder != 0), a.exponent - b.exponent - QUOTIENT_BITS,
		a.is_negative != b.is_negative);
}

/* fmod(), or remainder() if `rounds_to_nearest`. */
INLINE exact exact_remainder(exact a, exact b, bool rounds_to_nearest)
{
	bool is_quotient_odd = false;

	if (a.exponent >= b.exponent) {
		const division_result division = divide_mantissas(a.mantissa, b.mantissa, a.exponent - b.exponent);

		is_quotient_odd = division.quotient & 1;
		a = exact_create(division.remainder, b.exponent, a.is_negative);
	}

	const bool is_past_half = a.exponent + 1 != b.exponent ? a.exponent + 1 > b.exponent
		: a.mantissa != b.mantissa                         ? a.mantissa > b.mantissa
														   : is_quotient_odd;
	b.is_negative = a.is_negative;
	return rounds_to_nearest && is_past_half ? exact_sub(a, b) : a;
}

/* Defines exact_from_<type>(), exact_to_<type>() and exact_pow_<type>(). `min_exponent` is the exponent of the smallest
 * subnormal number. */
#define DEFINE_FLOATING_TYPE(type, bits_type, digits, min_exponent) \
	INLINE exact exact_from_##type(type x) \
	{ \
		const bits_type bits = as_##bits_type(fabs(x)); \
		const int biased = max((int) (bits >> (digits - 1)), 1) - 1; \
		return exact_create(bits - ((bits_type) biased << (digits - 1)), \
			isinf(x) ? INFINITY_EXPONENT : biased + min_exponent, signbit(x)); \
	} \
	INLINE type exact_to_##type(exact x) \
	{ \
		const int shift = max(64 - digits, min_exponent - x.exponent); \
		const int biased = min(x.exponent + shift - min_exponent, 2 * (3 - digits - min_exponent) + 1); \
		const ulong guarded = shift_right_sticky((uint128){x.mantissa, 0}, shift - 2).lo; \
		const ulong bits = ((ulong) biased << (digits - 1)) + ((guarded + 1 + (guarded >> 2 & 1)) >> 2); \
		const type magnitude = as_##type((bits_type) min(bits, (ulong) as_##bits_type((type) INFINITY))); \
		return x.is_negative ? -magnitude : magnitude; \
	} \
	/* The integer exponent is split, so that rounding loses neither its parity nor its low bits */ \
	INLINE type exact_pow_##type(exact base, exact exponent) \
	{ \
		const ulong magnitude = exponent.mantissa >> -exponent.exponent, low = magnitude % 4096; \
		const type x = exact_to_##type(base), sign = exponent.is_negative ? -1 : 1; \
		return pow(x, sign * (magnitude - low)) * pow(x, sign * low); \
	}

DEFINE_FLOATING_TYPE(float, uint, 24, -149)
#ifdef cl_khr_fp64
DEFINE_FLOATING_TYPE(double, ulong, 53, -1074)
#endif
