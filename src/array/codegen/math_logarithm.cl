/* Logarithms, and the inverse hyperbolic functions and powers on top of them. Follows math_exponential.cl. */

/* x = 2^exponent * (1 + fraction), where 1 + fraction is within a factor of sqrt(2) of 1. */
typedef struct {
	REALS exponent, fraction;
} MATH(log_parts);

/* For an `x` that is not positive and finite, the exponent is the logarithm, and the fraction is finite. */
INLINE MATH(log_parts) MATH(split_log)(REALS x)
{
	const BITS lower_bound = TO_BITS((REALS) BY_TYPE(M_SQRT1_2_F, M_SQRT1_2));
	const MASKS is_subnormal = x < BY_TYPE(FLT_MIN, DBL_MIN);
	const BITS bits = TO_BITS(is_subnormal ? x * INTEGER_LIMIT : x) + (TO_BITS((REALS) 1) - lower_bound);
	const REALS exponent = FROM_BITS(bits >> FRACTION_BITS | TO_BITS((REALS) INTEGER_LIMIT))
		- (INTEGER_LIMIT + EXPONENT_BIAS + (is_subnormal ? (REALS) FRACTION_BITS : (REALS) 0));

	return (MATH(log_parts)){x == 0 ? (REALS) -INFINITY
			: x < 0                 ? (REALS) NAN
			: x < INFINITY          ? exponent
									: x,
		FROM_BITS((bits & ~(SIGN_MASK | EXPONENT_MASK)) + lower_bound) - 1};
}

/* Returns log(1 + f) - f, from the series of 2 atanh(s) for s = f / (2 + f). */
INLINE REALS MATH(log_tail)(REALS f)
{
#if REAL_IS_DOUBLE
	const REAL coefficients[] = {0x1.5555555555593p-1, 0x1.999999997fa53p-2, 0x1.2492494221e2cp-2, 0x1.c71c51e0b5d0fp-3,
		0x1.746647819a88ep-3, 0x1.39a0d5a949c24p-3, 0x1.2f0eb29941151p-3};
#else
	const REAL coefficients[] = {0x1.55557ap-1f, 0x1.995ecep-2f, 0x1.31e1f4p-2f};
#endif
	const REALS s = f / (2 + f), half_square = 0.5f * f * f;

	return FMA(s, FMA(s * s, POLYNOMIAL(s * s, coefficients), half_square), -half_square);
}

/* Returns log(x) + correction. The first part of log(2) is rounded down, so that an infinity meets no opposite one. */
INLINE REALS MATH(corrected_log)(REALS x, REALS correction)
{
	const MATH(log_parts) parts = MATH(split_log)(x);
	const REALS low = FMA(parts.exponent, BY_TYPE(0x1.efa39ep-25f, LN2_LOW), correction);

	return FMA(parts.exponent, BY_TYPE(0x1.62e42ep-1f, LN2), parts.fraction + (MATH(log_tail)(parts.fraction) + low));
}

INLINE REALS MATH(log)(REALS x)
{
	return MATH(corrected_log)(x, -0.0f);
}

/* Returns the logarithm in a base in which that of 2 is `two` and that of e is `e`, each the sum of two parts. */
INLINE REALS MATH(log_in_base)(REALS x, REAL two, REAL two_low, REAL e, REAL e_low)
{
	const MATH(log_parts) parts = MATH(split_log)(x);
	const REALS low = FMA(MATH(log_tail)(parts.fraction), e, parts.fraction * e_low);

	return FMA(parts.exponent, two, FMA(parts.fraction, e, two_low != 0 ? FMA(parts.exponent, two_low, low) : low));
}

INLINE REALS MATH(log2)(REALS x)
{
	return MATH(log_in_base)(x, 1, 0, LOG2E, BY_TYPE(0x1.4ae0cp-26f, 0x1.777d0ffda0d24p-56));
}

INLINE REALS MATH(log10)(REALS x)
{
	return MATH(log_in_base)(x, BY_TYPE(0x1.344134p-2f, 0x1.34413509f79fep-2),
		BY_TYPE(0x1.09f7ap-26f, 0x1.e623e2566b02ep-55), BY_TYPE(0x1.bcb7b2p-2f, 0x1.bcb7b1526e50ep-2),
		BY_TYPE(-0x1.5b235ep-27f, 0x1.95355baaafad3p-57));
}

/* The correction makes up for the rounding of 1 + x. */
INLINE REALS MATH(log1p)(REALS x)
{
	const REALS sum = 1 + x, error = x - (sum - 1);

	return UNLESS_TINY(x, MATH(corrected_log)(sum, MAGNITUDE(error) > 0 ? error / sum : (REALS) 0));
}

/* From this magnitude on, asinh() and acosh() equal log(2x), and their formulas could overflow */
#define MIN_ASYMPTOTIC_ARGUMENT 0x1p60f

INLINE REALS MATH(asinh)(REALS x)
{
	const REALS magnitude = MAGNITUDE(x), argument = magnitude + x * x / (1 + sqrt(FMA(x, x, 1)));
	const MASKS is_large = magnitude > MIN_ASYMPTOTIC_ARGUMENT;

	return MULTIPLY_BY_SIGN(MATH(log1p)(is_large ? magnitude : argument) + (is_large ? (REALS) LN2 : (REALS) 0), x);
}

INLINE REALS MATH(acosh)(REALS x)
{
	const REALS excess = x - 1, argument = excess + sqrt(FMA(excess, excess, 2 * excess));
	const MASKS is_large = x > MIN_ASYMPTOTIC_ARGUMENT;

	return x < 1 ? (REALS) NAN : MATH(log1p)(is_large ? x : argument) + (is_large ? (REALS) LN2 : (REALS) 0);
}

INLINE REALS MATH(atanh)(REALS x)
{
	const REALS magnitude = MAGNITUDE(x);

	return MULTIPLY_BY_SIGN(0.5f * MATH(log1p)(2 * (magnitude / (1 - magnitude))), x);
}

/* An unevaluated sum, which has twice the precision of its parts. */
typedef struct {
	REALS high, low;
} MATH(extended);

/* `a` must be 0 or at least as large as `b` in magnitude. `low` is added to the rounding error of their sum. */
INLINE MATH(extended) MATH(add_extended)(REALS a, REALS b, REALS low)
{
	return (MATH(extended)){a + b, a - (a + b) + b + low};
}

/* Evaluates 2s + 2/3 s^3 + s^5 p(s^2), with the first two terms in extended precision. */
INLINE MATH(extended) MATH(log_extended)(MATH(log_parts) parts)
{
#if REAL_IS_DOUBLE
	const REAL coefficients[] = {0x1.9999999999b33p-2, 0x1.2492492457797p-2, 0x1.c71c722debbep-3, 0x1.745ce9b438fb2p-3,
		0x1.3b1ef4cb3c26p-3, 0x1.0f7f17d5f6873p-3, 0x1.0e4a7c30baecdp-3};
#else
	const REAL coefficients[] = {0x1.999ap-2f, 0x1.24527ap-2f, 0x1.dfa302p-3f};
#endif
	const REAL two_thirds = (REAL) 2 / 3, two_thirds_low = BY_TYPE(-0x1.555556p-26f, 0x1.5555555555555p-55);
	const REALS f = parts.fraction, reciprocal = 1 / (2 + f), s = f * reciprocal;
	const REALS s_low = FMA(-s, f, FMA(s, -2, f)) * reciprocal;
	const REALS square = s * s, cube = square * s, cube_low = FMA(FMA(s, s, -square), s, FMA(square, s, -cube));
	const REALS term = cube * two_thirds, term_low = FMA(cube_low, two_thirds, FMA(cube, two_thirds, -term));
	const REALS rest = FMA(cube, FMA(square, POLYNOMIAL(square, coefficients), two_thirds_low), term_low);
	const MATH(extended) series = MATH(add_extended)(2 * s, term, FMA(s_low, FMA(square, 2, 2), rest));
	const REALS whole = parts.exponent * LN2,
				whole_low = FMA(parts.exponent, LN2_LOW, FMA(parts.exponent, LN2, -whole));
	const MATH(extended) sum = MATH(add_extended)(whole, series.high, series.low + whole_low);

	return MATH(add_extended)(sum.high, MAGNITUDE(whole) < INFINITY ? sum.low : (REALS) 0, -0.0f);
}

INLINE REALS MATH(pow)(REALS base, REALS exponent)
{
	const REALS magnitude = MAGNITUDE(base);
	const MATH(extended) logarithm = MATH(log_extended)(MATH(split_log)(magnitude));
	const REALS power = exponent * logarithm.high;
	const REALS result = (magnitude == 1) & (exponent == exponent)
		? (REALS) 1
		: MATH(exp_of_sum)(power, FMA(exponent, logarithm.low, FMA(exponent, logarithm.high, -power)));
	const MASKS is_integer = MATH(rint)(exponent) == exponent;
	const MASKS is_odd = is_integer & (MATH(rint)(0.5f * exponent) != 0.5f * exponent);
	const MASKS is_undefined = (base < 0) & (magnitude < INFINITY) & ~is_integer;

	return (base == 1) | (exponent == 0) ? (REALS) 1
		: is_undefined                   ? (REALS) NAN
		: is_odd                         ? MULTIPLY_BY_SIGN(result, base)
										 : result;
}
