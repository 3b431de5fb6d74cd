/* Converts between a PHP array of DeviceArrays and a node table. */

#ifndef OCL_ARRAY_PHP_KEYED_ARRAYS_H
#define OCL_ARRAY_PHP_KEYED_ARRAYS_H

#include "array/graph/node_table.h"

/* Adds the nodes of `arrays` to `nodes`. For any other value, throws an error about argument `arg_num`. */
bool ocl_keyed_arrays_parse(HashTable *arrays, uint32_t arg_num, HashTable *nodes);

/* Sets `result` to a PHP array of DeviceArrays, unless an exception is pending. Destroys `nodes`. */
void ocl_keyed_arrays_return(zval *result, HashTable *nodes);

#endif
