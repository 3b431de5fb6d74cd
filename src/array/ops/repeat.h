/* tile() and repeat(). They throw if the result is too large. */

#ifndef OCL_ARRAY_OPS_REPEAT_H
#define OCL_ARRAY_OPS_REPEAT_H

#include "array/graph/node.h"

/* `counts` has the number of copies along each trailing axis, and may have a higher rank than `node`. */
ocl_node *ocl_tile(ocl_node *node, const ocl_shape *counts);

/* Repeats each slice along `axis` `count` times. */
ocl_node *ocl_repeat(ocl_node *node, uint32_t axis, size_t count);

/* `counts` has integers, and broadcasts to the length of `axis`. Waits for their sum, and throws if one is negative. */
ocl_node *ocl_repeat_each(ocl_node *node, uint32_t axis, ocl_node *counts);

#endif
