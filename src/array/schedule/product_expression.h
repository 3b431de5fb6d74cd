/* An element-wise expression of lazy matrix products, which can be rebuilt for any block of its elements. */

#ifndef OCL_ARRAY_SCHEDULE_PRODUCT_EXPRESSION_H
#define OCL_ARRAY_SCHEDULE_PRODUCT_EXPRESSION_H

#include "array/graph/node.h"

#define OCL_MAX_PRODUCT_EXPRESSION_NODES 64

/* The products and the nodes from them to the root, which is last. All are borrowed, and follow their inputs. Their
 * shapes differ at most in leading axes of size 1. */
typedef struct {
	uint32_t node_count;
	ocl_node *nodes[OCL_MAX_PRODUCT_EXPRESSION_NODES];
	uint32_t use_counts[OCL_MAX_PRODUCT_EXPRESSION_NODES]; /* by nodes of the expression, and 1 for the root */
} ocl_product_expression;

/* A range on each axis of the root of an expression. */
typedef struct {
	ocl_shape shape;
	size_t starts[OCL_MAX_RANK];
} ocl_block;

/* Returns false, without throwing, if `root` is not such an expression, or is too long. */
bool ocl_product_expression_init(ocl_product_expression *expression, ocl_node *root);

/* Returns a lazy node for `block` of the root, whose products compute only that block. */
ocl_node *ocl_product_expression_build_block(const ocl_product_expression *expression, const ocl_block *block);

#endif
