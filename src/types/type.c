#include "types/type.h"

ocl_type ocl_built_in_types[OCL_BUILT_IN_TYPE_COUNT];
static HashTable types_by_name;

static void register_built_in_type(
	ocl_type *type, const ocl_type *scalar_type, const ocl_scalar *scalar, uint32_t width)
{
	char name[sizeof("ushort16")];
	int length = width == 1 ? snprintf(name, sizeof(name), "%s", scalar->name)
							: snprintf(name, sizeof(name), "%s%u", scalar->name, width);

	if (width == 1) {
		type->scalar = scalar;
	} else {
		type->kind = OCL_TYPE_LIST;
		type->element = scalar_type;
		type->count = width;
	}
	type->size = type->alignment = scalar->size * (width == 3 ? 4 : width);
	ZVAL_INTERNED_STR(&type->spec, zend_string_init_interned(name, length, true));
	zend_hash_add_new_ptr(&types_by_name, Z_STR(type->spec), type);
}

void ocl_types_startup(void)
{
	static const uint32_t widths[OCL_VECTOR_WIDTHS] = {1, 2, 3, 4, 8, 16};

	zend_hash_init(&types_by_name, OCL_BUILT_IN_TYPE_COUNT, NULL, NULL, true);
	for (size_t scalar = 0; scalar < OCL_SCALAR_COUNT; scalar++) {
		ocl_type *scalar_type = &ocl_built_in_types[scalar * OCL_VECTOR_WIDTHS];

		for (size_t i = 0; i < (scalar == OCL_SCALAR_bfloat16 ? 1 : OCL_VECTOR_WIDTHS); i++) {
			register_built_in_type(&scalar_type[i], scalar_type, &ocl_scalars[scalar], widths[i]);
		}
	}
}

void ocl_types_shutdown(void)
{
	zend_hash_destroy(&types_by_name);
}

const ocl_type *ocl_type_find(const char *name, size_t length)
{
	return zend_hash_str_find_ptr(&types_by_name, name, length);
}

const ocl_type *ocl_type_find_string(zend_string *name)
{
	return zend_hash_find_ptr(&types_by_name, name);
}

const char *ocl_type_get_name(const ocl_type *type)
{
	return Z_TYPE(type->spec) == IS_STRING ? Z_STRVAL(type->spec) : "struct";
}

bool ocl_type_has_padding(const ocl_type *type)
{
	size_t size = type->kind == OCL_TYPE_LIST ? type->count * type->element->size : 0;

	for (uint32_t i = 0; type->kind == OCL_TYPE_STRUCT && i < type->count; i++) {
		size += ocl_type_has_padding(type->fields[i].type) ? 0 : type->fields[i].type->size;
	}
	return type->scalar == NULL
		&& (size < type->size || (type->element != NULL && ocl_type_has_padding(type->element)));
}

bool ocl_elements_are_equal(const ocl_type *type, const char *first, const char *second, size_t count)
{
	bool are_equal = true;

	if (type->scalar != NULL) {
		return type->scalar->are_equal(first, second, count);
	}
	if (type->kind == OCL_TYPE_LIST && type->size == type->count * type->element->size) {
		return ocl_elements_are_equal(type->element, first, second, count * type->count);
	}
	for (; are_equal && count > 0; count--, first += type->size, second += type->size) {
		if (type->kind == OCL_TYPE_LIST) {
			are_equal = ocl_elements_are_equal(type->element, first, second, type->count);
		}
		for (uint32_t i = 0; are_equal && type->kind == OCL_TYPE_STRUCT && i < type->count; i++) {
			const ocl_field *field = &type->fields[i];

			are_equal = ocl_elements_are_equal(field->type, first + field->offset, second + field->offset, 1);
		}
	}
	return are_equal;
}

const ocl_type *ocl_type_retain(const ocl_type *type)
{
	if (type->refcount > 0) {
		((ocl_type *) type)->refcount++;
	}
	return type;
}

void ocl_type_release(const ocl_type *type)
{
	ocl_type *mutable_type = (ocl_type *) type;

	if (mutable_type->refcount == 0 || --mutable_type->refcount > 0) {
		return;
	}
	if (mutable_type->kind == OCL_TYPE_STRUCT) {
		for (uint32_t i = 0; i < mutable_type->count; i++) {
			ocl_type_release(mutable_type->fields[i].type);
		}
		efree(mutable_type->fields);
	}
	zval_ptr_dtor(&mutable_type->spec);
	efree(mutable_type);
}
