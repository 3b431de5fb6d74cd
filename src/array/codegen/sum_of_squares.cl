/* Sums of squares that neither overflow nor underflow. A sum that leaves the type's range is computed again from scaled
 * terms, and encoded as minus its square root. A value of 0 or more is the sum itself. */

/* Below `min_sum`, a sum may have lost bits in subnormal terms. The scales are powers of two, so scaling is exact.
 * A division or a correctly rounded `root` would cost a GPU kernel registers, even though it seldom runs. */
#define DEFINE_SQUARES(type, mask, root, min_sum, max_sum, upscale, downscale) \
	/* Returns the scale factor for the terms of `sum`, which is 1 if `sum` is in range */ \
	INLINE VECTOR(type) choose_scale_##type(VECTOR(type) sum) \
	{ \
		return sum > max_sum ? (VECTOR(type)) downscale : sum < min_sum ? (VECTOR(type)) upscale : (VECTOR(type)) 1; \
	} \
	INLINE VECTOR(type) encode_squares_##type(VECTOR(type) scaled_sum, VECTOR(type) scale) \
	{ \
		const VECTOR(type) inverse = scale > 1 ? (VECTOR(type))(1 / upscale) : (VECTOR(type))(1 / downscale); \
		return scale == 1 ? scaled_sum : -root(scaled_sum) * inverse; \
	} \
	INLINE VECTOR(type) add_squares_##type(VECTOR(type) a, VECTOR(type) b) \
	{ \
		const VECTOR(type) sum = (a < 0 ? a * a : a) + (b < 0 ? b * b : b); \
		const VECTOR(mask) is_out_of_range = (sum > max_sum) | ((sum < min_sum) & ((a < 0) | (b < 0))); \
		if (!ANY_LANE(is_out_of_range)) { \
			return sum; \
		} \
		const VECTOR(type) scale = choose_scale_##type(sum); \
		const VECTOR(type) x = (a < 0 ? a : root(a)) * scale, y = (b < 0 ? b : root(b)) * scale; \
		return is_out_of_range ? encode_squares_##type(x * x + y * y, scale) : sum; \
	}

DEFINE_SQUARES(float, int, approximate_sqrt, 0x1p-100f, FLT_MAX, 0x1p100f, 0x1p-70f)
#ifdef cl_khr_fp64
DEFINE_SQUARES(double, long, sqrt, 0x1p-960, DBL_MAX, 0x1p600, 0x1p-520)
#endif
