#include "host_array/iterator.h"
#include "host_array/dimension_handlers.h"

#include "zend_interfaces.h"

typedef struct {
	zend_object_iterator base;
	zval index;
	zval current;
} host_array_iterator;

static void iterator_free(zend_object_iterator *base)
{
	zval_ptr_dtor(&((host_array_iterator *) base)->current);
	zval_ptr_dtor(&base->data);
}

static ocl_iterator_validity iterator_is_valid(zend_object_iterator *base)
{
	return (size_t) Z_LVAL(((host_array_iterator *) base)->index) < ocl_host_array_from_obj(Z_OBJ(base->data))->length
		? SUCCESS
		: FAILURE;
}

static zval *iterator_get_current_data(zend_object_iterator *base)
{
	host_array_iterator *iterator = (host_array_iterator *) base;

	zval_ptr_dtor_nogc(&iterator->current);
	ZVAL_NULL(&iterator->current);
	return ocl_host_array_read_dimension(Z_OBJ(base->data), &iterator->index, BP_VAR_R, &iterator->current);
}

static void iterator_get_current_key(zend_object_iterator *base, zval *key)
{
	ZVAL_COPY_VALUE(key, &((host_array_iterator *) base)->index);
}

static void iterator_move_forward(zend_object_iterator *base)
{
	Z_LVAL(((host_array_iterator *) base)->index)++;
}

static void iterator_rewind(zend_object_iterator *base)
{
	ZVAL_LONG(&((host_array_iterator *) base)->index, 0);
}

zend_object_iterator *ocl_host_array_get_iterator(zend_class_entry *class_entry, zval *object, int by_reference)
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
		zend_throw_error(NULL, "Cannot iterate over a HostArray by reference; assign to its elements by index instead");
		return NULL;
	}
	host_array_iterator *iterator = ecalloc(1, sizeof(*iterator));
	zend_iterator_init(&iterator->base);
	ZVAL_COPY(&iterator->base.data, object);
	iterator->base.funcs = &functions;
	iterator_rewind(&iterator->base);
	return &iterator->base;
}

ZEND_METHOD(OpenCL_HostArray, getIterator)
{
	ZEND_PARSE_PARAMETERS_NONE();
	zend_create_internal_iterator_zval(return_value, ZEND_THIS);
}
