/* Detects a byte order mark in OpenCL C source. */

#ifndef OCL_UTIL_BOM_H
#define OCL_UTIL_BOM_H

#include "util/base.h"

/* Returns the length of the UTF-8 byte order mark that `source` starts with, or 0. Compilers reject a byte order mark
 * at any other offset. */
static inline size_t ocl_get_bom_length(const zend_string *source)
{
	static const char bom[] = "\xEF\xBB\xBF";

	return strncmp(ZSTR_VAL(source), bom, strlen(bom)) == 0 ? strlen(bom) : 0;
}

#endif
