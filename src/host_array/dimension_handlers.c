#include "host_array/dimension_handlers.h"
#include "types/convert.h"
#include "util/temporary_write.h"

static zend_never_inline char *get_element_address_slow(
	const ocl_host_array *array, const zval *offset, ocl_access access)
{
	zend_long index;
	ocl_conversion_error error;

	if (offset == NULL) {
		zend_throw_error(NULL, "Cannot append to a HostArray, whose length is fixed");
		return NULL;
	}
	if (!ocl_read_index(offset, &index, &error)) {
		ocl_conversion_error_throw(&error, "The index of a HostArray");
		return NULL;
	}
	if ((size_t) index >= array->length) {
		zend_value_error("Index " ZEND_LONG_FMT " is out of range for a HostArray of length %zu", index, array->length);
		return NULL;
	}

	ocl_span element = {array->span.host_memory, array->span.data + index * array->type->size, array->type->size};
	return ocl_span_sync_host_access(&element, access) ? element.data : NULL;
}

static zend_always_inline bool can_use_fast_path(const ocl_host_array *array, const zval *offset)
{
	return EXPECTED(offset != NULL && Z_TYPE_P(offset) == IS_LONG && (size_t) Z_LVAL_P(offset) < array->length
		&& ocl_host_memory_is_accessible(array->span.host_memory));
}

static zend_always_inline char *get_element_address(const ocl_host_array *array, const zval *offset, ocl_access access)
{
	return can_use_fast_path(array, offset) ? array->span.data + Z_LVAL_P(offset) * array->type->size
											: get_element_address_slow(array, offset, access);
}

static bool has_offset(const ocl_host_array *array, const zval *offset)
{
	zend_long index;
	ocl_conversion_error error;

	if (!ocl_read_index(offset, &index, &error)) {
		ocl_conversion_error_free(&error);
		return false;
	}
	return (size_t) index < array->length;
}

static zend_never_inline zval *read_element_slow(
	const ocl_host_array *array, const zval *offset, int mode, zval *result)
{
	if (mode != BP_VAR_R && mode != BP_VAR_IS) {
		zend_throw_error(NULL, "Cannot change an element of a HostArray in place; assign the whole element instead");
		return NULL;
	}
	if (mode == BP_VAR_IS && offset != NULL && !has_offset(array, offset)) {
		return &EG(uninitialized_zval);
	}

	const char *element = get_element_address(array, offset, OCL_READ);
	if (element == NULL) {
		return NULL;
	}
	ocl_unpack_value(array->type, element, result);
	return result;
}

zval *ocl_host_array_read_dimension(zend_object *object, zval *offset, int mode, zval *result)
{
	const ocl_host_array *array = ocl_host_array_from_obj(object);
	const ocl_scalar *scalar = array->type->scalar;

	if (EXPECTED(mode == BP_VAR_R && scalar != NULL) && can_use_fast_path(array, offset)) {
		return scalar->load(array->span.data + Z_LVAL_P(offset) * scalar->size, result);
	}
	return read_element_slow(array, offset, mode, result);
}

/* Packs into a temporary buffer, so that an invalid component leaves `element` unchanged. */
static bool pack_compound_value(const ocl_type *type, const zval *value, char *element, ocl_conversion_error *error)
{
	char *temporary = ecalloc(1, type->size);
	bool is_packed = ocl_pack_value(type, value, temporary, error);

	if (is_packed) {
		memcpy(element, temporary, type->size);
	}
	efree(temporary);
	return is_packed;
}

/* Throws for a write that would be lost. A temporary view or mapping is allowed, since its memory outlives it. */
static zend_always_inline bool check_not_temporary(const ocl_host_array *array)
{
	const ocl_host_memory *host_memory = array->span.host_memory;

	if (array->length > 0 && host_memory->object.refcount == 1 && host_memory->kind != OCL_HOST_MEMORY_MAPPED
		&& ocl_is_temporary_write_target(&array->object)) {
		zend_throw_error(NULL,
			"Cannot write to a temporary HostArray that shares its memory with nothing; "
			"assign it to a variable first");
		return false;
	}
	return true;
}

void ocl_host_array_write_dimension(zend_object *object, zval *offset, zval *value)
{
	const ocl_host_array *array = ocl_host_array_from_obj(object);
	const ocl_type *type = array->type;
	char *element = check_not_temporary(array) ? get_element_address(array, offset, OCL_WRITE) : NULL;
	ocl_conversion_error error;

	if (element == NULL) {
		return;
	}
	if (!(type->scalar != NULL ? ocl_pack_value(type, value, element, &error)
							   : pack_compound_value(type, value, element, &error))) {
		ocl_conversion_error_prepend_index(&error, (element - array->span.data) / type->size);
		ocl_conversion_error_throw(&error, "The element of a HostArray");
	}
}

int ocl_host_array_has_dimension(zend_object *object, zval *offset, int check_empty)
{
	const ocl_host_array *array = ocl_host_array_from_obj(object);
	zval value;

	if (!has_offset(array, offset)) {
		return false;
	}
	if (!check_empty) {
		return true;
	}
	if (read_element_slow(array, offset, BP_VAR_R, &value) == NULL) {
		return false;
	}
	bool is_true = zend_is_true(&value);
	zval_ptr_dtor(&value);
	return is_true;
}

void ocl_host_array_unset_dimension(zend_object *object, zval *offset)
{
	zend_throw_error(NULL, "Cannot remove an element of a HostArray, whose length is fixed");
}

#define THIS_OBJECT Z_OBJ_P(ZEND_THIS)

ZEND_METHOD(OpenCL_HostArray, offsetExists)
{
	zval *offset;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &offset) == SUCCESS) {
		RETURN_BOOL(ocl_host_array_has_dimension(THIS_OBJECT, offset, false));
	}
}

ZEND_METHOD(OpenCL_HostArray, offsetGet)
{
	zval *offset;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &offset) == SUCCESS) {
		ocl_host_array_read_dimension(THIS_OBJECT, offset, BP_VAR_R, return_value);
	}
}

ZEND_METHOD(OpenCL_HostArray, offsetSet)
{
	zval *offset;
	zval *value;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z!z", &offset, &value) == SUCCESS) {
		ocl_host_array_write_dimension(THIS_OBJECT, offset, value);
	}
}

ZEND_METHOD(OpenCL_HostArray, offsetUnset)
{
	zval *offset;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &offset) == SUCCESS) {
		ocl_host_array_unset_dimension(THIS_OBJECT, offset);
	}
}
