/* The error of a failed value conversion: its exception class, path and message. */

#ifndef OCL_TYPES_CONVERSION_ERROR_H
#define OCL_TYPES_CONVERSION_ERROR_H

#include "types/type.h"

typedef struct {
	zend_class_entry *error_class;
	zend_string *path; /* the location within the value, such as [2]["mass"] */
	zend_string *message; /* such as: must fit uchar (0 to 255), 300 given */
} ocl_conversion_error;

/* The setters initialize `error` with an empty path, and return false. */
ZEND_COLD bool ocl_conversion_error_set(
	ocl_conversion_error *error, zend_class_entry *error_class, const char *format, ...) OCL_PRINTF(3, 4);
ZEND_COLD bool ocl_conversion_error_set_wrong_type(
	ocl_conversion_error *error, const char *expected, const ocl_type *type, const zval *value);
ZEND_COLD bool ocl_conversion_error_set_out_of_range(
	ocl_conversion_error *error, const ocl_scalar *scalar, const zval *value);

void ocl_conversion_error_prepend_field(ocl_conversion_error *error, const zend_string *name);

/* Prepends the segment [`position`] to the error's path. */
void ocl_conversion_error_prepend_index(ocl_conversion_error *error, size_t position);

/* Prepends the path segment for the value at `position` in `row`: its key if that is a string, otherwise `position`. */
void ocl_conversion_error_prepend_key(ocl_conversion_error *error, const HashTable *row, size_t position);

void ocl_conversion_error_free(ocl_conversion_error *error);

/* Throws `error` and frees it. `subject` is a printf format that names the value. */
ZEND_COLD void ocl_conversion_error_throw(ocl_conversion_error *error, const char *subject, ...) OCL_PRINTF(2, 3);

/* Throws `error` for argument `arg_num` and frees it. */
ZEND_COLD void ocl_conversion_error_throw_for_argument(ocl_conversion_error *error, uint32_t arg_num);

#endif
