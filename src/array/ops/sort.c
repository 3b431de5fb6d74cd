#include "array/ops/sort.h"
#include "array/graph/primitives/sort.h"
#include "array/ops/last_axis.h"

ocl_node *ocl_sort(ocl_node *node, uint32_t axis, bool is_descending)
{
	ocl_autorelease_pool pool = {0};
	ocl_node *rows = ocl_autorelease(&pool, ocl_swap_with_last_axis(node, axis));
	ocl_node *sorted = ocl_autorelease(&pool, ocl_sort_rows(rows, is_descending, NULL));

	return ocl_autorelease_pool_drain(&pool, ocl_swap_with_last_axis(sorted, axis));
}

ocl_node *ocl_argsort(ocl_node *node, uint32_t axis, bool is_descending)
{
	ocl_autorelease_pool pool = {0};
	ocl_node *rows = ocl_autorelease(&pool, ocl_swap_with_last_axis(node, axis));
	ocl_node *indices;

	ocl_node_release(ocl_sort_rows(rows, is_descending, &indices));
	ocl_autorelease(&pool, indices);
	return ocl_autorelease_pool_drain(&pool, ocl_swap_with_last_axis(indices, axis));
}

ocl_node *ocl_select_top_k(ocl_node *node, size_t k, uint32_t axis, bool is_descending, ocl_node **indices)
{
	ocl_autorelease_pool pool = {0};
	ocl_node *rows = ocl_autorelease(&pool, ocl_swap_with_last_axis(node, axis));
	ocl_node *sorted = ocl_autorelease(&pool, ocl_partial_sort_rows(rows, k, is_descending, OCL_LONG, indices));

	ocl_node_assign(indices, ocl_swap_with_last_axis(*indices, axis));
	return ocl_autorelease_pool_drain(&pool, *indices != NULL ? ocl_swap_with_last_axis(sorted, axis) : NULL);
}
