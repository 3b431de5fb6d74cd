/* Parses numeric strings. */

#ifndef OCL_TYPES_NUMERIC_STRING_H
#define OCL_TYPES_NUMERIC_STRING_H

#include "types/scalar.h"

/* Sets `number` to the int or float that PHP parses from `text`. Returns false if `text` is not numeric. */
bool ocl_numeric_string_parse_digits(const zend_string *text, zval *number);

/* Parses "NaN", "Inf" or "Infinity", case-insensitively and with an optional sign. */
bool ocl_numeric_string_parse_non_finite(const zend_string *text, zval *number);

static inline bool ocl_numeric_string_parse(const zend_string *text, zval *number)
{
	return ocl_numeric_string_parse_digits(text, number) || ocl_numeric_string_parse_non_finite(text, number);
}

/* Packs `text` as an integer without converting it to a double, which has only 53 bits of precision. Returns false
 * unless `text` is an integer in the range of `scalar`. */
bool ocl_numeric_string_pack(const ocl_scalar *scalar, const char *text, char *memory);

#endif
