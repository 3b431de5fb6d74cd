/* The scaled dot-product attention primitive, which backend/attention/ implements. */

#ifndef OCL_ARRAY_GRAPH_PRIMITIVES_ATTENTION_H
#define OCL_ARRAY_GRAPH_PRIMITIVES_ATTENTION_H

#include "array/graph/node.h"

/* The inputs of OCL_OP_ATTENTION: [..., L, D], [..., S, D] and [..., S, Dv] of the node's type, and optionally a bool
 * or floating mask that broadcasts to [..., L, S]. Only D may be 0. The node is [..., L, Dv], or [..., L, H, Dv] for
 * H heads if it has the attribute `interleaves_heads`. */
enum {
	OCL_ATTENTION_QUERY,
	OCL_ATTENTION_KEY,
	OCL_ATTENTION_VALUE,
	OCL_ATTENTION_MASK,
	OCL_ATTENTION_INPUT_COUNT
};

/* Converts between [..., H, L, Dv] and [..., L, H, Dv], in either direction. */
static inline void ocl_swap_heads_and_rows(ocl_shape *shape, ocl_layout *layout)
{
	uint32_t head_axis = shape->rank - 3, row_axis = shape->rank - 2;
	size_t size = shape->sizes[head_axis];
	int64_t stride = layout->strides[head_axis];

	shape->sizes[head_axis] = shape->sizes[row_axis];
	shape->sizes[row_axis] = size;
	layout->strides[head_axis] = layout->strides[row_axis];
	layout->strides[row_axis] = stride;
}

#endif
