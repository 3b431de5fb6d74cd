/* A `DeviceArray|array` argument of OpenCL\Linalg or OpenCL\Fft. */

#ifndef OCL_ARRAY_PHP_FLOATING_OPERAND_H
#define OCL_ARRAY_PHP_FLOATING_OPERAND_H

#include "array/graph/node.h"

/* PHP numbers are real. They get the queue and the floating-point type of `other`, or if that is NULL the default queue
 * and its widest floating-point type. Throws and returns NULL on failure. */
ocl_node *ocl_floating_operand_parse(const zval *value, uint32_t arg_num, const ocl_node *other);

#endif
