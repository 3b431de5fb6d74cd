#include "runtime/object/validate.h"
#include "runtime/object/resource.h"
#include "types/convert.h"

bool ocl_check_minimum(zend_long value, zend_long minimum, uint32_t arg_num)
{
	if (UNEXPECTED(value < minimum)) {
		zend_argument_value_error(
			arg_num, "must be at least " ZEND_LONG_FMT ", " ZEND_LONG_FMT " given", minimum, value);
		return false;
	}
	return true;
}

bool ocl_check_range(zend_long offset, size_t size, size_t buffer_size, uint32_t offset_arg)
{
	if (!ocl_check_minimum(offset, 0, offset_arg)) {
		return false;
	}
	if (UNEXPECTED(size > buffer_size || (size_t) offset > buffer_size - size)) {
		zend_argument_value_error(offset_arg,
			"is out of range: %zu bytes at offset " ZEND_LONG_FMT " do not fit a buffer of %zu bytes", size, offset,
			buffer_size);
		return false;
	}
	return true;
}

bool ocl_resolve_range(zend_long offset, uint32_t offset_arg, zend_long *size, bool size_is_null, zend_long min_size,
	uint32_t size_arg, size_t buffer_size)
{
	if (size_is_null) {
		*size = offset >= 0 && (size_t) offset <= buffer_size ? (zend_long) buffer_size - offset : 0;
	}
	return (size_is_null || ocl_check_minimum(*size, min_size, size_arg))
		&& ocl_check_range(offset, *size, buffer_size, offset_arg) && ocl_check_minimum(*size, min_size, size_arg);
}

bool ocl_check_flags(zend_long flags, cl_bitfield allowed, uint32_t arg_num, const char *description)
{
	if ((cl_bitfield) flags & ~allowed) {
		zend_argument_value_error(arg_num, "must be a combination of %s", description);
		return false;
	}
	return true;
}

bool ocl_read_integer(const zval *value, zend_long minimum, uint32_t arg_num, zend_long *integer)
{
	ocl_conversion_error conversion_error;

	if (!ocl_read_index(value, integer, &conversion_error)) {
		ocl_conversion_error_throw_for_argument(&conversion_error, arg_num);
		return false;
	}
	if (*integer < minimum) {
		zend_argument_value_error(arg_num,
			"must contain only integers of at least " ZEND_LONG_FMT ", " ZEND_LONG_FMT " given", minimum, *integer);
		return false;
	}
	return true;
}

cl_uint ocl_read_sizes(HashTable *list, zend_long minimum, uint32_t arg_num, size_t sizes[3])
{
	cl_uint count = zend_hash_num_elements(list);
	zend_long size;
	zval *value;

	if (count < 1 || count > 3) {
		zend_argument_value_error(arg_num, "must have 1 to 3 dimensions, %u given", count);
		return 0;
	}
	ZEND_HASH_FOREACH_VAL (list, value) {
		if (!ocl_read_integer(value, minimum, arg_num, &size)) {
			return 0;
		}
		*sizes++ = size;
	}
	ZEND_HASH_FOREACH_END();
	return count;
}

static bool read_property(cl_ulong name, const zval *value, uint32_t arg_num, cl_ulong *result)
{
	if (name != CL_CONTEXT_PLATFORM) {
		/* Some properties are a cl_bool */
		ZVAL_DEREF(value);
		if (Z_TYPE_P(value) == IS_FALSE || Z_TYPE_P(value) == IS_TRUE) {
			*result = Z_TYPE_P(value) == IS_TRUE;
			return true;
		}
		return ocl_read_integer(value, 0, arg_num, (zend_long *) result);
	}

	const ocl_platform *platform = ocl_handle_peek(value, OCL_PLATFORM);
	if (platform == NULL) {
		ocl_handle_throw_invalid(value, OCL_PLATFORM, arg_num, "have as CL_CONTEXT_PLATFORM a");
		return false;
	}
	*result = (uintptr_t) platform->native;
	return true;
}

bool ocl_read_properties(
	HashTable *properties, const cl_ulong *names, uint32_t arg_num, cl_ulong list[2 * OCL_MAX_PROPERTIES + 1])
{
	uint32_t count = 0;

	for (; properties != NULL && *names != 0; names++) {
		const zval *value = zend_hash_index_find(properties, *names);

		if (value != NULL) {
			ZEND_ASSERT(count < OCL_MAX_PROPERTIES);
			*list++ = *names;
			if (!read_property(*names, value, arg_num, list++)) {
				return false;
			}
			count++;
		}
	}
	*list = 0;
	if (properties != NULL && count != zend_hash_num_elements(properties)) {
		zend_argument_value_error(arg_num, "must have as keys only the CL_* properties that this call supports");
		return false;
	}
	return true;
}

cl_ulong ocl_get_property_value(const cl_ulong *list, cl_ulong name, cl_ulong fallback)
{
	for (; list[0] != 0; list += 2) {
		if (list[0] == name) {
			return list[1];
		}
	}
	return fallback;
}
