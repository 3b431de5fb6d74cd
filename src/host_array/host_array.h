/* OpenCL\HostArray: a typed span of host memory. */

#ifndef OCL_HOST_ARRAY_HOST_ARRAY_H
#define OCL_HOST_ARRAY_HOST_ARRAY_H

#include "runtime/command/buffer_provider.h"
#include "runtime/command/host_memory.h"
#include "types/type.h"

typedef struct {
	ocl_span span; /* owns a reference to its host_memory */
	const ocl_type *type;
	size_t length;
	zend_object object;
} ocl_host_array;

extern zend_class_entry *ocl_host_array_ce;

/* Passes shared virtual memory to kernels. */
extern const ocl_buffer_provider ocl_host_array_buffer_provider;

void ocl_host_array_register(void);

static zend_always_inline ocl_host_array *ocl_host_array_from_obj(const zend_object *object)
{
	return OCL_CONTAINER(object, ocl_host_array, object);
}

/* Returns the array if `value` is a HostArray, otherwise NULL. */
static zend_always_inline ocl_host_array *ocl_host_array_peek(const zval *value)
{
	ZVAL_DEREF(value);
	return Z_TYPE_P(value) == IS_OBJECT && Z_OBJCE_P(value) == ocl_host_array_ce
		? ocl_host_array_from_obj(Z_OBJ_P(value))
		: NULL;
}

/* Creates an array over `span`, whose size is a multiple of the element size. Consumes the references to
 * `span.host_memory` and `type`. */
ocl_host_array *ocl_host_array_create(zval *result, ocl_span span, const ocl_type *type);

/* Creates an array in new pageable memory. Consumes the reference to `type`. */
ocl_host_array *ocl_host_array_allocate(zval *result, size_t length, const ocl_type *type, bool is_zeroed);

/* Initializes an object that `new` or unserialize() created. Consumes the references to `span.host_memory` and `type`.
 * Throws if `array` is already initialized. */
bool ocl_host_array_initialize(ocl_host_array *array, ocl_span span, const ocl_type *type);

/* Parses the type `spec`, and throws unless `size` is a multiple of the element size. */
const ocl_type *ocl_host_array_parse_type(const zval *spec, uint32_t arg_num, size_t size);

/* Converts `array` to a PHP list. Throws if it is too long for a PHP array, or if its memory is not readable. */
bool ocl_host_array_to_list(const ocl_host_array *array, zval *list);

/* Returns the memory of a `string|HostArray` argument. The caller releases the span's host_memory. */
ocl_span ocl_get_host_span(const zend_object *array, zend_string *string);

static inline ocl_span ocl_span_from_host_memory(ocl_host_memory *host_memory)
{
	return (ocl_span){host_memory, host_memory->data, host_memory->size};
}

#endif
