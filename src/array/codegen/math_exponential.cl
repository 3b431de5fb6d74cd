/* The exponential function, and the hyperbolic and error functions on top of it. Follows math_basic.cl. */

/* A constant's _LOW part is its rounding error */
#define LN2 BY_TYPE(0x1.62e43p-1f, 0x1.62e42fefa39efp-1)
#define LN2_LOW BY_TYPE(-0x1.05c61p-29f, 0x1.abc9e3b39803fp-56)
#define LOG2E BY_TYPE(0x1.715476p+0f, 0x1.71547652b82fep+0)

/* At the lower bound both factors of the power of two are 0, since underflow is slow on some CPUs */
#define MAX_EXP_ARGUMENT BY_TYPE(89.5f, 710.5)
#define MIN_EXP_ARGUMENT BY_TYPE(-176.0f, -1418.0)

/* exp(x) = 2^exponent * (1 + r + r^2 * tail), where r = high + low. */
typedef struct {
	BITS exponent; /* in the low bits, with twice the bias */
	REALS high, low, r, tail;
} MATH(exp_parts);

INLINE MATH(exp_parts) MATH(split_exp)(REALS x)
{
#if REAL_IS_DOUBLE
	const REAL coefficients[] = {0x1p-1, 0x1.5555555555559p-3, 0x1.555555555554dp-5, 0x1.111111110f64ap-7,
		0x1.6c16c16c1ab08p-10, 0x1.a01a01b00aeecp-13, 0x1.a01a018e0d8bp-16, 0x1.71ddf7f645409p-19,
		0x1.27e513325d8aep-22, 0x1.af5f61b3b70a3p-26, 0x1.1f1a596a11b63p-29};
#else
	const REAL coefficients[] = {0x1.fffffep-2f, 0x1.5554bp-3f, 0x1.555718p-5f, 0x1.1227b8p-7f, 0x1.6b7182p-10f};
#endif
	const REALS bounded = AT_MOST(x, MAX_EXP_ARGUMENT), clamped = AT_LEAST(bounded, MIN_EXP_ARGUMENT);
	const REAL bias = ROUNDING_BIAS + 2 * EXPONENT_BIAS;
	const REALS biased = FMA(clamped, LOG2E, bias), exponent = biased - bias;
	const REALS high = FMA(exponent, -LN2, clamped), r = FMA(exponent, -LN2_LOW, high);

	return (MATH(exp_parts)){TO_BITS(biased), high, exponent * -LN2_LOW, r, POLYNOMIAL(r, coefficients)};
}

/* Two factors reach subnormal and infinite results. */
INLINE REALS MATH(apply_exponent)(REALS x, BITS exponent)
{
	const BITS first_factor = exponent << (FRACTION_BITS - 1) & (SIGN_MASK | EXPONENT_MASK);

	return x * FROM_BITS(first_factor) * FROM_BITS((exponent << FRACTION_BITS) - first_factor);
}

INLINE REALS MATH(exp)(REALS x)
{
	const MATH(exp_parts) parts = MATH(split_exp)(x);

	return MATH(apply_exponent)(FMA(FMA(parts.tail, parts.r, 1), parts.r, 1), parts.exponent);
}

/* Returns exp(high + low), for a tiny `low`. Only its last addition has a significant rounding error. */
INLINE REALS MATH(exp_of_sum)(REALS high, REALS low)
{
	const MATH(exp_parts) parts = MATH(split_exp)(high);
	const REALS sum = 1 + parts.high, rest = FMA(parts.r * parts.r, parts.tail, 1 - sum + parts.high + parts.low);

	return MATH(apply_exponent)(
		sum + (MAGNITUDE(high) < -MIN_EXP_ARGUMENT ? FMA(sum + rest, low, rest) : rest), parts.exponent);
}

/* Returns expm1(x) / 8, which stays finite wherever sinh(x) does. */
INLINE REALS MATH(scaled_expm1)(REALS x)
{
	const MATH(exp_parts) parts = MATH(split_exp)(AT_LEAST(x, -50.0f));
	const REALS scale = FROM_BITS((parts.exponent - (EXPONENT_BIAS + 3)) << FRACTION_BITS);

	return FMA(scale, FMA(parts.r * parts.r, parts.tail, parts.low), FMA(scale, parts.high, scale - 0.125f));
}

/* For the functions whose slope at 0 is 1. This keeps subnormal numbers and the sign of 0. */
#define UNLESS_TINY(x, result) (MAGNITUDE(x) < 0x1p-60f ? (x) : (result))

INLINE REALS MATH(expm1)(REALS x)
{
	return UNLESS_TINY(x, 8 * MATH(scaled_expm1)(x));
}

INLINE REALS MATH(sinh)(REALS x)
{
	const REALS scaled = MATH(scaled_expm1)(MAGNITUDE(x));

	return UNLESS_TINY(x, MULTIPLY_BY_SIGN(FMA(scaled, 4, scaled / FMA(scaled, 2, 0.25f)), x));
}

INLINE REALS MATH(cosh)(REALS x)
{
	const REALS half_exponential = FMA(MATH(scaled_expm1)(MAGNITUDE(x)), 4, 0.5f);

	return half_exponential + 0.25f / half_exponential;
}

INLINE REALS MATH(tanh)(REALS x)
{
	const REALS scaled = MATH(scaled_expm1)(2 * MAGNITUDE(x));
	const REALS quotient = AT_MOST(scaled, 0.25f) / (scaled + 0.25f);

	return UNLESS_TINY(x, MULTIPLY_BY_SIGN(scaled > 0.25f ? 1 - quotient : quotient, x));
}

/* The polynomial approximates (1 + 2x) exp(x^2) erfc(x) - 1, in a variable that maps x >= 0 to [-1, 1). */
INLINE REALS MATH(erfc)(REALS x)
{
#if REAL_IS_DOUBLE
	const REAL coefficients[] = {0x1.03148b5f9261fp-2, -0x1.15c084bb9e865p-3, -0x1.85a15c58aba7ap-5,
		0x1.098366a5b0d96p-3, -0x1.e88b803a29953p-4, 0x1.17ca2878ce0f1p-4, -0x1.8574c414f4d97p-6, 0x1.4b884cb57f706p-9,
		0x1.ef1be27d25801p-10, -0x1.98db1ee290fa3p-11, -0x1.b914133b33583p-14, 0x1.06565cb68afa8p-13,
		0x1.4c6bfbdcc0743p-18, -0x1.50db28e0b00a5p-16, -0x1.8b321a037e1f6p-21, 0x1.cc0aa2253317fp-19,
		0x1.7bf8036e71b38p-22, -0x1.2cf637c514d4fp-21, -0x1.0e489e9b412b2p-23, 0x1.079e146d02f2cp-24,
		0x1.90e53f74dda97p-26, 0x1.1335806ee0e5p-31};
#else
	const REAL coefficients[] = {0x1.03148ep-2f, -0x1.15c084p-3f, -0x1.85a90cp-5f, 0x1.09828ep-3f, -0x1.e8531p-4f,
		0x1.17f7b2p-4f, -0x1.89a45ap-6f, 0x1.241686p-9f, 0x1.269b48p-9f, -0x1.4c3e2ep-13f};
#endif
	const REALS magnitude = AT_MOST(MAGNITUDE(x), 40.0f), square = magnitude * magnitude;
	const REALS scaled = (1 + POLYNOMIAL((magnitude - 3) / (magnitude + 3), coefficients)) / FMA(magnitude, 2, 1);
	const REALS result = FMA(scaled, FMA(-magnitude, magnitude, square), scaled) * MATH(exp)(-square);

	return x < 0 ? 2 - result : x == 0 ? (REALS) 1 : result;
}

/* An odd polynomial near 0, and elsewhere 1 - erfc(|x|). */
INLINE REALS MATH(erf)(REALS x)
{
	const REALS magnitude = MAGNITUDE(x);
#if REAL_IS_DOUBLE
	const REAL coefficients[] = {0x1.06eba8214db69p-3, -0x1.812746b0379fep-2, 0x1.ce2f21a0436f2p-4,
		-0x1.b82ce312af656p-6, 0x1.565bcd131889p-8, -0x1.c02db4b0c0fb9p-11, 0x1.f9a33794076cbp-14,
		-0x1.f4d35ed8e69abp-17, 0x1.b9f0aa8ce6f72p-20, -0x1.5fa923ed9ce38p-23, 0x1.fd28f308a95cap-27,
		-0x1.488773dfb0eabp-30, 0x1.2eda1c10165e4p-34};
	const REALS complement = MATH(erfc)(AT_MOST(magnitude, 6.0f));
#else
	const REAL coefficients[] = {
		0x1.06eba6p-3f, -0x1.8126e2p-2f, 0x1.ce1986p-4f, -0x1.b67c02p-6f, 0x1.46d9dp-8f, -0x1.3873ccp-11f};
	/* The complement needs little relative accuracy, so it is 2 to the power of a polynomial, without a division */
	const REAL log2_coefficients[] = {-0x1.558eaep+1f, -0x1.e7532ap+1f, -0x1.3761f2p+0f, -0x1.eb65bcp-5f,
		0x1.d9e15ap-7f, -0x1.6ac1d4p-9f, 0x1.39093ep-12f};
	const REAL exp2_coefficients[] = {
		1, 0x1.62e42ap-1f, 0x1.ebf9c2p-3f, 0x1.c6b6dap-5f, 0x1.3ce8b2p-7f, 0x1.5bd978p-10f};
	const REALS power = POLYNOMIAL(AT_MOST(magnitude, 4.0f) - 1, log2_coefficients), biased = power + ROUNDING_BIAS;
	const REALS complement = FROM_BITS(
		TO_BITS(POLYNOMIAL(power - (biased - ROUNDING_BIAS), exp2_coefficients)) + (TO_BITS(biased) << FRACTION_BITS));
#endif

	return magnitude > 0.925f ? MULTIPLY_BY_SIGN(1 - complement, x) : FMA(POLYNOMIAL(x * x, coefficients), x, x);
}
