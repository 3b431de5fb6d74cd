#include "types/record.h"

#include "zend_interfaces.h"

/* Unlike zend_is_identical(), this finds a NaN equal to its copy, and compares no arrays. */
static bool is_copy(const zval *first, const zval *second)
{
	if (Z_TYPE_P(first) != Z_TYPE_P(second) || Z_TYPE_P(first) > IS_STRING) {
		return false;
	}
	return Z_TYPE_P(first) == IS_STRING ? zend_string_equals(Z_STR_P(first), Z_STR_P(second))
										: Z_TYPE_P(first) <= IS_TRUE || Z_LVAL_P(first) == Z_LVAL_P(second);
}

/* PDO adds a column's name before its index, and mysqli after it. */
static const Bucket *get_named_bucket(const HashTable *row, uint32_t column)
{
	const Bucket *pair = &row->arData[(size_t) 2 * column];

	return pair[0].key != NULL ? &pair[0] : &pair[1];
}

static bool is_doubled(const HashTable *row)
{
	uint32_t count = zend_hash_num_elements(row);
	bool is_match = !HT_IS_PACKED(row) && HT_IS_WITHOUT_HOLES(row) && count > 0 && count % 2 == 0;

	for (uint32_t column = 0; is_match && column < count / 2; column++) {
		const Bucket *named = get_named_bucket(row, column);
		const zval *indexed = zend_hash_index_find(row, column);

		is_match = named->key != NULL && indexed != NULL && is_copy(&named->val, indexed);
	}
	return is_match;
}

static bool is_pdo_row(const zend_class_entry *class)
{
	return class->type == ZEND_INTERNAL_CLASS && zend_string_equals_literal(class->name, "PDORow");
}

static bool is_record_class(const zend_class_entry *class)
{
	return class == zend_standard_class_def || is_pdo_row(class)
		|| (class->type == ZEND_USER_CLASS && !(class->ce_flags & ZEND_ACC_ENUM)
			&& !instanceof_function(class, zend_ce_traversable));
}

ocl_record_kind ocl_record_classify(const zval *value)
{
	if (Z_TYPE_P(value) == IS_OBJECT) {
		return is_record_class(Z_OBJCE_P(value)) ? OCL_RECORD_OBJECT : OCL_RECORD_PLAIN;
	}
	return Z_TYPE_P(value) == IS_ARRAY && is_doubled(Z_ARRVAL_P(value)) ? OCL_RECORD_DOUBLED : OCL_RECORD_PLAIN;
}

static void copy_named_columns(zval *columns, const HashTable *row)
{
	uint32_t count = zend_hash_num_elements(row) / 2;

	array_init_size(columns, count);
	zend_hash_real_init_mixed(Z_ARRVAL_P(columns));
	for (uint32_t column = 0; column < count; column++) {
		const Bucket *named = get_named_bucket(row, column);

		Z_TRY_ADDREF_P(_zend_hash_append(Z_ARRVAL_P(columns), named->key, (zval *) &named->val));
	}
}

static void copy_public_properties(zval *columns, zval *object)
{
	/* A PDORow lists its columns only for debugging, after its query */
	bool is_lazy_row = is_pdo_row(Z_OBJCE_P(object));
	HashTable *properties =
		zend_get_properties_for(object, is_lazy_row ? ZEND_PROP_PURPOSE_DEBUG : ZEND_PROP_PURPOSE_ARRAY_CAST);
	zend_string *name;
	zval *value;

	array_init(columns);
	if (properties == NULL) {
		return;
	}
	ZEND_HASH_FOREACH_STR_KEY_VAL (properties, name, value) {
		ZVAL_DEINDIRECT(value);
		/* The name of a private or protected property starts with a NUL */
		if (name != NULL && ZSTR_VAL(name)[0] != '\0' && !Z_ISUNDEF_P(value)) {
			Z_TRY_ADDREF_P(zend_hash_add_new(Z_ARRVAL_P(columns), name, value));
		}
	}
	ZEND_HASH_FOREACH_END();
	zend_release_properties(properties);
	if (is_lazy_row) {
		zend_hash_str_del(Z_ARRVAL_P(columns), ZEND_STRL("queryString"));
	}
}

void ocl_record_get_columns(zval *columns, zval *value, ocl_record_kind kind)
{
	if (kind == OCL_RECORD_PLAIN || ocl_record_classify(value) != kind) {
		ZVAL_COPY(columns, value);
	} else if (kind == OCL_RECORD_DOUBLED) {
		copy_named_columns(columns, Z_ARRVAL_P(value));
	} else {
		copy_public_properties(columns, value);
	}
}
