/* Scaled dot-product attention, with PyTorch's shape rules. */

#ifndef OCL_ARRAY_OPS_ATTENTION_H
#define OCL_ARRAY_OPS_ATTENTION_H

#include "array/graph/node.h"

/* Returns softmax(query * transpose(key) * scale + mask) * value. `mask` may be NULL. A NULL `scale` is 1 / sqrt(D). */
ocl_node *ocl_attend(
	ocl_node *query, ocl_node *key, ocl_node *value, ocl_node *mask, bool is_causal, const double *scale);

#endif
