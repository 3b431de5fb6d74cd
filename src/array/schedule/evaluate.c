/* Evaluation: analyzes a graph, partitions it into tasks, and runs those. */

#include "array/graph/materialize.h"
#include "array/schedule/blocked_top_k.h"
#include "array/schedule/fusion.h"
#include "array/schedule/prebuild.h"
#include "array/schedule/run_task.h"
#include "runtime/command/allocation.h"

/* Runs `task` after the tasks that it depends on and that have not run. */
static ocl_task_status run_with_dependencies(ocl_task *task)
{
	ocl_task_status status = OCL_TASK_SUCCEEDED;

	task->is_started = true;
	while (task != NULL && status == OCL_TASK_SUCCEEDED) {
		if (task->dependencies == NULL) {
			status = ocl_run_task(task);
			task = task->waiting_consumer;
			continue;
		}

		ocl_task *producer = ocl_task_resolve(task->dependencies->producer);
		task->dependencies = task->dependencies->next;
		if (!producer->is_started) {
			producer->is_started = true;
			producer->waiting_consumer = task;
			task = producer;
		}
	}
	return status;
}

/* Runs the tasks in program order where their dependencies allow it, so that they need no more memory than eager
 * operations would. A stored node releases its inputs, whose buffers the next tasks reuse. Frees `schedule`.
 * If memory runs out and the schedule has optional stores, sets `*is_memory_full` and rejects the schedule. */
static ocl_task_status run_schedule(ocl_schedule *schedule, bool *is_memory_full)
{
	ocl_task_status status = OCL_TASK_SUCCEEDED;

	for (ocl_task *task = schedule->tasks; task != NULL; task = task->next) {
		if (status == OCL_TASK_SUCCEEDED && task->merged_into == NULL && !task->is_started) {
			status = run_with_dependencies(task);
		}
	}
	for (ocl_task *task = schedule->tasks; status != OCL_TASK_SUCCEEDED && task != NULL; task = task->next) {
		ocl_node_buffer_release(task->buffer);
	}
	zend_arena_destroy(schedule->analysis.arena);
	if (status == OCL_TASK_FAILED && schedule->analysis.stores_for_reuse && ocl_clear_allocation_error()) {
		*is_memory_full = true;
		return OCL_TASK_REJECTED;
	}
	return status;
}

static bool are_all_contiguous(ocl_node *const *nodes, uint32_t count)
{
	bool are_contiguous = true;

	for (uint32_t i = 0; i < count; i++) {
		ocl_node_resolve_view(nodes[i]);
		are_contiguous &= ocl_node_is_contiguous(nodes[i]);
	}
	return are_contiguous;
}

/* Analyzes the graph below `roots`. A top-k that runs in blocks is evaluated first, since it has schedules of its own.
 * After a failure, there is no analysis to free. */
static bool analyze_graph(
	ocl_analysis *analysis, ocl_node *const *roots, uint32_t root_count, bool are_outputs, bool is_memory_full)
{
	ocl_node *top_k;

	do {
		ocl_analysis_init(analysis, is_memory_full);
		for (uint32_t i = 0; i < root_count; i++) {
			ocl_analysis_add_root(analysis, roots[i], are_outputs);
		}
		ocl_analysis_run(analysis);
		if ((top_k = ocl_find_blocked_top_k(analysis)) == NULL) {
			return true;
		}
		zend_arena_destroy(analysis->arena);
	} while (ocl_evaluate_top_k_in_blocks(top_k));
	return false;
}

bool ocl_evaluate_nodes(ocl_node *const *outputs, uint32_t output_count)
{
	bool is_memory_full = false;

	for (uint32_t i = 0; i < output_count; i++) {
		if (outputs[i] == NULL) {
			return false;
		}
	}
	while (!are_all_contiguous(outputs, output_count)) {
		ocl_schedule schedule = {.tasks = NULL};

		if (!analyze_graph(&schedule.analysis, outputs, output_count, true, is_memory_full)) {
			return false;
		}
		ocl_partition_graph(&schedule);
		ocl_prebuild_kernels(&schedule, outputs, output_count);
		if (run_schedule(&schedule, &is_memory_full) == OCL_TASK_FAILED) {
			return false;
		}
	}
	return true;
}

bool ocl_node_write(const ocl_node *target, ocl_node *value)
{
	if (target == NULL || value == NULL) {
		return false;
	}

	ocl_task_status status = ocl_node_get_element_count(value) > 0 ? OCL_TASK_REJECTED : OCL_TASK_SUCCEEDED;
	bool is_memory_full = false;

	while (status == OCL_TASK_REJECTED) {
		ocl_schedule schedule = {.tasks = NULL};

		if (!analyze_graph(&schedule.analysis, &value, 1, false, is_memory_full)) {
			return false;
		}
		ocl_add_write_task(&schedule, value, (ocl_task_output){.buffer = target->buffer, .layout = &target->layout});
		ocl_partition_graph(&schedule);
		status = run_schedule(&schedule, &is_memory_full);
	}
	return status == OCL_TASK_SUCCEEDED;
}
