/* Parses a `string|array` type argument into an ocl_type. */

#include "types/type.h"
#include "util/describe_type.h"

#define MAX_DEPTH 16
#define MAX_FIELD_COUNT 4096
#define MAX_SIZE ((size_t) 1 << 24)

typedef struct {
	uint32_t arg_num;
	uint32_t field_count;
} parser_state;

static const ocl_type *parse_spec(parser_state *state, const zval *spec, int depth);

static const ocl_type *throw_size_error(const parser_state *state)
{
	zend_argument_value_error(state->arg_num, "must describe at most %zu bytes, %d fields and %d levels of structs",
		MAX_SIZE, MAX_FIELD_COUNT, MAX_DEPTH);
	return NULL;
}

/* Parses an array type such as "float[8]". */
static const ocl_type *parse_array(const parser_state *state, zend_string *name)
{
	const char *bracket = memchr(ZSTR_VAL(name), '[', ZSTR_LEN(name));
	const ocl_type *element = bracket != NULL ? ocl_type_find(ZSTR_VAL(name), bracket - ZSTR_VAL(name)) : NULL;
	char *end = NULL;
	size_t count = element != NULL && bracket[1] >= '1' && bracket[1] <= '9' ? strtoull(bracket + 1, &end, 10) : 0;

	if (count == 0 || *end != ']' || end + 1 != ZSTR_VAL(name) + ZSTR_LEN(name)) {
		zend_argument_value_error(state->arg_num,
			"must name a type of OpenCL C (char, uchar, short, ushort, int, uint, long, ulong, half, float, double, "
			"or a vector such as float4), \"%.64s\" given",
			ZSTR_VAL(name));
		return NULL;
	}
	if (count > MAX_SIZE / element->size) {
		return throw_size_error(state);
	}

	ocl_type *type = emalloc(sizeof(*type));
	*type = (ocl_type){.kind = OCL_TYPE_LIST,
		.refcount = 1,
		.size = count * element->size,
		.alignment = element->alignment,
		.element = element,
		.count = (uint32_t) count};
	ZVAL_STR_COPY(&type->spec, name);
	return type;
}

static bool add_field(parser_state *state, ocl_type *type, zend_string *name, const zval *spec, int depth)
{
	if (name == NULL) {
		zend_argument_value_error(state->arg_num, "must have a struct's field names as its keys");
		return false;
	}
	const ocl_type *field_type = parse_spec(state, spec, depth + 1);
	if (field_type == NULL) {
		return false;
	}

	size_t offset = ZEND_MM_ALIGNED_SIZE_EX(type->size, field_type->alignment);
	type->fields[type->count++] = (ocl_field){name, field_type, offset};
	type->size = offset + field_type->size;
	type->alignment = MAX(type->alignment, field_type->alignment);

	/* The key in `type->spec` owns the reference to `name` */
	zval *entry = zend_hash_add_new(Z_ARRVAL(type->spec), name, (zval *) &field_type->spec);
	Z_TRY_ADDREF_P(entry);
	return type->size <= MAX_SIZE || throw_size_error(state);
}

static const ocl_type *parse_struct(parser_state *state, HashTable *fields, int depth)
{
	uint32_t count = zend_hash_num_elements(fields);
	zend_string *name;
	zval *spec;

	if (count == 0) {
		zend_argument_value_error(state->arg_num, "must define at least one struct field");
		return NULL;
	}
	if (depth >= MAX_DEPTH || count > MAX_FIELD_COUNT - state->field_count) {
		return throw_size_error(state);
	}
	state->field_count += count;

	ocl_type *type = emalloc(sizeof(*type));
	*type = (ocl_type){.kind = OCL_TYPE_STRUCT, .refcount = 1, .fields = safe_emalloc(count, sizeof(ocl_field), 0)};
	array_init_size(&type->spec, count);
	ZEND_HASH_FOREACH_STR_KEY_VAL (fields, name, spec) {
		if (!add_field(state, type, name, spec, depth)) {
			ocl_type_release(type);
			return NULL;
		}
	}
	ZEND_HASH_FOREACH_END();
	type->size = ZEND_MM_ALIGNED_SIZE_EX(type->size, type->alignment);
	return type;
}

static const ocl_type *parse_spec(parser_state *state, const zval *spec, int depth)
{
	ZVAL_DEREF(spec);
	if (Z_TYPE_P(spec) == IS_STRING) {
		const ocl_type *type = ocl_type_find_string(Z_STR_P(spec));

		return type != NULL ? type : parse_array(state, Z_STR_P(spec));
	}
	if (Z_TYPE_P(spec) == IS_ARRAY) {
		return parse_struct(state, Z_ARRVAL_P(spec), depth);
	}

	zend_string *given = ocl_describe_type(spec);
	zend_argument_type_error(
		state->arg_num, "must %s of type array|string, %s given", depth == 0 ? "be" : "have fields", ZSTR_VAL(given));
	zend_string_release(given);
	return NULL;
}

const ocl_type *ocl_type_parse(const zval *spec, uint32_t arg_num)
{
	return parse_spec(&(parser_state){.arg_num = arg_num}, spec, 0);
}
