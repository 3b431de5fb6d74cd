/* The histogram primitives. `labels` is a nonempty vector of integers in [0, bin_count). */

#ifndef OCL_ARRAY_GRAPH_PRIMITIVES_HISTOGRAM_H
#define OCL_ARRAY_GRAPH_PRIMITIVES_HISTOGRAM_H

#include "array/graph/node.h"

/* Returns the number of occurrences of each label, as long. `labels` has at most UINT32_MAX elements. */
ocl_node *ocl_histogram_count_labels(ocl_node *labels, size_t bin_count);

/* Returns for each label the sum of its elements or rows of `weights`, added in a deterministic order. `weights` is
 * nonempty, and its type is a result of ocl_dtype_get_sum_type(). */
ocl_node *ocl_histogram_sum_weights(ocl_node *labels, ocl_node *weights, size_t bin_count);

#endif
