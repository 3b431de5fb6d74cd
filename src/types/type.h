/* Element types: scalars, vectors, arrays and structs, with the memory layout of OpenCL C. */

#ifndef OCL_TYPES_TYPE_H
#define OCL_TYPES_TYPE_H

#include "types/scalar.h"

typedef enum {
	OCL_TYPE_SCALAR,
	OCL_TYPE_LIST, /* a vector or an array */
	OCL_TYPE_STRUCT,
} ocl_type_kind;

typedef struct ocl_type ocl_type;

typedef struct {
	zend_string *name;
	const ocl_type *type;
	size_t offset;
} ocl_field;

struct ocl_type {
	ocl_type_kind kind;
	uint32_t refcount; /* 0 for the built-in types, which are never freed */
	size_t size;
	size_t alignment;
	zval spec; /* the value of HostArray::$type: a name, or an array of fields */
	const ocl_scalar *scalar; /* NULL unless this is an OCL_TYPE_SCALAR */
	const ocl_type *element;
	uint32_t count; /* the number of list elements or struct fields */
	ocl_field *fields;
};

/* `ocl_built_in_types` has each scalar type followed by its vectors of width 2, 3, 4, 8 and 16. Those of bfloat16,
 * which OpenCL C does not have, are unused. */
#define OCL_VECTOR_WIDTHS 6
#define OCL_BUILT_IN_TYPE_COUNT ((size_t) OCL_SCALAR_COUNT * OCL_VECTOR_WIDTHS)
extern ocl_type ocl_built_in_types[OCL_BUILT_IN_TYPE_COUNT];

#define OCL_SCALAR_TYPE(name) (&ocl_built_in_types[(size_t) OCL_SCALAR_##name * OCL_VECTOR_WIDTHS])

void ocl_types_startup(void);
void ocl_types_shutdown(void);

/* Returns the built-in type called `name`, or NULL. */
const ocl_type *ocl_type_find(const char *name, size_t length);
const ocl_type *ocl_type_find_string(zend_string *name);

/* Returns a new reference to the type that a `string|array` argument describes, or throws. */
const ocl_type *ocl_type_parse(const zval *spec, uint32_t arg_num);

const ocl_type *ocl_type_retain(const ocl_type *type);
void ocl_type_release(const ocl_type *type);

bool ocl_type_has_padding(const ocl_type *type);

/* Compares `count` elements by value: padding is ignored, 0.0 equals -0.0, and NaN is unequal to every value. */
bool ocl_elements_are_equal(const ocl_type *type, const char *first, const char *second, size_t count);

/* Returns the name for error messages, which is "struct" for any struct. */
const char *ocl_type_get_name(const ocl_type *type);

static inline bool ocl_type_equals(const ocl_type *first, const ocl_type *second)
{
	return first == second || zend_is_identical((zval *) &first->spec, (zval *) &second->spec);
}

#endif
