#include "array/io/safetensors_header.h"
#include "array/graph/node_table.h"

#include "ext/json/php_json.h"
#include "zend_smart_str.h"

/* Enough for 100,000 arrays. The format allows 100 MB, whose decoded form would far exceed a usual memory_limit. */
#define MAX_HEADER_SIZE ((size_t) 16 << 20)
#define MAX_JSON_DEPTH 16
#define DATA_ALIGNMENT 8
#define METADATA_KEY "__metadata__"

/* The first 8 bytes of the text file that a clone without Git LFS has in place of a model */
#define GIT_LFS_PREFIX "version "

static const char *const type_names[OCL_NO_DTYPE] = {
	[OCL_CHAR] = "I8",
	[OCL_UCHAR] = "U8",
	[OCL_SHORT] = "I16",
	[OCL_USHORT] = "U16",
	[OCL_INT] = "I32",
	[OCL_UINT] = "U32",
	[OCL_LONG] = "I64",
	[OCL_ULONG] = "U64",
	[OCL_HALF] = "F16",
	[OCL_BFLOAT16] = "BF16",
	[OCL_FLOAT] = "F32",
	[OCL_DOUBLE] = "F64",
	[OCL_BOOL] = "BOOL",
	[OCL_COMPLEX64] = "C64",
};

static bool parse_type(const ocl_stream *file, const zval *name, ocl_dtype *type)
{
	if (name == NULL || Z_TYPE_P(name) != IS_STRING) {
		return ocl_stream_throw_invalid(file, "its dtype must be a string");
	}
	for (*type = 0; *type < OCL_NO_DTYPE; (*type)++) {
		if (type_names[*type] != NULL
			&& zend_string_equals_cstr(Z_STR_P(name), type_names[*type], strlen(type_names[*type]))) {
			return true;
		}
	}
	return ocl_stream_throw_invalid(
		file, "its dtype \"%.*s\" is not supported by DeviceArray", OCL_MAX_PRINTED_NAME_LENGTH, Z_STRVAL_P(name));
}

/* Returns the length of `list`, and copies up to `capacity` of its values. Returns SIZE_MAX unless it is a list of
 * integers that are not negative. */
static size_t parse_sizes(const zval *list, size_t *sizes, size_t capacity)
{
	const zval *size;
	size_t count = 0;

	if (list == NULL || Z_TYPE_P(list) != IS_ARRAY || !zend_array_is_list(Z_ARRVAL_P(list))) {
		return SIZE_MAX;
	}
	ZEND_HASH_FOREACH_VAL (Z_ARRVAL_P(list), size) {
		if (Z_TYPE_P(size) != IS_LONG || Z_LVAL_P(size) < 0) {
			return SIZE_MAX;
		}
		if (count < capacity) {
			sizes[count] = Z_LVAL_P(size);
		}
		count++;
	}
	ZEND_HASH_FOREACH_END();
	return count;
}

static bool parse_shape(const ocl_stream *file, const zval *list, ocl_shape *shape)
{
	size_t rank = parse_sizes(list, shape->sizes, OCL_MAX_RANK);

	if (rank == SIZE_MAX) {
		return ocl_stream_throw_invalid(file, "its shape must be a list of integers from 0 to 2^63 - 1");
	}
	if (rank > OCL_MAX_RANK) {
		return ocl_stream_throw_invalid(file, "it has more than %d dimensions", OCL_MAX_RANK);
	}
	shape->rank = rank;
	return ocl_shape_get_extent(shape) <= OCL_MAX_ELEMENTS
		|| ocl_stream_throw_invalid(file, "its shape has more than 2^48 elements");
}

static bool parse_offsets(const ocl_stream *file, const zval *list, ocl_safetensors_entry *entry)
{
	size_t size = ocl_header_get_data_size(&entry->header);
	size_t offsets[2];

	if (parse_sizes(list, offsets, OCL_COUNT(offsets)) != OCL_COUNT(offsets) || offsets[0] > offsets[1]) {
		return ocl_stream_throw_invalid(file, "its data_offsets must be two ascending integers from 0 to 2^63 - 1");
	}
	entry->begin = offsets[0];
	entry->end = offsets[1];
	return entry->end - entry->begin == size
		|| ocl_stream_throw_invalid(file, "its data_offsets span %zu bytes, but the shape %s of %s needs %zu",
			entry->end - entry->begin, ocl_shape_format(&entry->header.shape).text, type_names[entry->header.type],
			size);
}

static bool parse_entry(const ocl_stream *file, const zval *value, ocl_safetensors_entry *entry)
{
	ocl_stream subject = ocl_stream_for_array(file, entry->name);

	if (Z_TYPE_P(value) != IS_ARRAY) {
		return ocl_stream_throw_invalid(&subject, "its description must be a JSON object");
	}

	const HashTable *fields = Z_ARRVAL_P(value);
	return parse_type(&subject, zend_hash_str_find(fields, ZEND_STRL("dtype")), &entry->header.type)
		&& parse_shape(&subject, zend_hash_str_find(fields, ZEND_STRL("shape")), &entry->header.shape)
		&& parse_offsets(&subject, zend_hash_str_find(fields, ZEND_STRL("data_offsets")), entry);
}

static bool parse_entries(const ocl_stream *file, HashTable *values, ocl_safetensors_header *header)
{
	zend_ulong index;
	zend_string *key;
	const zval *value;

	header->entries = ecalloc(zend_hash_num_elements(values), sizeof(*header->entries));
	ZEND_HASH_FOREACH_KEY_VAL (values, index, key, value) {
		if (key != NULL && zend_string_equals_literal(key, METADATA_KEY)) {
			continue;
		}

		ocl_safetensors_entry *entry = &header->entries[header->count++];
		entry->name = ocl_key_to_string(key, index);
		if (!parse_entry(file, value, entry)) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

/* `text` must end with a NUL. */
static bool parse_text(const ocl_stream *file, const char *text, size_t size, ocl_safetensors_header *header)
{
	zval values;

	/* Decoding gives a PHP array for a JSON array too */
	if (text[strspn(text, " \t\r\n")] != '{' || php_json_decode(&values, text, size, true, MAX_JSON_DEPTH) == FAILURE) {
		return ocl_stream_throw_invalid(file, "its header is not a valid JSON object");
	}

	bool is_parsed = parse_entries(file, Z_ARRVAL(values), header);
	zval_ptr_dtor(&values);
	return is_parsed;
}

static bool check_header_size(const ocl_stream *file, size_t size)
{
	if (memcmp(&size, GIT_LFS_PREFIX, sizeof(size)) == 0) {
		return ocl_stream_throw_invalid(file, "it is a Git LFS pointer; download its contents with git lfs pull");
	}
	if (size > MAX_HEADER_SIZE) {
		return ocl_stream_throw_invalid(file,
			"it is not a safetensors file, or its header of %zu bytes exceeds the limit of %zu", size, MAX_HEADER_SIZE);
	}
	return size <= ocl_stream_get_remaining_size(file) || ocl_stream_throw_invalid(file, "its header is truncated");
}

bool ocl_safetensors_header_read(const ocl_stream *file, ocl_safetensors_header *header)
{
	size_t size;

	*header = (ocl_safetensors_header){0};
	if (!ocl_stream_read_header(file, &size, sizeof(size)) || !check_header_size(file, size)) {
		return false;
	}

	char *text = emalloc(size + 1);
	text[size] = '\0';
	bool is_parsed = ocl_stream_read_header(file, text, size) && parse_text(file, text, size, header);
	efree(text);
	return is_parsed;
}

static bool append_entry(smart_str *text, const ocl_safetensors_entry *entry)
{
	zval name;

	ZVAL_STR(&name, entry->name);
	if (zend_string_equals_literal(entry->name, METADATA_KEY)) {
		zend_value_error("Cannot save an array as \"" METADATA_KEY "\", since safetensors reserves that name");
		return false;
	}
	if (php_json_encode(text, &name, PHP_JSON_UNESCAPED_SLASHES | PHP_JSON_UNESCAPED_UNICODE) == FAILURE) {
		zend_value_error("Cannot save an array as \"%s\", since that name is not UTF-8", ZSTR_VAL(entry->name));
		return false;
	}
	smart_str_append_printf(text, ":{\"dtype\":\"%s\",\"shape\":%s,\"data_offsets\":[%zu,%zu]}",
		type_names[entry->header.type], ocl_shape_format(&entry->header.shape).text, entry->begin, entry->end);
	return true;
}

zend_string *ocl_safetensors_header_format(const ocl_safetensors_header *header)
{
	smart_str text = {0};
	size_t size = 0;
	bool is_valid = true;

	smart_str_appendl(&text, (const char *) &size, sizeof(size));
	smart_str_appendc(&text, '{');
	for (uint32_t i = 0; is_valid && i < header->count; i++) {
		smart_str_appends(&text, i > 0 ? "," : "");
		is_valid = append_entry(&text, &header->entries[i]);
	}
	smart_str_appendc(&text, '}');
	while (ZSTR_LEN(text.s) % DATA_ALIGNMENT != 0) {
		smart_str_appendc(&text, ' ');
	}

	size = ZSTR_LEN(text.s) - sizeof(size);
	memcpy(ZSTR_VAL(text.s), &size, sizeof(size));
	if (is_valid && size > MAX_HEADER_SIZE) {
		zend_value_error("Cannot save a header of %zu bytes, which exceeds the limit of %zu", size, MAX_HEADER_SIZE);
		is_valid = false;
	}
	if (!is_valid) {
		smart_str_free(&text);
		return NULL;
	}
	return smart_str_extract(&text);
}

void ocl_safetensors_header_destroy(ocl_safetensors_header *header)
{
	for (uint32_t i = 0; i < header->count; i++) {
		zend_string_release(header->entries[i].name);
	}
	if (header->entries != NULL) {
		efree(header->entries);
	}
}
