/* Converts between nested PHP arrays and nodes. */

#ifndef OCL_ARRAY_PHP_NESTED_ARRAY_H
#define OCL_ARRAY_PHP_NESTED_ARRAY_H

#include "array/graph/node.h"

typedef struct {
	ocl_dtype type; /* not complex, since the parts are read as a last axis */
	bool accepts_missing; /* null and blank strings, which become `missing_bits` */
	uint64_t missing_bits;
} ocl_element_format;

/* The shape of a nested array, and the first row of each axis, whose keys define the order of the other rows. */
typedef struct {
	ocl_shape shape;
	HashTable *first_rows[OCL_MAX_RANK]; /* owned references */
} ocl_nested_layout;

/* Infers `layout` from `values`. Throws and returns false if it is too large; destroy it then too. */
bool ocl_nested_layout_init(ocl_nested_layout *layout, const zval *values);
void ocl_nested_layout_destroy(ocl_nested_layout *layout);

/* Writes the elements of `values` to `memory`. Sets `error`, and does not throw, if they do not match. */
bool ocl_pack_nested(const ocl_nested_layout *layout, const ocl_element_format *format, const zval *values,
	char *memory, ocl_conversion_error *error);

/* Uploads `values`, aligning each row by the keys of the first row of its axis. Error messages start with `subject`. */
ocl_node *ocl_node_from_nested(const zval *values, ocl_dtype type, ocl_queue *queue, const char *subject);
ocl_node *ocl_node_from_nested_with_format(
	const zval *values, const ocl_element_format *format, ocl_queue *queue, const char *subject);

/* Uploads nested indices as longs, normalized for `axis` of `array`. Throws for a bool or an index out of range. */
ocl_node *ocl_node_from_indices(const zval *values, const ocl_node *array, uint32_t axis, const char *subject);

/* Sets `values` to nested lists, or to a number if `node` has rank 0. */
bool ocl_node_to_nested(ocl_node *node, zval *values);

#endif
