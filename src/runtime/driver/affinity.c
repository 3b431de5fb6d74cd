#include "runtime/driver/affinity.h"

#ifdef __linux__

#include "util/clock.h"

#include <sched.h>
#include <stdatomic.h>

#define TIMEOUT_NANOSECONDS 100000000

static cpu_set_t allowed_cpus;
static atomic_int started_count;
static uint64_t deadline;

static void pin_current_thread(int cpu)
{
	cpu_set_t cpus;

	CPU_ZERO(&cpus);
	CPU_SET(cpu, &cpus);
	sched_setaffinity(0, sizeof(cpus), &cpus);
	/* Otherwise the worker on the script's CPU would preempt the script at every enqueue */
	if (sched_getscheduler(0) == SCHED_OTHER) {
		sched_setscheduler(0, SCHED_BATCH, &(struct sched_param){0});
	}
}

/* Pins only once all native kernels run concurrently, which proves that each has a worker of its own. PoCL's OpenMP
 * build has a single worker, whose affinity the other threads would inherit. */
static void CL_CALLBACK pin_worker(void *cpu)
{
	atomic_fetch_add(&started_count, 1);
	for (; ocl_get_monotonic_time() < deadline; usleep(20)) {
		if (atomic_load(&started_count) == CPU_COUNT(&allowed_cpus)) {
			pin_current_thread(*(const int *) cpu);
			return;
		}
	}
}

/* POCL_AFFINITY=1 would ignore the process's CPU set, and abort if a CPU is unavailable. */
void ocl_affinity_pin_workers(cl_context context, cl_device_id device, size_t worker_count)
{
	static atomic_flag has_run = ATOMIC_FLAG_INIT;

	if (atomic_flag_test_and_set(&has_run) || getenv("POCL_AFFINITY") != NULL
		|| sched_getaffinity(0, sizeof(allowed_cpus), &allowed_cpus) != 0
		|| worker_count != (size_t) CPU_COUNT(&allowed_cpus)) {
		return;
	}
	cl_command_queue queue = clCreateCommandQueue(context, device, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, NULL);
	if (queue == NULL) {
		return;
	}
	deadline = ocl_get_monotonic_time() + TIMEOUT_NANOSECONDS;
	for (int cpu = 0; cpu < CPU_SETSIZE; cpu++) {
		if (CPU_ISSET(cpu, &allowed_cpus)) {
			clEnqueueNativeKernel(queue, pin_worker, &cpu, sizeof(cpu), 0, NULL, NULL, 0, NULL, NULL);
		}
	}
	clFinish(queue);
	clReleaseCommandQueue(queue);
}

#else

void ocl_affinity_pin_workers(cl_context context, cl_device_id device, size_t worker_count)
{
}

#endif
