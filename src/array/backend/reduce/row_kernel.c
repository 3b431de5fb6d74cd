#include "array/backend/fused/fused_launch.h"
#include "array/backend/launch_config.h"
#include "array/backend/reduce/reduce.h"

extern const char ocl_kernel_source_reduce_common[];
extern const char ocl_kernel_source_reduce_accumulator[];
extern const char ocl_kernel_source_row_loop[];
extern const char ocl_kernel_source_row_reducer[];
extern const char ocl_kernel_source_row_kernel[];
extern const char ocl_kernel_source_short_row_loop[];
extern const char ocl_kernel_source_short_row_kernel[];

/* From this element count on, a CPU gets a second kernel for short rows */
#define MIN_SHORT_ROW_KERNEL_COUNT ((size_t) 1 << 16)

static const ocl_kernel_sources sources[] = {
	[OCL_KERNEL_ROW] = {{ocl_kernel_source_reduce_common, ocl_kernel_source_row_loop},
		{ocl_kernel_source_reduce_accumulator, ocl_kernel_source_row_reducer}, {ocl_kernel_source_row_kernel}},
	[OCL_KERNEL_SHORT_ROW] = {{ocl_kernel_source_reduce_common, ocl_kernel_source_short_row_loop},
		{ocl_kernel_source_reduce_accumulator}, {ocl_kernel_source_short_row_kernel}},
};

bool ocl_uses_short_row_kernel(const ocl_queue *queue, const ocl_shape *shape)
{
	return ocl_get_capabilities(queue)->is_cpu && shape->sizes[shape->rank - 1] < OCL_MIN_LANE_SUM_LENGTH
		&& ocl_shape_get_element_count(shape) >= MIN_SHORT_ROW_KERNEL_COUNT;
}

bool ocl_run_row_kernel(ocl_fusion_group *group)
{
	ocl_plan plan;
	ocl_fused_params params;

	group->axis = group->shape.rank - 1;
	ocl_plan_init(
		&plan, ocl_uses_short_row_kernel(group->queue, &group->shape) ? OCL_KERNEL_SHORT_ROW : OCL_KERNEL_ROW, group);

	ocl_cached_kernel *cached_kernel = ocl_fused_kernel_compile(&plan, &sources[plan.kind]);
	if (cached_kernel == NULL) {
		return false;
	}
	size_t group_count = ocl_configure_row_kernel(&plan, cached_kernel->group_size, &params);
	group->is_rejected = group_count == 0;
	return !group->is_rejected && ocl_fused_kernel_launch(&plan, cached_kernel, &params, group_count, NULL, 0);
}
