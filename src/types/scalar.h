/* The scalar types of OpenCL C and bfloat16, each with bulk conversions from and to PHP values. */

#ifndef OCL_TYPES_SCALAR_H
#define OCL_TYPES_SCALAR_H

#include "util/base.h"

/* X macro of the scalar types: INTEGER(name, C type, minimum, maximum) and FLOATING(name, C type, maximum finite
 * value). */
#define OCL_SCALARS(INTEGER, FLOATING) \
	INTEGER(char, cl_char, -128, 127) \
	INTEGER(uchar, cl_uchar, 0, 255) \
	INTEGER(short, cl_short, -32768, 32767) \
	INTEGER(ushort, cl_ushort, 0, 65535) \
	INTEGER(int, cl_int, INT32_MIN, INT32_MAX) \
	INTEGER(uint, cl_uint, 0, UINT32_MAX) \
	INTEGER(long, cl_long, INT64_MIN, INT64_MAX) \
	INTEGER(ulong, cl_ulong, 0, UINT64_MAX) \
	FLOATING(half, cl_half, 65504.0) \
	FLOATING(bfloat16, cl_ushort, 0x1.fep127) \
	FLOATING(float, cl_float, CL_FLT_MAX) \
	FLOATING(double, cl_double, CL_DBL_MAX)

#define OCL_SCALAR_ID(name, ...) OCL_SCALAR_##name,
typedef enum {
	OCL_SCALARS(OCL_SCALAR_ID, OCL_SCALAR_ID) OCL_SCALAR_COUNT
} ocl_scalar_id;

typedef struct {
	const char *name;
	size_t size;
	bool is_floating;
	int64_t min_value;
	uint64_t max_value;
	double max_finite;

	/* Packs `values`, which are `stride` bytes apart, and stops at the first that is out of range or neither int nor
	 * float. Returns the number packed. `memory` may be unaligned. */
	size_t (*pack)(const zval *values, size_t stride, size_t count, char *memory);
	void (*unpack)(const char *memory, size_t count, zval *values);
	zval *(*load)(const char *memory, zval *value);
	bool (*are_equal)(const char *first, const char *second, size_t count);

	/* Rounds each element to a float. Returns true if all results are finite. */
	bool (*convert_to_floats)(const char *source, size_t count, char *memory);
} ocl_scalar;

extern const ocl_scalar ocl_scalars[OCL_SCALAR_COUNT];

#endif
