/* Bounds what the script's loops cost: the length of lazy chains, and the number of kernels that unroll them.
 *
 * A task that has several nodes of one call site unrolls a loop. That is fastest for a regular loop, but an irregular
 * one has another sequence of iterations in every task. Each call site may therefore compile only a few such kernels.
 * After that, a task whose kernel is not cached is split into single iterations. */

#ifndef OCL_ARRAY_SCHEDULE_LOOPS_H
#define OCL_ARRAY_SCHEDULE_LOOPS_H

#include "array/schedule/task.h"

/* Ends a task between two iterations of a loop, so that every task of a long regular loop has the same kernel. */
void ocl_close_task_if_iteration_overflows(ocl_task *task, const ocl_node *node);

/* Call it for each node that `task` computes. Iterations are measured from the last value that they carry, so that a
 * cut there separates them completely. */
void ocl_start_loop_period(ocl_task *task, const ocl_node *node);

/* Returns a call site that `task` unrolls, or 0 if its kernel does not count toward a limit. */
uint32_t ocl_find_unrolled_call_site(const ocl_task *task);

/* Counts a compilation for the call site of `hash`. Returns false if it has used up its limit. */
bool ocl_reserve_unrolled_kernel(uint32_t hash);

/* Makes the next schedule split the nodes of `task` into single iterations. */
void ocl_forbid_unrolling(const ocl_task *task);

#endif
