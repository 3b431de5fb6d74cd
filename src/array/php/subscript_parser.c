#include "array/php/subscript_parser.h"
#include "array/php/device_array.h"
#include "array/php/nested_array.h"

#include "ext/json/php_json.h"
#include "ext/standard/php_string.h"
#include "zend_exceptions.h"
#include "zend_smart_str.h"

/* Of a string in a message */
#define MAX_QUOTED_LENGTH 60

/* The mode of php_trim() */
#define TRIM_BOTH_ENDS 3

typedef struct {
	const ocl_node *node;
	ocl_subscript *subscript;
	HashTable **lists; /* owned; the PHP array of each entry that is one, which is converted once its axis is known */
} subscript_parser;

static ocl_subscript_entry *add_entry(const subscript_parser *parser, ocl_entry_kind kind)
{
	ocl_subscript *subscript = parser->subscript;

	if (subscript->entry_count == OCL_MAX_SUBSCRIPT_ENTRIES) {
		zend_value_error("Too many indices for the shape %s", ocl_shape_format(&parser->node->shape).text);
		return NULL;
	}
	subscript->entries[subscript->entry_count] = (ocl_subscript_entry){.kind = kind};
	return &subscript->entries[subscript->entry_count++];
}

static bool throw_syntax_error(const subscript_parser *parser, const char *expected)
{
	zend_value_error(
		"Invalid syntax for the shape %s: expected %s", ocl_shape_format(&parser->node->shape).text, expected);
	return false;
}

static bool parse_index(const subscript_parser *parser, const zval *value)
{
	ocl_subscript_entry *entry = add_entry(parser, OCL_ENTRY_INDEX);
	ocl_conversion_error conversion_error;
	zend_long index;

	if (entry == NULL) {
		return false;
	}
	if (!ocl_read_index(value, &index, &conversion_error)) {
		ocl_conversion_error_throw(
			&conversion_error, "An index for the shape %s", ocl_shape_format(&parser->node->shape).text);
		return false;
	}
	entry->index = index;
	return true;
}

/* `value` is a DeviceArray, or nested PHP arrays of indices. */
static bool parse_array(const subscript_parser *parser, const zval *value)
{
	ocl_subscript_entry *entry = add_entry(parser, OCL_ENTRY_ARRAY);

	if (entry != NULL && Z_TYPE_P(value) == IS_ARRAY) {
		GC_TRY_ADDREF(Z_ARR_P(value));
		parser->lists[entry - parser->subscript->entries] = Z_ARR_P(value);
	} else if (entry != NULL) {
		entry->array = ocl_node_retain(ocl_node_from_zval(value));
	}
	return entry != NULL;
}

/* Returns the first `delimiter` outside brackets, or `end`. */
static const char *find_delimiter(const char *text, const char *end, char delimiter)
{
	for (ptrdiff_t depth = 0; text < end && (depth > 0 || *text != delimiter); text++) {
		depth += (*text == '[') - (*text == ']');
	}
	return text;
}

/* Sets `token` to the text before the next `delimiter`, without surrounding whitespace. Moves `*text` past the
 * delimiter, or sets it to NULL if there is none. */
static void read_token(const char **text, const char *end, char delimiter, zval *token)
{
	const char *token_end = find_delimiter(*text, end, delimiter);
	zend_string *untrimmed = zend_string_init(*text, token_end - *text, false);

	ZVAL_STR(token, php_trim(untrimmed, ZEND_STRL(" \t\r\n"), TRIM_BOTH_ENDS));
	zend_string_release(untrimmed);
	*text = token_end < end ? token_end + 1 : NULL;
}

static bool read_integer(const subscript_parser *parser, const zval *token, int64_t *integer)
{
	ocl_conversion_error conversion_error;
	zend_long value;

	if (!ocl_read_index(token, &value, &conversion_error)) {
		ocl_conversion_error_free(&conversion_error);
		return throw_syntax_error(parser, "an integer, start:stop:step, a list of integers, None or ...");
	}
	*integer = value;
	return true;
}

static bool parse_slice(const subscript_parser *parser, const char *text, const char *end)
{
	int64_t parts[] = {0, 0, 1};
	bool has_part[OCL_COUNT(parts)] = {false}, is_valid = true;

	for (size_t i = 0; is_valid && text != NULL && i < OCL_COUNT(parts); i++) {
		zval token;

		read_token(&text, end, ':', &token);
		has_part[i] = Z_STRLEN(token) > 0 && !zend_string_equals_literal(Z_STR(token), "None");
		is_valid = !has_part[i] || read_integer(parser, &token, &parts[i]);
		zval_ptr_dtor_str(&token);
	}
	if (is_valid && (text != NULL || parts[2] == 0)) {
		return throw_syntax_error(parser, text != NULL ? "at most two colons in a slice" : "a step other than 0");
	}

	ocl_subscript_entry *entry = is_valid ? add_entry(parser, OCL_ENTRY_SLICE) : NULL;
	if (entry != NULL) {
		entry->slice = (ocl_slice_bounds){parts[0], parts[1], parts[2], has_part[0], has_part[1]};
	}
	return entry != NULL;
}

static bool parse_list_literal(const subscript_parser *parser, const zend_string *text)
{
	zval list = {0};
	bool is_decoded =
		php_json_decode_ex(&list, ZSTR_VAL(text), ZSTR_LEN(text), PHP_JSON_OBJECT_AS_ARRAY, OCL_MAX_RANK) == SUCCESS;
	bool is_parsed = is_decoded ? parse_array(parser, &list) : throw_syntax_error(parser, "a list such as [0, 2]");

	zval_ptr_dtor_nogc(&list);
	return is_parsed;
}

static bool parse_token(const subscript_parser *parser, const zval *token)
{
	const zend_string *text = Z_STR_P(token);

	if (zend_string_equals_literal(text, "...") || zend_string_equals_literal(text, "None")) {
		return add_entry(parser, ZSTR_VAL(text)[0] == '.' ? OCL_ENTRY_ELLIPSIS : OCL_ENTRY_NEW_AXIS) != NULL;
	}
	if (ZSTR_VAL(text)[0] == '[') {
		return parse_list_literal(parser, text);
	}
	if (memchr(ZSTR_VAL(text), ':', ZSTR_LEN(text)) != NULL) {
		return parse_slice(parser, ZSTR_VAL(text), ZSTR_VAL(text) + ZSTR_LEN(text));
	}

	ocl_subscript_entry *entry = add_entry(parser, OCL_ENTRY_INDEX);
	return entry != NULL && read_integer(parser, token, &entry->index);
}

static bool parse_string(const subscript_parser *parser, const zend_string *string)
{
	const char *text = ZSTR_VAL(string), *end = text + ZSTR_LEN(string);
	bool is_parsed = true;

	for (bool is_first = true; is_parsed && text != NULL; is_first = false) {
		zval token;

		read_token(&text, end, ',', &token);
		/* A trailing comma is valid, as in Python */
		is_parsed = (!is_first && text == NULL && Z_STRLEN(token) == 0) || parse_token(parser, &token);
		zval_ptr_dtor_str(&token);
	}
	return is_parsed;
}

static bool parse_entry(const subscript_parser *parser, const zval *value)
{
	ZVAL_DEREF(value);
	if (Z_TYPE_P(value) == IS_STRING) {
		return parse_string(parser, Z_STR_P(value));
	}
	return Z_TYPE_P(value) == IS_ARRAY || ocl_node_from_zval(value) != NULL ? parse_array(parser, value)
																			: parse_index(parser, value);
}

static bool parse_entries(const subscript_parser *parser, const zval *offset)
{
	const zval *value;

	if (Z_TYPE_P(offset) != IS_ARRAY) {
		return parse_entry(parser, offset);
	}
	ZEND_HASH_FOREACH_VAL (Z_ARRVAL_P(offset), value) {
		if (!parse_entry(parser, value)) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

static bool upload_list(ocl_subscript_entry *entry, HashTable *list, const ocl_node *node)
{
	zend_string *subject = zend_strpprintf(0, "An index for the shape %s", ocl_shape_format(&node->shape).text);
	zval indices;

	ZVAL_ARR(&indices, list);
	entry->array = ocl_node_from_indices(&indices, node, entry->axis, ZSTR_VAL(subject));
	entry->is_normalized = true;
	zend_string_release(subject);
	return entry->array != NULL;
}

bool ocl_subscript_parse(const zval *offset, const ocl_node *node, ocl_subscript *subscript)
{
	HashTable *lists[OCL_MAX_SUBSCRIPT_ENTRIES] = {0};

	ZVAL_DEREF(offset);
	subscript->entry_count = 0;

	bool is_parsed =
		parse_entries(&(subscript_parser){node, subscript, lists}, offset) && ocl_subscript_resolve(subscript, node);
	for (uint32_t i = 0; i < subscript->entry_count; i++) {
		if (lists[i] != NULL) {
			is_parsed = is_parsed && upload_list(&subscript->entries[i], lists[i], node);
			zend_array_release(lists[i]);
		}
	}
	return is_parsed;
}

bool ocl_has_input_error(void)
{
	return EG(exception) != NULL
		&& (EG(exception)->ce == zend_ce_value_error || EG(exception)->ce == zend_ce_type_error);
}

static void append_entry(smart_str *text, const zval *value)
{
	const ocl_node *node = ocl_node_from_zval(value);

	ZVAL_DEREF(value);
	if (node != NULL) {
		smart_str_append_printf(
			text, "DeviceArray(%s %s)", ocl_dtype_get_name(node->type), ocl_shape_format(&node->shape).text);
	} else if (Z_TYPE_P(value) <= IS_STRING) {
		smart_str_append_scalar(text, (zval *) value, MAX_QUOTED_LENGTH);
	} else {
		smart_str_appends(text, Z_TYPE_P(value) == IS_ARRAY ? "[...]" : zend_zval_type_name(value));
	}
}

static void append_list(smart_str *text, HashTable *list)
{
	uint32_t count = 0;
	const zval *value;

	smart_str_appendc(text, '[');
	ZEND_HASH_FOREACH_VAL (list, value) {
		smart_str_appends(text, count > 0 ? ", " : "");
		if (count++ == OCL_MAX_SUBSCRIPT_ENTRIES) {
			smart_str_appends(text, "...");
			break;
		}
		append_entry(text, value);
	}
	ZEND_HASH_FOREACH_END();
	smart_str_appendc(text, ']');
}

void ocl_quote_subscript_in_error(const zval *offset)
{
	ZVAL_DEREF(offset);
	if (!ocl_has_input_error() || (Z_TYPE_P(offset) != IS_STRING && Z_TYPE_P(offset) != IS_ARRAY)) {
		return;
	}

	zend_string *property = ZSTR_KNOWN(ZEND_STR_MESSAGE);
	smart_str text = {0};
	zval message;

	smart_str_append(&text, Z_STR_P(zend_read_property_ex(zend_ce_error, EG(exception), property, true, &message)));
	smart_str_appends(&text, ", in the subscript ");
	Z_TYPE_P(offset) == IS_ARRAY ? append_list(&text, Z_ARRVAL_P(offset)) : append_entry(&text, offset);
	ZVAL_STR(&message, smart_str_extract(&text));
	zend_update_property_ex(zend_ce_error, EG(exception), property, &message);
	zval_ptr_dtor_str(&message);
}
