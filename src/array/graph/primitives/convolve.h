/* The convolution primitive, which backend/signal/ implements. */

#ifndef OCL_ARRAY_GRAPH_PRIMITIVES_CONVOLVE_H
#define OCL_ARRAY_GRAPH_PRIMITIVES_CONVOLVE_H

#include "array/graph/node.h"

#define OCL_MAX_CONVOLUTION_RANK 3
#define OCL_MAX_CONVOLUTION_CHANNELS 32

/* Returns the index in the full convolution at which its central `result_size` elements start. */
static inline size_t ocl_get_convolution_start(size_t signal_size, size_t kernel_size, size_t result_size)
{
	return (signal_size + kernel_size - 1 - result_size) / 2;
}

/* Returns the central part, of `shape`, of the full convolution of the trailing axes of `signal` with `weights`. It is
 * accumulated in the type of `weights`: int, long, float or double. The last axis of `signal` and `shape` interleaves
 * `channel_count` independent channels.
 *
 * `estimate` is NULL, or a floating-point array with the elements of the result, except for any that are not finite.
 * Only the surroundings of those are then computed. */
static inline ocl_node *ocl_node_create_convolution(
	ocl_node *signal, ocl_node *weights, const ocl_shape *shape, size_t channel_count, ocl_node *estimate)
{
	ocl_node *inputs[] = {signal, weights, estimate};
	ocl_node *node =
		weights != NULL ? ocl_node_create(OCL_OP_CONVOLVE, weights->type, shape, inputs, 2 + (estimate != NULL)) : NULL;

	if (node != NULL) {
		node->attributes.signal.channel_count = (uint8_t) channel_count;
	}
	return node;
}

#endif
