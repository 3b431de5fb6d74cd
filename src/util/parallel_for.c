#include "util/parallel_for.h"
#include "util/system.h"
#include "util/thread.h"

typedef struct {
	_Atomic size_t next_index;
	size_t count;
	void (*run)(size_t index, void *argument);
	void *argument;
} parallel_loop;

static void *run_iterations(void *argument)
{
	parallel_loop *loop = argument;

	for (size_t index; (index = loop->next_index++) < loop->count;) {
		loop->run(index, loop->argument);
	}
	return NULL;
}

void ocl_parallel_for(size_t count, size_t max_thread_count, void (*run)(size_t index, void *argument), void *argument)
{
	size_t thread_count = MIN(MIN(count, ocl_system_count_cpus()), MIN(max_thread_count, OCL_MAX_PARALLEL_THREADS));
	parallel_loop loop = {.count = count, .run = run, .argument = argument};
	ocl_thread threads[OCL_MAX_PARALLEL_THREADS];
	size_t started_count = 0;

	while (started_count + 1 < thread_count && ocl_thread_start(&threads[started_count], run_iterations, &loop) == 0) {
		started_count++;
	}
	run_iterations(&loop);
	while (started_count > 0) {
		ocl_thread_join(threads[--started_count]);
	}
}
