/* Runs one task, and materializes the nodes that it stores. */

#ifndef OCL_ARRAY_SCHEDULE_RUN_TASK_H
#define OCL_ARRAY_SCHEDULE_RUN_TASK_H

#include "array/schedule/task.h"

typedef enum {
	OCL_TASK_SUCCEEDED,
	OCL_TASK_FAILED, /* it has thrown */
	OCL_TASK_REJECTED, /* its nodes are marked, so that the next schedule splits it */
} ocl_task_status;

/* The dependencies of `task` must have run. */
ocl_task_status ocl_run_task(ocl_task *task);

#endif
