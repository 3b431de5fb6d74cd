#include "array/ops/unique.h"
#include "array/graph/expression.h"
#include "array/graph/primitives/histogram.h"
#include "array/graph/primitives/indexing.h"
#include "array/graph/primitives/sort.h"
#include "array/graph/view.h"
#include "array/ops/concatenate.h"
#include "array/ops/dense_range.h"
#include "array/ops/indexing.h"
#include "array/ops/scan.h"

/* A GPU sorts keys of 32 bits faster than it counts them in a larger table, which misses its cache */
#define MAX_GPU_TABLE_LENGTH (1 << 23)

/* Returns, for each element of `sorted` but the first, whether its predecessor is different and is not NaN. */
static ocl_node *compare_adjacent_elements(ocl_node *sorted)
{
	ocl_autorelease_pool pool = {0};
	size_t pair_count = ocl_node_get_element_count(sorted) - 1;
	ocl_node *previous = ocl_autorelease(&pool, ocl_node_slice(sorted, 0, 0, pair_count, 1));
	ocl_node *current = previous != NULL ? ocl_autorelease(&pool, ocl_node_slice(sorted, 0, 1, pair_count, 1)) : NULL;
	ocl_node *is_different = ocl_autorelease(&pool, ocl_apply_binary(OCL_OP_ne, previous, current));
	ocl_node *is_not_nan =
		is_different != NULL ? ocl_autorelease(&pool, ocl_apply_binary(OCL_OP_eq, previous, previous)) : NULL;

	return ocl_autorelease_pool_drain(&pool, ocl_apply_binary(OCL_OP_and, is_different, is_not_nan));
}

/* Returns a mask of the first occurrence of each value in the vector `sorted`. */
static ocl_node *mark_first_occurrences(ocl_node *sorted)
{
	if (ocl_node_get_element_count(sorted) == 0) {
		return ocl_astype(sorted, OCL_BOOL);
	}

	ocl_node *first = ocl_node_create_constant(OCL_BOOL, true, &(ocl_shape){1, {1}}, sorted->queue);
	ocl_node *mask = compare_adjacent_elements(sorted);
	ocl_node_assign(&mask, mask != NULL ? ocl_concatenate((ocl_node *[]){first, mask}, 2, 0) : NULL);
	ocl_node_release(first);
	return mask;
}

/* Returns the distance from each true element of `mask` to the next one, or to the end. */
static ocl_node *compute_run_lengths(ocl_node *mask)
{
	ocl_node *end = ocl_node_create_constant(OCL_LONG, mask->shape.sizes[0], &(ocl_shape){1, {1}}, mask->queue);
	ocl_node *result = end != NULL ? ocl_find_true_indices(mask, mask->queue) : NULL;

	ocl_node_assign(&result, result != NULL ? ocl_concatenate((ocl_node *[]){result, end}, 2, 0) : NULL);
	ocl_node_assign(&result, ocl_diff(result, 1, 0));
	ocl_node_release(end);
	return result;
}

/* Returns, for each true element of `mask`, its index among the true elements. Others repeat their predecessor's. */
static ocl_node *enumerate_true_elements(ocl_node *mask)
{
	ocl_node *result = ocl_cumsum(mask, 0);

	ocl_node_assign(&result, ocl_apply_scalar(OCL_OP_sub, result, ocl_operand_from_integer(1)));
	return result;
}

static ocl_node *find_by_sorting(ocl_node *vector, ocl_node **counts, ocl_node **inverse)
{
	ocl_autorelease_pool pool = {0};
	ocl_node *order = NULL;
	ocl_node *sorted = ocl_autorelease(&pool, ocl_sort_rows(vector, false, inverse != NULL ? &order : NULL));
	ocl_node *mask = sorted != NULL ? ocl_autorelease(&pool, mark_first_occurrences(sorted)) : NULL;
	ocl_node *values = mask != NULL ? ocl_compact(sorted, mask) : NULL;

	if (values != NULL && counts != NULL) {
		*counts = compute_run_lengths(mask);
	}
	if (values != NULL && inverse != NULL) {
		/* `order` is a permutation, so every element of the target is replaced */
		*inverse = ocl_put(order, order, ocl_autorelease(&pool, enumerate_true_elements(mask)));
	}
	ocl_node_release(order);
	return ocl_autorelease_pool_drain(&pool, values);
}

static ocl_node *find_by_counting(ocl_node *vector, const ocl_dense_range *range, ocl_node **counts, ocl_node **inverse)
{
	ocl_autorelease_pool pool = {0};
	ocl_node *indices = ocl_autorelease(&pool, ocl_dense_range_get_indices(range, vector));
	ocl_node *all_counts = ocl_autorelease(&pool, ocl_histogram_count_labels(indices, range->length));
	ocl_node *mask = ocl_autorelease(&pool, ocl_astype(all_counts, OCL_BOOL));
	ocl_node *values = ocl_compact(ocl_autorelease(&pool, ocl_dense_range_get_values(range, vector->queue)), mask);

	if (values != NULL && counts != NULL) {
		*counts = ocl_compact(all_counts, mask);
	}
	if (values != NULL && inverse != NULL) {
		*inverse = ocl_take(ocl_autorelease(&pool, enumerate_true_elements(mask)), indices, 0);
	}
	return ocl_autorelease_pool_drain(&pool, values);
}

ocl_node *ocl_find_unique(ocl_node *node, ocl_node **counts, ocl_node **inverse)
{
	size_t count = ocl_node_get_element_count(node);
	ocl_dense_range range = {0};

	if (count > UINT32_MAX && inverse != NULL) {
		zend_value_error("Cannot index the distinct values of an array of 2^32 or more elements");
		return NULL;
	}

	ocl_node *result = ocl_node_reshape(node, &(ocl_shape){1, {count}});
	if (result == NULL || (count <= UINT32_MAX && !ocl_find_dense_range(result, count, &range))) {
		ocl_node_release(result);
		return NULL;
	}

	bool sorts_faster = range.length > MAX_GPU_TABLE_LENGTH && !ocl_get_capabilities(node->queue)->is_cpu
		&& inverse == NULL && ocl_dtype_get_size(node->type) <= sizeof(cl_int);
	ocl_node_assign(&result,
		range.length > 0 && !sorts_faster ? find_by_counting(result, &range, counts, inverse)
										  : find_by_sorting(result, counts, inverse));
	if (inverse != NULL) {
		ocl_node_assign(inverse, ocl_node_reshape(*inverse, &node->shape));
	}
	return result;
}
