/* Integer rounding, logarithms and reciprocals. */

#ifndef OCL_UTIL_INTEGER_MATH_H
#define OCL_UTIL_INTEGER_MATH_H

#include <stddef.h>
#include <stdint.h>

static inline size_t ocl_ceil_div(size_t dividend, size_t divisor)
{
	return (dividend + divisor - 1) / divisor;
}

static inline size_t ocl_round_up(size_t value, size_t multiple)
{
	return ocl_ceil_div(value, multiple) * multiple;
}

/* Returns the exponent of the smallest power of two that is at least `value`. */
static inline uint32_t ocl_ceil_log2(size_t value)
{
	uint32_t exponent = 0;

	while (((size_t) 1 << exponent) < value) {
		exponent++;
	}
	return exponent;
}

/* Returns the magic number that divides any dividend below 2^31 by `divisor`: a multiplier in the low 32 bits and a
 * shift in the high 32. The quotient is ((dividend * multiplier >> 32) + dividend) >> shift. */
static inline uint64_t ocl_compute_reciprocal(uint64_t divisor)
{
	uint64_t shift = ocl_ceil_log2(divisor);

	return shift << 32 | (((((uint64_t) 1 << shift) - divisor) << 32) / divisor + 1);
}

#endif
