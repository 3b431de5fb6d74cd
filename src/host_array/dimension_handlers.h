/* Element access to a HostArray: the dimension handlers for `$array[$i]`, and the ArrayAccess methods. */

#ifndef OCL_HOST_ARRAY_DIMENSION_HANDLERS_H
#define OCL_HOST_ARRAY_DIMENSION_HANDLERS_H

#include "host_array/host_array.h"

zval *ocl_host_array_read_dimension(zend_object *object, zval *offset, int mode, zval *result);
void ocl_host_array_write_dimension(zend_object *object, zval *offset, zval *value);
int ocl_host_array_has_dimension(zend_object *object, zval *offset, int check_empty);
void ocl_host_array_unset_dimension(zend_object *object, zval *offset);

#endif
