#include "types/conversion_error.h"
#include "types/row_alignment.h"
#include "util/describe_type.h"

#include "zend_exceptions.h"
#include "zend_smart_str.h"

bool ocl_conversion_error_set(ocl_conversion_error *error, zend_class_entry *error_class, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	*error = (ocl_conversion_error){error_class, ZSTR_EMPTY_ALLOC(), zend_vstrpprintf(0, format, arguments)};
	va_end(arguments);
	return false;
}

static zend_string *describe_value(const zval *value)
{
	const size_t max_string_length = 40;
	smart_str text = {0};

	if (Z_TYPE_P(value) == IS_DOUBLE) {
		smart_str_append_double(&text, Z_DVAL_P(value), -1, true);
	} else if (Z_TYPE_P(value) == IS_STRING) {
		smart_str_appendc(&text, '"');
		smart_str_append_escaped_truncated(&text, Z_STR_P(value), max_string_length);
		smart_str_appendc(&text, '"');
	} else if (Z_TYPE_P(value) == IS_LONG) {
		smart_str_append_long(&text, Z_LVAL_P(value));
	} else {
		return ocl_describe_type(value);
	}
	return smart_str_extract(&text);
}

bool ocl_conversion_error_set_wrong_type(
	ocl_conversion_error *error, const char *expected, const ocl_type *type, const zval *value)
{
	zend_string *given = describe_value(value);

	ocl_conversion_error_set(error,
		Z_TYPE_P(value) == IS_STRING && type->scalar != NULL ? zend_ce_value_error : zend_ce_type_error,
		"must be %s for %s, %s given", expected, ocl_type_get_name(type), ZSTR_VAL(given));
	zend_string_release(given);
	return false;
}

bool ocl_conversion_error_set_out_of_range(ocl_conversion_error *error, const ocl_scalar *scalar, const zval *value)
{
	zend_string *given = describe_value(value);

	if (scalar->is_floating) {
		ocl_conversion_error_set(error, zend_ce_value_error, "must fit %s (at most %.6G in magnitude), %s given",
			scalar->name, scalar->max_finite, ZSTR_VAL(given));
	} else {
		ocl_conversion_error_set(error, zend_ce_value_error,
			"must fit %s (an integer from %" PRId64 " to %" PRIu64 "), %s given", scalar->name, scalar->min_value,
			scalar->max_value, ZSTR_VAL(given));
	}
	zend_string_release(given);
	return false;
}

static void prepend_path(ocl_conversion_error *error, zend_string *segment)
{
	zend_string *path =
		zend_string_concat2(ZSTR_VAL(segment), ZSTR_LEN(segment), ZSTR_VAL(error->path), ZSTR_LEN(error->path));

	zend_string_release(segment);
	zend_string_release(error->path);
	error->path = path;
}

void ocl_conversion_error_prepend_index(ocl_conversion_error *error, size_t position)
{
	prepend_path(error, zend_strpprintf(0, "[%zu]", position));
}

void ocl_conversion_error_prepend_key(ocl_conversion_error *error, const HashTable *row, size_t position)
{
	prepend_path(error, ocl_row_describe_position(row, position));
}

void ocl_conversion_error_prepend_field(ocl_conversion_error *error, const zend_string *name)
{
	prepend_path(error, zend_strpprintf(0, "[\"%s\"]", ZSTR_VAL(name)));
}

void ocl_conversion_error_free(ocl_conversion_error *error)
{
	zend_string_release(error->path);
	zend_string_release(error->message);
}

static zend_string *format_and_free(ocl_conversion_error *error)
{
	bool has_path = ZSTR_LEN(error->path) > 0;
	zend_string *text = zend_strpprintf(
		0, "%s%s%s%s", has_path ? "at " : "", ZSTR_VAL(error->path), has_path ? " " : "", ZSTR_VAL(error->message));

	ocl_conversion_error_free(error);
	return text;
}

void ocl_conversion_error_throw(ocl_conversion_error *error, const char *subject, ...)
{
	va_list arguments;

	va_start(arguments, subject);
	zend_string *name = zend_vstrpprintf(0, subject, arguments);
	va_end(arguments);

	zend_string *text = format_and_free(error);
	zend_throw_error(error->error_class, "%s %s", ZSTR_VAL(name), ZSTR_VAL(text));
	zend_string_release(text);
	zend_string_release(name);
}

void ocl_conversion_error_throw_for_argument(ocl_conversion_error *error, uint32_t arg_num)
{
	zend_string *text = format_and_free(error);

	zend_argument_error(error->error_class, arg_num, "%s", ZSTR_VAL(text));
	zend_string_release(text);
}
