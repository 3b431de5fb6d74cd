/* Wraps a script's OpenCL C expression as the source of a custom node. */

#ifndef OCL_ARRAY_GRAPH_CUSTOM_SOURCE_H
#define OCL_ARRAY_GRAPH_CUSTOM_SOURCE_H

#include "array/graph/dtype.h"

/* Returns the source of an OCL_OP_CUSTOM function: a parameter list, and a body that returns `expression`. */
zend_string *ocl_create_custom_source(
	zend_string *const *names, const ocl_dtype *types, uint32_t count, const zend_string *expression);

/* Returns the source of a custom function of `a` and `b`, for reduce() and scan(). */
static inline zend_string *ocl_create_combine_source(ocl_dtype type, const zend_string *expression)
{
	return ocl_create_custom_source(
		(zend_string *[]){ZSTR_CHAR('a'), ZSTR_CHAR('b')}, (ocl_dtype[]){type, type}, 2, expression);
}

#endif
