/* Reductions of sums of squares, which neither overflow nor underflow. */

#ifndef OCL_ARRAY_OPS_VARIANCE_H
#define OCL_ARRAY_OPS_VARIANCE_H

#include "array/ops/reduction_axes.h"

ocl_node *ocl_reduce_var(ocl_node *node, const ocl_reduction_options *options);
ocl_node *ocl_reduce_std(ocl_node *node, const ocl_reduction_options *options);

/* The Euclidean norm, as an ocl_reduction. */
ocl_node *ocl_reduce_norm(ocl_node *node, uint32_t axis);

#endif
