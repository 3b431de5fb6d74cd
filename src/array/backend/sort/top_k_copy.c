#include "array/backend/sort/top_k_copy.h"
#include "array/backend/kernel_template.h"
#include "array/backend/sort/top_k_copy_params.h"
#include "util/integer_math.h"

extern const char ocl_kernel_source_top_k_copy_params[];
extern const char ocl_kernel_source_top_k_copy[];

bool ocl_copy_top_k(const ocl_top_k_rows *target, ocl_node *values, ocl_node *indices, const ocl_top_k_rows *candidates,
	size_t first_column)
{
	ocl_cached_kernel *kernel = ocl_kernel_template_compile(
		&(ocl_kernel_template){
			values->queue, {ocl_kernel_source_top_k_copy_params, ocl_kernel_source_top_k_copy}, OCL_LONG, NULL, NULL},
		"#define BITS %s", ocl_get_unsigned_type_name(ocl_dtype_get_size(values->type)));

	if (kernel == NULL) {
		return false;
	}

	ocl_top_k_copy_params params = {
		.element_count = ocl_node_get_element_count(values),
		.elements_per_task = ocl_get_tile_size(kernel, 1),
		.k = ocl_get_row_length(values),
		.target_offset = target->offset,
		.target_pitch = target->pitch,
		.first_column = first_column,
		.candidate_count = candidates != NULL ? candidates->pitch : 0,
	};
	params.task_count = ocl_ceil_div(params.element_count, params.elements_per_task);
	return OCL_LAUNCH_TEMPLATE(values->queue, kernel, params, values, indices,
		candidates != NULL ? candidates->indices : NULL, target->values, target->indices);
}
