/* Histograms of integer labels, and of values in intervals. */

#ifndef OCL_ARRAY_OPS_HISTOGRAM_H
#define OCL_ARRAY_OPS_HISTOGRAM_H

#include "array/graph/node.h"

/* Throws unless `labels` is a vector of integers or bools. */
bool ocl_check_bincount_labels(const ocl_node *labels);

/* Counts each label, or sums its weights. `labels` has passed ocl_check_bincount_labels(). `weights` is NULL, or has
 * one element or row per label. Throws if a label is negative. */
ocl_node *ocl_bincount(ocl_node *labels, ocl_node *weights, size_t min_bin_count);

/* Counts the elements of `node` between adjacent `edges`, a vector. Each bin includes its lower edge, and the last one
 * also its upper edge. Throws unless the edges are in ascending order. */
ocl_node *ocl_histogram(ocl_node *node, ocl_node *edges);

/* Like ocl_histogram(), for `bin_count` bins of equal width. `range` has the finite first and last edge, or is NULL for
 * the extrema of `node`. Sets `*edges` to a new reference or to NULL. */
ocl_node *ocl_histogram_uniform(ocl_node *node, size_t bin_count, const double *range, ocl_node **edges);

#endif
