/* Random arrays, as lazy nodes on a counter-based generator. */

#ifndef OCL_ARRAY_OPS_RANDOM_H
#define OCL_ARRAY_OPS_RANDOM_H

#include "array/graph/node.h"

/* Uniform over [0, 1) for a floating-point `type`, and over all values of any other type. */
ocl_node *ocl_random_uniform(uint64_t seed, ocl_dtype type, const ocl_shape *shape, ocl_queue *queue);

/* The standard normal distribution. `type` must be a floating-point type. */
ocl_node *ocl_random_normal(uint64_t seed, ocl_dtype type, const ocl_shape *shape, ocl_queue *queue);

/* Uniform from `low` to `high`, exclusive. That range must not be empty, and `type` must be able to represent it. */
ocl_node *ocl_random_integers(
	uint64_t seed, int64_t low, int64_t high, ocl_dtype type, const ocl_shape *shape, ocl_queue *queue);

/* The longs from 0 to `count` - 1 in random order. */
ocl_node *ocl_random_permutation(uint64_t seed, size_t count, ocl_queue *queue);

#endif
