/* The activation and normalization functions of neural networks. Each is an expression that fuses into one kernel. A
 * 16-bit floating-point array is computed as float and rounded once. */

#ifndef OCL_ARRAY_OPS_ACTIVATIONS_H
#define OCL_ARRAY_OPS_ACTIVATIONS_H

#include "array/graph/node.h"

ocl_node *ocl_sigmoid(ocl_node *node);

/* The exact form, with erf(). */
ocl_node *ocl_gelu(ocl_node *node);

ocl_node *ocl_softmax(ocl_node *node, uint32_t axis);
ocl_node *ocl_log_softmax(ocl_node *node, uint32_t axis);

/* Normalizes the last axis. `weight` and `bias` are NULL, or vectors of that axis's length. */
ocl_node *ocl_layer_norm(ocl_node *node, ocl_node *weight, ocl_node *bias, double epsilon);

#endif
