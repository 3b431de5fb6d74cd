/* The number of rows is unknown until the end, so full chunks wait on the device, and are then joined. */

#include "array/php/iterable_upload.h"
#include "array/device/buffer_pool.h"
#include "array/graph/primitives/transfer.h"
#include "types/record.h"
#include "types/row_alignment.h"

#include "ext/spl/spl_iterators.h"
#include "zend_interfaces.h"

#define MAX_CHUNK_SIZE ((size_t) 1 << 20) /* unless one row is larger */

typedef struct {
	zval *values;
	const ocl_element_format *format;
	ocl_queue *queue;
	const char *subject;
	size_t row_count, blank_line_count;
	zend_ptr_stack full_chunks; /* of owned nodes */

	/* Set from the first row */
	ocl_record_kind record_kind;
	ocl_nested_layout row_layout;
	size_t row_size, chunk_capacity;

	char *chunk;
	size_t chunk_row_count;
} row_uploader;

/* Returns the number of columns of `values`, or ZEND_LONG_MAX if it is not a PDOStatement. */
static zend_long count_statement_columns(const zval *values)
{
	zend_class_entry *class = zend_hash_str_find_ptr(CG(class_table), ZEND_STRL("pdostatement"));
	zval count;

	if (class == NULL || class->type != ZEND_INTERNAL_CLASS || Z_TYPE_P(values) != IS_OBJECT
		|| !instanceof_function(Z_OBJCE_P(values), class)) {
		return ZEND_LONG_MAX;
	}
	zend_call_method_with_0_params(Z_OBJ_P(values), class, NULL, "columncount", &count);
	return Z_TYPE(count) == IS_LONG ? Z_LVAL(count) : ZEND_LONG_MAX;
}

/* Rejects a first row whose columns would be lost or doubled without an error. */
static bool check_columns(const row_uploader *uploader, const zval *columns)
{
	zend_long count = Z_TYPE_P(columns) == IS_ARRAY ? zend_hash_num_elements(Z_ARRVAL_P(columns)) : 1;

	if (uploader->record_kind == OCL_RECORD_OBJECT && count == 0) {
		zend_value_error("%s at [0] must have public properties, which are its columns", uploader->subject);
	} else if (count > count_statement_columns(uploader->values)) {
		zend_value_error("%s has more values in a row than columns; give the columns distinct names that are not "
						 "numbers, or fetch with PDO::FETCH_NUM",
			uploader->subject);
	}
	return EG(exception) == NULL;
}

static bool prepare_for_rows(row_uploader *uploader, const zval *first_row)
{
	if (!check_columns(uploader, first_row) || !ocl_nested_layout_init(&uploader->row_layout, first_row)) {
		return false;
	}

	ocl_shape shape = uploader->row_layout.shape;
	uploader->row_size = ocl_shape_get_element_count(&shape) * ocl_dtype_get_size(uploader->format->type);
	uploader->chunk_capacity = MAX(MAX_CHUNK_SIZE / MAX(uploader->row_size, 1), 1);
	if (!ocl_shape_insert_axis(&shape, 0, 1) || !ocl_device_buffer_check_size(uploader->queue, uploader->row_size)) {
		return false;
	}
	uploader->chunk = emalloc(uploader->chunk_capacity * uploader->row_size);
	return true;
}

static bool upload_full_chunk(row_uploader *uploader)
{
	size_t size = uploader->chunk_capacity * uploader->row_size;
	ocl_node *node = ocl_transfer_check_timeout()
			&& ocl_device_buffer_check_size(uploader->queue, uploader->row_count * uploader->row_size)
		? ocl_node_allocate_with_retry(OCL_UCHAR, &(ocl_shape){1, {size}}, uploader->queue)
		: NULL;

	if (node != NULL) {
		zend_ptr_stack_push(&uploader->full_chunks, node);
	}
	uploader->chunk_row_count = 0;
	return ocl_node_write_range(node, 0, size, uploader->chunk);
}

static bool pack_row(row_uploader *uploader, const zval *row)
{
	char *memory = uploader->chunk + uploader->chunk_row_count * uploader->row_size;
	ocl_conversion_error error;

	if (!ocl_pack_nested(&uploader->row_layout, uploader->format, row, memory, &error)) {
		ocl_conversion_error_prepend_index(&error, uploader->row_count + uploader->blank_line_count);
		ocl_conversion_error_throw(&error, "%s", uploader->subject);
		return false;
	}
	uploader->row_count++;
	return ++uploader->chunk_row_count < uploader->chunk_capacity || upload_full_chunk(uploader);
}

/* fgetcsv() and SplFileObject return [null] for a blank line. In a table of one column, that is a missing value. */
static bool is_blank_line(const row_uploader *uploader, const zval *value)
{
	const ocl_shape *row_shape = &uploader->row_layout.shape;

	return row_shape->rank == 1 && row_shape->sizes[0] > 1 && Z_TYPE_P(value) == IS_ARRAY
		&& zend_hash_num_elements(Z_ARRVAL_P(value)) == 1
		&& Z_TYPE_P(ocl_row_get_first_value(Z_ARRVAL_P(value))) == IS_NULL;
}

static int append_row(zval *value, void *state)
{
	row_uploader *uploader = state;
	zval row;

	ZVAL_DEREF(value);
	if (is_blank_line(uploader, value)) {
		uploader->blank_line_count++;
		return ocl_transfer_check_timeout() ? ZEND_HASH_APPLY_KEEP : ZEND_HASH_APPLY_STOP;
	}
	if (uploader->row_count == 0) {
		uploader->record_kind = ocl_record_classify(value);
	}
	ocl_record_get_columns(&row, value, uploader->record_kind);
	if (EG(exception) == NULL && (uploader->row_count > 0 || prepare_for_rows(uploader, &row))) {
		pack_row(uploader, &row);
	}
	zval_ptr_dtor(&row);
	return EG(exception) == NULL ? ZEND_HASH_APPLY_KEEP : ZEND_HASH_APPLY_STOP;
}

static int append_current_row(zend_object_iterator *iterator, void *state)
{
	zval *value = iterator->funcs->get_current_data(iterator);

	return value != NULL && EG(exception) == NULL ? append_row(value, state) : ZEND_HASH_APPLY_STOP;
}

/* Copies through the host, which costs little beside the iteration and compiles no kernel. */
static ocl_node *join_chunks(row_uploader *uploader)
{
	size_t chunk_size = uploader->chunk_capacity * uploader->row_size;
	size_t full_chunk_count = zend_ptr_stack_num_elements(&uploader->full_chunks);
	ocl_shape shape = uploader->row_layout.shape;
	ocl_node *node = ocl_shape_insert_axis(&shape, 0, uploader->row_count) && ocl_shape_check_element_count(&shape)
		? ocl_node_allocate_with_retry(uploader->format->type, &shape, uploader->queue)
		: NULL;
	bool is_joined = ocl_node_write_range(
		node, full_chunk_count * chunk_size, uploader->chunk_row_count * uploader->row_size, uploader->chunk);

	for (size_t i = 0; is_joined && i < full_chunk_count; i++) {
		is_joined = ocl_node_read_range(uploader->full_chunks.elements[i], 0, chunk_size, uploader->chunk)
			&& ocl_node_write_range(node, i * chunk_size, chunk_size, uploader->chunk);
	}
	if (!is_joined) {
		ocl_node_assign(&node, NULL);
	}
	return node;
}

ocl_node *ocl_node_from_iterable(zval *values, const ocl_element_format *format, ocl_queue *queue, const char *subject)
{
	row_uploader uploader = {.values = values, .format = format, .queue = queue, .subject = subject};

	zend_ptr_stack_init(&uploader.full_chunks);
	if (Z_TYPE_P(values) == IS_OBJECT) {
		spl_iterator_apply(values, append_current_row, &uploader);
	} else {
		zend_hash_apply_with_argument(Z_ARRVAL_P(values), append_row, &uploader);
	}

	ocl_node *node = EG(exception) == NULL ? join_chunks(&uploader) : NULL;
	while (zend_ptr_stack_num_elements(&uploader.full_chunks) > 0) {
		ocl_node_release(zend_ptr_stack_pop(&uploader.full_chunks));
	}
	zend_ptr_stack_destroy(&uploader.full_chunks);
	ocl_nested_layout_destroy(&uploader.row_layout);
	if (uploader.chunk != NULL) {
		efree(uploader.chunk);
	}
	return node;
}
