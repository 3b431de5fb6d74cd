/* Aligns the rows of nested PHP arrays by the keys of the first row. */

#ifndef OCL_TYPES_ROW_ALIGNMENT_H
#define OCL_TYPES_ROW_ALIGNMENT_H

#include "util/base.h"

typedef enum {
	OCL_ROW_POSITIONAL, /* the first row's keys in the same order, or only integer keys in both rows */
	OCL_ROW_REORDERED, /* the first row's keys in another order */
	OCL_ROW_MISMATCHED, /* different keys, and either row has a string key */
} ocl_row_order;

ocl_row_order ocl_row_compare_keys_slow(const HashTable *row, const HashTable *first_row);

/* A positional row may still differ in length. A packed array has only integer keys, in ascending order. */
static zend_always_inline ocl_row_order ocl_row_compare_keys(const HashTable *row, const HashTable *first_row)
{
	return EXPECTED(HT_FLAGS(row) & HT_FLAGS(first_row) & HASH_FLAG_PACKED) ? OCL_ROW_POSITIONAL
																			: ocl_row_compare_keys_slow(row, first_row);
}

/* Returns the error message for a mismatched `row`, which names a missing or unexpected key. */
zend_string *ocl_row_describe_mismatch(const HashTable *row, const HashTable *first_row);

/* Returns the path segment for the value at `position`: its key if that is a string, as in ["x"], or else [2]. */
zend_string *ocl_row_describe_position(const HashTable *row, size_t position);

static inline const zval *ocl_row_find_value(const HashTable *row, zend_string *key, zend_ulong index)
{
	return key != NULL ? zend_hash_find(row, key) : zend_hash_index_find(row, index);
}

/* Returns the dereferenced first value, or NULL for an empty row. */
const zval *ocl_row_get_first_value(const HashTable *row);

/* Compacted copies of sparse rows, keyed by address. Must be zero-initialized, and is valid only while no PHP code
 * runs. */
typedef struct {
	HashTable *copies;
} ocl_row_cache;

const HashTable *ocl_row_cache_fetch(ocl_row_cache *cache, const HashTable *row);

/* Returns `row`, or a cached compact copy if it is sparse. Iteration visits deleted slots too, which is costly for a
 * sparse row that occurs many times. */
static zend_always_inline const HashTable *ocl_row_compact(ocl_row_cache *cache, const HashTable *row)
{
	return EXPECTED(row->nNumUsed / 16 <= zend_hash_num_elements(row)) ? row : ocl_row_cache_fetch(cache, row);
}

static zend_always_inline void ocl_row_cache_destroy(ocl_row_cache *cache)
{
	if (UNEXPECTED(cache->copies != NULL)) {
		zend_array_destroy(cache->copies);
	}
}

/* Deep-copies `value` without holes or references, so that PHP code cannot modify `snapshot`. */
void ocl_row_snapshot_value(zval *snapshot, const zval *value);

#endif
