/* The HostArray object: life cycle, object handlers and class registration. */

#include "host_array/host_array.h"
#include "types/convert.h"
#include "host_array/dimension_handlers.h"
#include "host_array/iterator.h"

#include "ext/json/php_json.h"
#include "zend_exceptions.h"
#include "zend_interfaces.h"

#include "host_array/host_array_arginfo.h"

/* Property slots, in the stub's declaration order */
enum {
	PROPERTY_TYPE,
	PROPERTY_BYTE_SIZE,
};

zend_class_entry *ocl_host_array_ce;
static zend_object_handlers handlers;

/* An uninitialized object is an empty array; unserialize() can leave an object in that state. */
static zend_object *create_object(zend_class_entry *class_entry)
{
	ocl_host_array *array = zend_object_alloc(sizeof(*array), class_entry);

	zend_object_std_init(&array->object, class_entry);
	object_properties_init(&array->object, class_entry);
	array->object.handlers = &handlers;
	array->type = OCL_SCALAR_TYPE(uchar);
	array->span = ocl_span_from_host_memory(ocl_host_memory_from_string(ZSTR_EMPTY_ALLOC()));
	return &array->object;
}

static void free_object(zend_object *object)
{
	ocl_host_array *array = ocl_host_array_from_obj(object);

	ocl_release(array->span.host_memory);
	ocl_type_release(array->type);
	zend_object_std_dtor(object);
}

static void set_property(zend_object *object, int property, const zval *value)
{
	zval *slot = OBJ_PROP_NUM(object, property);

	zval_ptr_dtor(slot);
	ZVAL_COPY(slot, value);
	Z_PROP_FLAG_P(slot) = 0;
}

static void attach_memory(ocl_host_array *array, ocl_span span, const ocl_type *type)
{
	zval byte_size;

	ocl_release(array->span.host_memory);
	array->span = span;
	array->type = type;
	array->length = span.size / type->size;
	ZVAL_LONG(&byte_size, (zend_long) span.size);
	set_property(&array->object, PROPERTY_TYPE, &type->spec);
	set_property(&array->object, PROPERTY_BYTE_SIZE, &byte_size);
}

bool ocl_host_array_initialize(ocl_host_array *array, ocl_span span, const ocl_type *type)
{
	if (array->span.host_memory->kind != OCL_HOST_MEMORY_STRING) {
		ocl_release(span.host_memory);
		ocl_type_release(type);
		zend_throw_error(NULL, "Cannot initialize a HostArray twice");
		return false;
	}
	attach_memory(array, span, type);
	return true;
}

ocl_host_array *ocl_host_array_create(zval *result, ocl_span span, const ocl_type *type)
{
	ZVAL_OBJ(result, create_object(ocl_host_array_ce));
	attach_memory(ocl_host_array_from_obj(Z_OBJ_P(result)), span, type);
	return ocl_host_array_from_obj(Z_OBJ_P(result));
}

ocl_host_array *ocl_host_array_allocate(zval *result, size_t length, const ocl_type *type, bool is_zeroed)
{
	size_t size = zend_safe_address_guarded(length, type->size, 0);

	/* The object is created first, since a bailout at the memory limit would leak the host memory */
	ZVAL_OBJ(result, create_object(ocl_host_array_ce));
	attach_memory(ocl_host_array_from_obj(Z_OBJ_P(result)),
		ocl_span_from_host_memory(ocl_host_memory_allocate(size, is_zeroed)), type);
	return ocl_host_array_from_obj(Z_OBJ_P(result));
}

const ocl_type *ocl_host_array_parse_type(const zval *spec, uint32_t arg_num, size_t size)
{
	const ocl_type *type = ocl_type_parse(spec, arg_num);

	if (type != NULL && size % type->size != 0) {
		zend_argument_value_error(arg_num, "must divide the memory into whole elements: %s takes %zu of %zu bytes",
			ocl_type_get_name(type), type->size, size);
		ocl_type_release(type);
		return NULL;
	}
	return type;
}

bool ocl_host_array_to_list(const ocl_host_array *array, zval *list)
{
	if (array->length >= HT_MAX_SIZE) {
		zend_value_error("A HostArray of length %zu is too long for a PHP array", array->length);
		return false;
	}
	if (!ocl_span_sync_host_access(&array->span, OCL_READ)) {
		return false;
	}
	ocl_unpack_values(array->type, array->span.data, array->length, list);
	return true;
}

ocl_span ocl_get_host_span(const zend_object *array, zend_string *string)
{
	if (array == NULL) {
		return ocl_span_from_host_memory(ocl_host_memory_from_string(string));
	}
	ocl_retain(ocl_host_array_from_obj(array)->span.host_memory);
	return ocl_host_array_from_obj(array)->span;
}

static zend_object *clone_object(zend_object *object)
{
	const ocl_host_array *array = ocl_host_array_from_obj(object);
	zval clone;

	if (!ocl_span_sync_host_access(&array->span, OCL_READ)) {
		return create_object(object->ce);
	}
	ocl_host_array *copy = ocl_host_array_allocate(&clone, array->length, ocl_type_retain(array->type), false);
	memcpy(copy->span.data, array->span.data, array->span.size);
	return &copy->object;
}

static int compare_objects(zval *left, zval *right)
{
	ZEND_COMPARE_OBJECTS_FALLBACK(left, right);

	const ocl_host_array *first = ocl_host_array_from_obj(Z_OBJ_P(left));
	const ocl_host_array *second = ocl_host_array_from_obj(Z_OBJ_P(right));
	bool are_equal = first->length == second->length && ocl_type_equals(first->type, second->type)
		&& ocl_span_sync_host_access(&first->span, OCL_READ) && ocl_span_sync_host_access(&second->span, OCL_READ)
		&& ocl_elements_are_equal(first->type, first->span.data, second->span.data, first->length);
	return are_equal ? 0 : ZEND_UNCOMPARABLE;
}

static zend_result count_elements(zend_object *object, zend_long *count)
{
	*count = (zend_long) ocl_host_array_from_obj(object)->length;
	return SUCCESS;
}

static HashTable *get_debug_info(zend_object *object, int *is_temporary)
{
	HashTable *info = zend_array_dup(zend_std_get_properties(object));
	zval elements;

	/* An exception here would be fatal, so the elements are omitted if the memory is not readable */
	if (EG(exception) == NULL && ocl_host_array_to_list(ocl_host_array_from_obj(object), &elements)) {
		zend_hash_str_update(info, ZEND_STRL("elements"), &elements);
	} else if (EG(exception) != NULL && !zend_is_unwind_exit(EG(exception))) {
		zend_clear_exception();
	}
	*is_temporary = true;
	return info;
}

void ocl_host_array_register(void)
{
	ocl_host_array_ce = register_class_OpenCL_HostArray(
		zend_ce_arrayaccess, zend_ce_countable, zend_ce_aggregate, php_json_serializable_ce);
	ocl_host_array_ce->create_object = create_object;
	ocl_host_array_ce->get_iterator = ocl_host_array_get_iterator;

	handlers = std_object_handlers;
	handlers.offset = offsetof(ocl_host_array, object);
	handlers.free_obj = free_object;
	handlers.clone_obj = clone_object;
	handlers.compare = compare_objects;
	handlers.count_elements = count_elements;
	handlers.get_debug_info = get_debug_info;
	handlers.read_dimension = ocl_host_array_read_dimension;
	handlers.write_dimension = ocl_host_array_write_dimension;
	handlers.has_dimension = ocl_host_array_has_dimension;
	handlers.unset_dimension = ocl_host_array_unset_dimension;

	ocl_buffer_provider_register(ocl_host_array_ce, &ocl_host_array_buffer_provider);
}
