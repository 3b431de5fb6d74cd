/* Pins the worker threads of a CPU driver to one CPU each. */

#ifndef OCL_RUNTIME_DRIVER_AFFINITY_H
#define OCL_RUNTIME_DRIVER_AFFINITY_H

#include "util/base.h"

/* `device` has `worker_count` threads, which run its native kernels. Acts once in a process, and only on Linux, if
 * there is a worker for each CPU that the process may use and POCL_AFFINITY is unset. After a failure, workers stay
 * unpinned. */
void ocl_affinity_pin_workers(cl_context context, cl_device_id device, size_t worker_count);

#endif
