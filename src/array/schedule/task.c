#include "array/schedule/task.h"
#include "array/codegen/plan.h"
#include "array/graph/materialize.h"

/* The search for an equal value ends after this many, so that a node with thousands of uses takes linear time */
#define MAX_COMPARED_VALUES 32

/* The parameters of a primitive's own kernel, in operands */
#define PRIMITIVE_OPERAND_COUNT 5

static const ocl_layout scalar_map = {0};

const ocl_layout *ocl_schedule_copy_layout(ocl_schedule *schedule, const ocl_layout *layout)
{
	ocl_layout *copy = ocl_schedule_allocate(schedule, sizeof(*copy));

	*copy = *layout;
	return copy;
}

void ocl_task_set_shape(ocl_schedule *schedule, ocl_task *task, const ocl_shape *shape)
{
	ocl_layout layout = ocl_get_contiguous_layout(shape);

	task->shape = *shape;
	task->element_count = ocl_shape_get_element_count(shape);
	task->identity_map = ocl_schedule_copy_layout(schedule, &layout);
}

ocl_task *ocl_task_create(ocl_schedule *schedule, ocl_task_kind kind, ocl_queue *queue, const ocl_shape *shape)
{
	ocl_task *task = ocl_schedule_allocate(schedule, sizeof(*task));

	*task = (ocl_task){.kind = kind, .queue = queue, .min_producer_level = UINT32_MAX, .next = schedule->tasks};
	ocl_task_set_shape(schedule, task, shape);
	return schedule->tasks = task;
}

void ocl_task_add_output(ocl_schedule *schedule, ocl_task *task, ocl_task_output output)
{
	output.next = task->outputs;
	task->outputs = ocl_schedule_allocate(schedule, sizeof(output));
	*task->outputs = output;
	task->output_count++;
	task->operand_count++;
	task->sources |= ocl_get_vertex(output.value->node)->sources;
}

void ocl_task_add_dependency(ocl_schedule *schedule, ocl_task *consumer, ocl_task *producer)
{
	ocl_dependency *dependency = ocl_schedule_allocate(schedule, sizeof(*dependency));

	*dependency = (ocl_dependency){consumer->dependencies, producer};
	consumer->dependencies = dependency;
	producer->level = MAX(producer->level, consumer->level + 1);
	consumer->min_producer_level = MIN(consumer->min_producer_level, producer->level);
}

bool ocl_task_has_room(const ocl_task *task, ocl_task_kind kind, uint32_t instruction_count, uint32_t operand_count)
{
	bool is_embedded = kind == OCL_TASK_EPILOGUE || kind == OCL_TASK_OPAQUE;
	uint32_t rank =
		is_embedded || kind == OCL_TASK_ROW ? MAX(task->shape.rank, OCL_MIN_UNIFORM_ROW_RANK + 1) : task->shape.rank;

	uint32_t load_count = task->operand_count - task->output_count;

	/* The new instructions may all be constants */
	return task->instruction_count + instruction_count <= OCL_MAX_INSTRUCTIONS
		&& ocl_can_fit_in_kernel(task->queue,
			task->instruction_count - task->operation_count - load_count + instruction_count,
			task->operand_count + operand_count + (is_embedded ? PRIMITIVE_OPERAND_COUNT : 0), rank);
}

static bool has_call_site(const ocl_task *task, uint32_t call_site)
{
	const ocl_value *value = call_site != 0 ? task->computed_values : NULL;

	while (value != NULL && value->node->call_site != call_site) {
		value = value->next_computed;
	}
	return value != NULL;
}

static bool is_operand(const ocl_node *node)
{
	return node->op != OCL_OP_CONSTANT || ocl_get_vertex(node)->needs_buffer;
}

static ocl_value *find_equal_value(ocl_value *values, const ocl_task *task, const ocl_layout *map)
{
	for (uint32_t i = 0; values != NULL && i < MAX_COMPARED_VALUES; i++, values = values->next) {
		if (ocl_task_resolve(values->task) == task && values->map != NULL
			&& ocl_layout_equals(values->map, map, &task->shape)) {
			return values;
		}
	}
	return NULL;
}

ocl_value *ocl_task_use_node(ocl_schedule *schedule, ocl_task *task, ocl_node *node, const ocl_layout *map)
{
	ocl_vertex *vertex = ocl_get_vertex(node);
	ocl_value *value = map != NULL ? find_equal_value(vertex->values, task, map) : NULL;

	if (value != NULL) {
		return value;
	}
	value = ocl_schedule_allocate(schedule, sizeof(*value));
	*value = (ocl_value){.node = node, .task = task, .map = map, .next = vertex->values};
	vertex->values = value;
	if (map != NULL) {
		task->instruction_count++;
		task->operand_count += is_operand(node);
		task->input_bytes += node->op > OCL_OP_VIEW && node->input_count > 0 ? ocl_node_get_byte_size(node) : 0;
	}
	return value;
}

static bool compose_map(ocl_schedule *schedule, const ocl_task *task, const ocl_layout **map, const ocl_layout *layout,
	const ocl_shape *shape)
{
	ocl_layout *result = ocl_schedule_allocate(schedule, sizeof(*result));
	bool is_strided = ocl_layout_compose(result, *map, &task->shape, layout, shape);

	*map = result;
	return is_strided;
}

bool ocl_task_map_input(
	ocl_schedule *schedule, const ocl_task *task, const ocl_shape *shape, ocl_node **node, const ocl_layout **map)
{
	ocl_node *input = *node;
	const ocl_vertex *vertex = ocl_get_vertex(input);
	ocl_layout layout;

	if (vertex->element_count == 1 || input->op == OCL_OP_CONSTANT) {
		*map = &scalar_map;
	} else if (vertex->element_count != ocl_shape_get_element_count(shape)) {
		layout = ocl_get_contiguous_layout(&input->shape);
		layout = ocl_layout_broadcast(&layout, &input->shape, shape);
		if (!compose_map(schedule, task, map, &layout, shape)) {
			return false;
		}
	}
	if (input->op == OCL_OP_VIEW && !vertex->needs_buffer) {
		*node = input->inputs[0];
		return compose_map(schedule, task, map, &input->layout, &input->shape);
	}
	/* A leaf's layout is applied at the launch, since an earlier task may have made the leaf contiguous */
	return !ocl_node_has_layout(input) || ocl_layout_is_contiguous(&input->layout, &input->shape)
		|| ocl_layout_compose(&layout, *map, &task->shape, &input->layout, &input->shape);
}

/* Siblings share their tiles, so they must agree on whatever determines those. */
static bool are_sibling_reductions(const ocl_attributes *first, const ocl_attributes *second)
{
	const ocl_reducer *a = &first->reducer, *b = &second->reducer;

	return first->axis == second->axis && a->widens == b->widens && a->allows_any_order == b->allows_any_order
		&& !a->finds_index && !b->finds_index;
}

static bool has_common_call_site(const ocl_task *first, const ocl_task *second)
{
	const ocl_value *value = first->computed_values;

	while (value != NULL && !has_call_site(second, value->node->call_site)) {
		value = value->next_computed;
	}
	return value != NULL;
}

static bool can_merge(const ocl_task *first, const ocl_task *second)
{
	bool are_kinds_compatible = MAX(first->kind, second->kind) <= OCL_TASK_ROW
		|| (first->kind == OCL_TASK_REDUCE && second->kind == OCL_TASK_REDUCE
			&& are_sibling_reductions(&first->primitive->attributes, &second->primitive->attributes));

	return are_kinds_compatible && first->queue == second->queue && ocl_shape_equals(&first->shape, &second->shape)
		&& MAX(first->level, second->level) < MIN(first->min_producer_level, second->min_producer_level)
		&& first->output_count + second->output_count <= OCL_MAX_OUTPUTS
		&& ocl_task_has_room(first, MAX(first->kind, second->kind), second->instruction_count, second->operand_count)
		&& !((first->forbids_unrolling || second->forbids_unrolling) && has_common_call_site(first, second));
}

/* Appends the list `source` to the list at `*head`. */
#define APPEND_LIST(head, source, link) \
	do { \
		while (*(head) != NULL) { \
			(head) = &(*(head))->link; \
		} \
		*(head) = (source); \
	} while (0)

static void merge_tasks(ocl_task *task, ocl_task *other)
{
	ocl_task_output **outputs = &task->outputs;
	ocl_value **values = &task->computed_values;
	ocl_dependency **dependencies = &task->dependencies;

	APPEND_LIST(outputs, other->outputs, next);
	APPEND_LIST(values, other->computed_values, next_computed);
	APPEND_LIST(dependencies, other->dependencies, next);
	task->kind = MAX(task->kind, other->kind);
	task->output_count += other->output_count;
	task->instruction_count += other->instruction_count;
	task->operand_count += other->operand_count;
	task->operation_count += other->operation_count;
	task->input_bytes += other->input_bytes;
	task->sources |= other->sources;
	task->is_closed |= other->is_closed;
	task->forbids_unrolling |= other->forbids_unrolling;
	task->level = MAX(task->level, other->level);
	task->min_producer_level = MIN(task->min_producer_level, other->min_producer_level);
	other->merged_into = task;
}

/* Sharing a small broadcast array, such as a bias, saves no memory traffic. */
static bool is_worth_sharing(const ocl_vertex *vertex, const ocl_value *value)
{
	return value->map != NULL && is_operand(vertex->node)
		&& (vertex->node->input_count > 0 || vertex->element_count >= value->task->element_count);
}

static void merge_with_later_consumer(const ocl_vertex *vertex, const ocl_value *value)
{
	const ocl_value *other = value->next;

	for (uint32_t i = 0; other != NULL && i < OCL_MAX_OUTPUTS; i++, other = other->next) {
		ocl_task *task = ocl_task_resolve(other->task);

		if (task != value->task && other->map != NULL && can_merge(task, value->task)
			&& ocl_layout_equals(value->map, other->map, &task->shape)) {
			merge_tasks(task, value->task);
			return;
		}
	}
}

uint32_t ocl_merge_consumers(ocl_vertex *vertex)
{
	uint32_t count = 0;

	for (ocl_value *value = vertex->values; value != NULL && value->next != NULL; value = value->next) {
		value->task = ocl_task_resolve(value->task);
		if (is_worth_sharing(vertex, value)) {
			merge_with_later_consumer(vertex, value);
		}
	}
	for (ocl_value **link = &vertex->values, *value; (value = *link) != NULL;) {
		value->task = ocl_task_resolve(value->task);
		value->original = value->map != NULL ? find_equal_value(value->next, value->task, value->map) : NULL;
		if (value->original != NULL) {
			value->task->instruction_count--;
			value->task->operand_count -= is_operand(vertex->node);
			*link = value->next;
		} else {
			link = &value->next;
			count++;
		}
	}
	return count;
}
