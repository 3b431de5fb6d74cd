/* Uploads the rows of an iterable in one pass, with PHP memory for one chunk of them. */

#ifndef OCL_ARRAY_PHP_ITERABLE_UPLOAD_H
#define OCL_ARRAY_PHP_ITERABLE_UPLOAD_H

#include "array/php/nested_array.h"

/* A row is a number, a nested array or a record of types/record.h. Error messages start with `subject`. Runs a script's
 * code, so the caller must keep `queue` alive. */
ocl_node *ocl_node_from_iterable(zval *values, const ocl_element_format *format, ocl_queue *queue, const char *subject);

#endif
