/* Builds the kernels that a schedule lacks in parallel, after a dry run on a copy of its graph has found them. */

#ifndef OCL_ARRAY_SCHEDULE_PREBUILD_H
#define OCL_ARRAY_SCHEDULE_PREBUILD_H

#include "array/schedule/task.h"

/* No-op unless several tasks of the partitioned `schedule` are likely to lack a kernel. `outputs` are its roots. */
void ocl_prebuild_kernels(const ocl_schedule *schedule, ocl_node *const *outputs, uint32_t output_count);

#endif
