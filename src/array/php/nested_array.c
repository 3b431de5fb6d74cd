#include "array/php/nested_array.h"
#include "array/device/buffer_pool.h"
#include "array/graph/materialize.h"
#include "array/ops/indexing.h"
#include "array/ops/complex.h"
#include "runtime/command/host_memory.h"
#include "runtime/object/exception.h"
#include "types/row_alignment.h"
#include "util/bom.h"
#include "util/describe_type.h"
#include "util/huge_pages.h"

#include "zend_exceptions.h"

typedef struct {
	const ocl_nested_layout *layout;
	const ocl_element_format *format;
	bool reads_indices;
	char *next; /* the position in the output */
	ocl_row_cache sparse_rows;
	HashTable *visited_rows; /* only for a shape with no elements */
} nested_reader;

bool ocl_nested_layout_init(ocl_nested_layout *layout, const zval *values)
{
	ocl_shape *shape = &layout->shape;
	ocl_row_cache sparse_rows = {0};
	bool is_valid = true;

	shape->rank = 0;
	ZVAL_DEREF(values);
	while (is_valid && values != NULL && Z_TYPE_P(values) == IS_ARRAY) {
		HashTable *row = (HashTable *) ocl_row_compact(&sparse_rows, Z_ARRVAL_P(values));

		is_valid = ocl_shape_insert_axis(shape, shape->rank, zend_hash_num_elements(row));
		if (is_valid) {
			GC_TRY_ADDREF(row);
			layout->first_rows[shape->rank - 1] = row;
			values = ocl_row_get_first_value(row);
		}
	}
	ocl_row_cache_destroy(&sparse_rows);
	return is_valid && ocl_shape_check_element_count(shape);
}

void ocl_nested_layout_destroy(ocl_nested_layout *layout)
{
	while (layout->shape.rank > 0) {
		zend_array_release(layout->first_rows[--layout->shape.rank]);
	}
}

static bool set_row_length_error(const zval *value, size_t expected_length, ocl_conversion_error *conversion_error)
{
	zend_string *actual = Z_TYPE_P(value) == IS_ARRAY
		? zend_strpprintf(0, "%u", zend_hash_num_elements(Z_ARRVAL_P(value)))
		: ocl_describe_type(value);

	*conversion_error = (ocl_conversion_error){zend_ce_value_error, ZSTR_EMPTY_ALLOC(),
		zend_strpprintf(0, "must be an array of %zu element%s like the first, %s given", expected_length,
			expected_length == 1 ? "" : "s", ZSTR_VAL(actual))};
	zend_string_release(actual);
	return false;
}

static bool is_missing(const zval *value)
{
	if (Z_TYPE_P(value) != IS_STRING) {
		return Z_TYPE_P(value) == IS_NULL;
	}

	size_t bom_length = ocl_get_bom_length(Z_STR_P(value));
	return bom_length + strspn(Z_STRVAL_P(value) + bom_length, " \t\r\n") == Z_STRLEN_P(value);
}

static bool pack_element(nested_reader *reader, const zval *value, ocl_conversion_error *conversion_error)
{
	const ocl_element_format *format = reader->format;
	uint64_t bits = format->missing_bits;
	bool is_valid = reader->reads_indices ? ocl_read_index(value, (zend_long *) &bits, conversion_error)
										  : (format->accepts_missing && is_missing(value))
			|| ocl_dtype_pack(format->type, value, &bits, conversion_error);

	memcpy(reader->next, &bits, ocl_dtype_get_size(format->type));
	reader->next += ocl_dtype_get_size(format->type);
	return is_valid;
}

/* Returns false if `row` was already visited for `axis`. If the shape has no elements, the output size does not bound
 * the traversal, so a shared row is validated only once for each axis. */
static bool mark_row_visited(nested_reader *reader, const HashTable *row, uint32_t axis)
{
	return reader->visited_rows == NULL
		|| zend_hash_index_add_empty_element(reader->visited_rows, (uintptr_t) row / sizeof(*row) * OCL_MAX_RANK + axis)
		!= NULL;
}

static bool pack_subarray(
	nested_reader *reader, const zval *value, uint32_t axis, ocl_conversion_error *conversion_error);

/* Packs the values of `row` in the key order of `keys`, which may be `row` itself. */
static bool pack_row(nested_reader *reader, const HashTable *row, const HashTable *keys, uint32_t axis,
	ocl_conversion_error *conversion_error)
{
	size_t position = 0;
	const zval *value;
	zend_string *key;
	zend_ulong index;

	ZEND_HASH_FOREACH_KEY_VAL ((HashTable *) keys, index, key, value) {
		if (!pack_subarray(
				reader, keys == row ? value : ocl_row_find_value(row, key, index), axis + 1, conversion_error)) {
			ocl_conversion_error_prepend_key(conversion_error, keys, position);
			return false;
		}
		position++;
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

/* Packs a row of the last axis whose values are in positional order. */
static bool pack_innermost_row(nested_reader *reader, const HashTable *row, ocl_conversion_error *conversion_error)
{
	const ocl_element_format *format = reader->format;
	const ocl_type *type = ocl_dtype_get_storage_type(format->type);
	size_t length = zend_hash_num_elements(row);

	if (format->type != OCL_BOOL
		&& type->scalar->pack(row->arPacked, ZEND_HASH_ELEMENT_SIZE(row), length, reader->next) == length) {
		reader->next += length * type->size;
		return true;
	}
	/* These have other conversion rules than their storage types */
	if (reader->reads_indices || format->type == OCL_BOOL || format->accepts_missing) {
		return pack_row(reader, row, row, reader->layout->shape.rank - 1, conversion_error);
	}
	reader->next += length * type->size;
	return ocl_pack_values(type, row, reader->next - length * type->size, conversion_error);
}

static bool pack_subarray(
	nested_reader *reader, const zval *value, uint32_t axis, ocl_conversion_error *conversion_error)
{
	const ocl_shape *shape = &reader->layout->shape;

	ZVAL_DEREF(value);
	if (axis == shape->rank) {
		return pack_element(reader, value, conversion_error);
	}
	if (Z_TYPE_P(value) != IS_ARRAY) {
		return set_row_length_error(value, shape->sizes[axis], conversion_error);
	}

	const HashTable *row = ocl_row_compact(&reader->sparse_rows, Z_ARRVAL_P(value));
	const HashTable *first_row = reader->layout->first_rows[axis];
	if (!mark_row_visited(reader, row, axis)) {
		return true;
	}
	ocl_row_order order = ocl_row_compare_keys(row, first_row);
	if (order == OCL_ROW_MISMATCHED) {
		*conversion_error =
			(ocl_conversion_error){zend_ce_value_error, ZSTR_EMPTY_ALLOC(), ocl_row_describe_mismatch(row, first_row)};
		return false;
	}
	if (zend_hash_num_elements(row) != shape->sizes[axis]) {
		return set_row_length_error(value, shape->sizes[axis], conversion_error);
	}
	if (order == OCL_ROW_POSITIONAL && axis + 1 == shape->rank) {
		return pack_innermost_row(reader, row, conversion_error);
	}
	return pack_row(reader, row, order == OCL_ROW_POSITIONAL ? row : first_row, axis, conversion_error);
}

static ocl_span allocate_staging_buffer(size_t size)
{
	ocl_span staging = {.data = emalloc(size), .size = size};

	ocl_advise_huge_pages(staging.data, size);
	return staging;
}

static bool pack_nested_array(nested_reader *reader, const zval *values, ocl_conversion_error *conversion_error)
{
	reader->visited_rows = ocl_shape_get_element_count(&reader->layout->shape) == 0 ? zend_new_array(0) : NULL;

	bool is_valid = pack_subarray(reader, values, 0, conversion_error);

	if (reader->visited_rows != NULL) {
		zend_array_destroy(reader->visited_rows);
	}
	ocl_row_cache_destroy(&reader->sparse_rows);
	return is_valid;
}

bool ocl_pack_nested(const ocl_nested_layout *layout, const ocl_element_format *format, const zval *values,
	char *memory, ocl_conversion_error *error)
{
	return pack_nested_array(&(nested_reader){.layout = layout, .format = format, .next = memory}, values, error);
}

/* The axis that indices refer to */
typedef struct {
	const ocl_shape *shape;
	uint32_t axis;
} indexed_axis;

static bool normalize_staged_indices(const indexed_axis *indexed, const ocl_span *staging)
{
	int64_t *indices = (int64_t *) staging->data;
	bool is_valid = true;

	for (size_t i = 0; is_valid && i < staging->size / sizeof(*indices); i++) {
		is_valid = ocl_normalize_index(&indices[i], true, indexed->shape, indexed->axis);
	}
	return is_valid;
}

/* `indexed` is NULL unless the elements are indices. */
static ocl_node *upload_nested_array(const zval *values, const ocl_element_format *format, const indexed_axis *indexed,
	ocl_queue *queue, const char *subject)
{
	size_t element_size = ocl_dtype_get_size(format->type);
	ocl_nested_layout layout;
	ocl_node *node = NULL;
	ocl_conversion_error conversion_error;

	if (ocl_nested_layout_init(&layout, values)
		&& ocl_device_buffer_check_size(queue, ocl_shape_get_element_count(&layout.shape) * element_size)) {
		ocl_span staging = allocate_staging_buffer(ocl_shape_get_element_count(&layout.shape) * element_size);
		nested_reader reader = {
			.layout = &layout, .format = format, .reads_indices = indexed != NULL, .next = staging.data};

		if (!pack_nested_array(&reader, values, &conversion_error)) {
			ocl_conversion_error_throw(&conversion_error, "%s", subject);
		} else if (indexed == NULL || normalize_staged_indices(indexed, &staging)) {
			node = ocl_node_upload(format->type, &layout.shape, queue, &staging);
		}
		efree(staging.data);
	}
	ocl_nested_layout_destroy(&layout);
	return node;
}

ocl_node *ocl_node_from_nested(const zval *values, ocl_dtype type, ocl_queue *queue, const char *subject)
{
	ocl_element_format format = {.type = ocl_dtype_get_part_type(type)};
	ocl_node *node = upload_nested_array(values, &format, NULL, queue, subject);

	if (ocl_dtype_is_complex(type)) {
		ocl_node_assign(&node, ocl_complex_from_pairs(node, subject));
	}
	return node;
}

ocl_node *ocl_node_from_nested_with_format(
	const zval *values, const ocl_element_format *format, ocl_queue *queue, const char *subject)
{
	return upload_nested_array(values, format, NULL, queue, subject);
}

ocl_node *ocl_node_from_indices(const zval *values, const ocl_node *array, uint32_t axis, const char *subject)
{
	return upload_nested_array(
		values, &(ocl_element_format){.type = OCL_LONG}, &(indexed_axis){&array->shape, axis}, array->queue, subject);
}

/* A position in a contiguous staging buffer */
typedef struct {
	ocl_dtype type;
	ocl_shape shape;
	char *next;
} staging_cursor;

/* All rows of an axis share one PHP array, so the cost is the sum of the sizes and not their product. */
static void create_empty_rows(const ocl_shape *shape, uint32_t axis, zval *value)
{
	zval row;

	if (shape->sizes[axis] == 0) {
		ZVAL_EMPTY_ARRAY(value);
		return;
	}
	create_empty_rows(shape, axis + 1, &row);
	array_init_size(value, shape->sizes[axis]);
	for (size_t i = 0; i < shape->sizes[axis]; i++) {
		Z_TRY_ADDREF(row);
		zend_hash_next_index_insert_new(Z_ARRVAL_P(value), &row);
	}
	zval_ptr_dtor_nogc(&row);
}

static void unpack_subarray(staging_cursor *input, uint32_t axis, zval *value)
{
	size_t length = axis < input->shape.rank ? input->shape.sizes[axis] : 1;

	if (axis == input->shape.rank) {
		ocl_dtype_unpack(input->type, input->next, value);
	} else if (axis + 1 == input->shape.rank && input->type != OCL_BOOL) {
		ocl_unpack_values(ocl_dtype_get_storage_type(input->type), input->next, length, value);
	} else {
		array_init_size(value, length);
		for (size_t i = 0; i < length; i++) {
			zval element;

			unpack_subarray(input, axis + 1, &element);
			zend_hash_next_index_insert_new(Z_ARRVAL_P(value), &element);
		}
		return;
	}
	input->next += length * ocl_dtype_get_size(input->type);
}

bool ocl_node_to_nested(ocl_node *node, zval *values)
{
	for (uint32_t axis = 0; axis < node->shape.rank; axis++) {
		if (node->shape.sizes[axis] >= HT_MAX_SIZE) {
			zend_value_error("An axis of length %zu is too long for a PHP array", node->shape.sizes[axis]);
			return false;
		}
	}
	if (!ocl_node_materialize(node)) {
		return false;
	}

	ocl_span staging = allocate_staging_buffer(ocl_node_get_byte_size(node));
	bool is_read = ocl_node_read(node, &staging);
	if (is_read && staging.size == 0) {
		create_empty_rows(&node->shape, 0, values);
	} else if (is_read) {
		unpack_subarray(&(staging_cursor){node->type, node->shape, staging.data}, 0, values);
	}
	efree(staging.data);
	return is_read;
}
