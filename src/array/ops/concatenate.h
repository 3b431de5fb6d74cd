/* concatenate() and stack(). Both materialize their result. */

#ifndef OCL_ARRAY_OPS_CONCATENATE_H
#define OCL_ARRAY_OPS_CONCATENATE_H

#include "array/graph/node.h"

/* Returns true if the shapes are equal except along `axis`. */
bool ocl_can_concatenate(const ocl_shape *first, const ocl_shape *second, uint32_t axis);

/* Joins `inputs` along an existing `axis`. There is at least one, and each pair satisfies ocl_can_concatenate(). */
ocl_node *ocl_concatenate(ocl_node *const *inputs, uint32_t input_count, uint32_t axis);

/* Joins `inputs` along a new `axis`. There is at least one, and all have the same shape. */
ocl_node *ocl_stack(ocl_node *const *inputs, uint32_t input_count, uint32_t axis);

#endif
