/* Launches quantile.cl. A CPU selects within each long row. Otherwise the rows are sorted first. */

#include "array/backend/kernel_template.h"
#include "array/backend/primitives.h"
#include "array/backend/quantile/quantile_params.h"
#include "array/graph/materialize.h"
#include "array/graph/primitives/sort.h"
#include "util/integer_math.h"

extern const char ocl_kernel_source_quantile_params[];
extern const char ocl_kernel_source_quantile[];

/* Each task has a scratch row, so fewer tasks use less memory and cache */
#define MAX_TASKS_PER_COMPUTE_UNIT 8

/* Up to this length, a vectorized sort is faster than the mispredicted branches of a selection */
#define CPU_MAX_SORTED_ROW_LENGTH 32

static ocl_node *launch_quantile(const ocl_node *node, ocl_node *rows, ocl_node *probabilities, bool is_sorted)
{
	ocl_queue *queue = node->queue;
	const ocl_device_capabilities *capabilities = ocl_get_capabilities(queue);
	ocl_cached_kernel *kernel = ocl_kernel_template_compile(
		&(ocl_kernel_template){queue, {ocl_kernel_source_quantile_params, ocl_kernel_source_quantile},
			ocl_get_index_type(MAX(ocl_node_get_element_count(rows), ocl_node_get_element_count(node))), NULL, NULL},
		"#define ELEMENT %s\n#define IS_SORTED %d\n#define HAS_DOUBLE %d", ocl_dtype_get_name(node->type), is_sorted,
		capabilities->has_double);

	if (kernel == NULL) {
		return NULL;
	}

	ocl_quantile_params params = {.row_count = rows->shape.sizes[0],
		.row_length = rows->shape.sizes[1],
		.probability_count = probabilities->shape.sizes[0],
		.skips_nan = node->attributes.skips_nan};
	params.rows_per_task = kernel->group_size > 1
		? kernel->group_size
		: MAX(OCL_SINGLE_ITEM_TILE_SIZE / params.row_length,
			ocl_ceil_div(params.row_count, capabilities->compute_units * MAX_TASKS_PER_COMPUTE_UNIT));
	params.task_count = ocl_ceil_div(params.row_count, params.rows_per_task);

	ocl_shape scratch_shape = {2, {params.task_count, params.row_length}};
	ocl_node *scratch = is_sorted ? NULL : ocl_node_allocate(node->type, &scratch_shape, queue);
	ocl_node *result = is_sorted || scratch != NULL ? ocl_node_allocate(node->type, &node->shape, queue) : NULL;
	if (result != NULL && !OCL_LAUNCH_TEMPLATE(queue, kernel, params, rows, probabilities, result, scratch)) {
		ocl_node_assign(&result, NULL);
	}
	ocl_node_release(scratch);
	return result;
}

bool ocl_run_quantile(ocl_primitive_call *call)
{
	bool is_sorted = ocl_get_capabilities(call->node->queue)->max_group_size > 1
		|| ocl_get_row_length(call->inputs[0]) <= CPU_MAX_SORTED_ROW_LENGTH;
	ocl_node *rows = is_sorted ? ocl_sort_rows(call->inputs[0], false, NULL) : ocl_node_retain(call->inputs[0]);

	if (ocl_node_make_contiguous(rows) && ocl_node_make_contiguous(call->inputs[1])) {
		call->results[0] = launch_quantile(call->node, rows, call->inputs[1], is_sorted);
	}
	ocl_node_release(rows);
	return call->results[0] != NULL;
}
