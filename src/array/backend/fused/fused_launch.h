/* Compiles and launches the kernel of a plan. */

#ifndef OCL_ARRAY_BACKEND_FUSED_FUSED_LAUNCH_H
#define OCL_ARRAY_BACKEND_FUSED_FUSED_LAUNCH_H

#include "array/backend/fused/fused_params.h"
#include "array/codegen/fused_kernel.h"
#include "array/device/buffer_pool.h"
#include "array/device/kernel_cache.h"

/* The buffers of a plan's operands, and those that its kernel has besides */
#define OCL_MAX_KERNEL_BUFFERS (OCL_MAX_OUTPUTS + OCL_MAX_INSTRUCTIONS + 8)

extern const char ocl_kernel_source_fused_params[];

/* Appends every property of `plan` that ocl_emit_plan() reads. */
void ocl_plan_append_to_key(ocl_kernel_key *key, const ocl_plan *plan);

/* Calls ocl_kernel_cache_find_or_build(), unless the plan's group requires a cached kernel and there is none. It then
 * rejects the group, and returns NULL without throwing. */
ocl_cached_kernel *ocl_plan_find_or_build_kernel(const ocl_plan *plan, ocl_kernel_key *key, const void *context);

/* Finds or builds the kernel. `sources` must depend only on `plan->kind`. Returns NULL on failure. */
ocl_cached_kernel *ocl_fused_kernel_compile(const ocl_plan *plan, const ocl_kernel_sources *sources);

/* Sets the fields of `params` that launch_config.h does not, and returns the size of the part that the kernel has. */
size_t ocl_plan_set_params(const ocl_plan *plan, ocl_fused_params *params);

/* Writes the arguments for OUTPUT_PARAMETERS and INPUT_PARAMETERS to `buffers`, and returns their count. */
uint32_t ocl_plan_get_buffers(const ocl_plan *plan, ocl_device_buffer **buffers);

/* `params` and `group_count` come from launch_config.h. `leading_buffers` are the kernel's pointer arguments before
 * those of the plan. Throws and returns false on failure. */
bool ocl_fused_kernel_launch(const ocl_plan *plan, ocl_cached_kernel *cached_kernel, ocl_fused_params *params,
	size_t group_count, ocl_device_buffer *const *leading_buffers, uint32_t leading_buffer_count);

#endif
