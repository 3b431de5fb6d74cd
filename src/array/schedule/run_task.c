#include "array/schedule/run_task.h"
#include "array/backend/elementwise/elementwise.h"
#include "array/backend/primitives.h"
#include "array/backend/reduce/reduce.h"
#include "array/graph/materialize.h"
#include "array/schedule/loops.h"
#include "array/schedule/lower.h"

static ocl_device_buffer *allocate_result(const ocl_node *node)
{
	return ocl_node_buffer_allocate(node->queue, ocl_node_get_byte_size(node));
}

/* Returns a new reference to the buffer that `output` goes to. */
static ocl_device_buffer *acquire_output_buffer(const ocl_task_output *output)
{
	ocl_task *concatenation = output->concatenation;

	if (output->node != NULL) {
		return allocate_result(output->node);
	}
	if (concatenation != NULL && concatenation->buffer == NULL
		&& (concatenation->buffer = allocate_result(concatenation->primitive)) == NULL) {
		return NULL;
	}
	return ocl_node_buffer_retain(concatenation != NULL ? concatenation->buffer : output->buffer);
}

/* Calls the backend of the task's primitive. Its inputs from `first_input` on are materialized, or views of such. */
static bool call_primitive(const ocl_task *task, ocl_primitive_call *call, uint32_t first_input)
{
	const ocl_node *node = call->node = task->primitive;

	/* Resolving a view in place could free its input, which other tasks still refer to */
	for (uint32_t i = first_input; i < node->input_count; i++) {
		ocl_node *input = node->inputs[i];

		call->inputs[i] = input->op == OCL_OP_VIEW ? ocl_node_copy_with_layout(input, &input->shape, &input->layout)
												   : ocl_node_retain(input);
		ocl_node_resolve_view(call->inputs[i]);
	}

	bool has_succeeded = ocl_run_primitive(call);
	for (uint32_t i = first_input; i < node->input_count; i++) {
		ocl_node_release(call->inputs[i]);
	}
	return has_succeeded;
}

/* Gives `nodes[i]`, unless it is NULL, the elements of `buffers[i]` from `offsets[i]` on. One of the nodes may hold the
 * last reference to another. */
static void set_results(
	ocl_node *const *nodes, ocl_device_buffer *const *buffers, const int64_t *offsets, uint32_t count)
{
	for (uint32_t i = 0; i < count; i++) {
		ocl_node_retain(nodes[i]);
	}
	for (uint32_t i = 0; i < count; i++) {
		if (nodes[i] != NULL) {
			ocl_node_set_contiguous_buffer(nodes[i], buffers[i], offsets[i]);
		}
	}
	for (uint32_t i = 0; i < count; i++) {
		ocl_node_release(nodes[i]);
	}
}

/* Gives `nodes[i]` the elements of `results[i]`, in row-major order, and releases the results. */
static bool move_results(ocl_node *const *nodes, ocl_node *const *results, uint32_t count)
{
	ocl_device_buffer *buffers[OCL_MAX_OUTPUTS] = {0};
	int64_t offsets[OCL_MAX_OUTPUTS] = {0};
	bool are_contiguous = true;

	for (uint32_t i = 0; are_contiguous && i < count; i++) {
		if (nodes[i] != NULL && (are_contiguous = ocl_node_materialize(results[i]))) {
			buffers[i] = results[i]->buffer;
			offsets[i] = results[i]->layout.offset;
		}
	}
	if (are_contiguous) {
		set_results(nodes, buffers, offsets, count);
	}
	for (uint32_t i = 0; i < count; i++) {
		ocl_node_release(results[i]);
	}
	return are_contiguous;
}

static void get_output_nodes(const ocl_task *task, ocl_node **nodes)
{
	for (const ocl_task_output *output = task->outputs; output != NULL; output = output->next) {
		*nodes++ = output->node;
	}
}

static void mark_computed_nodes(const ocl_task *task)
{
	for (const ocl_value *value = task->computed_values; value != NULL; value = value->next_computed) {
		value->node->scheduler.was_computed = true;
	}
}

/* Runs a task whose kernel stores to buffers that the scheduler provides. */
static bool run_with_buffers(const ocl_task *task, ocl_fusion_group *group)
{
	static const int64_t offsets[OCL_MAX_OUTPUTS] = {0};
	ocl_device_buffer *buffers[OCL_MAX_OUTPUTS];
	ocl_node *nodes[OCL_MAX_OUTPUTS];
	uint32_t count = 0;

	for (const ocl_task_output *output = task->outputs;
		 output != NULL && (buffers[count] = acquire_output_buffer(output)) != NULL; output = output->next) {
		group->outputs[count].buffer = buffers[count];
		nodes[count++] = output->node;
	}

	bool has_succeeded = count == task->output_count
		&& (task->kind == OCL_TASK_ELEMENTWISE ? ocl_run_elementwise(group)
				: task->kind == OCL_TASK_ROW   ? ocl_run_row_kernel(group)
											   : call_primitive(task, &(ocl_primitive_call){.group = group}, 0));
	if (has_succeeded) {
		set_results(nodes, buffers, offsets, count);
	}
	while (count > 0) {
		ocl_node_buffer_release(buffers[--count]);
	}
	return has_succeeded;
}

static bool run_reductions(const ocl_task *task, ocl_fusion_group *group)
{
	ocl_node *nodes[OCL_MAX_OUTPUTS] = {0}, *results[OCL_MAX_OUTPUTS];

	get_output_nodes(task, nodes);
	return ocl_run_reductions(group, results) && move_results(nodes, results, task->output_count);
}

static bool run_opaque(const ocl_task *task, ocl_fusion_group *prologue)
{
	ocl_node *node = task->primitive;
	bool has_prologue = ocl_get_primitive(node->op).accepts_prologue;
	ocl_primitive_call call = {.group = has_prologue ? prologue : NULL};

	call.outputs[node->output_index] = node;
	call.outputs[!node->output_index] = node->sibling;
	return call_primitive(task, &call, has_prologue)
		&& move_results(call.outputs, call.results, OCL_COUNT(call.outputs));
}

/* Completes a concatenation, or an array without elements. */
static bool run_without_launch(ocl_task *task)
{
	if (task->buffer == NULL && (task->buffer = allocate_result(task->primitive)) == NULL) {
		return false;
	}
	ocl_node_set_contiguous_buffer(task->primitive, task->buffer, 0);
	ocl_node_buffer_release(task->buffer);
	task->buffer = NULL;
	return true;
}

static bool run_group(const ocl_task *task, ocl_fusion_group *group)
{
	return task->kind == OCL_TASK_REDUCE ? run_reductions(task, group)
		: task->kind == OCL_TASK_OPAQUE  ? run_opaque(task, group)
										 : run_with_buffers(task, group);
}

ocl_task_status ocl_run_task(ocl_task *task)
{
	if (task->kind >= OCL_TASK_CONCATENATE) {
		return run_without_launch(task) ? OCL_TASK_SUCCEEDED : OCL_TASK_FAILED;
	}

	uint32_t unrolled_site = ocl_find_unrolled_call_site(task);
	ocl_fusion_group group;

	ocl_lower_task(task, &group);
	mark_computed_nodes(task);
	group.requires_cached_kernel = unrolled_site != 0;
	while (!run_group(task, &group)) {
		if (!group.is_rejected) {
			return OCL_TASK_FAILED;
		}
		if (!group.requires_cached_kernel) {
			for (const ocl_value *value = task->computed_values; value != NULL; value = value->next_computed) {
				value->node->scheduler.forbids_row_kernel = true;
			}
			return OCL_TASK_REJECTED;
		}
		if (!ocl_reserve_unrolled_kernel(unrolled_site)) {
			ocl_forbid_unrolling(task);
			return OCL_TASK_REJECTED;
		}
		group.requires_cached_kernel = group.is_rejected = false;
	}
	return OCL_TASK_SUCCEEDED;
}
