/* Rounding, remainders, and what the other math_*.cl files share. They replace a driver's built-ins (see
 * math_fallback.c), and are templates: the host defines REAL_IS_DOUBLE. No result depends on another lane. */

#if REAL_IS_DOUBLE
#define BY_TYPE(for_float, for_double) for_double
#else
#define BY_TYPE(for_float, for_double) for_float
#endif

#define REAL BY_TYPE(float, double)
#define REALS VECTOR(REAL)
#define MASKS VECTOR(BY_TYPE(int, long))
#define BITS VECTOR(BY_TYPE(uint, ulong))
#define TO_BITS(x) AS(BY_TYPE(uint, ulong))(x)
#define FROM_BITS(bits) AS(REAL)(bits)
#define FMA(a, b, c) fma((REALS) (a), (REALS) (b), (REALS) (c))
#define MATH(name) PASTE(math_##name##_, REAL)

#define FRACTION_BITS BY_TYPE(23, 52)
#define EXPONENT_BIAS BY_TYPE(127, 1023)
#define SIGN_MASK BY_TYPE(0x80000000U, 0x8000000000000000UL)
#define EXPONENT_MASK BY_TYPE(0x7f800000U, 0x7ff0000000000000UL)

/* From this magnitude on, every number is an integer */
#define INTEGER_LIMIT BY_TYPE(0x1p23f, 0x1p52)

/* Adding this to a small number rounds it to an integer, which ends up in the low bits */
#define ROUNDING_BIAS (1.5f * INTEGER_LIMIT)

#define MAGNITUDE(x) FROM_BITS(TO_BITS(x) & ~SIGN_MASK)
#define MULTIPLY_BY_SIGN(value, x) FROM_BITS(TO_BITS(value) ^ (TO_BITS(x) & SIGN_MASK))
#define WITH_SIGN(value, x) MULTIPLY_BY_SIGN(MAGNITUDE(value), x)

/* Unlike fmin() and fmax(), these preserve a NaN in `x` */
#define AT_MOST(x, limit) ((x) > (limit) ? (REALS) (limit) : (x))
#define AT_LEAST(x, limit) ((x) < (limit) ? (REALS) (limit) : (x))

/* Coefficients start at degree 0, and are minimax fits. Two Horner chains halve a long polynomial's latency. */
INLINE REALS MATH(evaluate_polynomial)(REALS x, const REAL *coefficients, int count)
{
	const int step = count > 7 ? 2 : 1;
	REALS sums[2];

	UNROLLED for (int degree = count - 1; degree >= 0; degree--)
	{
		const REALS coefficient = coefficients[degree];

		sums[degree % step] =
			degree + step < count ? fma(sums[degree % step], step > 1 ? x * x : x, coefficient) : coefficient;
	}
	return step > 1 ? fma(sums[1], x, sums[0]) : sums[0];
}

#define POLYNOMIAL(x, coefficients) MATH(evaluate_polynomial)(x, coefficients, sizeof(coefficients) / sizeof(REAL))

INLINE REALS MATH(rint)(REALS x)
{
	const REALS magnitude = MAGNITUDE(x);

	return magnitude < INTEGER_LIMIT ? MULTIPLY_BY_SIGN(magnitude + INTEGER_LIMIT - INTEGER_LIMIT, x) : x;
}

INLINE REALS MATH(floor)(REALS x)
{
	const REALS nearest = MATH(rint)(x);

	return nearest > x ? nearest - 1 : nearest;
}

INLINE REALS MATH(trunc)(REALS x)
{
	return MULTIPLY_BY_SIGN(MATH(floor)(MAGNITUDE(x)), x);
}

/* Adding 0.5 itself would round its predecessor up to 1. */
INLINE REALS MATH(round)(REALS x)
{
	return MULTIPLY_BY_SIGN(MATH(floor)(MAGNITUDE(x) + BY_TYPE(0x1.fffffep-2f, 0x1.fffffffffffffp-2)), x);
}

/* The built-ins for double corrupt other lanes in vectors wider than 4. */
#define CALL_BY_QUARTERS(f, a, b) \
	(REALS)(f(a.s0123, b.s0123), f(a.s4567, b.s4567), f(a.s89ab, b.s89ab), f(a.scdef, b.scdef))

/* fmod(), or remainder() if `rounds_to_nearest`. With a quotient that is an exact integer, the FMA is exact too. */
INLINE REALS MATH(remainder)(REALS a, REALS b, bool rounds_to_nearest)
{
	const REALS dividend = MAGNITUDE(a), divisor = MAGNITUDE(b), quotient = dividend / divisor;
	const REALS nearest = FMA(INTEGER_LIMIT - (quotient + INTEGER_LIMIT), divisor, dividend);
	const REALS adjusted = nearest - MULTIPLY_BY_SIGN(divisor, nearest);
	const REALS result =
		MULTIPLY_BY_SIGN((rounds_to_nearest ? 2 * MAGNITUDE(nearest) > divisor : nearest < 0) ? adjusted : nearest, a);
	const MASKS needs_builtin = (quotient >= INTEGER_LIMIT / 2) | (divisor == INFINITY);

	if (!ANY_LANE(needs_builtin)) {
		return result;
	}
	return needs_builtin ? (rounds_to_nearest ? CALL_BY_QUARTERS(remainder, a, b) : CALL_BY_QUARTERS(fmod, a, b))
						 : result;
}

/* Scales by a power of two, so that the squares neither overflow nor underflow. */
INLINE REALS MATH(hypot)(REALS x, REALS y)
{
	const REAL factor = BY_TYPE(0x1p90f, 0x1p700), limit = BY_TYPE(0x1p50f, 0x1p400);
	const REALS sum = MAGNITUDE(x) + MAGNITUDE(y);
	const REALS scale = sum > limit ? (REALS) (1 / factor) : sum < 1 / limit ? (REALS) factor : (REALS) 1;
	const REALS inverse_scale = FROM_BITS(2 * TO_BITS((REALS) 1) - TO_BITS(scale));
	const REALS result = sqrt(FMA(x * scale, x * scale, (y * scale) * (y * scale))) * inverse_scale;

	return (MAGNITUDE(x) == INFINITY) | (MAGNITUDE(y) == INFINITY) ? (REALS) INFINITY : result;
}
