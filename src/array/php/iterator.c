/* The iterator of DeviceArray. It iterates over a snapshot, as foreach does over a PHP array. */

#include "array/php/handlers.h"
#include "array/php/device_array.h"
#include "array/php/nested_array.h"
#include "array/graph/view.h"

#include "zend_interfaces.h"

/* The number of elements of a vector that one transfer reads from the device */
#define BATCH_LENGTH 16384

typedef struct {
	zend_object_iterator base; /* its `data` is the snapshot */
	size_t index;
	size_t batch_start;
	zval current; /* the current row, or for a real vector a PHP array of the elements from `batch_start` */
} array_iterator;

static void iterator_free(zend_object_iterator *base)
{
	zval_ptr_dtor(&((array_iterator *) base)->current);
	zval_ptr_dtor(&base->data);
}

static ocl_iterator_validity iterator_is_valid(zend_object_iterator *base)
{
	return ((array_iterator *) base)->index < ocl_node_from_zval(&base->data)->shape.sizes[0] ? SUCCESS : FAILURE;
}

/* Returns false if a destructor has thrown. */
static bool release_current(array_iterator *iterator)
{
	zval previous = iterator->current;

	ZVAL_UNDEF(&iterator->current);
	zval_ptr_dtor(&previous);
	return EG(exception) == NULL;
}

static zval *fetch_row(array_iterator *iterator, ocl_node *node)
{
	ocl_selection selection = ocl_select_all(&node->shape);

	ocl_selection_index_axis(&selection, 0, iterator->index);

	ocl_node *row = release_current(iterator) ? ocl_node_select(node, &selection) : NULL;
	ocl_array_return(&iterator->current, row);
	return row != NULL ? &iterator->current : NULL;
}

static zval *fetch_element(array_iterator *iterator, ocl_node *node)
{
	size_t index = iterator->index;
	size_t start = index - index % BATCH_LENGTH;

	if (Z_TYPE(iterator->current) != IS_ARRAY || iterator->batch_start != start) {
		size_t length = MIN(node->shape.sizes[0] - start, BATCH_LENGTH);
		ocl_node *batch = release_current(iterator) ? ocl_node_slice(node, 0, start, length, 1) : NULL;
		bool is_read = batch != NULL && ocl_node_to_nested(batch, &iterator->current);

		ocl_node_release(batch);
		if (!is_read) {
			return NULL;
		}
		iterator->batch_start = start;
	}
	return zend_hash_index_find(Z_ARRVAL(iterator->current), index - start);
}

static zval *fetch_current(array_iterator *iterator)
{
	ocl_node *node = ocl_node_from_zval(&iterator->base.data);

	if (iterator_is_valid(&iterator->base) == FAILURE) {
		return NULL;
	}
	bool yields_numbers = node->shape.rank == 1 && !ocl_dtype_is_complex(node->type);

	return yields_numbers ? fetch_element(iterator, node) : fetch_row(iterator, node);
}

static zval *iterator_get_current_data(zend_object_iterator *base)
{
	zval *current = NULL;

	OCL_RUN_ALLOCATING(OCL_COLLECT_ALL, current = fetch_current((array_iterator *) base));
	return current;
}

static void iterator_get_current_key(zend_object_iterator *base, zval *key)
{
	ZVAL_LONG(key, (zend_long) ((array_iterator *) base)->index);
}

static void iterator_move_forward(zend_object_iterator *base)
{
	((array_iterator *) base)->index++;
}

static void iterator_rewind(zend_object_iterator *base)
{
	((array_iterator *) base)->index = 0;
}

zend_object_iterator *ocl_device_array_get_iterator(zend_class_entry *class, zval *object, int by_reference)
{
	static const zend_object_iterator_funcs functions = {
		.dtor = iterator_free,
		.valid = iterator_is_valid,
		.get_current_data = iterator_get_current_data,
		.get_current_key = iterator_get_current_key,
		.move_forward = iterator_move_forward,
		.rewind = iterator_rewind,
	};

	if (by_reference) {
		zend_throw_error(
			NULL, "Cannot iterate over a DeviceArray by reference; assign to its elements by index instead");
		return NULL;
	}
	if (!ocl_check_has_rows(ocl_node_from_zval(object))) {
		return NULL;
	}
	array_iterator *iterator = ecalloc(1, sizeof(*iterator));
	zend_iterator_init(&iterator->base);
	ocl_array_return(&iterator->base.data, ocl_node_retain(ocl_node_from_zval(object)));
	iterator->base.funcs = &functions;
	return &iterator->base;
}

ZEND_METHOD(OpenCL_DeviceArray, getIterator)
{
	ZEND_PARSE_PARAMETERS_NONE();
	zend_create_internal_iterator_zval(return_value, ZEND_THIS);
}
