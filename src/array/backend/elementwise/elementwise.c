#include "array/backend/elementwise/elementwise.h"
#include "array/backend/fused/fused_launch.h"
#include "array/backend/launch_config.h"
#include "array/device/launch.h"

extern const char ocl_kernel_source_elementwise[];

static const ocl_kernel_sources sources = {.bodies = {ocl_kernel_source_elementwise}};

/* On a CPU, a fill command is a memset(), which does not read the memory first and needs no kernel. */
static bool should_clear(const ocl_fusion_group *group)
{
	return group->instructions[0].op == OCL_OP_CONSTANT && group->instruction_count == 1 && group->output_count == 1
		&& group->instructions[0].bits == 0 && ocl_get_capabilities(group->queue)->is_cpu
		&& ocl_layout_is_contiguous(&group->outputs[0].layout, &group->shape);
}

bool ocl_run_elementwise(ocl_fusion_group *group)
{
	ocl_plan plan;
	ocl_fused_params params;

	if (should_clear(group)) {
		size_t element_size = ocl_dtype_get_size(group->instructions[0].type);

		return ocl_device_buffer_clear(group->queue, group->outputs[0].buffer,
			group->outputs[0].layout.offset * element_size, ocl_shape_get_element_count(&group->shape) * element_size);
	}
	ocl_plan_init(&plan, OCL_KERNEL_ELEMENTWISE, group);

	ocl_cached_kernel *cached_kernel = ocl_fused_kernel_compile(&plan, &sources);
	if (cached_kernel == NULL) {
		return false;
	}
	size_t group_count = ocl_configure_elementwise_tiles(&plan, cached_kernel->group_size, &params);
	return ocl_fused_kernel_launch(&plan, cached_kernel, &params, group_count, NULL, 0);
}
