/* Turns a task into the fusion group that code generation reads. */

#ifndef OCL_ARRAY_SCHEDULE_LOWER_H
#define OCL_ARRAY_SCHEDULE_LOWER_H

#include "array/schedule/task.h"

/* All nodes that `task` loads must be materialized. The outputs are in the order of the task's list, and have no
 * buffers yet. The order of the instructions depends only on the outputs' expressions, so that equal tasks share a
 * kernel. */
void ocl_lower_task(ocl_task *task, ocl_fusion_group *group);

#endif
