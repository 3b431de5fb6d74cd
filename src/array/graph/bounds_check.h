/* Deferred bounds checks. A kernel reports an out-of-range index in a status slot on the device. Each node has the set
 * of checks that it depends on, and a read of the node throws if one of them has failed.
 *
 * The sets follow the graph and not the kernels, so fusion does not change which reads throw. They rely on one rule:
 * materializing a nonempty node computes every element of each OCL_OP_NORMALIZE_INDEX node below it. */

#ifndef OCL_ARRAY_GRAPH_BOUNDS_CHECK_H
#define OCL_ARRAY_GRAPH_BOUNDS_CHECK_H

#include "array/graph/node.h"

/* Returns an OCL_OP_NORMALIZE_INDEX node on the queue of `array`, with a new check of `indices` against `axis`. */
ocl_node *ocl_node_create_bounds_check(ocl_node *indices, const ocl_node *array, uint32_t axis);

/* Adds the checks of `sources` to `node`. An empty node depends on no element, so it gets none. */
void ocl_node_inherit_bounds_checks(ocl_node *node, const ocl_node *const *sources, uint32_t source_count);

/* Throws if a check of `node` fails. If it has any, materializes `node` and may wait for the device. */
bool ocl_node_verify_bounds(ocl_node *node);

/* Resolves the checks of `node` if it has very many, so that a loop that never reads runs in bounded memory. A failed
 * check does not throw here. */
bool ocl_node_limit_bounds_checks(ocl_node *node);

/* Throws the ValueError for `index`, the bits of a long, or of a ulong unless `is_signed`. */
void ocl_throw_index_error(uint64_t index, bool is_signed, const ocl_shape *shape, uint32_t axis);

/* Accepts NULL. */
void ocl_bounds_check_set_release(ocl_bounds_check_set *set);

#endif
