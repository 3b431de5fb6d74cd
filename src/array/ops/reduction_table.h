/* The reductions that have a method, over any set of axes and optionally without NaN. */

#ifndef OCL_ARRAY_OPS_REDUCTION_TABLE_H
#define OCL_ARRAY_OPS_REDUCTION_TABLE_H

#include "array/ops/reduction_axes.h"

#define OCL_REDUCTIONS(ROW) \
	ROW(sum) ROW(prod) ROW(mean) ROW(min) ROW(max) ROW(argmin) ROW(argmax) ROW(any) ROW(all) ROW(norm) ROW(logSumExp)

#define OCL_REDUCTION_ID(name) OCL_REDUCTION_##name,
typedef enum {
	OCL_REDUCTIONS(OCL_REDUCTION_ID)
} ocl_reduction_id;

ocl_node *ocl_reduce_axes(ocl_reduction_id id, ocl_node *node, const ocl_reduction_options *options);

/* Reduces with `expression`, OpenCL C that combines the values a and b. `identity` is the bits of an element of
 * `node`'s type. */
ocl_node *ocl_reduce_custom(
	ocl_node *node, const zend_string *expression, uint64_t identity, const ocl_reduction_options *options);

#endif
