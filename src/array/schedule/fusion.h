/* Partitions a graph into tasks. */

#ifndef OCL_ARRAY_SCHEDULE_FUSION_H
#define OCL_ARRAY_SCHEDULE_FUSION_H

#include "array/schedule/task.h"

/* Adds a task that writes `node`, a root of the analysis, to `layout` in the buffer that `output` names. */
ocl_task *ocl_add_write_task(ocl_schedule *schedule, ocl_node *node, ocl_task_output output);

/* Visits each node after all its uses, and either inlines it into the tasks that use it or stores it. */
void ocl_partition_graph(ocl_schedule *schedule);

#endif
