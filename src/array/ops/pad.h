/* pad() and roll(), which both read a range of indices that extends beyond the array. */

#ifndef OCL_ARRAY_OPS_PAD_H
#define OCL_ARRAY_OPS_PAD_H

#include "array/graph/node.h"

/* What an index outside its axis reads */
typedef enum {
	OCL_PAD_CONSTANT,
	OCL_PAD_EDGE,
	OCL_PAD_REFLECT,
	OCL_PAD_WRAP,
} ocl_pad_mode;

/* Adds `widths[axis][0]` elements before each axis and `widths[axis][1]` after it, each at most OCL_MAX_ELEMENTS. Only
 * OCL_PAD_CONSTANT, whose element is `bits`, can extend an empty axis. Throws if the result is too large. */
ocl_node *ocl_pad(ocl_node *node, size_t widths[][2], ocl_pad_mode mode, uint64_t bits);

/* Rotates each axis by its entry of `shifts`, which is 0 or less than its size. */
ocl_node *ocl_roll(ocl_node *node, const size_t *shifts);

#endif
