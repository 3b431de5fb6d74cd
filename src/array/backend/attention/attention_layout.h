/* Describes the operands of an attention node to its kernels. */

#ifndef OCL_ARRAY_BACKEND_ATTENTION_ATTENTION_LAYOUT_H
#define OCL_ARRAY_BACKEND_ATTENTION_ATTENTION_LAYOUT_H

#include "array/graph/node.h"

#include "array/backend/attention/attention_params.h"

/* Returns the sizes, options and layouts, with the task fields left 0. `inputs` are the buffer nodes of the inputs of
 * `node`, with NULL for an absent mask. */
ocl_attention_params ocl_attention_describe_operands(const ocl_node *node, ocl_node *const *inputs);

#endif
