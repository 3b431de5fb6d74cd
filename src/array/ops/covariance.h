/* Covariance and correlation matrices. */

#ifndef OCL_ARRAY_OPS_COVARIANCE_H
#define OCL_ARRAY_OPS_COVARIANCE_H

#include "array/graph/node.h"

/* Each row of the matrix `variables` has the observations of one variable. The sums of products are divided by the
 * number of observations minus `ddof`. */
ocl_node *ocl_cov(ocl_node *variables, size_t ddof);

ocl_node *ocl_corrcoef(ocl_node *variables);

#endif
