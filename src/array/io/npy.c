#include "array/io/npy.h"
#include "runtime/object/validate.h"

#include "zend_smart_str.h"

#define MAGIC_STRING "\x93NUMPY"
#define DATA_ALIGNMENT 64

#define MALFORMED_HEADER_ERROR "its header is malformed"
#define UNSUPPORTED_TYPE_ERROR "its element type is not supported by DeviceArray"

/* A range of the header text. Parsing consumes it by advancing `next`. */
typedef struct {
	const char *next, *end;
} text_range;

/* Returns NumPy's dtype.kind character for `type`. */
static int get_kind_code(ocl_dtype type)
{
	if (ocl_dtype_is_complex(type)) {
		return 'c';
	}
	return type == OCL_BOOL ? 'b' : ocl_dtype_is_floating(type) ? 'f' : ocl_dtype_is_signed(type) ? 'i' : 'u';
}

const char *ocl_npy_parse_prefix(const char prefix[OCL_NPY_PREFIX_SIZE], size_t *length_field_size)
{
	const char *version = prefix + strlen(MAGIC_STRING);

	if (memcmp(prefix, ZEND_STRL("PK\3\4")) == 0) {
		return "it is a ZIP archive; load a .npz file with fromNpz()";
	}
	if (memcmp(prefix, ZEND_STRL(MAGIC_STRING)) != 0) {
		return "it is not a .npy file";
	}
	*length_field_size = version[0] == 1 ? sizeof(uint16_t) : sizeof(uint32_t);
	return version[0] >= 1 && version[0] <= 3 && version[1] == 0 ? NULL : "its format version is not 1.0, 2.0 or 3.0";
}

static bool starts_with_any(const text_range *text, const char *characters)
{
	return text->next < text->end && *text->next != '\0' && strchr(characters, *text->next) != NULL;
}

static void skip_whitespace(text_range *text)
{
	while (starts_with_any(text, " \t\r\n")) {
		text->next++;
	}
}

static bool consume_token(text_range *text, const char *token)
{
	size_t length = strlen(token);

	skip_whitespace(text);
	if ((size_t) (text->end - text->next) < length || memcmp(text->next, token, length) != 0) {
		return false;
	}
	text->next += length;
	return true;
}

static bool consume_string(text_range *text, text_range *contents)
{
	if (!consume_token(text, "'") && !consume_token(text, "\"")) {
		return false;
	}
	*contents = (text_range){text->next, memchr(text->next, text->next[-1], text->end - text->next)};
	if (contents->end == NULL) {
		return false;
	}
	text->next = contents->end + 1;
	return true;
}

/* `number` saturates at SIZE_MAX. */
static bool consume_integer(text_range *text, size_t *number)
{
	const char *first = text->next;

	for (*number = 0; starts_with_any(text, "0123456789"); text->next++) {
		*number = ocl_multiply_add(*number, 10, *text->next - '0');
	}
	return text->next > first;
}

static const char *describe_unsupported_kind(char kind)
{
	switch (kind) {
		case 'O':
			return "it is an object array, which contains pickled Python values";
		case 'S':
		case 'U':
			return "it contains strings";
		case 'M':
		case 'm':
			return "it contains dates or durations";
		default:
			return UNSUPPORTED_TYPE_ERROR;
	}
}

/* NumPy's character codes and type names. As in NumPy, the sizes of C's long and of intp depend on the platform. */
static const struct {
	char kind;
	size_t size;
	const char *names[7]; /* NULL-terminated */
} type_aliases[] = {
	{'b', 1, {"?", "bool", "bool_", "bool8"}},
	{'i', 1, {"b", "int8", "byte"}},
	{'u', 1, {"B", "uint8", "ubyte"}},
	{'i', 2, {"h", "int16", "short"}},
	{'u', 2, {"H", "uint16", "ushort"}},
	{'i', 4, {"i", "int32", "intc"}},
	{'u', 4, {"I", "uint32", "uintc"}},
	{'i', 8, {"q", "int64", "longlong"}},
	{'u', 8, {"Q", "uint64", "ulonglong"}},
	{'i', sizeof(long), {"l", "long"}},
	{'u', sizeof(long), {"L", "ulong"}},
	{'i', sizeof(void *), {"n", "p", "intp", "int", "int_", "int0"}},
	{'u', sizeof(void *), {"N", "P", "uintp", "uint", "uint0"}},
	{'f', 2, {"e", "float16", "half"}},
	{'f', 4, {"f", "float32", "single"}},
	{'f', 8, {"d", "float64", "double", "float", "float_"}},
	{'c', 8, {"F", "complex64", "csingle"}},
	{'c', 16, {"D", "complex128", "cdouble", "complex", "complex_", "cfloat"}},
};

static bool find_type_alias(const text_range *name, char *kind, size_t *size)
{
	for (size_t i = 0; i < OCL_COUNT(type_aliases); i++) {
		for (const char *const *alias = type_aliases[i].names; *alias != NULL; alias++) {
			if (zend_binary_strcmp(name->next, name->end - name->next, *alias, strlen(*alias)) == 0) {
				*kind = type_aliases[i].kind;
				*size = type_aliases[i].size;
				return true;
			}
		}
	}
	return false;
}

/* Parses the value of 'descr', such as '<f4', '<f' or 'float32'. */
static const char *parse_type(text_range *text, ocl_array_header *header)
{
	text_range name;
	size_t size;

	if (consume_token(text, "[")) {
		return "it is a structured array; save each field separately";
	}
	if (!consume_string(text, &name)) {
		return MALFORMED_HEADER_ERROR;
	}
	header->is_big_endian = starts_with_any(&name, ">");
	name.next += starts_with_any(&name, "<>|=");
	if (name.next == name.end) {
		return UNSUPPORTED_TYPE_ERROR;
	}

	char kind = *name.next;
	text_range digits = {name.next + 1, name.end};
	if (find_type_alias(&name, &kind, &size) || (consume_integer(&digits, &size) && digits.next == digits.end)) {
		for (header->type = 0; header->type < OCL_NO_DTYPE; header->type++) {
			if (get_kind_code(header->type) == kind && ocl_dtype_get_size(header->type) == size) {
				return NULL;
			}
		}
	}
	return describe_unsupported_kind(kind);
}

static const char *parse_fortran_order(text_range *text, ocl_array_header *header)
{
	header->is_fortran_order = consume_token(text, "True");
	return header->is_fortran_order || consume_token(text, "False") ? NULL : MALFORMED_HEADER_ERROR;
}

static const char *parse_shape(text_range *text, ocl_array_header *header)
{
	ocl_shape *shape = &header->shape;
	bool has_comma = true;

	if (!consume_token(text, "(")) {
		return MALFORMED_HEADER_ERROR;
	}
	while (!consume_token(text, ")")) {
		size_t size;

		if (!has_comma || !consume_integer(text, &size)) {
			return MALFORMED_HEADER_ERROR;
		}
		if (shape->rank == OCL_MAX_RANK) {
			return "it has more than " ZEND_TOSTR(OCL_MAX_RANK) " dimensions";
		}
		shape->sizes[shape->rank++] = size;
		/* Python 2 wrote long integers with the suffix L */
		text->next += starts_with_any(text, "L");
		has_comma = consume_token(text, ",");
	}
	if (shape->rank == 1 && !has_comma) {
		return MALFORMED_HEADER_ERROR;
	}
	return ocl_shape_get_extent(shape) <= OCL_MAX_ELEMENTS ? NULL : "its header declares more than 2^48 elements";
}

static const struct {
	const char *key;
	const char *(*parse)(text_range *text, ocl_array_header *header);
} dict_entries[] = {{"descr", parse_type}, {"fortran_order", parse_fortran_order}, {"shape", parse_shape}};

/* Parses one key and its value. `seen_keys` has a bit for each index of `dict_entries`; a duplicate is an error. */
static const char *parse_entry(text_range *text, ocl_array_header *header, uint32_t *seen_keys)
{
	text_range key;

	if (!consume_string(text, &key) || !consume_token(text, ":")) {
		return MALFORMED_HEADER_ERROR;
	}
	for (size_t i = 0; i < OCL_COUNT(dict_entries); i++) {
		if (zend_binary_strcmp(key.next, key.end - key.next, dict_entries[i].key, strlen(dict_entries[i].key)) == 0
			&& !(*seen_keys & 1U << i)) {
			*seen_keys |= 1U << i;
			return dict_entries[i].parse(text, header);
		}
	}
	return MALFORMED_HEADER_ERROR;
}

const char *ocl_npy_parse_dict(const char *text, size_t length, ocl_array_header *header)
{
	text_range input = {text, text + length};
	bool has_comma = true;
	uint32_t seen_keys = 0;

	*header = (ocl_array_header){0};
	if (!consume_token(&input, "{")) {
		return MALFORMED_HEADER_ERROR;
	}
	while (!consume_token(&input, "}")) {
		const char *error = has_comma ? parse_entry(&input, header, &seen_keys) : MALFORMED_HEADER_ERROR;

		if (error != NULL) {
			return error;
		}
		has_comma = consume_token(&input, ",");
	}
	skip_whitespace(&input);
	return input.next == input.end && seen_keys == (1U << OCL_COUNT(dict_entries)) - 1 ? NULL : MALFORMED_HEADER_ERROR;
}

zend_string *ocl_npy_format_header(ocl_dtype type, const ocl_shape *shape)
{
	size_t size = ocl_dtype_get_size(type);
	ocl_shape_text sizes = ocl_shape_format(shape);
	smart_str header = {0};

	smart_str_appendl(&header, MAGIC_STRING "\1\0\0\0", OCL_NPY_PREFIX_SIZE + sizeof(uint16_t));
	smart_str_append_printf(&header, "{'descr': '%c%c%zu', 'fortran_order': False, 'shape': (%.*s%s), }",
		size > 1 ? '<' : '|', get_kind_code(type), size, (int) (strlen(sizes.text) - strlen("[]")), sizes.text + 1,
		shape->rank == 1 ? "," : "");
	while ((ZSTR_LEN(header.s) + 1) % DATA_ALIGNMENT != 0) {
		smart_str_appendc(&header, ' ');
	}
	smart_str_appendc(&header, '\n');

	uint16_t length = ZSTR_LEN(header.s) - OCL_NPY_PREFIX_SIZE - sizeof(length);
	memcpy(ZSTR_VAL(header.s) + OCL_NPY_PREFIX_SIZE, &length, sizeof(length));
	return smart_str_extract(&header);
}
