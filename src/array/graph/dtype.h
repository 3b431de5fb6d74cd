/* The element types of a DeviceArray, and their promotion rules. */

#ifndef OCL_ARRAY_GRAPH_DTYPE_H
#define OCL_ARRAY_GRAPH_DTYPE_H

#include "array/globals.h"
#include "types/convert.h"

/* The scalar types in the order of ocl_scalars[], followed by bool and the complex types. */
typedef enum {
	OCL_CHAR,
	OCL_UCHAR,
	OCL_SHORT,
	OCL_USHORT,
	OCL_INT,
	OCL_UINT,
	OCL_LONG,
	OCL_ULONG,
	OCL_HALF,
	OCL_BFLOAT16,
	OCL_FLOAT,
	OCL_DOUBLE,
	OCL_BOOL,
	OCL_COMPLEX64,
	OCL_COMPLEX128,
	OCL_NO_DTYPE,
} ocl_dtype;

/* True for real types only. */
static inline bool ocl_dtype_is_floating(ocl_dtype type)
{
	return type >= OCL_HALF && type <= OCL_DOUBLE;
}

static inline bool ocl_dtype_is_complex(ocl_dtype type)
{
	return type == OCL_COMPLEX64 || type == OCL_COMPLEX128;
}

/* Whether `type` is floating-point or complex. */
static inline bool ocl_dtype_is_inexact(ocl_dtype type)
{
	return ocl_dtype_is_floating(type) || ocl_dtype_is_complex(type);
}

/* Returns the type of the real and imaginary parts, which is `type` itself unless it is complex. */
static inline ocl_dtype ocl_dtype_get_part_type(ocl_dtype type)
{
	return type == OCL_COMPLEX64 ? OCL_FLOAT : type == OCL_COMPLEX128 ? OCL_DOUBLE : type;
}

/* Whether `type` has 16 bits in memory, and is computed as float. */
static inline bool ocl_dtype_is_narrow_float(ocl_dtype type)
{
	return type == OCL_HALF || type == OCL_BFLOAT16;
}

static inline bool ocl_dtype_is_integer(ocl_dtype type)
{
	return type <= OCL_ULONG;
}

/* True for signed integer types only. */
static inline bool ocl_dtype_is_signed(ocl_dtype type)
{
	return ocl_dtype_is_integer(type) && type % 2 == 0;
}

/* Returns the type of an element in memory. A bool is a uchar with the value 0 or 1, and a complex number
 * is a vector of its real and imaginary parts. */
static inline const ocl_type *ocl_dtype_get_storage_type(ocl_dtype type)
{
	size_t scalar = type == OCL_BOOL ? OCL_UCHAR : ocl_dtype_get_part_type(type);

	return &ocl_built_in_types[scalar * OCL_VECTOR_WIDTHS + ocl_dtype_is_complex(type)];
}

static inline size_t ocl_dtype_get_size(ocl_dtype type)
{
	return ocl_dtype_get_storage_type(type)->size;
}

/* Returns the type that kernels compute in. A narrow float is rounded after each operation. */
static inline ocl_dtype ocl_dtype_get_compute_type(ocl_dtype type)
{
	return ocl_dtype_is_narrow_float(type) ? OCL_FLOAT : type == OCL_BOOL ? OCL_UCHAR : type;
}

/* Returns the accumulator type for sums and products. */
static inline ocl_dtype ocl_dtype_get_sum_type(ocl_dtype type)
{
	if (ocl_dtype_is_inexact(type)) {
		return ocl_dtype_get_compute_type(type);
	}
	return type == OCL_BOOL || ocl_dtype_is_signed(type) ? OCL_LONG : OCL_ULONG;
}

const char *ocl_dtype_get_name(ocl_dtype type);

/* Returns the common type of two arrays. OCL_NO_DTYPE is the identity element. */
ocl_dtype ocl_dtype_promote(ocl_dtype first, ocl_dtype second);

/* Returns the result type of a floating-point function of `type`: float up to 16-bit integers, double above. */
ocl_dtype ocl_dtype_to_floating(ocl_dtype type);

/* Returns the narrowest complex type whose parts have at least the precision of ocl_dtype_to_floating(). */
ocl_dtype ocl_dtype_to_complex(ocl_dtype type);

/* Packs the number `value` into the low bytes of `bits`, for a complex `type` as its real part. A failure sets
 * `conversion_error` and does not throw. */
bool ocl_dtype_pack(ocl_dtype type, const zval *value, uint64_t *bits, ocl_conversion_error *conversion_error);

/* A complex element becomes the list of its parts. */
void ocl_dtype_unpack(ocl_dtype type, const char *memory, zval *value);

bool ocl_number_is_representable(const zval *number, ocl_dtype type);

/* Returns the bits of the maximum or minimum of `type`, which is an infinity for a floating-point type. */
uint64_t ocl_dtype_get_extreme_bits(ocl_dtype type, bool is_maximum);

#endif
