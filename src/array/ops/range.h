/* arange() and linspace(), as lazy nodes. The caller has checked that the first and the last element fit `type`. */

#ifndef OCL_ARRAY_OPS_RANGE_H
#define OCL_ARRAY_OPS_RANGE_H

#include "array/graph/node.h"

/* Return the element count of the half-open range from `start` to `stop`. `step` must not be 0. */
size_t ocl_arange_count_floating(double start, double stop, double step);
size_t ocl_arange_count_integer(int64_t start, int64_t stop, int64_t step);

ocl_node *ocl_arange_floating(double start, double stop, double step, ocl_dtype type, ocl_queue *queue);
ocl_node *ocl_arange_integer(int64_t start, int64_t stop, int64_t step, ocl_dtype type, ocl_queue *queue);

ocl_node *ocl_linspace_floating(double start, double stop, size_t count, ocl_dtype type, ocl_queue *queue);

/* Each element is the floor of its exact value. For a signed `type`, `start` and `stop` are the bits of an int64_t. */
ocl_node *ocl_linspace_integer(uint64_t start, uint64_t stop, size_t count, ocl_dtype type, ocl_queue *queue);

#endif
