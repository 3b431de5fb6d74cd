/* A loop whose iterations run on several threads. */

#ifndef OCL_UTIL_PARALLEL_FOR_H
#define OCL_UTIL_PARALLEL_FOR_H

#include "util/base.h"

#define OCL_MAX_PARALLEL_THREADS 8

/* Calls `run` for each index below `count`, and returns after all calls. The calling thread is one of the threads, and
 * does all the work if no other can be started. `run` must not access Zend's state. */
void ocl_parallel_for(size_t count, size_t max_thread_count, void (*run)(size_t index, void *argument), void *argument);

#endif
