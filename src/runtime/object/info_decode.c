#include "runtime/object/info_decode.h"
#include "runtime/object/resource.h"
#include "types/convert.h"

#include "zend_smart_str.h"

#define NAME_SIZE 64

/* A field of a C struct. A `scalar` of OCL_SCALAR_COUNT denotes a string of NAME_SIZE bytes. */
typedef struct {
	const char *key;
	size_t offset;
	ocl_scalar_id scalar;
} struct_field;

static const struct {
	size_t stride; /* in an array of structs; 0 for a single struct */
	struct_field fields[5];
} struct_layouts[] = {
	[OCL_INFO_NAMED_VERSIONS] = {4 + NAME_SIZE, {{"name", 4, OCL_SCALAR_COUNT}, {"version", 0, OCL_SCALAR_uint}}},
	[OCL_INFO_IMAGE_FORMAT] = {0, {{"order", 0, OCL_SCALAR_uint}, {"data_type", 4, OCL_SCALAR_uint}}},
	[OCL_INFO_PCI_ADDRESS] = {0,
		{{"domain", 0, OCL_SCALAR_uint}, {"bus", 4, OCL_SCALAR_uint}, {"device", 8, OCL_SCALAR_uint},
			{"function", 12, OCL_SCALAR_uint}}},
	[OCL_INFO_AMD_TOPOLOGY] = {0,
		{{"type", 0, OCL_SCALAR_uint}, {"bus", 21, OCL_SCALAR_uchar}, {"device", 22, OCL_SCALAR_uchar},
			{"function", 23, OCL_SCALAR_uchar}}},
	[OCL_INFO_QUEUE_FAMILIES] = {24 + NAME_SIZE,
		{{"name", 20, OCL_SCALAR_COUNT}, {"properties", 0, OCL_SCALAR_ulong}, {"capabilities", 8, OCL_SCALAR_ulong},
			{"count", 16, OCL_SCALAR_uint}}},
};

static void decode_struct(const struct_field *fields, const char *data, zval *value)
{
	array_init(value);
	for (; fields->key != NULL; fields++) {
		const char *memory = data + fields->offset;
		zval member;

		if (fields->scalar == OCL_SCALAR_COUNT) {
			ZVAL_STRINGL(&member, memory, strnlen(memory, NAME_SIZE));
		} else {
			ocl_scalars[fields->scalar].load(memory, &member);
		}
		add_assoc_zval(value, fields->key, &member);
	}
}

static void decode_structs(ocl_info_type type, const char *data, size_t size, zval *value)
{
	size_t stride = struct_layouts[type].stride;
	zval element;

	if (stride == 0) {
		decode_struct(struct_layouts[type].fields, data, value);
		return;
	}
	array_init(value);
	for (size_t offset = 0; offset + stride <= size; offset += stride) {
		decode_struct(struct_layouts[type].fields, data + offset, &element);
		add_next_index_zval(value, &element);
	}
}

static void decode_handle(const char *data, ocl_object *owner, zval *value)
{
	void *native;

	memcpy(&native, data, sizeof(native));
	ocl_object *object = native != NULL ? ocl_object_find(owner, native) : NULL;
	if (object != NULL) {
		ocl_handle_create(value, object);
	} else {
		ZVAL_NULL(value);
	}
}

/* Decodes a zero-terminated list, and returns its size in bytes without the terminator. */
static size_t decode_constants(const char *data, zval *value)
{
	static const char terminator[sizeof(cl_ulong)];
	size_t count = 0;

	while (memcmp(data + count * sizeof(terminator), terminator, sizeof(terminator)) != 0) {
		count++;
	}
	ocl_unpack_values(OCL_SCALAR_TYPE(long), data, count, value);
	return count * sizeof(terminator);
}

/* Decodes a property list to the [name => value] array that the cl_create_* functions accept. */
static void decode_properties(const char *data, size_t size, ocl_object *owner, zval *value)
{
	array_init(value);
	for (size_t offset = 0; offset < size;) {
		size_t length = sizeof(cl_ulong);
		zend_ulong name;
		zval entry;

		memcpy(&name, data + offset, sizeof(name));
		offset += sizeof(name);
		if (name == 0) {
			break;
		}
		if (name == CL_CONTEXT_PLATFORM) {
			decode_handle(data + offset, owner, &entry);
		} else if (name == CL_DEVICE_PARTITION_BY_COUNTS) {
			length += decode_constants(data + offset, &entry);
		} else {
			ocl_unpack_value(OCL_SCALAR_TYPE(long), data + offset, &entry);
		}
		zend_hash_index_update(Z_ARRVAL_P(value), name, &entry);
		offset += length;
	}
}

static void decode_identifier(const char *data, size_t size, zval *value)
{
	smart_str text = {0};

	for (size_t i = 0; i < size; i++) {
		bool starts_group = size == 16 && i >= 4 && i <= 10 && i % 2 == 0;

		smart_str_append_printf(&text, "%s%02x", starts_group ? "-" : "", (unsigned char) data[i]);
	}
	ZVAL_STR(value, smart_str_extract(&text));
}

static void decode_strings(const char *data, size_t size, zval *value)
{
	const char *text;

	array_init(value);
	for (size_t offset = 0; offset + sizeof(text) <= size; offset += sizeof(text)) {
		memcpy(&text, data + offset, sizeof(text));
		add_next_index_string(value, text);
	}
}

static void decode_dot_product_acceleration(const char *data, zval *value)
{
	static const char *const keys[] = {"signed_accelerated", "unsigned_accelerated", "mixed_signedness_accelerated",
		"accumulating_saturating_signed_accelerated", "accumulating_saturating_unsigned_accelerated",
		"accumulating_saturating_mixed_signedness_accelerated"};
	cl_bool fields[OCL_COUNT(keys)];

	memcpy(fields, data, sizeof(fields));
	array_init(value);
	for (size_t i = 0; i < OCL_COUNT(keys); i++) {
		add_assoc_bool(value, keys[i], fields[i]);
	}
}

void ocl_info_decode(ocl_info_type type, const char *data, size_t size, ocl_object *owner, zval *value)
{
	static const ocl_scalar_id scalars[] = {
		[OCL_INFO_I32] = OCL_SCALAR_int,
		[OCL_INFO_U32] = OCL_SCALAR_uint,
		[OCL_INFO_U64] = OCL_SCALAR_ulong,
		[OCL_INFO_FLOAT] = OCL_SCALAR_float,
	};

	switch (type) {
		case OCL_INFO_BOOL:
			ocl_unpack_value(OCL_SCALAR_TYPE(uint), data, value);
			convert_to_boolean(value);
			break;
		case OCL_INFO_I32:
		case OCL_INFO_U32:
		case OCL_INFO_U64:
		case OCL_INFO_FLOAT:
			ocl_scalars[scalars[type]].load(data, value);
			break;
		case OCL_INFO_U32S:
			ocl_unpack_values(OCL_SCALAR_TYPE(uint), data, size / sizeof(cl_uint), value);
			break;
		case OCL_INFO_U64S:
			ocl_unpack_values(OCL_SCALAR_TYPE(ulong), data, size / sizeof(cl_ulong), value);
			break;
		case OCL_INFO_STRING:
			ZVAL_STRING(value, data);
			break;
		case OCL_INFO_STRINGS:
			decode_strings(data, size, value);
			break;
		case OCL_INFO_DOT_PRODUCT_ACCELERATION:
			decode_dot_product_acceleration(data, value);
			break;
		case OCL_INFO_BYTES:
			ZVAL_STRINGL(value, data, size);
			break;
		case OCL_INFO_IDENTIFIER:
			decode_identifier(data, size, value);
			break;
		case OCL_INFO_HANDLE:
			decode_handle(data, owner, value);
			break;
		case OCL_INFO_CONSTANTS:
			decode_constants(data, value);
			break;
		case OCL_INFO_PROPERTIES:
			decode_properties(data, size, owner, value);
			break;
		default:
			decode_structs(type, data, size, value);
			break;
	}
}
