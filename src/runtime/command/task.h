/* Background tasks: each runs on its own thread, and is joined before the request ends. */

#ifndef OCL_RUNTIME_COMMAND_TASK_H
#define OCL_RUNTIME_COMMAND_TASK_H

#include "runtime/driver/mailbox.h"
#include "util/list.h"
#include "util/thread.h"

typedef struct ocl_task ocl_task;

struct ocl_task {
	void (*run)(ocl_task *task); /* called on the new thread */
	void (*finish)(ocl_task *task); /* called on PHP's thread, after run() */
	ocl_token token; /* posted after run() returns */
	atomic_bool is_done;
	ocl_thread thread;
	ocl_list link;
};

/* Throws and returns false if the thread cannot be started. */
bool ocl_task_start(ocl_task *task);

/* Waits for `task` and calls its finish(). */
void ocl_task_join(ocl_task *task);

/* Joins the request's finished tasks or, with `wait`, all of them. */
void ocl_tasks_join(bool wait);

#endif
