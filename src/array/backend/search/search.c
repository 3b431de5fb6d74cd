/* Launches search.cl. */

#include "array/backend/kernel_template.h"
#include "array/backend/primitives.h"
#include "array/backend/search/search_params.h"
#include "array/graph/materialize.h"
#include "util/integer_math.h"

extern const char ocl_kernel_source_search_params[];
extern const char ocl_kernel_source_search[];

#define VALUES_PER_ITEM 4

bool ocl_run_search(ocl_primitive_call *call)
{
	const ocl_node *node = call->node;
	ocl_node *values = call->inputs[0], *sorted = call->inputs[1];
	ocl_search_params params = {
		.value_count = ocl_node_get_element_count(values), .sorted_count = ocl_node_get_element_count(sorted)};

	if (!ocl_node_make_contiguous(values) || !ocl_node_make_contiguous(sorted)) {
		return false;
	}

	ocl_cached_kernel *kernel = ocl_kernel_template_compile(
		&(ocl_kernel_template){node->queue, {ocl_kernel_source_search_params, ocl_kernel_source_search},
			ocl_get_index_type(MAX(params.value_count, params.sorted_count)), NULL, NULL},
		"#define ELEMENT %s\n#define RESULT %s\n#define FINDS_MATCH %d\n#define IS_RIGHT_SIDE %d",
		ocl_dtype_get_name(values->type), ocl_get_storage_type_name(node->type), node->type == OCL_BOOL,
		node->attributes.is_right_side);
	ocl_node *result = kernel != NULL ? ocl_node_allocate(node->type, &node->shape, node->queue) : NULL;
	if (result == NULL) {
		return false;
	}
	params.tile_size = ocl_get_tile_size(kernel, VALUES_PER_ITEM);
	params.task_count = ocl_ceil_div(params.value_count, params.tile_size);
	if (!OCL_LAUNCH_TEMPLATE(node->queue, kernel, params, sorted, values, result)) {
		ocl_node_assign(&result, NULL);
	}
	call->results[0] = result;
	return result != NULL;
}
