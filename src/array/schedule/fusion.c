#include "array/schedule/fusion.h"
#include "array/backend/primitives.h"
#include "array/schedule/inlining.h"

/* From this element count on, a launch costs less than a function call for each element */
#define MIN_COMPUTE_BOUND_COUNT ((size_t) 1 << 18)

/* The highest cost at which a broadcast result is computed for each use rather than stored */
#define MAX_EXPANDED_COST 64

/* A node above this share of the device's memory is not stored if that can be avoided */
#define STORED_MEMORY_DIVISOR 4

/* Makes `task` read `node` in row-major order; it has the shape of `node`. */
static ocl_value *use_whole_node(ocl_schedule *schedule, ocl_task *task, ocl_node *node)
{
	const ocl_layout *map = task->identity_map;

	ocl_task_map_input(schedule, task, &node->shape, &node, &map);
	return ocl_task_use_node(schedule, task, node, map);
}

ocl_task *ocl_add_write_task(ocl_schedule *schedule, ocl_node *node, ocl_task_output output)
{
	ocl_task *task = ocl_task_create(schedule, OCL_TASK_ELEMENTWISE, node->queue, &node->shape);

	output.value = use_whole_node(schedule, task, node);
	output.layout = ocl_schedule_copy_layout(schedule, output.layout);
	ocl_task_add_output(schedule, task, output);
	return task;
}

/* Makes the tasks that load `vertex` depend on `producer`. */
static void add_consumers(ocl_schedule *schedule, const ocl_vertex *vertex, ocl_task *producer)
{
	for (const ocl_value *value = vertex->values; value != NULL; value = value->next) {
		producer->level = MAX(producer->level, ocl_task_resolve(value->task)->level + !value->is_computed);
	}
	for (const ocl_value *value = vertex->values; value != NULL; value = value->next) {
		if (!value->is_computed) {
			ocl_task_add_dependency(schedule, ocl_task_resolve(value->task), producer);
		}
	}
}

static void compute_and_store(ocl_schedule *schedule, ocl_value *value)
{
	ocl_inline(schedule, value);
	ocl_task_add_output(schedule, value->task,
		(ocl_task_output){
			.value = value, .node = value->node, .layout = value->map, .is_per_row = value->node->op == OCL_OP_REDUCE});
}

static ocl_task *create_producer(
	ocl_schedule *schedule, const ocl_vertex *vertex, ocl_task_kind kind, const ocl_shape *shape)
{
	ocl_task *task = ocl_task_create(schedule, kind, vertex->node->queue, shape);

	task->primitive = vertex->node;
	add_consumers(schedule, vertex, task);
	return task;
}

/* Returns the input of `node` that permutes the leading axes of a product, or NULL. */
static const ocl_node *find_permuted_product(const ocl_node *node)
{
	for (uint32_t i = 0; i < node->input_count; i++) {
		const ocl_node *input = node->inputs[i];

		if (input->op == OCL_OP_VIEW && ocl_get_vertex(input)->reads_product
			&& ocl_shape_equals(&input->shape, &node->shape)
			&& ocl_node_get_element_count(input) == ocl_node_get_element_count(input->inputs[0])) {
			return input;
		}
	}
	return NULL;
}

/* Sorts the leading axes of `shape` and `map` by descending stride in `order`. */
static void sort_axes(ocl_shape *shape, ocl_layout *map, const ocl_layout *order)
{
	const ocl_shape sizes = *shape;
	const ocl_layout strides = *map;

	for (uint32_t axis = 0; axis + 1 < shape->rank; axis++) {
		uint32_t position = 0;

		for (uint32_t other = 0; other + 1 < shape->rank; other++) {
			position += order->strides[other] > order->strides[axis]
				|| (order->strides[other] == order->strides[axis] && other < axis);
		}
		shape->sizes[position] = sizes.sizes[axis];
		map->strides[position] = strides.strides[axis];
	}
}

/* The task iterates in the order of a product that it reads, and permutes its stores, so that it can be an epilogue. */
static void store_elementwise(ocl_schedule *schedule, ocl_vertex *vertex)
{
	const ocl_node *permuted = vertex->reads_product ? find_permuted_product(vertex->node) : NULL;
	ocl_shape shape = vertex->node->shape;
	ocl_layout map;

	if (permuted != NULL) {
		map = ocl_get_contiguous_layout(&shape);
		sort_axes(&shape, &map, &permuted->layout);
	}

	ocl_task *task = create_producer(schedule, vertex, OCL_TASK_ELEMENTWISE, &shape);
	compute_and_store(schedule,
		ocl_task_use_node(schedule, task, vertex->node,
			permuted != NULL ? ocl_schedule_copy_layout(schedule, &map) : task->identity_map));
}

/* Copies the elements of a leaf or a view to a contiguous buffer. */
static void store_strided(ocl_schedule *schedule, ocl_vertex *vertex)
{
	ocl_node *node = vertex->node;
	ocl_task *task = create_producer(schedule, vertex, OCL_TASK_ELEMENTWISE, &node->shape);
	ocl_value *value = node->op == OCL_OP_VIEW
		? ocl_task_use_node(schedule, task, node->inputs[0], ocl_schedule_copy_layout(schedule, &node->layout))
		: ocl_task_use_node(schedule, task, node, task->identity_map);

	ocl_task_add_output(schedule, task, (ocl_task_output){.value = value, .node = node, .layout = task->identity_map});
}

static void store_reduction(ocl_schedule *schedule, ocl_vertex *vertex)
{
	ocl_node *node = vertex->node;
	bool uses_row_kernel = ocl_prefers_row_kernel(node);
	ocl_task *task =
		create_producer(schedule, vertex, uses_row_kernel ? OCL_TASK_ROW : OCL_TASK_REDUCE, &node->inputs[0]->shape);

	task->sources = UINT64_MAX;
	compute_and_store(schedule,
		ocl_task_use_node(
			schedule, task, node, uses_row_kernel ? ocl_get_row_map(schedule, task) : task->identity_map));
}

static void store_concatenation(ocl_schedule *schedule, ocl_vertex *vertex)
{
	const ocl_node *node = vertex->node;
	ocl_task *task = create_producer(schedule, vertex, OCL_TASK_CONCATENATE, &node->shape);
	uint32_t axis = node->attributes.axis;
	ocl_layout layout = *task->identity_map;

	layout.offset = layout.strides[axis] * (int64_t) node->shape.sizes[axis];
	for (uint32_t i = node->input_count; i-- > 0;) {
		ocl_node *input = node->inputs[i];

		layout.offset -= layout.strides[axis] * (int64_t) input->shape.sizes[axis];
		if (input->shape.sizes[axis] > 0) {
			ocl_task_add_dependency(schedule, task,
				ocl_add_write_task(schedule, input, (ocl_task_output){.concatenation = task, .layout = &layout}));
		}
	}
}

static void store_opaque(ocl_schedule *schedule, ocl_vertex *vertex)
{
	ocl_node *node = vertex->node;
	ocl_primitive primitive = ocl_get_primitive(node->op);

	if (primitive.accepts_epilogue && ocl_can_fuse_epilogue(node)) {
		ocl_task *task = create_producer(schedule, vertex, OCL_TASK_ELEMENTWISE, &node->shape);

		compute_and_store(schedule, ocl_task_use_node(schedule, task, node, task->identity_map));
		return;
	}

	ocl_task *task = ocl_task_create(schedule, OCL_TASK_OPAQUE, node->queue, &node->inputs[0]->shape);
	ocl_vertex *sibling = node->sibling != NULL && node->sibling->scheduler.schedule_id == schedule->analysis.id
		? ocl_get_vertex(node->sibling)
		: NULL;

	/* Siblings are created together, so all uses of both are known by now */
	task->primitive = node;
	add_consumers(schedule, vertex, task);
	if (sibling != NULL) {
		add_consumers(schedule, sibling, task);
		sibling->values = NULL;
		sibling->is_output = false;
	}
	if (primitive.accepts_prologue) {
		ocl_task_add_output(schedule, task,
			(ocl_task_output){.value = use_whole_node(schedule, task, node->inputs[0]), .layout = task->identity_map});
	}
	ocl_use_input_buffers(schedule, task, node, primitive.accepts_prologue);
}

static void store_gather(ocl_schedule *schedule, ocl_vertex *vertex)
{
	(ocl_prefers_gather_kernel(vertex->node) ? store_opaque : store_elementwise)(schedule, vertex);
}

static void store_in_new_task(ocl_schedule *schedule, ocl_vertex *vertex)
{
	static void (*const store_functions[])(ocl_schedule *, ocl_vertex *) = {
		[OCL_FUSION_LEAF] = store_strided,
		[OCL_FUSION_VIEW] = store_strided,
		[OCL_FUSION_ELEMENTWISE] = store_elementwise,
		[OCL_FUSION_GATHER] = store_gather,
		[OCL_FUSION_REDUCE] = store_reduction,
		[OCL_FUSION_CONCATENATE] = store_concatenation,
		[OCL_FUSION_OPAQUE] = store_opaque,
	};

	if (vertex->element_count == 0) {
		create_producer(schedule, vertex, OCL_TASK_EMPTY, &vertex->node->shape);
	} else {
		store_functions[ocl_node_get_fusion_class(vertex->node)](schedule, vertex);
	}
}

/* Whether computing an element-wise node `use_count` times costs less than storing it once. */
static bool should_recompute(const ocl_vertex *vertex, uint32_t use_count)
{
	const ocl_node *node = vertex->node;
	bool has_less_traffic = (uint64_t) use_count * vertex->load_count <= (uint64_t) vertex->load_count + 1 + use_count;

	return ocl_node_get_fusion_class(node) == OCL_FUSION_ELEMENTWISE
		&& ((has_less_traffic && vertex->cost <= OCL_MAX_CHEAP_COST && !vertex->reads_product
				&& !vertex->reads_row_reduction)
			|| (ocl_node_is_expanded(node) && vertex->cost <= MAX_EXPANDED_COST)
			|| !ocl_fits_memory_share(node, STORED_MEMORY_DIVISOR));
}

/* Whether a task would repeat a costly computation for each of the many elements that `value` is broadcast to. */
static bool is_costly_broadcast(const ocl_vertex *vertex, const ocl_value *value)
{
	size_t element_count = value->task->element_count;

	return vertex->cost >= OCL_FUNCTION_COST && element_count >= MIN_COMPUTE_BOUND_COUNT
		&& element_count / OCL_FUNCTION_COST >= vertex->element_count && !vertex->reads_row_reduction
		&& value->task->kind != OCL_TASK_ROW && !ocl_node_is_expanded(vertex->node);
}

static bool can_inline_everywhere(ocl_schedule *schedule, ocl_vertex *vertex)
{
	bool can_inline = true;

	for (ocl_value *value = vertex->values; can_inline && value != NULL; value = value->next) {
		can_inline = ocl_can_inline(schedule, value, 0) && !is_costly_broadcast(vertex, value);
		value->task->reserved_count++;
	}
	for (ocl_value *value = vertex->values; value != NULL; value = value->next) {
		value->task->reserved_count = 0;
	}
	return can_inline;
}

/* Returns the value whose task can compute `vertex` for itself and also store it for the others, or NULL. That task
 * must run before all of them. */
static ocl_value *find_host(ocl_schedule *schedule, ocl_vertex *vertex)
{
	ocl_value *host = vertex->values;
	bool is_unique = true;

	for (ocl_value *value = host != NULL ? host->next : NULL; value != NULL; value = value->next) {
		if (value->task->level >= host->task->level) {
			is_unique = value->task->level > host->task->level;
			host = value;
		}
	}
	return host != NULL && is_unique && host->map != NULL && host->task->kind <= OCL_TASK_EPILOGUE
			&& host->task->output_count < OCL_MAX_OUTPUTS && host->task->queue == vertex->node->queue
			&& (vertex->node->op == OCL_OP_REDUCE || ocl_is_identity_value(host)) && ocl_can_inline(schedule, host, 1)
		? host
		: NULL;
}

static void visit_vertex(ocl_schedule *schedule, ocl_vertex *vertex)
{
	uint32_t use_count = ocl_merge_consumers(vertex);
	ocl_value *host;

	if (use_count == 0 && !vertex->is_output) {
		return;
	}
	if (vertex->node->input_count == 0) {
		if (vertex->needs_buffer) {
			store_in_new_task(schedule, vertex);
		}
	} else if (!vertex->must_store && (use_count == 1 || should_recompute(vertex, use_count))
		&& can_inline_everywhere(schedule, vertex)) {
		for (ocl_value *value = vertex->values; value != NULL; value = value->next) {
			ocl_inline(schedule, value);
		}
	} else if ((host = find_host(schedule, vertex)) != NULL) {
		compute_and_store(schedule, host);
		add_consumers(schedule, vertex, host->task);
	} else {
		store_in_new_task(schedule, vertex);
	}
}

void ocl_partition_graph(ocl_schedule *schedule)
{
	for (ocl_vertex *vertex = schedule->analysis.last; vertex != NULL; vertex = vertex->previous) {
		visit_vertex(schedule, vertex);
	}
	for (ocl_vertex *vertex = schedule->analysis.leaves; vertex != NULL; vertex = vertex->previous) {
		visit_vertex(schedule, vertex);
	}
}
