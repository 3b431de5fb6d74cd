/* PHP resources, the handles through which a script references objects. */

#ifndef OCL_RUNTIME_OBJECT_RESOURCE_H
#define OCL_RUNTIME_OBJECT_RESOURCE_H

#include "runtime/object/driver_guard.h"

extern int ocl_resource_types[OCL_HANDLE_KIND_COUNT];

void ocl_resource_types_register(int module_number);
const char *ocl_get_kind_name(ocl_object_kind kind);

/* Sets `result` to the resource of `object`, creating it if none is open. An object has at most one. */
void ocl_handle_create(zval *result, void *object);
void ocl_handle_append(zval *list, void *object);

/* Sets `result` to the resource of `object`, and consumes the reference to `object`. No-op if `object` is NULL. */
void ocl_handle_return(zval *result, void *object);

/* ocl_handle_return() for cl_create_*(): with `errcode`, an OpenCLException becomes its code and a false result. */
void ocl_handle_return_created(zval *result, void *object, zval *errcode);

/* Returns the object of `value` if that is a resource of `kind`, or NULL. Never throws. */
static zend_always_inline void *ocl_handle_peek(const zval *value, ocl_object_kind kind)
{
	ZVAL_DEREF(value);
	return Z_TYPE_P(value) == IS_RESOURCE && Z_RES_TYPE_P(value) == ocl_resource_types[kind] ? Z_RES_VAL_P(value)
																							 : NULL;
}

ZEND_COLD void ocl_handle_throw_invalid(const zval *value, ocl_object_kind kind, uint32_t arg_num, const char *verb);

/* Returns the object of argument `value`, borrowed, or throws and returns NULL. Call after parsing all parameters,
 * since parsing can run PHP code that releases a handle. */
static zend_always_inline void *ocl_handle_fetch(const zval *value, ocl_object_kind kind, uint32_t arg_num)
{
	void *object = ocl_handle_peek(value, kind);

	if (UNEXPECTED(object == NULL || ocl_forked)) {
		ocl_handle_throw_invalid(value, kind, arg_num, "be a");
		return NULL;
	}
	return ocl_check_not_lost(object) ? object : NULL;
}

/* Throws unless `object` belongs to `context`. */
bool ocl_check_context(const void *object, const ocl_context *context, uint32_t arg_num);

/* Fetches an argument that must belong to `context`. */
void *ocl_handle_fetch_in_context(
	const zval *value, ocl_object_kind kind, uint32_t arg_num, const ocl_context *context);

/* Fetches an element of an array argument. A NULL `context` accepts an object of any context. */
void *ocl_handle_fetch_element(const zval *value, ocl_object_kind kind, uint32_t arg_num, const ocl_context *context);

/* Parses and fetches the only argument of a function, a handle of `kind`. */
void *ocl_handle_parse_single_arg(zend_execute_data *execute_data, ocl_object_kind kind);

#endif
