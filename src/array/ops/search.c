#include "array/ops/search.h"
#include "array/graph/expression.h"
#include "array/graph/primitives/sort.h"
#include "array/graph/view.h"
#include "array/ops/dense_range.h"
#include "array/ops/indexing.h"

/* Searching fewer candidates is as fast as a table */
#define MIN_TABLE_CANDIDATE_COUNT 16

static bool is_wide_integer(ocl_dtype type)
{
	return ocl_dtype_is_integer(type) && ocl_dtype_to_floating(type) == OCL_DOUBLE;
}

static ocl_dtype get_comparison_type(const ocl_node *first, const ocl_node *second)
{
	ocl_dtype type = ocl_dtype_get_compute_type(ocl_dtype_promote(first->type, second->type));
	bool rounds_integers = type == OCL_FLOAT && (is_wide_integer(first->type) || is_wide_integer(second->type));

	return rounds_integers ? OCL_DOUBLE : type;
}

/* The result is the indices for a `result_type` of long, and whether each value was found for bool. */
static ocl_node *create_search(ocl_node *sorted, ocl_node *values, ocl_dtype result_type, bool is_right_side)
{
	if (sorted == NULL || values == NULL || !ocl_check_same_context(sorted, values)) {
		return NULL;
	}
	if (ocl_node_get_element_count(sorted) == 0) {
		return ocl_node_create_constant(result_type, 0, &values->shape, values->queue);
	}

	ocl_dtype type = get_comparison_type(sorted, values);
	ocl_node *inputs[2] = {ocl_astype(values, type)};
	inputs[1] = inputs[0] != NULL ? ocl_astype(sorted, type) : NULL;

	ocl_node *result = ocl_node_create(OCL_OP_SEARCH, result_type, &values->shape, inputs, 2);
	if (result != NULL) {
		result->attributes.is_right_side = is_right_side;
	}
	ocl_node_release(inputs[0]);
	ocl_node_release(inputs[1]);
	return result;
}

ocl_node *ocl_search_sorted(ocl_node *sorted, ocl_node *values, bool is_right_side)
{
	return create_search(sorted, values, OCL_LONG, is_right_side);
}

/* Looks up each element of `node` in a table that marks the vector `candidates`. Both have the type of `range`. */
static ocl_node *look_up_membership(ocl_node *node, ocl_node *candidates, const ocl_dense_range *range)
{
	ocl_autorelease_pool pool = {0};
	ocl_queue *queue = node->queue;
	ocl_node *table = ocl_node_create_constant(OCL_BOOL, false, &(ocl_shape){1, {range->length + 1}}, queue);
	ocl_node *marks = ocl_autorelease(&pool, ocl_node_create_constant(OCL_BOOL, true, &candidates->shape, queue));

	ocl_node_assign(
		&table, ocl_put(table, ocl_autorelease(&pool, ocl_dense_range_get_indices(range, candidates)), marks));
	ocl_node_assign(&table, ocl_take(table, ocl_autorelease(&pool, ocl_dense_range_get_indices(range, node)), 0));
	return ocl_autorelease_pool_drain(&pool, table);
}

/* Compares in `type`. */
static ocl_node *test_membership(ocl_node *node, ocl_node *candidates, ocl_dtype type)
{
	ocl_autorelease_pool pool = {0};
	size_t candidate_count = ocl_node_get_element_count(candidates);
	ocl_node *values = ocl_autorelease(&pool, ocl_astype(node, type));
	ocl_node *vector = values != NULL ? ocl_astype(candidates, type) : NULL;
	ocl_dense_range range = {0};

	ocl_node_assign(&vector, ocl_node_reshape(vector, &(ocl_shape){1, {candidate_count}}));
	if (ocl_autorelease(&pool, vector) == NULL || values == NULL
		|| (candidate_count >= MIN_TABLE_CANDIDATE_COUNT && candidate_count <= UINT32_MAX
			&& node->queue == candidates->queue
			&& !ocl_find_dense_range(vector, ocl_node_get_element_count(node), &range))) {
		return ocl_autorelease_pool_drain(&pool, NULL);
	}
	return ocl_autorelease_pool_drain(&pool,
		range.length > 0
			? look_up_membership(values, vector, &range)
			: create_search(ocl_autorelease(&pool, ocl_sort_rows(vector, false, NULL)), values, OCL_BOOL, false));
}

ocl_node *ocl_isin(ocl_node *node, ocl_node *candidates)
{
	if (candidates == NULL || !ocl_check_same_context(node, candidates)) {
		return NULL;
	}

	ocl_dtype type = get_comparison_type(node, candidates);
	if (type != OCL_DOUBLE || !ocl_dtype_is_integer(node->type) || !ocl_dtype_is_integer(candidates->type)) {
		return test_membership(node, candidates, type);
	}

	/* A ulong and a signed integer are equal if they are the same non-negative long */
	ocl_node *result = test_membership(node, candidates, OCL_LONG), *is_non_negative = ocl_astype(node, OCL_LONG);
	ocl_node_assign(&is_non_negative, ocl_apply_scalar(OCL_OP_ge, is_non_negative, ocl_operand_from_integer(0)));
	ocl_node_assign(&result, ocl_apply_binary(OCL_OP_and, result, is_non_negative));
	ocl_node_release(is_non_negative);
	return result;
}
