#include "types/convert.h"
#include "types/numeric_string.h"
#include "types/row_alignment.h"
#include "util/bom.h"
#include "util/huge_pages.h"

#include "zend_exceptions.h"

#include <math.h>

/* Values per conversion batch, sized to stay in the L1 cache. */
#define BATCH_SIZE 256

#ifdef __GNUC__
#define PREFETCH(memory) __builtin_prefetch(memory)
#else
#define PREFETCH(memory) ((void) (memory))
#endif

/* The first cell of a CSV file can start with a byte order mark. */
static bool pack_after_bom(const ocl_type *type, const zval *value, char *memory, ocl_conversion_error *error)
{
	size_t bom_length = ocl_get_bom_length(Z_STR_P(value));
	zval text;

	/* Skips one mark only, which bounds the recursion */
	if (bom_length == 0 || strncmp(Z_STRVAL_P(value), Z_STRVAL_P(value) + bom_length, bom_length) == 0) {
		return ocl_conversion_error_set_wrong_type(error, "a number", type, value);
	}
	ZVAL_STRINGL(&text, Z_STRVAL_P(value) + bom_length, Z_STRLEN_P(value) - bom_length);

	bool is_packed = ocl_pack_value(type, &text, memory, error);
	zval_ptr_dtor(&text);
	return is_packed;
}

static bool pack_scalar(const ocl_type *type, const zval *value, char *memory, ocl_conversion_error *error)
{
	const ocl_scalar *scalar = type->scalar;
	zval number;

	switch (Z_TYPE_P(value)) {
		case IS_LONG:
		case IS_DOUBLE:
			ZVAL_COPY_VALUE(&number, value);
			break;
		case IS_FALSE:
		case IS_TRUE:
			ZVAL_LONG(&number, Z_TYPE_P(value) == IS_TRUE);
			break;
		case IS_STRING:
			if (!ocl_numeric_string_parse_digits(Z_STR_P(value), &number)) {
				if (!ocl_numeric_string_parse_non_finite(Z_STR_P(value), &number)) {
					return pack_after_bom(type, value, memory, error);
				}
				break;
			}
			if (Z_TYPE(number) == IS_DOUBLE && !scalar->is_floating) {
				return ocl_numeric_string_pack(scalar, Z_STRVAL_P(value), memory)
					|| ocl_conversion_error_set_out_of_range(error, scalar, value);
			}
			if (Z_TYPE(number) == IS_DOUBLE && isinf(Z_DVAL(number))) {
				return ocl_conversion_error_set_out_of_range(error, scalar, value);
			}
			break;
		default:
			return ocl_conversion_error_set_wrong_type(error, "a number", type, value);
	}
	return scalar->pack(&number, 0, 1, memory) == 1 || ocl_conversion_error_set_out_of_range(error, scalar, value);
}

bool ocl_read_index(const zval *value, zend_long *index, ocl_conversion_error *error)
{
	ZVAL_DEREF(value);
	if (Z_TYPE_P(value) == IS_FALSE || Z_TYPE_P(value) == IS_TRUE) {
		return ocl_conversion_error_set(error, zend_ce_type_error, "must be an integer, bool given");
	}
	return ocl_pack_value(OCL_SCALAR_TYPE(long), value, (char *) index, error);
}

typedef struct {
	ocl_conversion_error *error;
	ocl_row_cache sparse_rows;
} conversion_state;

/* `first_value` is the value at the same path in the first element. The first element is converted first, so for any
 * later element `first_value` is an array that matches `type`. */
static bool pack_value(
	const ocl_type *type, const zval *value, const zval *first_value, char *memory, conversion_state *state);

/* Fast path for a list of ints and floats, which skips the checks that produce error messages. */
static zend_always_inline bool try_pack_scalar_list(
	const ocl_type *type, const zval *value, const zval *first_value, char *memory)
{
	if (type->kind != OCL_TYPE_LIST || type->element->scalar == NULL || Z_TYPE_P(value) != IS_ARRAY) {
		return false;
	}
	const HashTable *row = Z_ARRVAL_P(value);
	return row->nNumUsed == type->count && ocl_row_compare_keys(row, Z_ARRVAL_P(first_value)) == OCL_ROW_POSITIONAL
		&& type->element->scalar->pack(row->arPacked, ZEND_HASH_ELEMENT_SIZE(row), type->count, memory) == type->count;
}

static zend_always_inline bool pack_field(
	const ocl_field *field, const zval *value, const HashTable *first_struct, char *memory, conversion_state *state)
{
	if (field->type->scalar != NULL) {
		return ocl_pack_value(field->type, value, memory, state->error);
	}

	const zval *first_value = zend_hash_find(first_struct, field->name);
	ZVAL_DEREF(first_value);
	return try_pack_scalar_list(field->type, value, first_value, memory)
		|| pack_value(field->type, value, first_value, memory, state);
}

static bool pack_struct(
	const ocl_type *type, const HashTable *values, const HashTable *first, char *memory, conversion_state *state)
{
	for (uint32_t i = 0; i < type->count; i++) {
		const ocl_field *field = &type->fields[i];
		const zval *value = zend_hash_find(values, field->name);

		if (value == NULL) {
			return ocl_conversion_error_set(
				state->error, zend_ce_value_error, "must have the field \"%s\"", ZSTR_VAL(field->name));
		}
		if (!pack_field(field, value, first, memory + field->offset, state)) {
			ocl_conversion_error_prepend_field(state->error, field->name);
			return false;
		}
	}
	return zend_hash_num_elements(values) == type->count
		|| ocl_conversion_error_set(state->error, zend_ce_value_error,
			"must have only the struct's %u fields, %u given", type->count, zend_hash_num_elements(values));
}

/* `count` zvals that are `stride` bytes apart. */
typedef struct {
	const zval *first;
	size_t stride;
	size_t count;
} zval_range;

static zend_always_inline const zval *get_value(zval_range values, size_t index)
{
	return (const zval *) ((const char *) values.first + index * values.stride);
}

/* Strings and rows are scattered across the heap, and a cache miss costs more than a conversion. */
static zend_always_inline void prefetch_ahead(zval_range values, size_t index)
{
	const size_t prefetch_distance = 16;

	if (index + 2 * prefetch_distance < values.count) {
		const zval *near_value = get_value(values, index + prefetch_distance);
		const zval *far_value = get_value(values, index + 2 * prefetch_distance);

		if (Z_REFCOUNTED_P(far_value)) {
			PREFETCH(Z_PTR_P(far_value));
			PREFETCH(Z_STRVAL_P(far_value) + sizeof(zval));
		}
		if (Z_TYPE_P(near_value) == IS_ARRAY) {
			PREFETCH(Z_ARRVAL_P(near_value)->arPacked);
			PREFETCH(Z_ARRVAL_P(near_value)->arPacked + 3);
		}
	}
}

/* Returns the number of values packed before the first conversion error. `values` has no holes. */
static size_t pack_range(
	const ocl_type *type, zval_range values, const zval *first_value, char *memory, conversion_state *state)
{
	for (size_t i = 0; i < values.count; i++) {
		if (type->scalar != NULL && Z_TYPE_P(get_value(values, i)) != IS_STRING) {
			i += type->scalar->pack(get_value(values, i), values.stride, values.count - i, memory + i * type->size);
			if (i == values.count) {
				break;
			}
		}
		const zval *value = get_value(values, i);
		char *element = memory + i * type->size;

		prefetch_ahead(values, i);
		if (!try_pack_scalar_list(type, value, first_value, element)
			&& !pack_value(type, value, first_value, element, state)) {
			return i;
		}
	}
	return values.count;
}

/* Compacts `slots` in batches. The loop is branchless, since the positions of holes are unpredictable. */
static zend_never_inline size_t pack_range_with_holes(
	const ocl_type *type, zval_range slots, const zval *first_value, char *memory, conversion_state *state)
{
	zval batch[BATCH_SIZE];
	size_t position = 0;

	for (size_t slot = 0; slot < slots.count;) {
		size_t count = 0;

		for (size_t end = MIN(slot + BATCH_SIZE, slots.count); slot < end; slot++) {
			batch[count] = *get_value(slots, slot);
			count += !Z_ISUNDEF_P(get_value(slots, slot));
		}
		size_t packed_count = pack_range(
			type, (zval_range){batch, sizeof(zval), count}, first_value, memory + position * type->size, state);
		position += packed_count;
		if (packed_count < count) {
			break;
		}
	}
	return position;
}

/* Returns the first value of `row`, whose keys define the order of later elements. The result may point to
 * `compacted`. */
static const zval *get_first_element(
	const ocl_type *type, const HashTable *row, zval *compacted, conversion_state *state)
{
	const zval *first = type->scalar == NULL ? ocl_row_get_first_value(row) : NULL;

	if (first == NULL || Z_TYPE_P(first) != IS_ARRAY) {
		return first;
	}
	ZVAL_ARR(compacted, (HashTable *) ocl_row_compact(&state->sparse_rows, Z_ARRVAL_P(first)));
	return compacted;
}

static bool pack_row_by_position(
	const ocl_type *type, const HashTable *row, const HashTable *first_row, char *memory, conversion_state *state)
{
	zval_range slots = {row->arPacked, ZEND_HASH_ELEMENT_SIZE(row), row->nNumUsed};
	zval compacted;
	const zval *first_value = get_first_element(type, first_row, &compacted, state);
	size_t packed_count = HT_IS_WITHOUT_HOLES(row) ? pack_range(type, slots, first_value, memory, state)
												   : pack_range_with_holes(type, slots, first_value, memory, state);

	if (packed_count < zend_hash_num_elements(row)) {
		ocl_conversion_error_prepend_key(state->error, row, packed_count);
		return false;
	}
	return true;
}

static bool pack_row_by_key(
	const ocl_type *type, const HashTable *row, const HashTable *first_row, char *memory, conversion_state *state)
{
	zval compacted;
	const zval *first_value = get_first_element(type, first_row, &compacted, state);
	size_t position = 0;
	zend_string *key;
	zend_ulong index;

	ZEND_HASH_FOREACH_KEY((HashTable *) first_row, index, key)
	{
		if (!pack_value(
				type, ocl_row_find_value(row, key, index), first_value, memory + position * type->size, state)) {
			ocl_conversion_error_prepend_key(state->error, first_row, position);
			return false;
		}
		position++;
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

static bool pack_list(
	const ocl_type *type, const HashTable *row, const HashTable *first_row, char *memory, conversion_state *state)
{
	ocl_row_order order = ocl_row_compare_keys(row, first_row);

	if (order == OCL_ROW_MISMATCHED) {
		*state->error =
			(ocl_conversion_error){zend_ce_value_error, ZSTR_EMPTY_ALLOC(), ocl_row_describe_mismatch(row, first_row)};
		return false;
	}
	if (zend_hash_num_elements(row) != type->count) {
		return ocl_conversion_error_set(state->error, zend_ce_value_error, "must have %u components for %s, %u given",
			type->count, ocl_type_get_name(type), zend_hash_num_elements(row));
	}
	return order == OCL_ROW_POSITIONAL ? pack_row_by_position(type->element, row, first_row, memory, state)
									   : pack_row_by_key(type->element, row, first_row, memory, state);
}

static bool pack_value(
	const ocl_type *type, const zval *value, const zval *first_value, char *memory, conversion_state *state)
{
	ZVAL_DEREF(value);
	if (type->scalar != NULL) {
		return pack_scalar(type, value, memory, state->error);
	}
	if (Z_TYPE_P(value) != IS_ARRAY) {
		return ocl_conversion_error_set_wrong_type(state->error, "an array", type, value);
	}
	ZVAL_DEREF(first_value);
	if (type->kind == OCL_TYPE_STRUCT) {
		return pack_struct(type, Z_ARRVAL_P(value), Z_ARRVAL_P(first_value), memory, state);
	}
	return pack_list(type, ocl_row_compact(&state->sparse_rows, Z_ARRVAL_P(value)),
		ocl_row_compact(&state->sparse_rows, Z_ARRVAL_P(first_value)), memory, state);
}

bool ocl_pack_value_aligned(
	const ocl_type *type, const zval *value, const zval *first_value, char *memory, ocl_conversion_error *error)
{
	conversion_state state = {.error = error};
	bool is_packed = pack_value(type, value, first_value, memory, &state);

	ocl_row_cache_destroy(&state.sparse_rows);
	return is_packed;
}

bool ocl_pack_values(const ocl_type *type, const HashTable *values, char *memory, ocl_conversion_error *error)
{
	conversion_state state = {.error = error};
	bool is_packed = pack_row_by_position(type, values, values, memory, &state);

	ocl_row_cache_destroy(&state.sparse_rows);
	return is_packed;
}

void ocl_unpack_value(const ocl_type *type, const char *memory, zval *value)
{
	if (type->scalar != NULL) {
		type->scalar->load(memory, value);
	} else if (type->kind == OCL_TYPE_LIST) {
		ocl_unpack_values(type->element, memory, type->count, value);
	} else {
		array_init_size(value, type->count);
		zend_hash_real_init_mixed(Z_ARRVAL_P(value));
		for (uint32_t i = 0; i < type->count; i++) {
			zval field;

			ocl_unpack_value(type->fields[i].type, memory + type->fields[i].offset, &field);
			_zend_hash_append(Z_ARRVAL_P(value), type->fields[i].name, &field);
		}
	}
}

static void unpack_range(const ocl_type *type, const char *memory, size_t count, zval *values)
{
	if (type->scalar != NULL) {
		type->scalar->unpack(memory, count, values);
		return;
	}
	for (size_t i = 0; i < count; i++) {
		ocl_unpack_value(type, memory + i * type->size, &values[i]);
	}
}

void ocl_unpack_values(const ocl_type *type, const char *memory, size_t count, zval *list)
{
	HashTable *values = zend_new_array((uint32_t) count);

	zend_hash_real_init_packed(values);
	ocl_advise_huge_pages(values->arPacked, count * sizeof(zval));
	unpack_range(type, memory, count, values->arPacked);
	values->nNumUsed = values->nNumOfElements = (uint32_t) count;
	values->nNextFreeElement = (zend_long) count;
	ZVAL_ARR(list, values);
}

bool ocl_convert_elements(const ocl_type *source_type, const char *source, size_t count,
	const ocl_type *destination_type, char *destination, ocl_conversion_error *error)
{
	/* Rows are converted one at a time, since a row may be very large. Of the scalars, only a ulong can unpack to a
	 * string. */
	size_t batch_size = source_type->scalar != NULL ? BATCH_SIZE : 1;
	bool may_allocate = source_type->scalar == NULL || source_type->scalar->max_value > ZEND_LONG_MAX;
	conversion_state state = {.error = error};
	zval batch[BATCH_SIZE];
	bool is_converted = true;

	if (source_type == destination_type && !ocl_type_has_padding(destination_type)) {
		memcpy(destination, source, count * destination_type->size);
		return true;
	}
	if (destination_type == OCL_SCALAR_TYPE(float) && !may_allocate
		&& source_type->scalar->convert_to_floats(source, count, destination)) {
		return true;
	}
	for (size_t position = 0; is_converted && position < count; position += batch_size) {
		zval_range values = {batch, sizeof(zval), MIN(batch_size, count - position)};

		unpack_range(source_type, source + position * source_type->size, values.count, batch);
		size_t packed_count =
			pack_range(destination_type, values, batch, destination + position * destination_type->size, &state);
		is_converted = packed_count == values.count;
		if (!is_converted) {
			ocl_conversion_error_prepend_index(error, position + packed_count);
		}
		for (size_t i = 0; may_allocate && i < values.count; i++) {
			zval_ptr_dtor_nogc(&batch[i]);
		}
	}
	return is_converted;
}
