#include "array/schedule/inlining.h"
#include "array/backend/primitives.h"
#include "array/backend/reduce/reduce.h"
#include "array/schedule/gather.h"
#include "array/schedule/loops.h"

/* A row kernel spends a whole vector on each row's result, which only longer rows amortize */
#define MIN_STANDALONE_ROW_LENGTH 64

/* A task reads lazy primitives of at most this share of the device's memory */
#define INPUT_MEMORY_DIVISOR 8

/* A closed task still computes a node above this share of the device's memory */
#define CUT_MEMORY_DIVISOR 16

static size_t get_row_length(const ocl_node *reduction)
{
	return reduction->inputs[0]->shape.sizes[reduction->attributes.axis];
}

/* The tiled kernels have wider vectors for narrow types, vectorize across short rows, and on a CPU spend less time on
 * each row. */
static bool has_efficient_rows(const ocl_node *reduction)
{
	const ocl_node *input = reduction->inputs[0];

	return ocl_get_vertex(input)->element_count <= OCL_MAX_LAUNCH_BOUND_COUNT
		|| ocl_uses_short_row_kernel(input->queue, &input->shape)
		|| (!ocl_get_capabilities(input->queue)->is_cpu && get_row_length(reduction) >= MIN_STANDALONE_ROW_LENGTH
			&& !reduction->attributes.reducer.widens && ocl_dtype_get_size(input->type) >= sizeof(cl_int));
}

bool ocl_prefers_row_kernel(const ocl_node *node)
{
	return ocl_is_row_reduction(node)
		&& (has_efficient_rows(node) || ocl_get_vertex(node->inputs[0])->reads_row_reduction);
}

static ocl_layout get_row_layout(const ocl_task *task)
{
	ocl_shape rows = task->shape;

	rows.rank--;
	return ocl_get_contiguous_layout(&rows);
}

const ocl_layout *ocl_get_row_map(ocl_schedule *schedule, const ocl_task *task)
{
	ocl_layout layout = get_row_layout(task);

	return ocl_schedule_copy_layout(schedule, &layout);
}

bool ocl_is_identity_value(const ocl_value *value)
{
	const ocl_task *task = value->task;

	return ocl_get_vertex(value->node)->element_count == task->element_count
		&& ocl_layout_equals(value->map, task->identity_map, &task->shape);
}

/* Whether the reduction `value` is broadcast along the rows that it reduces. Without a common source, the two row
 * lengths would be equal only by chance, and that input would need a kernel of its own. */
static bool is_broadcast_along_rows(const ocl_value *value)
{
	const ocl_task *task = value->task;
	const ocl_vertex *input = ocl_get_vertex(value->node->inputs[0]);

	if (task->shape.rank == 0 || task->shape.sizes[task->shape.rank - 1] != get_row_length(value->node)
		|| input->element_count != task->element_count || !(input->sources & task->sources)) {
		return false;
	}

	ocl_layout layout = get_row_layout(task);
	return ocl_layout_equals(value->map, &layout, &task->shape);
}

/* Whether the task has one element for each row of the reduction `value`, and can take the rows as another axis. */
static bool can_expand_to_rows(const ocl_value *value)
{
	return value->task->kind == OCL_TASK_ELEMENTWISE && value->task->shape.rank < OCL_MAX_RANK
		&& ocl_is_identity_value(value) && has_efficient_rows(value->node);
}

static void expand_to_rows(ocl_schedule *schedule, ocl_task *task, size_t row_length)
{
	ocl_shape shape = task->shape;

	/* The maps and layouts so far have stride 0 past their rank */
	shape.sizes[shape.rank++] = row_length;
	ocl_task_set_shape(schedule, task, &shape);
	task->sources = UINT64_MAX;
	for (ocl_task_output *output = task->outputs; output != NULL; output = output->next) {
		output->is_per_row = true;
	}
}

/* Whether the task's rows are strided in the input of the reduction `value`, which may have other leading axes. */
static bool can_map_rows(const ocl_value *value)
{
	const ocl_node *input = value->node->inputs[0];
	ocl_shape rows = value->task->shape;
	ocl_layout layout = input->layout;

	if (input->op != OCL_OP_VIEW && !ocl_node_has_layout(input)) {
		return true;
	}
	if (value->task->element_count != ocl_node_get_element_count(input)) {
		rows.sizes[rows.rank++] = get_row_length(value->node);
	}
	return ocl_layout_reshape(&layout, &input->shape, &rows);
}

static bool can_inline_reduction(const ocl_value *value, uint32_t output_count)
{
	const ocl_task *task = value->task;

	/* An expansion adds an axis, which the extra operands stand for */
	return task->kind <= OCL_TASK_ROW && task->queue == value->node->queue && ocl_is_row_reduction(value->node)
		&& ocl_task_has_room(task, OCL_TASK_ROW, 1, output_count + task->operand_count / 4)
		&& (is_broadcast_along_rows(value) || can_expand_to_rows(value)) && can_map_rows(value);
}

static bool can_inline_product(const ocl_value *value, uint32_t output_count)
{
	const ocl_task *task = value->task;
	const ocl_shape *shape = &value->node->shape;

	return task->kind == OCL_TASK_ELEMENTWISE && task->queue == value->node->queue && task->shape.rank > 0
		&& task->shape.sizes[task->shape.rank - 1] == shape->sizes[shape->rank - 1] && ocl_is_identity_value(value)
		&& ocl_task_has_room(task, OCL_TASK_EPILOGUE, 0, output_count) && ocl_can_fuse_epilogue(value->node);
}

/* Returns how many inputs a task reads element by element, if it computes `node`. It needs the buffers of the others.
 */
static uint32_t count_mapped_inputs(const ocl_node *node)
{
	return ocl_node_get_fusion_class(node) == OCL_FUSION_GATHER ? 1 : node->input_count;
}

static bool can_map_inputs(ocl_schedule *schedule, const ocl_value *value)
{
	const ocl_node *node = value->node;
	/* Any layout composes with the identity */
	bool is_trivial = value->map == value->task->identity_map && ocl_shape_equals(&node->shape, &value->task->shape);

	for (uint32_t i = 0; !is_trivial && i < count_mapped_inputs(node); i++) {
		ocl_node *input = node->inputs[i];
		const ocl_layout *map = value->map;

		if (!ocl_task_map_input(schedule, value->task, &node->shape, &input, &map)) {
			return false;
		}
	}
	return true;
}

static bool can_inline_elementwise(ocl_schedule *schedule, ocl_value *value, uint32_t output_count)
{
	ocl_task *task = value->task;
	const ocl_node *node = value->node;
	uint32_t copy_count = task->reserved_count + 1, array_count = 0;

	for (uint32_t i = 0; i < node->input_count; i++) {
		array_count += node->inputs[i]->op != OCL_OP_CONSTANT || ocl_get_vertex(node->inputs[i])->needs_buffer;
	}
	ocl_close_task_if_iteration_overflows(task, node);

	bool is_full = (task->is_closed && node->scheduler.ends_iteration)
		|| task->input_bytes > ocl_get_capabilities(task->queue)->global_memory_bytes / INPUT_MEMORY_DIVISOR;
	return !(is_full && ocl_fits_memory_share(node, CUT_MEMORY_DIVISOR))
		&& ocl_task_has_room(
			task, task->kind, copy_count * node->input_count, copy_count * (MAX(array_count, 1) - 1) + output_count)
		&& can_map_inputs(schedule, value);
}

bool ocl_can_inline(ocl_schedule *schedule, ocl_value *value, uint32_t output_count)
{
	const ocl_node *node = value->node;
	ocl_primitive primitive = ocl_get_primitive(node->op);

	if (value->map == NULL || (node->scheduler.forbids_unrolling && node->scheduler.ends_iteration)) {
		return false;
	}
	if (primitive.fusion_class == OCL_FUSION_ELEMENTWISE) {
		return can_inline_elementwise(schedule, value, output_count);
	}
	if (primitive.fusion_class == OCL_FUSION_GATHER) {
		return ocl_can_inline_gather(value) && can_inline_elementwise(schedule, value, output_count);
	}
	if (primitive.fusion_class == OCL_FUSION_REDUCE) {
		return can_inline_reduction(value, output_count);
	}
	return primitive.accepts_epilogue && can_inline_product(value, output_count);
}

void ocl_use_input_buffers(ocl_schedule *schedule, ocl_task *task, const ocl_node *node, uint32_t first_input)
{
	for (uint32_t i = first_input; i < node->input_count; i++) {
		ocl_node *input = node->inputs[i];
		bool is_alias = input->op == OCL_OP_VIEW && !ocl_get_vertex(input)->needs_buffer;

		ocl_task_use_node(schedule, task, is_alias ? input->inputs[0] : input, NULL);
	}
}

void ocl_inline(ocl_schedule *schedule, ocl_value *value)
{
	ocl_task *task = value->task;
	ocl_node *node = value->node;
	bool is_reduction = node->op == OCL_OP_REDUCE;
	bool is_gather = ocl_node_get_fusion_class(node) == OCL_FUSION_GATHER;

	if (is_reduction && task->kind == OCL_TASK_ELEMENTWISE) {
		if (!is_broadcast_along_rows(value)) {
			expand_to_rows(schedule, task, get_row_length(node));
		}
		task->kind = OCL_TASK_ROW;
	}
	ocl_start_loop_period(task, node);
	task->forbids_unrolling |= node->scheduler.forbids_unrolling;
	/* A gather remains an operand, and its stride or bound is a parameter like a constant */
	task->operand_count -= !is_gather;
	task->instruction_count += is_gather;
	task->operation_count += !is_reduction && !is_gather;
	value->is_computed = true;
	value->next_computed = task->computed_values;
	task->computed_values = value;
	if (ocl_get_primitive(node->op).accepts_epilogue) {
		task->kind = OCL_TASK_EPILOGUE;
		task->primitive = node;
		ocl_use_input_buffers(schedule, task, node, 0);
		return;
	}
	value->inputs = ocl_schedule_allocate(schedule, node->input_count * sizeof(ocl_value *));
	value->input_count = count_mapped_inputs(node);
	ocl_use_input_buffers(schedule, task, node, value->input_count);
	for (uint32_t i = 0; i < value->input_count; i++) {
		ocl_node *input = node->inputs[i];
		const ocl_layout *map = is_reduction ? task->identity_map : value->map;

		ocl_task_map_input(schedule, task, is_reduction ? &input->shape : &node->shape, &input, &map);
		value->inputs[i] = ocl_task_use_node(schedule, task, input, map);
	}
}
