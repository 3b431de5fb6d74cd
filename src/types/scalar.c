#include "types/scalar.h"

#include <CL/cl_half.h>
#include <math.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

static zend_never_inline void set_decimal_string(zval *value, uint64_t number)
{
	ZVAL_STR(value, zend_u64_to_str(number));
}

/* Computes max_value + 1 as 2 * (max_value / 2 + 1), since a 64-bit maximum has no exact double. */
#define EXCLUSIVE_UPPER_BOUND(max_value) (2.0 * (double) (((uint64_t) (max_value) >> 1) + 1))

static zend_always_inline bool is_in_range(zend_long number, int64_t min_value, uint64_t max_value)
{
	return number >= min_value && number <= (zend_long) MIN(max_value, ZEND_LONG_MAX);
}

#define DEFINE_INTEGER_CONVERSIONS(name, type, min_value, max_value) \
	static zend_always_inline bool convert_long_to_##name(zend_long number, type element[1]) \
	{ \
		*element = (type) number; \
		return is_in_range(number, min_value, max_value); \
	} \
	static zend_always_inline bool convert_double_to_##name(double number, type element[1]) \
	{ \
		if (!(number >= (double) (min_value) && number < EXCLUSIVE_UPPER_BOUND(max_value))) { \
			return false; \
		} \
		*element = (type) number; \
		return (double) *element == number; \
	} \
	static zend_always_inline void convert_##name##_to_zval(type element, zval *value) \
	{ \
		if ((uint64_t) (max_value) > ZEND_LONG_MAX && UNEXPECTED((uint64_t) element >> 63)) { \
			set_decimal_string(value, (uint64_t) element); \
		} else { \
			ZVAL_LONG(value, (zend_long) element); \
		} \
	} \
	static zend_always_inline float cast_##name##_to_float(type element) \
	{ \
		return (float) element; \
	} \
	static bool are_##name##s_equal(const char *first, const char *second, size_t count) \
	{ \
		return memcmp(first, second, count * sizeof(type)) == 0; \
	}

/* A bfloat16 is the upper half of a float. */
static zend_always_inline float widen_bfloat16(cl_ushort element)
{
	uint32_t bits = (uint32_t) element << 16;
	float number;

	memcpy(&number, &bits, sizeof(number));
	return number;
}

static zend_always_inline cl_ushort round_double_to_bfloat16(double number)
{
	float rounded = (float) number;
	uint32_t bits;

	memcpy(&bits, &rounded, sizeof(bits));
	/* A tie in the float may not be one in `number` */
	uint32_t rounds_tie_up = rounded == number ? bits >> 16 & 1 : fabs(number) > fabsf(rounded);
	return isnan(number) ? bits >> 16 : (bits + 0x7fff + rounds_tie_up) >> 16;
}

#define round_to_bfloat16(number) round_double_to_bfloat16((double) (number))
#define round_to_half(number) cl_half_from_double((double) (number), CL_HALF_RTE)
#define round_to_float(number) ((float) (number))
#define round_to_double(number) ((double) (number))
#define widen_half(element) cl_half_to_float(element)
#define widen_float(element) (element)
#define widen_double(element) (element)

/* Comparison runs in blocks, since compilers do not vectorize a loop with an early exit. */
#define COMPARE_BLOCK_SIZE 1024

/* A finite number is in range if it rounds to a finite value; infinities and NaN are preserved. */
#define DEFINE_FLOAT_CONVERSIONS(name, type, max_finite) \
	static zend_always_inline bool convert_long_to_##name(zend_long number, type element[1]) \
	{ \
		*element = round_to_##name(number); \
		return (max_finite) > (double) ZEND_LONG_MAX || !isinf(widen_##name(*element)); \
	} \
	static zend_always_inline bool convert_double_to_##name(double number, type element[1]) \
	{ \
		*element = round_to_##name(number); \
		return EXPECTED(fabs(number) <= (max_finite)) || !isinf(widen_##name(*element)) || isinf(number); \
	} \
	static zend_always_inline void convert_##name##_to_zval(type element, zval *value) \
	{ \
		ZVAL_DOUBLE(value, widen_##name(element)); \
	} \
	static zend_always_inline float cast_##name##_to_float(type element) \
	{ \
		return (float) widen_##name(element); \
	} \
	static bool are_##name##s_equal(const char *first, const char *second, size_t count) \
	{ \
		int differs = 0; \
		for (size_t i = 0; i < count && !differs;) { \
			for (size_t end = MIN(i + COMPARE_BLOCK_SIZE, count); i < end; i++) { \
				type left; \
				type right; \
				memcpy(&left, first + i * sizeof(type), sizeof(type)); \
				memcpy(&right, second + i * sizeof(type), sizeof(type)); \
				differs |= -(widen_##name(left) != widen_##name(right)); \
			} \
		} \
		return !differs; \
	}

#define DEFINE_BULK_CONVERSIONS(name, type, ...) \
	static size_t pack_##name(const zval *values, size_t stride, size_t count, char *memory) \
	{ \
		for (size_t i = 0; i < count; i++, values = (const zval *) ((const char *) values + stride)) { \
			type element; \
			bool fits = Z_TYPE_P(values) == IS_DOUBLE \
				? convert_double_to_##name(Z_DVAL_P(values), &element) \
				: Z_TYPE_P(values) == IS_LONG && convert_long_to_##name(Z_LVAL_P(values), &element); \
			if (UNEXPECTED(!fits)) { \
				return i; \
			} \
			memcpy(memory + i * sizeof(type), &element, sizeof(type)); \
		} \
		return count; \
	} \
	static inline zval *load_##name(const char *memory, zval *value) \
	{ \
		type element; \
		memcpy(&element, memory, sizeof(type)); \
		convert_##name##_to_zval(element, value); \
		return value; \
	} \
	static void unpack_##name(const char *memory, size_t count, zval *values) \
	{ \
		for (size_t i = 0; i < count; i++) { \
			load_##name(memory + i * sizeof(type), &values[i]); \
		} \
	} \
	static bool convert_##name##s_to_floats(const char *source, size_t count, char *memory) \
	{ \
		int are_finite = -1; \
		for (size_t i = 0; i < count; i++) { \
			type element; \
			memcpy(&element, source + i * sizeof(type), sizeof(type)); \
			float number = cast_##name##_to_float(element); \
			memcpy(memory + i * sizeof(float), &number, sizeof(float)); \
			are_finite &= -(fabsf(number) <= CL_FLT_MAX); \
		} \
		return are_finite; \
	}

OCL_SCALARS(DEFINE_INTEGER_CONVERSIONS, DEFINE_FLOAT_CONVERSIONS)
OCL_SCALARS(DEFINE_BULK_CONVERSIONS, DEFINE_BULK_CONVERSIONS)

#ifdef __SSE2__
/* Vectorized manually: double to float is the most common conversion, and compilers do not vectorize a loop with an
 * early exit. */
static size_t pack_float_sse2(const zval *values, size_t stride, size_t count, char *memory)
{
	const __m128i double_type = _mm_set1_epi32(IS_DOUBLE);
	const __m128i exponent_mask = _mm_set1_epi32(0x7f800000);
	size_t packed_count = 0;

	if (count < 4) {
		return pack_float(values, stride, count, memory);
	}
	for (; stride == sizeof(zval) && packed_count + 4 <= count; packed_count += 4) {
		const double *words = (const double *) &values[packed_count];
		__m128d first = _mm_loadu_pd(words);
		__m128d second = _mm_loadu_pd(words + 2);
		__m128d third = _mm_loadu_pd(words + 4);
		__m128d fourth = _mm_loadu_pd(words + 6);
		__m128i types = _mm_castps_si128(_mm_shuffle_ps(_mm_castpd_ps(_mm_unpackhi_pd(first, second)),
			_mm_castpd_ps(_mm_unpackhi_pd(third, fourth)), _MM_SHUFFLE(2, 0, 2, 0)));
		__m128i floats = _mm_castps_si128(
			_mm_movelh_ps(_mm_cvtpd_ps(_mm_unpacklo_pd(first, second)), _mm_cvtpd_ps(_mm_unpacklo_pd(third, fourth))));
		__m128i not_finite = _mm_cmpeq_epi32(_mm_and_si128(floats, exponent_mask), exponent_mask);

		if (_mm_movemask_epi8(_mm_andnot_si128(not_finite, _mm_cmpeq_epi32(types, double_type))) != 0xffff) {
			break;
		}
		_mm_storeu_si128((__m128i *) (memory + packed_count * sizeof(float)), floats);
	}
	return packed_count
		+ pack_float(values + packed_count, stride, count - packed_count, memory + packed_count * sizeof(float));
}
#define pack_float pack_float_sse2
#endif

#define INTEGER_ENTRY(name, type, min_value, max_value) \
	{#name, sizeof(type), false, min_value, max_value, 0, pack_##name, unpack_##name, load_##name, \
		are_##name##s_equal, convert_##name##s_to_floats},
#define FLOAT_ENTRY(name, type, max_finite) \
	{#name, sizeof(type), true, 0, 0, max_finite, pack_##name, unpack_##name, load_##name, are_##name##s_equal, \
		convert_##name##s_to_floats},

const ocl_scalar ocl_scalars[OCL_SCALAR_COUNT] = {OCL_SCALARS(INTEGER_ENTRY, FLOAT_ENTRY)};
