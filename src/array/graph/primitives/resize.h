/* The resampling primitive, which backend/signal/ implements. */

#ifndef OCL_ARRAY_GRAPH_PRIMITIVES_RESIZE_H
#define OCL_ARRAY_GRAPH_PRIMITIVES_RESIZE_H

#include "array/graph/node.h"

/* Of a height or width, so that the product of two fits a long */
#define OCL_MAX_RESIZE_LENGTH 1000000000
#define OCL_MAX_RESIZE_CHANNELS 4

/* Each value is the filter's radius in pixels. */
typedef enum {
	OCL_FILTER_NEAREST,
	OCL_FILTER_BILINEAR,
	OCL_FILTER_BICUBIC,
	OCL_FILTER_LANCZOS,
} ocl_resize_filter;

/* Resamples `images`, [count, height, width * channel_count], to `shape`, which has the same form. Integers are rounded
 * and saturated, and narrow floats become float. `filter` is not OCL_FILTER_NEAREST. `has_alpha` weights three channels
 * by a fourth. */
static inline ocl_node *ocl_node_create_resize(
	ocl_node *images, const ocl_shape *shape, size_t channel_count, ocl_resize_filter filter, bool has_alpha)
{
	ocl_node *node = images != NULL ? ocl_node_create(OCL_OP_RESIZE,
						 ocl_dtype_is_narrow_float(images->type) ? OCL_FLOAT : images->type, shape, &images, 1)
									: NULL;

	if (node != NULL) {
		node->attributes.signal.channel_count = (uint8_t) channel_count;
		node->attributes.signal.filter = filter;
		node->attributes.signal.has_alpha = has_alpha;
	}
	return node;
}

#endif
