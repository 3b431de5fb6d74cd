/* The HostArray methods that convert, fill, slice and serialize an array. */

#include "host_array/host_array.h"
#include "types/convert.h"
#include "util/huge_pages.h"

#include "zend_exceptions.h"

#define THIS_ARRAY ocl_host_array_from_obj(Z_OBJ_P(ZEND_THIS))

/* Written to serialized data. Later versions must still read this format. */
#define SERIALIZED_VERSION 1

ZEND_METHOD(OpenCL_HostArray, count)
{
	ZEND_PARSE_PARAMETERS_NONE();
	RETURN_LONG((zend_long) THIS_ARRAY->length);
}

ZEND_METHOD(OpenCL_HostArray, toArray)
{
	ZEND_PARSE_PARAMETERS_NONE();
	ocl_host_array_to_list(THIS_ARRAY, return_value);
}

/* Rounds a large string up to a huge page boundary if it fills most of the last page, which costs one page fault
 * instead of hundreds. */
static size_t get_string_capacity(size_t length)
{
	size_t size = _ZSTR_STRUCT_SIZE(length);
	size_t padding = -size % ZEND_MM_CHUNK_SIZE;

	return size > ZEND_MM_CHUNK_SIZE && padding < ZEND_MM_CHUNK_SIZE / 2 ? length + padding : length;
}

static zend_string *copy_bytes(const ocl_span *span)
{
	if (!ocl_span_sync_host_access(span, OCL_READ)) {
		return NULL;
	}
	size_t capacity = get_string_capacity(span->size);
	zend_string *bytes = zend_string_alloc(capacity, false);
	ocl_advise_huge_pages(ZSTR_VAL(bytes), capacity);
	ZSTR_LEN(bytes) = span->size;
	memcpy(ZSTR_VAL(bytes), span->data, span->size);
	ZSTR_VAL(bytes)[span->size] = '\0';
	return bytes;
}

ZEND_METHOD(OpenCL_HostArray, toBytes)
{
	ZEND_PARSE_PARAMETERS_NONE();

	zend_string *bytes = copy_bytes(&THIS_ARRAY->span);
	if (bytes != NULL) {
		RETURN_NEW_STR(bytes);
	}
}

/* Doubles the filled prefix up to a block that fits in the cache, then replicates that block. An element of identical
 * bytes, such as zero, uses memset(). */
static void fill_with_element(const ocl_span *span, const char *element, size_t element_size)
{
	const size_t max_cached_block_size = 16384;
	size_t block_size = MIN(element_size, span->size);

	if (memcmp(element, element + 1, element_size - 1) == 0) {
		memset(span->data, element[0], span->size);
		return;
	}
	memcpy(span->data, element, block_size);
	for (size_t filled_size = block_size; filled_size < span->size;) {
		block_size = filled_size <= max_cached_block_size ? filled_size : block_size;
		size_t size = MIN(block_size, span->size - filled_size);
		memcpy(span->data + filled_size, span->data, size);
		filled_size += size;
	}
}

ZEND_METHOD(OpenCL_HostArray, fill)
{
	const ocl_host_array *array = THIS_ARRAY;
	zval *value;
	ocl_conversion_error error;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &value) == FAILURE) {
		RETURN_THROWS();
	}
	char *element = ecalloc(1, array->type->size);
	if (!ocl_pack_value(array->type, value, element, &error)) {
		ocl_conversion_error_throw_for_argument(&error, 1);
	} else if (ocl_span_sync_host_access(&array->span, OCL_WRITE)) {
		fill_with_element(&array->span, element, array->type->size);
		RETVAL_COPY(ZEND_THIS);
	}
	efree(element);
}

/* A view of an uninitialized array gets its own memory, since it would otherwise count as uninitialized too. */
static void create_view(zval *result, ocl_span span, const ocl_type *type)
{
	if (span.host_memory->kind == OCL_HOST_MEMORY_STRING) {
		ocl_host_array_allocate(result, 0, type, false);
		return;
	}
	ocl_retain(span.host_memory);
	ocl_host_array_create(result, span, type);
}

ZEND_METHOD(OpenCL_HostArray, subarray)
{
	const ocl_host_array *array = THIS_ARRAY;
	zend_long offset;
	zend_long length = 0;
	bool length_is_null = true;

	ZEND_PARSE_PARAMETERS_START(1, 2)
		Z_PARAM_LONG(offset)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG_OR_NULL(length, length_is_null)
	ZEND_PARSE_PARAMETERS_END();

	if ((size_t) offset > array->length) {
		zend_argument_value_error(1, "must be between 0 and %zu, " ZEND_LONG_FMT " given", array->length, offset);
		RETURN_THROWS();
	}
	size_t max_length = array->length - offset;
	if (!length_is_null && (size_t) length > max_length) {
		zend_argument_value_error(2, "must be between 0 and %zu, " ZEND_LONG_FMT " given", max_length, length);
		RETURN_THROWS();
	}

	size_t size = array->type->size;
	ocl_span span = {array->span.host_memory, array->span.data + offset * size,
		(length_is_null ? max_length : (size_t) length) * size};
	create_view(return_value, span, ocl_type_retain(array->type));
}

ZEND_METHOD(OpenCL_HostArray, view)
{
	zval *spec;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &spec) == FAILURE) {
		RETURN_THROWS();
	}
	const ocl_type *type = ocl_host_array_parse_type(spec, 1, THIS_ARRAY->span.size);
	if (type != NULL) {
		create_view(return_value, THIS_ARRAY->span, type);
	}
}

ZEND_METHOD(OpenCL_HostArray, __serialize)
{
	zval type;

	ZEND_PARSE_PARAMETERS_NONE();

	zend_string *bytes = copy_bytes(&THIS_ARRAY->span);
	if (bytes == NULL) {
		RETURN_THROWS();
	}
	ZVAL_COPY(&type, &THIS_ARRAY->type->spec);
	array_init(return_value);
	add_assoc_long(return_value, "version", SERIALIZED_VERSION);
	add_assoc_zval(return_value, "type", &type);
	add_assoc_str(return_value, "bytes", bytes);
}

ZEND_METHOD(OpenCL_HostArray, __unserialize)
{
	HashTable *data;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "h", &data) == FAILURE) {
		RETURN_THROWS();
	}
	const zval *version = zend_hash_str_find_deref(data, ZEND_STRL("version"));
	const zval *spec = zend_hash_str_find_deref(data, ZEND_STRL("type"));
	const zval *bytes = zend_hash_str_find_deref(data, ZEND_STRL("bytes"));
	if (version != NULL && Z_TYPE_P(version) == IS_LONG && Z_LVAL_P(version) > SERIALIZED_VERSION) {
		zend_throw_exception(NULL, "This HostArray was serialized by a later version of the opencl extension", 0);
		RETURN_THROWS();
	}

	bool is_complete = version != NULL && Z_TYPE_P(version) == IS_LONG && Z_LVAL_P(version) == SERIALIZED_VERSION
		&& spec != NULL && bytes != NULL && Z_TYPE_P(bytes) == IS_STRING;
	const ocl_type *type = is_complete ? ocl_host_array_parse_type(spec, 1, Z_STRLEN_P(bytes)) : NULL;
	if (type == NULL) {
		zend_throw_exception(NULL, "Invalid serialization data for OpenCL\\HostArray object", 0);
		RETURN_THROWS();
	}
	ocl_host_memory *host_memory = ocl_host_memory_allocate(Z_STRLEN_P(bytes), false);
	memcpy(host_memory->data, Z_STRVAL_P(bytes), Z_STRLEN_P(bytes));
	ocl_host_array_initialize(THIS_ARRAY, ocl_span_from_host_memory(host_memory), type);
}
