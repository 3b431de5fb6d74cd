/* Converts between PHP values and typed memory. No conversion runs PHP code. */

#ifndef OCL_TYPES_CONVERT_H
#define OCL_TYPES_CONVERT_H

#include "types/conversion_error.h"
#include "types/type.h"

/* Packs `value` with its rows aligned by the keys of the rows in `first_value`, which is either `value` itself or a
 * value that was already packed as `type`. */
bool ocl_pack_value_aligned(
	const ocl_type *type, const zval *value, const zval *first_value, char *memory, ocl_conversion_error *error);

/* Writes one element to `memory`, excluding padding. A failure may leave a vector or struct partially written. */
static zend_always_inline bool ocl_pack_value(
	const ocl_type *type, const zval *value, char *memory, ocl_conversion_error *error)
{
	return (type->scalar != NULL && EXPECTED(type->scalar->pack(value, 0, 1, memory) == 1))
		|| ocl_pack_value_aligned(type, value, value, memory, error);
}

/* Reads an index, axis or size. Rejects a bool, since a list of bools is a mask. */
bool ocl_read_index(const zval *value, zend_long *index, ocl_conversion_error *error);

/* Packs `values` contiguously into `memory`, with rows aligned by the keys of the first row. */
bool ocl_pack_values(const ocl_type *type, const HashTable *values, char *memory, ocl_conversion_error *error);

void ocl_unpack_value(const ocl_type *type, const char *memory, zval *value);

/* Creates a PHP list of `count` elements. `count` must not exceed HT_MAX_SIZE. */
void ocl_unpack_values(const ocl_type *type, const char *memory, size_t count, zval *list);

/* Converts `count` elements between types, with the same rules as for the equivalent PHP values. */
bool ocl_convert_elements(const ocl_type *source_type, const char *source, size_t count,
	const ocl_type *destination_type, char *destination, ocl_conversion_error *error);

#endif
