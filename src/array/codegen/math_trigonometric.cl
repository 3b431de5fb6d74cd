/* Trigonometric functions and their inverses. Follows math_basic.cl. */

/* pi/2 as the sum of three parts */
#define HALF_PI BY_TYPE(0x1.921fb6p+0f, 0x1.921fb54442d18p+0)
#define HALF_PI_LOW BY_TYPE(-0x1.777a5cp-25f, 0x1.1a62633145c07p-54)
#define HALF_PI_LOWEST BY_TYPE(-0x1.ee59dap-50f, -0x1.f1976b7ed8fbcp-110)

typedef struct {
	REALS sin, cos, tan;
} MATH(trigonometric_values);

/* Reduces `angle` by the nearest multiple of pi/2. The remainder can be far below 1 ULP of `angle`. */
INLINE MATH(trigonometric_values) MATH(evaluate_small_angle)(REALS angle)
{
#if REAL_IS_DOUBLE
	const REAL sin_coefficients[] = {-0x1.5555555555548p-3, 0x1.111111110f722p-7, -0x1.a01a019be58b9p-13,
		0x1.71de355090523p-19, -0x1.ae5e46d6849f9p-26, 0x1.5d89b23e623e7p-33};
	const REAL cos_coefficients[] = {0x1.555555555554bp-5, -0x1.6c16c16c1500ap-10, 0x1.a01a019c8c5e5p-16,
		-0x1.27e4f7ee2b952p-22, 0x1.1ee9d887b2c65p-29, -0x1.8fa453790e36fp-37};
#else
	const REAL sin_coefficients[] = {-0x1.555546p-3f, 0x1.11077p-7f, -0x1.994f14p-13f};
	const REAL cos_coefficients[] = {0x1.55554ap-5f, -0x1.6c0c26p-10f, 0x1.99e6cp-16f};
#endif
	const REALS biased = FMA(angle, 1 / HALF_PI, ROUNDING_BIAS), count = ROUNDING_BIAS - biased;
	const REALS reduced = FMA(count, HALF_PI_LOWEST, FMA(count, HALF_PI_LOW, FMA(count, HALF_PI, angle)));
	const REALS square = reduced * reduced;
	const REALS odd = angle == 0 ? angle : FMA(POLYNOMIAL(square, sin_coefficients) * square, reduced, reduced);
	const REALS even = FMA(FMA(POLYNOMIAL(square, cos_coefficients), square, -0.5f), square, 1);

	/* These have bits 0 and 1 of the quadrant as their sign bits */
	const BITS is_odd = TO_BITS(biased) << (8 * sizeof(REAL) - 1),
			   is_negated = TO_BITS(biased) << (8 * sizeof(REAL) - 2);
	const REALS sine = is_odd ? even : odd, cosine = is_odd ? -odd : even;

	return (MATH(trigonometric_values)){
		MULTIPLY_BY_SIGN(sine, is_negated), MULTIPLY_BY_SIGN(cosine, is_negated), sine / cosine};
}

/* Large angles use the scalar built-in, because in the vector built-in they corrupt the other lanes. */
#define CALL_LANE(f, a, lane_index, component) f(a.component)
#define DEFINE_TRIGONOMETRIC(name, builtin) \
	INLINE REALS name(REALS angle) \
	{ \
		const MASKS is_large = MAGNITUDE(angle) >= BY_TYPE(0x1p15f, 0x1p40); \
		const REALS result = MATH(evaluate_small_angle)(angle).builtin; \
\
		return !ANY_LANE(is_large) ? result : is_large ? (REALS) (EACH_LANE(CALL_LANE, builtin, angle)) : result; \
	}

DEFINE_TRIGONOMETRIC(MATH(sin), sin)
DEFINE_TRIGONOMETRIC(MATH(cos), cos)
DEFINE_TRIGONOMETRIC(MATH(tan), tan)

/* The result is a multiple of pi/4, plus or minus the arctangent of a ratio of at most 1/2. */
INLINE REALS MATH(atan2)(REALS y, REALS x)
{
#if REAL_IS_DOUBLE
	const REAL coefficients[] = {-0x1.5555555555518p-2, 0x1.99999999914d5p-3, -0x1.249249216fc51p-3,
		0x1.c71c70968059bp-4, -0x1.745cf54d7272dp-4, 0x1.3b114535dd053p-4, -0x1.10f366bb4b871p-4, 0x1.dfed0b0ee978fp-5,
		-0x1.a3a774bcb7c2bp-5, 0x1.571def52ceddbp-5, -0x1.c1fac4268b7cep-6, 0x1.4c28985394407p-7};
#else
	const REAL coefficients[] = {-0x1.555514p-2f, 0x1.997bb2p-3f, -0x1.22527p-3f, 0x1.a053dap-4f, -0x1.a50a3ep-5f};
#endif
	const MASKS is_steep = MAGNITUDE(y) > MAGNITUDE(x);
	const REALS smaller = is_steep ? MAGNITUDE(x) : MAGNITUDE(y), larger = is_steep ? MAGNITUDE(y) : MAGNITUDE(x);
	const MASKS is_diagonal = ~(larger - smaller > smaller);

	/* Halving prevents an overflow, but would round subnormal numbers */
	const REALS scale = larger > 1 ? (REALS) 0.5f : (REALS) 1;
	const REALS quotient = (is_diagonal ? (smaller - larger) * scale : smaller)
		/ (is_diagonal ? FMA(smaller, scale, larger * scale) : larger);
	const REALS ratio = smaller == larger ? (REALS) 0 : quotient;
	REALS angle = FMA(POLYNOMIAL(ratio * ratio, coefficients) * (ratio * ratio), ratio, ratio);
	REALS count = is_diagonal & (larger != 0) ? (REALS) 1 : (REALS) 0;

	angle = is_steep ? -angle : angle;
	count = is_steep ? 2 - count : count;
	count = TO_BITS(x) ? 4 - count : count;
	return WITH_SIGN(FMA(count, HALF_PI / 2, FMA(count, HALF_PI_LOW / 2, MULTIPLY_BY_SIGN(angle, x))), y);
}
