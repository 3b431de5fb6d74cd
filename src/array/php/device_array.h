/* OpenCL\DeviceArray, the PHP object that refers to a node. Writes are copy-on-write: they modify the node's buffer if
 * it is not shared, and replace the object's node otherwise. */

#ifndef OCL_ARRAY_PHP_DEVICE_ARRAY_H
#define OCL_ARRAY_PHP_DEVICE_ARRAY_H

#include "array/php/arguments.h"
#include "runtime/command/allocation.h"

typedef struct {
	ocl_node *node; /* owned reference */
	zend_object object;
} ocl_device_array;

extern zend_class_entry *ocl_device_array_ce;

void ocl_device_array_register(void);

/* Frees the remaining nodes and trims the buffer pools. Call it after PHP has destroyed the script's values. */
void ocl_device_arrays_end_request(void);

static zend_always_inline ocl_device_array *ocl_device_array_from_obj(const zend_object *object)
{
	return OCL_CONTAINER(object, ocl_device_array, object);
}

/* Returns a borrowed reference to the node of `value`, or NULL if `value` is not a DeviceArray. */
static zend_always_inline ocl_node *ocl_node_from_zval(const zval *value)
{
	ZVAL_DEREF(value);
	return Z_TYPE_P(value) == IS_OBJECT && Z_OBJCE_P(value) == ocl_device_array_ce
		? ocl_device_array_from_obj(Z_OBJ_P(value))->node
		: NULL;
}

/* Updates the properties of `object` after its node has been replaced with one of another shape. */
void ocl_device_array_update_shape(zend_object *object);

#define OCL_THIS_NODE (ocl_device_array_from_obj(Z_OBJ_P(ZEND_THIS))->node)

/* Sets `result` to a new DeviceArray, and moves the caller's reference to `node` into it, as RETURN_OBJ() does with an
 * object. No-op if `node` is NULL. */
void ocl_array_return(zval *result, ocl_node *node);

/* Moves the reference to `node` as ocl_array_return() does, but sets `result` to a PHP number if `node` is real and has
 * rank 0. Leaves `result` unchanged if `node` is NULL or cannot be read. */
void ocl_array_return_or_number(zval *result, ocl_node *node);

/* Moves the reference to `node` into a new element of `list`. Once an exception is pending, releases both instead, and
 * leaves `list` null. */
void ocl_array_add_to_list(zval *list, ocl_node *node);

/* Converts a number, nested PHP arrays or a DeviceArray to the type of `target`, and broadcasts it to `shape`. */
ocl_node *ocl_node_from_assigned_value(const ocl_node *target, const zval *value, const ocl_shape *shape);

/* Fetches a `$queue = null` argument. Returns the default queue if `value` is NULL or null. */
ocl_queue *ocl_array_queue_fetch(const zval *value, uint32_t arg_num);

void ocl_array_call_method(INTERNAL_FUNCTION_PARAMETERS, zif_handler body);

/* Defines a method whose body is retried once, after a garbage collection, if a device allocation fails. The evaluator
 * cannot do that, since destructors may free the nodes that its callers have borrowed. */
#define OCL_ARRAY_METHOD(name) \
	static ZEND_NAMED_FUNCTION(name##_method); \
	ZEND_METHOD(OpenCL_DeviceArray, name) \
	{ \
		ocl_array_call_method(INTERNAL_FUNCTION_PARAM_PASSTHRU, name##_method); \
	} \
	static ZEND_NAMED_FUNCTION(name##_method)

/* Applies the element-wise operation of `opcode`, for do_operation. `right` is NULL for a unary operator. */
zend_result ocl_device_array_operate(zend_uchar opcode, zval *result, zval *left, zval *right);

#endif
