/* Type names of PHP values, for error messages. */

#ifndef OCL_UTIL_DESCRIBE_TYPE_H
#define OCL_UTIL_DESCRIBE_TYPE_H

#include "util/base.h"

/* Returns a new string such as "string", "cl_mem resource" or "released resource". */
zend_string *ocl_describe_type(const zval *value);

#endif
