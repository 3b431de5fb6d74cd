#include "array/graph/dtype.h"

#include "zend_exceptions.h"

const char *ocl_dtype_get_name(ocl_dtype type)
{
	static const char *const names[] = {
		[OCL_BOOL] = "bool", [OCL_COMPLEX64] = "complex64", [OCL_COMPLEX128] = "complex128"};

	return type >= OCL_BOOL ? names[type] : ocl_scalars[type].name;
}

ocl_dtype ocl_dtype_promote(ocl_dtype first, ocl_dtype second)
{
	ocl_dtype narrow = MIN(first, second);
	ocl_dtype wide = MAX(first, second);

	if (ocl_dtype_is_complex(wide)) {
		return ocl_dtype_to_complex(ocl_dtype_promote(ocl_dtype_get_part_type(narrow), ocl_dtype_get_part_type(wide)));
	}
	if (wide >= OCL_BOOL) {
		return narrow;
	}
	if (ocl_dtype_is_narrow_float(wide) && narrow >= OCL_SHORT && narrow != wide) {
		return OCL_FLOAT;
	}
	if (ocl_dtype_is_floating(wide) || ocl_dtype_is_signed(wide) || !ocl_dtype_is_signed(narrow)) {
		return wide;
	}
	/* Only the next wider signed type represents both ranges */
	return wide == OCL_ULONG ? OCL_DOUBLE : wide + 1;
}

ocl_dtype ocl_dtype_to_floating(ocl_dtype type)
{
	if (ocl_dtype_is_inexact(type)) {
		return type;
	}
	return ocl_dtype_get_size(type) <= sizeof(cl_short) ? OCL_FLOAT : OCL_DOUBLE;
}

ocl_dtype ocl_dtype_to_complex(ocl_dtype type)
{
	return ocl_dtype_get_part_type(ocl_dtype_to_floating(type)) == OCL_DOUBLE ? OCL_COMPLEX128 : OCL_COMPLEX64;
}

bool ocl_dtype_pack(ocl_dtype type, const zval *value, uint64_t *bits, ocl_conversion_error *conversion_error)
{
	*bits = 0;
	bool is_packed = ocl_pack_value(
		ocl_dtype_get_storage_type(ocl_dtype_get_part_type(type)), value, (char *) bits, conversion_error);

	if (type != OCL_BOOL || (is_packed && *bits <= 1)) {
		return is_packed;
	}
	if (!is_packed) {
		ocl_conversion_error_free(conversion_error);
	}
	*conversion_error =
		(ocl_conversion_error){zend_ce_value_error, ZSTR_EMPTY_ALLOC(), zend_strpprintf(0, "must be a bool, 0 or 1")};
	return false;
}

bool ocl_number_is_representable(const zval *number, ocl_dtype type)
{
	ocl_conversion_error conversion_error;
	uint64_t bits;

	if (!ocl_dtype_pack(type, number, &bits, &conversion_error)) {
		ocl_conversion_error_free(&conversion_error);
		return false;
	}
	return true;
}

void ocl_dtype_unpack(ocl_dtype type, const char *memory, zval *value)
{
	if (type == OCL_BOOL) {
		ZVAL_BOOL(value, *memory != 0);
	} else if (ocl_dtype_is_complex(type)) {
		ocl_unpack_values(ocl_dtype_get_storage_type(type)->element, memory, 2, value);
	} else {
		ocl_scalars[type].load(memory, value);
	}
}

uint64_t ocl_dtype_get_extreme_bits(ocl_dtype type, bool is_maximum)
{
	uint64_t bits = 0;
	zval infinity;

	if (type == OCL_BOOL) {
		return is_maximum;
	}
	if (ocl_dtype_is_integer(type)) {
		return is_maximum ? ocl_scalars[type].max_value : (uint64_t) ocl_scalars[type].min_value;
	}
	ZVAL_DOUBLE(&infinity, is_maximum ? ZEND_INFINITY : -ZEND_INFINITY);
	ocl_scalars[ocl_dtype_get_part_type(type)].pack(&infinity, 0, 1, (char *) &bits);
	return bits;
}
