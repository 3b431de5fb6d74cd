/* Overflow-safe validation of sizes, offsets and flags. Each function throws an error that names the argument. */

#ifndef OCL_RUNTIME_OBJECT_VALIDATE_H
#define OCL_RUNTIME_OBJECT_VALIDATE_H

#include "runtime/object/object.h"

bool ocl_check_minimum(zend_long value, zend_long minimum, uint32_t arg_num);

/* Throws unless `size` bytes at `offset` lie within `buffer_size` bytes. */
bool ocl_check_range(zend_long offset, size_t size, size_t buffer_size, uint32_t offset_arg);

/* Validates the range of a `?int $size` argument. If `size_is_null`, sets `*size` to the rest of the buffer. */
bool ocl_resolve_range(zend_long offset, uint32_t offset_arg, zend_long *size, bool size_is_null, zend_long min_size,
	uint32_t size_arg, size_t buffer_size);

bool ocl_check_flags(zend_long flags, cl_bitfield allowed, uint32_t arg_num, const char *description);

/* Reads an element of an array argument: an int, or a value that converts to one without loss. */
bool ocl_read_integer(const zval *value, zend_long minimum, uint32_t arg_num, zend_long *integer);

/* Reads one to three sizes of at least `minimum`, and returns their count, or 0 after throwing. The remaining elements
 * of `sizes` are unchanged. */
cl_uint ocl_read_sizes(HashTable *list, zend_long minimum, uint32_t arg_num, size_t sizes[3]);

/* Returns `a * b + c`, saturated to SIZE_MAX if it exceeds ZEND_LONG_MAX, so that calls can be chained. */
static inline size_t ocl_multiply_add(size_t a, size_t b, size_t c)
{
	bool overflow;
	size_t result = zend_safe_address(a, b, c, &overflow);

	return overflow || result > ZEND_LONG_MAX ? SIZE_MAX : result;
}

/* The maximum number of name-value pairs in a property list. */
#define OCL_MAX_PROPERTIES 8

/* Converts [name => value] to the zero-terminated `list`. Accepts only `names`, since other properties may take
 * pointers. The value of CL_CONTEXT_PLATFORM is a resource. */
bool ocl_read_properties(
	HashTable *properties, const cl_ulong *names, uint32_t arg_num, cl_ulong list[2 * OCL_MAX_PROPERTIES + 1]);

/* Returns the value of `name` in the zero-terminated `list`, or `fallback`. */
cl_ulong ocl_get_property_value(const cl_ulong *list, cl_ulong name, cl_ulong fallback);

#endif
