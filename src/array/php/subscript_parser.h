/* Parses the offset of `[]`: NumPy's syntax in a string, an integer, a DeviceArray, or a list of these. */

#ifndef OCL_ARRAY_PHP_SUBSCRIPT_PARSER_H
#define OCL_ARRAY_PHP_SUBSCRIPT_PARSER_H

#include "array/ops/subscript.h"

/* Parses `offset`, and resolves it for `node`. The caller destroys `subscript`, also after a failure. */
bool ocl_subscript_parse(const zval *offset, const ocl_node *node, ocl_subscript *subscript);

/* Whether the pending exception reports invalid input, rather than a failure of the device. */
bool ocl_has_input_error(void);

/* Appends `offset` to the message of the pending exception, if that reports invalid input and `offset` is compound. */
void ocl_quote_subscript_in_error(const zval *offset);

#endif
