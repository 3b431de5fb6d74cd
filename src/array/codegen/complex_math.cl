/* A template for the math functions of one complex type. Follows complex_vector.cl. BY_PRECISION(a, b) is `a` for float
 * and `b` for double, and REAL_FUNCTION(f) is the real function `f`, with any workaround that the driver needs. Zeros,
 * infinities and NaN follow Annex G of C99, as NumPy does. No result depends on another lane. */

#define PART_MAX BY_PRECISION(FLT_MAX, DBL_MAX)
#define PART_MIN BY_PRECISION(FLT_MIN, DBL_MIN)
#define PART_LN2 BY_PRECISION(M_LN2_F, M_LN2)
#define SPLAT(scalar) ((PART_VECTOR) (scalar))
#define MAX_PART(z) (fabs(z.re) < fabs(z.im) ? fabs(z.im) : fabs(z.re))
#define HAS_INFINITY(z) ((fabs(z.re) == INFINITY) | (fabs(z.im) == INFINITY))

/* Outside this range, a number is scaled by 2 to the power of plus or minus RESCALE_EXPONENT before it is squared */
#define IS_HUGE(magnitude) ((magnitude) > BY_PRECISION(0x1p40f, 0x1p400))
#define IS_TINY(magnitude) ((magnitude) < BY_PRECISION(0x1p-40f, 0x1p-400))
#define RESCALE_EXPONENT BY_PRECISION(90, 600)
#define BY_MAGNITUDE(z, if_huge, if_tiny, otherwise) \
	(IS_HUGE(MAX_PART(z)) ? SPLAT(if_huge) : IS_TINY(MAX_PART(z)) ? SPLAT(if_tiny) : SPLAT(otherwise))
#define UPSCALE BY_PRECISION(0x1p90f, 0x1p600)
#define DOWNSCALE BY_PRECISION(0x1p-90f, 0x1p-600)

INLINE COMPLEX_VECTOR COMPLEX_NAME(scale)(COMPLEX_VECTOR z, PART_VECTOR factor)
{
	return CREATE_COMPLEX(z.re * factor, z.im * factor);
}

INLINE COMPLEX_VECTOR COMPLEX_NAME(rescale)(COMPLEX_VECTOR z)
{
	return COMPLEX_NAME(scale)(z, BY_MAGNITUDE(z, DOWNSCALE, UPSCALE, 1));
}

/* Returns the absolute value of the rescaled `z`. */
INLINE PART_VECTOR COMPLEX_NAME(compute_rescaled_abs)(COMPLEX_VECTOR z)
{
	const COMPLEX_VECTOR scaled = COMPLEX_NAME(rescale)(z);

	return HAS_INFINITY(z) ? SPLAT(INFINITY) : sqrt(fma(scaled.re, scaled.re, scaled.im * scaled.im));
}

INLINE PART_VECTOR COMPLEX_NAME(abs)(COMPLEX_VECTOR z)
{
	return COMPLEX_NAME(compute_rescaled_abs)(z) * BY_MAGNITUDE(z, UPSCALE, DOWNSCALE, 1);
}

INLINE PART_VECTOR COMPLEX_NAME(angle)(COMPLEX_VECTOR z)
{
	return REAL_FUNCTION(atan2)(z.im, z.re);
}

/* Returns z / |z|, or 0 for 0. One infinite part gives the direction of its axis. */
INLINE COMPLEX_VECTOR COMPLEX_NAME(sign)(COMPLEX_VECTOR z)
{
	const COMPLEX_VECTOR scaled = COMPLEX_NAME(rescale)(z);
	const PART_VECTOR magnitude = COMPLEX_NAME(compute_rescaled_abs)(z);
	const PART_VECTOR axis_re = fabs(z.re) == INFINITY ? copysign(SPLAT(1), z.re) : SPLAT(0);
	const PART_VECTOR axis_im = fabs(z.im) == INFINITY ? copysign(SPLAT(1), z.im) : SPLAT(0);

	return COMPLEX_NAME(select)((magnitude == 0) | ((axis_re == 0) != (axis_im == 0)), CREATE_COMPLEX(axis_re, axis_im),
		CREATE_COMPLEX(scaled.re / magnitude, scaled.im / magnitude));
}

/* Returns a power of two that keeps the sums and products of a division within the normal range. */
INLINE PART_VECTOR COMPLEX_NAME(choose_division_scale)(COMPLEX_VECTOR z)
{
	const PART upscale = BY_PRECISION(0x1p48f, 0x1p106);

	return MAX_PART(z) > PART_MAX / 2 ? SPLAT(0.5f) : MAX_PART(z) < PART_MIN * upscale ? SPLAT(upscale) : SPLAT(1);
}

/* Smith's algorithm, on scaled operands. */
INLINE COMPLEX_VECTOR COMPLEX_NAME(divide)(COMPLEX_VECTOR dividend, COMPLEX_VECTOR divisor)
{
	const PART_VECTOR dividend_scale = COMPLEX_NAME(choose_division_scale)(dividend);
	const PART_VECTOR divisor_scale = COMPLEX_NAME(choose_division_scale)(divisor);
	/* Multiplying both by -i makes the divisor's real part the larger one */
	const VECTOR(PART_MASK) is_rotated = fabs(divisor.re) < fabs(divisor.im);
	const COMPLEX_VECTOR a = COMPLEX_NAME(scale)(
		COMPLEX_NAME(select)(is_rotated, CREATE_COMPLEX(dividend.im, -dividend.re), dividend), dividend_scale);
	const COMPLEX_VECTOR b = COMPLEX_NAME(scale)(
		COMPLEX_NAME(select)(is_rotated, CREATE_COMPLEX(divisor.im, -divisor.re), divisor), divisor_scale);
	const PART_VECTOR ratio = b.im / b.re, denominator = b.re + b.im * ratio;
	COMPLEX_VECTOR terms = CREATE_COMPLEX(a.im * ratio, a.re * ratio);
	const VECTOR(PART_MASK) has_underflow =
		(fabs(ratio) < PART_MIN) & (b.im != 0) & (MAX_PART(a) / 4 < fabs(b.re) * PART_MAX);
	const VECTOR(PART_MASK) is_zero = (b.re == 0) & (b.im == 0), is_scaled = dividend_scale != divisor_scale;

	/* Dividing first keeps a small part of the quotient that a subnormal `ratio` would lose */
	if (ANY_LANE(has_underflow)) {
		terms = COMPLEX_NAME(select)(has_underflow, CREATE_COMPLEX(a.im / b.re * b.im, a.re / b.re * b.im), terms);
	}

	/* A zero of either sign divides each part by +0 */
	const COMPLEX_VECTOR numerator = COMPLEX_NAME(select)(is_zero, a, CREATE_COMPLEX(a.re + terms.re, a.im - terms.im));
	const PART_VECTOR real_divisor = is_zero ? SPLAT(0) : denominator;
	const COMPLEX_VECTOR quotient = CREATE_COMPLEX(numerator.re / real_divisor, numerator.im / real_divisor);

	return ANY_LANE(is_scaled) ? COMPLEX_NAME(scale)(quotient, divisor_scale / dividend_scale) : quotient;
}

INLINE COMPLEX_VECTOR COMPLEX_NAME(sqrt)(COMPLEX_VECTOR z)
{
	const PART_VECTOR sum = fabs(COMPLEX_NAME(rescale)(z).re) + COMPLEX_NAME(compute_rescaled_abs)(z);
	const PART_VECTOR root_scale = BY_MAGNITUDE(z, BY_PRECISION(0x1p45f, 0x1p300), BY_PRECISION(0x1p-45f, 0x1p-300), 1);
	const PART_VECTOR larger = sqrt(sum / 2) * root_scale, smaller = sum == 0 ? sum : fabs(z.im) / (2 * larger);
	const COMPLEX_VECTOR root =
		CREATE_COMPLEX(z.re < 0 ? smaller : larger, copysign(z.re < 0 ? larger : smaller, z.im));

	return COMPLEX_NAME(select)(fabs(z.im) == INFINITY, CREATE_COMPLEX(INFINITY, z.im), root);
}

/* Near the unit circle, the result depends on the rounding error of the sum of squares, which fma() recovers. */
INLINE COMPLEX_VECTOR COMPLEX_NAME(log)(COMPLEX_VECTOR z)
{
	const COMPLEX_VECTOR scaled = COMPLEX_NAME(rescale)(z);
	const PART_VECTOR first = scaled.re * scaled.re, second = scaled.im * scaled.im, sum = first + second;
	const PART_VECTOR error = (first < second ? first - (sum - second) : second - (sum - first))
		+ (fma(scaled.re, scaled.re, -first) + fma(scaled.im, scaled.im, -second));
	const PART_VECTOR logarithm = (REAL_FUNCTION(log)(sum) + (sum == 0 ? sum : error / sum)) / 2
		+ BY_MAGNITUDE(z, RESCALE_EXPONENT * PART_LN2, -RESCALE_EXPONENT * PART_LN2, 0);

	return CREATE_COMPLEX(HAS_INFINITY(z) ? SPLAT(INFINITY) : logarithm, COMPLEX_NAME(angle)(z));
}

INLINE COMPLEX_VECTOR COMPLEX_NAME(log2)(COMPLEX_VECTOR z)
{
	return COMPLEX_NAME(scale)(COMPLEX_NAME(log)(z), BY_PRECISION(M_LOG2E_F, M_LOG2E));
}

INLINE COMPLEX_VECTOR COMPLEX_NAME(log10)(COMPLEX_VECTOR z)
{
	return COMPLEX_NAME(scale)(COMPLEX_NAME(log)(z), BY_PRECISION(M_LOG10E_F, M_LOG10E));
}

/* Above this, exp() may overflow although its product with a sine or cosine does not */
#define MAX_SAFE_EXPONENT BY_PRECISION(88, 709)

INLINE COMPLEX_VECTOR COMPLEX_NAME(exp)(COMPLEX_VECTOR z)
{
	const VECTOR(PART_MASK) is_large = z.re > MAX_SAFE_EXPONENT;
	const PART_VECTOR factor = REAL_FUNCTION(exp)(is_large ? z.re / 2 : z.re),
					  second_factor = is_large ? factor : SPLAT(1);
	const VECTOR(PART_MASK) has_no_direction = (fabs(z.re) == INFINITY) & ~(fabs(z.im) < INFINITY);
	const PART_VECTOR cosine = has_no_direction ? SPLAT(1) : REAL_FUNCTION(cos)(z.im);
	const PART_VECTOR sine = has_no_direction & (z.re < 0) ? SPLAT(0) : REAL_FUNCTION(sin)(z.im);

	return CREATE_COMPLEX(cosine * factor * second_factor, z.im == 0 ? z.im : sine * factor * second_factor);
}

/* Returns sinh(z), or cosh(z) if `is_even`. An exact zero among the factors yields zero, even beside an infinity. */
INLINE COMPLEX_VECTOR COMPLEX_NAME(compute_hyperbolic)(COMPLEX_VECTOR z, bool is_even)
{
	const VECTOR(PART_MASK) is_large = fabs(z.re) > MAX_SAFE_EXPONENT;
	const PART_VECTOR argument = is_large ? z.re / 2 : z.re;
	const PART_VECTOR odd = REAL_FUNCTION(sinh)(argument), even = REAL_FUNCTION(cosh)(argument);
	const PART_VECTOR first = is_even ? even : odd, second = is_even ? odd : even;
	const PART_VECTOR factor = is_large ? 2 * even : SPLAT(1);
	const PART_VECTOR cosine = REAL_FUNCTION(cos)(z.im), sine = REAL_FUNCTION(sin)(z.im);
	const VECTOR(PART_MASK) has_no_direction = ~(fabs(z.im) < INFINITY);
	const PART_VECTOR re =
		has_no_direction & ((first == 0) | (fabs(z.re) == INFINITY)) ? first : first * cosine * factor;
	const PART_VECTOR zero = copysign(SPLAT(0), second) * (z.im == 0 ? z.im : SPLAT(1));

	return CREATE_COMPLEX(re, (z.im == 0) | (has_no_direction & (second == 0)) ? zero : second * sine * factor);
}

INLINE COMPLEX_VECTOR COMPLEX_NAME(sinh)(COMPLEX_VECTOR z)
{
	return COMPLEX_NAME(compute_hyperbolic)(z, false);
}

INLINE COMPLEX_VECTOR COMPLEX_NAME(cosh)(COMPLEX_VECTOR z)
{
	return COMPLEX_NAME(compute_hyperbolic)(z, true);
}

/* Above this, the real part of tanh() rounds to 1 */
#define TANH_SATURATION BY_PRECISION(11, 22)

INLINE COMPLEX_VECTOR COMPLEX_NAME(tanh)(COMPLEX_VECTOR z)
{
	const PART_VECTOR odd = REAL_FUNCTION(sinh)(z.re), even = REAL_FUNCTION(cosh)(z.re);
	const PART_VECTOR cosine = REAL_FUNCTION(cos)(z.im), product = REAL_FUNCTION(sin)(z.im) * cosine;
	const PART_VECTOR denominator = odd * odd + cosine * cosine;
	const VECTOR(PART_MASK) has_no_direction = ~(fabs(z.im) < INFINITY);
	const VECTOR(PART_MASK) is_saturated = has_no_direction ? fabs(z.re) == INFINITY : fabs(z.re) > TANH_SATURATION;
	const COMPLEX_VECTOR result = COMPLEX_NAME(select)(is_saturated,
		CREATE_COMPLEX(copysign(SPLAT(1), z.re), has_no_direction ? SPLAT(0) : product / even / even),
		CREATE_COMPLEX(odd * even / denominator, product / denominator));

	return CREATE_COMPLEX(z.re == 0 ? z.re : result.re, z.im == 0 ? z.im : result.im);
}

/* Conjugates and multiplies by i. Applied before and after sinh() or tanh(), it gives sin() or tan(). */
INLINE COMPLEX_VECTOR COMPLEX_NAME(swap_parts)(COMPLEX_VECTOR z)
{
	return CREATE_COMPLEX(z.im, z.re);
}

/* As in NumPy, an integer exponent below this magnitude is applied by repeated squaring, which can be exact */
#define MAX_SQUARING_EXPONENT 100

INLINE COMPLEX_VECTOR COMPLEX_NAME(pow)(COMPLEX_VECTOR base, COMPLEX_VECTOR exponent)
{
	const VECTOR(PART_MASK) is_integer =
		(exponent.im == 0) & (exponent.re == rint(exponent.re)) & (fabs(exponent.re) < MAX_SQUARING_EXPONENT);
	const VECTOR(PART_MASK) is_general = ~is_integer, is_inverse = is_integer & (exponent.re < 0);
	VECTOR(PART_MASK)
	remaining = CONVERT(PART_MASK)(is_integer ? fabs(exponent.re) : SPLAT(0)), has_bits = remaining != 0;
	const COMPLEX_VECTOR one = CREATE_COMPLEX(1, 0);
	COMPLEX_VECTOR result = one, square = base;

	for (; ANY_LANE(has_bits); remaining >>= 1, has_bits = remaining != 0) {
		result = COMPLEX_NAME(select)((remaining & 1) != 0, COMPLEX_NAME(multiply)(result, square), result);
		square = COMPLEX_NAME(multiply)(square, square);
	}
	if (ANY_LANE(is_inverse)) {
		result = COMPLEX_NAME(select)(is_inverse, COMPLEX_NAME(divide)(one, result), result);
	}
	if (ANY_LANE(is_general)) {
		result = COMPLEX_NAME(select)(
			is_general, COMPLEX_NAME(exp)(COMPLEX_NAME(multiply)(exponent, COMPLEX_NAME(log)(base))), result);
	}

	const PART_VECTOR power_of_zero = exponent.re > 0 ? SPLAT(0) : SPLAT(NAN);
	return COMPLEX_NAME(select)((base.re == 0) & (base.im == 0) & ((exponent.re != 0) | (exponent.im != 0)),
		CREATE_COMPLEX(power_of_zero, power_of_zero), result);
}
