#include "runtime/command/task.h"
#include "runtime/driver/process.h"
#include "runtime/object/exception.h"
#include "runtime/object/globals.h"

static void *run_task(void *argument)
{
	ocl_task *task = argument;

	task->run(task);
	task->is_done = true;
	ocl_mailbox_post(task->token, NULL);
	return NULL;
}

bool ocl_task_start(ocl_task *task)
{
	int error = ocl_thread_start(&task->thread, run_task, task);

	if (error != 0) {
		return ocl_throw(CL_OUT_OF_HOST_MEMORY, "failed to start a thread: %s", strerror(error));
	}
	ocl_list_append(&OCL_G(tasks), &task->link);
	return true;
}

void ocl_task_join(ocl_task *task)
{
	if (!ocl_forked) {
		ocl_thread_join(task->thread);
	}
	ocl_list_remove(&task->link);
	task->finish(task);
}

void ocl_tasks_join(bool wait)
{
	OCL_LIST_FOREACH (link, &OCL_G(tasks)) {
		ocl_task *task = OCL_CONTAINER(link, ocl_task, link);

		if (wait || task->is_done) {
			ocl_task_join(task);
		}
	}
}
