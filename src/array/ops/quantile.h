/* Quantiles, interpolated linearly between the two nearest ranks. */

#ifndef OCL_ARRAY_OPS_QUANTILE_H
#define OCL_ARRAY_OPS_QUANTILE_H

#include "array/ops/reduction_axes.h"

/* Reduces `axes` for each of `probabilities`, which are in [0, 1]. The result has one leading axis for them, unless
 * `is_scalar`, followed by the axes that remain. */
ocl_node *ocl_quantile(ocl_node *node, const double *probabilities, size_t probability_count, bool is_scalar,
	const ocl_reduction_options *options);

#endif
