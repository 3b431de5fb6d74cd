#include "array/php/device_array.h"
#include "array/graph/bounds_check.h"
#include "array/php/handlers.h"
#include "array/php/nested_array.h"
#include "array/graph/materialize.h"
#include "array/device/launch.h"
#include "array/schedule/retention.h"
#include "types/numeric_string.h"
#include "runtime/object/exception.h"
#include "runtime/object/resource.h"
#include "runtime/command/buffer_provider.h"
#include "runtime/command/default_context.h"

#include "ext/json/php_json.h"
#include "zend_exceptions.h"
#include "zend_interfaces.h"

#include "array/php/device_array_arginfo.h"
#include "util/describe_type.h"

#define MAX_DEBUG_INFO_ELEMENTS 1000

/* The property slots, in the order of their declarations in the stub */
enum {
	PROPERTY_SHAPE,
	PROPERTY_NDIM,
	PROPERTY_SIZE,
	PROPERTY_TYPE,
	PROPERTY_QUEUE,
	PROPERTY_COUNT,
};

zend_class_entry *ocl_device_array_ce;
static zend_object_handlers handlers;

static zend_object *create_object(zend_class_entry *class)
{
	ocl_device_array *array = zend_object_alloc(sizeof(*array), class);

	zend_object_std_init(&array->object, class);
	object_properties_init(&array->object, class);
	array->object.handlers = &handlers;
	return &array->object;
}

static void free_object(zend_object *object)
{
	ocl_node_release(ocl_device_array_from_obj(object)->node);
	zend_object_std_dtor(object);
}

void ocl_array_call_method(INTERNAL_FUNCTION_PARAMETERS, zif_handler body)
{
	if (ocl_collect_retained_memory_if_needed(0)) {
		ocl_allocation_call(INTERNAL_FUNCTION_PARAM_PASSTHRU, body);
	}
}

void ocl_array_return(zval *result, ocl_node *node)
{
	if (node != NULL
		&& !(
			ocl_node_publish(node) && ocl_node_limit_bounds_checks(node) && ocl_collect_retained_memory_if_needed(0))) {
		ocl_node_release(node);
	} else if (node != NULL) {
		ZVAL_OBJ(result, create_object(ocl_device_array_ce));
		ocl_device_array_from_obj(Z_OBJ_P(result))->node = node;
	}
}

void ocl_array_return_or_number(zval *result, ocl_node *node)
{
	/* PHP has no complex number, and + on two pairs would be the union of arrays */
	if (node == NULL || node->shape.rank > 0 || ocl_dtype_is_complex(node->type)) {
		ocl_array_return(result, node);
		return;
	}
	ocl_node_read_number(node, result);
	ocl_node_release(node);
}

void ocl_array_add_to_list(zval *list, ocl_node *node)
{
	zval array = {0};

	EG(exception) == NULL ? ocl_array_return(&array, node) : ocl_node_release(node);
	if (!Z_ISUNDEF(array)) {
		add_next_index_zval(list, &array);
	} else {
		zval_ptr_dtor_nogc(list);
		ZVAL_NULL(list);
	}
}

static zend_object *clone_object(zend_object *object)
{
	zend_object *clone = create_object(object->ce);

	ocl_device_array_from_obj(clone)->node = ocl_node_retain(ocl_device_array_from_obj(object)->node);
	return clone;
}

static void set_shape_properties(zend_object *object)
{
	const ocl_node *node = ocl_device_array_from_obj(object)->node;

	ocl_shape_to_list(&node->shape, OBJ_PROP_NUM(object, PROPERTY_SHAPE));
	ZVAL_LONG(OBJ_PROP_NUM(object, PROPERTY_NDIM), node->shape.rank);
	ZVAL_LONG(OBJ_PROP_NUM(object, PROPERTY_SIZE), (zend_long) ocl_node_get_element_count(node));
}

void ocl_device_array_update_shape(zend_object *object)
{
	if (!Z_ISUNDEF_P(OBJ_PROP_NUM(object, PROPERTY_SHAPE))) {
		zval_ptr_dtor_nogc(OBJ_PROP_NUM(object, PROPERTY_SHAPE));
		set_shape_properties(object);
	}
}

/* Initializes the properties on first access, since most arrays are temporaries whose properties are never read. The
 * node is NULL in an object that PHP instantiates itself, as a stream wrapper or for a database row. */
static zend_object *ensure_properties(zend_object *object)
{
	const ocl_node *node = ocl_device_array_from_obj(object)->node;

	if (node != NULL && Z_ISUNDEF_P(OBJ_PROP_NUM(object, PROPERTY_SHAPE))) {
		set_shape_properties(object);
		ZVAL_STRING(OBJ_PROP_NUM(object, PROPERTY_TYPE), ocl_dtype_get_name(node->type));
		ocl_handle_create(OBJ_PROP_NUM(object, PROPERTY_QUEUE), node->queue);
		for (int property = 0; property < PROPERTY_COUNT; property++) {
			Z_PROP_FLAG_P(OBJ_PROP_NUM(object, property)) = 0;
		}
		if (object->properties != NULL) {
			HT_FLAGS(object->properties) &= ~HASH_FLAG_HAS_EMPTY_IND;
		}
	}
	return object;
}

static zval *read_property(zend_object *object, zend_string *name, int fetch_type, void **cache_slot, zval *result)
{
	return zend_std_read_property(ensure_properties(object), name, fetch_type, cache_slot, result);
}

static zval *write_property(zend_object *object, zend_string *name, zval *value, void **cache_slot)
{
	return zend_std_write_property(ensure_properties(object), name, value, cache_slot);
}

static zval *get_property_pointer(zend_object *object, zend_string *name, int fetch_type, void **cache_slot)
{
	return zend_std_get_property_ptr_ptr(ensure_properties(object), name, fetch_type, cache_slot);
}

static int has_property(zend_object *object, zend_string *name, int check_type, void **cache_slot)
{
	return zend_std_has_property(ensure_properties(object), name, check_type, cache_slot);
}

static void unset_property(zend_object *object, zend_string *name, void **cache_slot)
{
	zend_std_unset_property(ensure_properties(object), name, cache_slot);
}

static HashTable *get_properties(zend_object *object)
{
	return zend_std_get_properties(ensure_properties(object));
}

/* The properties never refer to an object, so they cannot be part of a cycle. */
static HashTable *get_gc(zend_object *object, zval **table, int *count)
{
	*table = NULL;
	*count = 0;
	return NULL;
}

static HashTable *get_debug_info(zend_object *object, int *is_temporary)
{
	ocl_node *node = ocl_device_array_from_obj(object)->node;
	HashTable *info = zend_array_dup(get_properties(object));
	zval elements;

	zend_hash_str_del(info, ZEND_STRL("ndim"));
	zend_hash_str_del(info, ZEND_STRL("size"));
	zend_hash_str_del(info, ZEND_STRL("queue"));
	/* An exception in this handler would be a fatal error, so the elements are omitted if they cannot be read */
	if (EG(exception) == NULL && ocl_shape_get_extent(&node->shape) <= MAX_DEBUG_INFO_ELEMENTS) {
		if (ocl_node_to_nested(node, &elements)) {
			zend_hash_str_update(info, ZEND_STRL("elements"), &elements);
		} else if (!zend_is_unwind_exit(EG(exception))) {
			zend_clear_exception();
		}
	}
	*is_temporary = true;
	return info;
}

static int compare_objects(zval *left, zval *right)
{
	zend_throw_error(NULL,
		"Cannot compare a DeviceArray with an operator, which returns one result for all elements; "
		"use eq(), ne(), lt(), le(), gt() or ge(), or === for the same object");
	return ZEND_UNCOMPARABLE;
}

static zend_result cast_object(zend_object *object, zval *result, int type)
{
	if (type == IS_STRING) {
		return FAILURE;
	}
	if (type == _IS_BOOL) {
		zend_throw_error(NULL, "Cannot use a DeviceArray as a condition; use any() or all(), or compare it with null");
		ZVAL_FALSE(result);
		return SUCCESS;
	}
	zend_throw_error(NULL,
		"Cannot use a DeviceArray as a PHP number; read an element with [], reduce it, or convert its elements with "
		"astype()");
	if (type == IS_DOUBLE) {
		ZVAL_DOUBLE(result, 0);
	} else {
		ZVAL_LONG(result, 0);
	}
	return SUCCESS;
}

ocl_queue *ocl_array_queue_fetch(const zval *value, uint32_t arg_num)
{
	return value == NULL || Z_TYPE_P(value) == IS_NULL ? ocl_get_default_queue() : ocl_queue_fetch(value, arg_num);
}

/* Returns NULL if `object` is a valid kernel argument, and otherwise a description of the expected value. */
static const char *validate_kernel_arg(zend_object *object, const ocl_context *context, const ocl_type *pointee_type)
{
	const ocl_node *node = ocl_device_array_from_obj(object)->node;

	if (!ocl_is_same_context(node->queue->context, context)) {
		return "an array of the kernel's context; move it with to()";
	}
	/* OpenCL C has no bfloat16, so a kernel takes the bits */
	const ocl_type *element_type =
		ocl_dtype_get_storage_type(node->type == OCL_BFLOAT16 ? OCL_USHORT : ocl_dtype_get_part_type(node->type));
	if (pointee_type != NULL && (pointee_type->scalar != NULL ? pointee_type : pointee_type->element) != element_type) {
		return "an array of the parameter's type; convert it with astype()";
	}
	return NULL;
}

/* Compacts the node, so that preparing a later argument of the launch neither moves it nor writes to its buffer. */
static bool prepare_kernel_arg(ocl_node **node, ocl_access access)
{
	return ((access & OCL_WRITE) ? ocl_node_separate(node) : ocl_node_make_contiguous(*node))
		&& ocl_node_compact(*node);
}

static void provide_kernel_buffer(
	zend_object *object, ocl_command *command, ocl_access access, ocl_device_memory *memory)
{
	ocl_node **node = &ocl_device_array_from_obj(object)->node;
	bool is_materialized = false;

	/* Collects without destructors, which could release the handles that the launch has already fetched */
	if (!command->has_failed) {
		OCL_RUN_ALLOCATING(OCL_COLLECT_WITHOUT_DESTRUCTORS,
			is_materialized = prepare_kernel_arg(node, access) && ocl_node_verify_bounds(*node));
	}
	command->has_failed = !is_materialized || !ocl_device_buffer_order_uses((*node)->buffer, command->queue);
	if (!command->has_failed) {
		memory->buffer = (*node)->buffer->native;
	}
}

static void reclaim_memory(void)
{
	ocl_collect_all_retained_memory();
	ocl_buffer_pools_trim(0);
}

void ocl_device_array_register(void)
{
	static const ocl_buffer_provider provider = {validate_kernel_arg, provide_kernel_buffer};

	ocl_device_array_ce = register_class_OpenCL_DeviceArray(
		zend_ce_arrayaccess, zend_ce_countable, zend_ce_aggregate, php_json_serializable_ce);
	ocl_device_array_ce->create_object = create_object;
	ocl_device_array_ce->get_iterator = ocl_device_array_get_iterator;

	handlers = std_object_handlers;
	handlers.offset = offsetof(ocl_device_array, object);
	handlers.free_obj = free_object;
	handlers.clone_obj = clone_object;
	handlers.read_property = read_property;
	handlers.write_property = write_property;
	handlers.get_property_ptr_ptr = get_property_pointer;
	handlers.has_property = has_property;
	handlers.unset_property = unset_property;
	handlers.get_properties = get_properties;
	handlers.get_gc = get_gc;
	handlers.get_debug_info = get_debug_info;
	handlers.compare = compare_objects;
	handlers.cast_object = cast_object;
	handlers.do_operation = ocl_device_array_do_operation;
	ocl_dimension_handlers_install(&handlers);

	ocl_buffer_provider_register(ocl_device_array_ce, &provider);
	ocl_allocation_set_reclaim_handler(reclaim_memory);
}

void ocl_device_arrays_end_request(void)
{
	ocl_nodes_end_request();
	ocl_buffer_pools_end_request();
	OCL_ARRAY_G(collection_trigger) = (ocl_collection_trigger){0};
}
