/* The subset of Khronos's cl_half.h that the extension uses. Apple's headers and those from before 2020 lack that
 * file. */

#ifndef OCL_TYPES_LEGACY_CL_CL_HALF_H
#define OCL_TYPES_LEGACY_CL_CL_HALF_H

#include "util/base.h"

#include <math.h>

typedef enum {
	CL_HALF_RTE,
} cl_half_rounding_mode;

enum {
	OCL_HALF_SIGN = 0x8000,
	OCL_HALF_INFINITY = 0x7C00,
	OCL_HALF_NAN = 0x7E00,
	OCL_HALF_FRACTION_BITS = 10,
	OCL_HALF_MIN_EXPONENT = -14,
	OCL_HALF_MAX_EXPONENT = 15,
};

static inline cl_half cl_half_from_double(double number, cl_half_rounding_mode mode)
{
	int sign = signbit(number) ? OCL_HALF_SIGN : 0;
	int exponent = isnan(number) ? INT_MAX : MAX(ilogb(number), OCL_HALF_MIN_EXPONENT);

	if (exponent > OCL_HALF_MAX_EXPONENT) {
		return (cl_half) (sign | (isnan(number) ? OCL_HALF_NAN : OCL_HALF_INFINITY));
	}
	/* The implicit leading bit and a carry from rounding each increment the exponent field */
	int significand = (int) nearbyint(ldexp(fabs(number), OCL_HALF_FRACTION_BITS - exponent));
	return (cl_half) (sign | (((exponent - OCL_HALF_MIN_EXPONENT) << OCL_HALF_FRACTION_BITS) + significand));
}

static inline float cl_half_to_float(cl_half half)
{
	int bits = half & ~OCL_HALF_SIGN;
	int exponent_offset = MAX((bits >> OCL_HALF_FRACTION_BITS) - 1, 0);
	float magnitude = bits == OCL_HALF_INFINITY ? INFINITY : NAN;

	if (bits < OCL_HALF_INFINITY) {
		magnitude = ldexpf((float) (bits - (exponent_offset << OCL_HALF_FRACTION_BITS)),
			OCL_HALF_MIN_EXPONENT + exponent_offset - OCL_HALF_FRACTION_BITS);
	}
	return half & OCL_HALF_SIGN ? -magnitude : magnitude;
}

#endif
