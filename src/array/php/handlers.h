/* The handlers of DeviceArray that can allocate device memory. Like an OCL_ARRAY_METHOD, each collects garbage cycles
 * when a collection is due, and retries once after an allocation failure. */

#ifndef OCL_ARRAY_PHP_HANDLERS_H
#define OCL_ARRAY_PHP_HANDLERS_H

#include "array/graph/node.h"

/* Installs the handlers for `[]`, isset(), unset() and count(). */
void ocl_dimension_handlers_install(zend_object_handlers *handlers);

zend_result ocl_device_array_do_operation(zend_uchar opcode, zval *result, zval *left, zval *right);
zend_object_iterator *ocl_device_array_get_iterator(zend_class_entry *class, zval *object, int by_reference);

/* Throws and returns false if `node` has rank 0, and so can be neither counted nor iterated. */
bool ocl_check_has_rows(const ocl_node *node);

#endif
