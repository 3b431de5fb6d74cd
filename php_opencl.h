#ifndef PHP_OPENCL_H
#define PHP_OPENCL_H

#include "php.h"

#define PHP_OPENCL_VERSION "0.1.0"

extern zend_module_entry opencl_module_entry;
#define phpext_opencl_ptr (&opencl_module_entry)

#endif
