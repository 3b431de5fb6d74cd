/* The foreach iterator of HostArray. */

#ifndef OCL_HOST_ARRAY_ITERATOR_H
#define OCL_HOST_ARRAY_ITERATOR_H

#include "util/base.h"

zend_object_iterator *ocl_host_array_get_iterator(zend_class_entry *class_entry, zval *object, int by_reference);

#endif
