#include "types/row_alignment.h"

#include "zend_smart_str.h"

#define MAX_PRINTED_KEY_LENGTH 40

typedef struct {
	zend_string *string; /* NULL for an integer key */
	zend_ulong index;
} row_key;

/* The common case for database and JSON rows, which needs no lookup. */
static bool has_identical_buckets(const HashTable *row, const HashTable *other)
{
	if (HT_IS_PACKED(row) || HT_IS_PACKED(other) || !HT_IS_WITHOUT_HOLES(row) || !HT_IS_WITHOUT_HOLES(other)
		|| row->nNumUsed != other->nNumUsed) {
		return false;
	}
	for (uint32_t i = 0; i < row->nNumUsed; i++) {
		zend_string *key = row->arData[i].key;
		zend_string *other_key = other->arData[i].key;

		if (row->arData[i].h != other->arData[i].h
			|| (key != other_key && (key == NULL || other_key == NULL || !zend_string_equal_content(key, other_key)))) {
			return false;
		}
	}
	return true;
}

/* Sets `key` to a key of `row` that is missing from `other`. Returns false if there is none. */
static bool find_missing_key(const HashTable *row, const HashTable *other, row_key *key)
{
	ZEND_HASH_FOREACH_KEY((HashTable *) row, key->index, key->string)
	{
		if (ocl_row_find_value(other, key->string, key->index) == NULL) {
			return true;
		}
	}
	ZEND_HASH_FOREACH_END();
	return false;
}

static bool has_string_key(const HashTable *row)
{
	const zend_string *key;

	ZEND_HASH_FOREACH_STR_KEY((HashTable *) row, key)
	{
		if (key != NULL) {
			return true;
		}
	}
	ZEND_HASH_FOREACH_END();
	return false;
}

ocl_row_order ocl_row_compare_keys_slow(const HashTable *row, const HashTable *first_row)
{
	row_key key;

	if (row == first_row || has_identical_buckets(row, first_row)) {
		return OCL_ROW_POSITIONAL;
	}
	if (zend_hash_num_elements(row) == zend_hash_num_elements(first_row) && !find_missing_key(first_row, row, &key)) {
		return OCL_ROW_REORDERED;
	}
	return has_string_key(row) || has_string_key(first_row) ? OCL_ROW_MISMATCHED : OCL_ROW_POSITIONAL;
}

static void append_key(smart_str *text, row_key key)
{
	if (key.string == NULL) {
		smart_str_append_long(text, (zend_long) key.index);
		return;
	}
	/* Not escaped, since that would make a UTF-8 column name unreadable */
	smart_str_append_printf(text, "\"%.*s%s\"", MAX_PRINTED_KEY_LENGTH, ZSTR_VAL(key.string),
		ZSTR_LEN(key.string) > MAX_PRINTED_KEY_LENGTH ? "..." : "");
}

zend_string *ocl_row_describe_mismatch(const HashTable *row, const HashTable *first_row)
{
	smart_str text = {0};
	row_key key;

	smart_str_appends(&text, "must have the keys of the first row");
	if (find_missing_key(first_row, row, &key)) {
		smart_str_appends(&text, "; missing key ");
		append_key(&text, key);
	}
	if (find_missing_key(row, first_row, &key)) {
		smart_str_appends(&text, "; unexpected key ");
		append_key(&text, key);
	}
	return smart_str_extract(&text);
}

zend_string *ocl_row_describe_position(const HashTable *row, size_t position)
{
	smart_str text = {0};
	row_key key = {NULL, position};

	ZEND_HASH_FOREACH_STR_KEY((HashTable *) row, key.string)
	{
		if (position-- == 0) {
			break;
		}
	}
	ZEND_HASH_FOREACH_END();
	smart_str_appendc(&text, '[');
	append_key(&text, key);
	smart_str_appendc(&text, ']');
	return smart_str_extract(&text);
}

const zval *ocl_row_get_first_value(const HashTable *row)
{
	const zval *value;

	ZEND_HASH_FOREACH_VAL ((HashTable *) row, value) {
		ZVAL_DEREF(value);
		return value;
	}
	ZEND_HASH_FOREACH_END();
	return NULL;
}

/* zend_array_dup() would preserve the holes of a packed array. */
static HashTable *copy_without_holes(const HashTable *row)
{
	HashTable *copy = zend_new_array(zend_hash_num_elements(row));

	if (!HT_IS_WITHOUT_HOLES(row)) {
		zend_hash_real_init_mixed(copy);
	}
	zend_hash_copy(copy, (HashTable *) row, zval_add_ref);
	return copy;
}

const HashTable *ocl_row_cache_fetch(ocl_row_cache *cache, const HashTable *row)
{
	if (cache->copies == NULL) {
		cache->copies = zend_new_array(0);
	}

	zval *copy = zend_hash_index_lookup(cache->copies, (uintptr_t) row);
	if (Z_TYPE_P(copy) == IS_NULL) {
		ZVAL_ARR(copy, copy_without_holes(row));
	}
	return Z_ARRVAL_P(copy);
}

void ocl_row_snapshot_value(zval *snapshot, const zval *value)
{
	zval *element;

	ZVAL_DEREF(value);
	if (Z_TYPE_P(value) != IS_ARRAY) {
		ZVAL_COPY(snapshot, value);
		return;
	}
	ZVAL_ARR(snapshot, copy_without_holes(Z_ARRVAL_P(value)));
	ZEND_HASH_FOREACH_VAL (Z_ARRVAL_P(snapshot), element) {
		zval original = *element;

		ocl_row_snapshot_value(element, &original);
		zval_ptr_dtor_nogc(&original);
	}
	ZEND_HASH_FOREACH_END();
}
