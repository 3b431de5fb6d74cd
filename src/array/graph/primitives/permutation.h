/* The random permutation primitive. */

#ifndef OCL_ARRAY_GRAPH_PRIMITIVES_PERMUTATION_H
#define OCL_ARRAY_GRAPH_PRIMITIVES_PERMUTATION_H

#include "array/graph/node.h"

/* Returns a buffer node of the longs below `count`, in an order that depends only on `seed` and `count`. */
ocl_node *ocl_generate_permutation(uint64_t seed, size_t count, ocl_queue *queue);

#endif
