#include "array/schedule/analysis.h"
#include "array/device/buffer_pool.h"
#include "array/graph/primitives/reduce.h"

#define ARENA_BYTES 16384

/* Keeps the bounds from overflowing where they count shared nodes many times */
#define MAX_BOUND 1000000

#define RANDOM_COST (4 * OCL_FUNCTION_COST)
/* Random access is never cheap enough to repeat */
#define GATHER_COST (OCL_MAX_CHEAP_COST + 1)

/* The bit of `sources` that all leaves share */
#define LEAF_SOURCE 1

void ocl_analysis_init(ocl_analysis *analysis, bool is_memory_full)
{
	*analysis = (ocl_analysis){
		.arena = zend_arena_create(ARENA_BYTES), .id = ++OCL_ARRAY_G(schedule_count), .is_memory_full = is_memory_full};
}

/* Merges two skew heaps, whose top is the newest node. */
static ocl_vertex *merge_heaps(ocl_vertex *first, ocl_vertex *second)
{
	ocl_vertex *top, **link = &top;

	while (first != NULL && second != NULL) {
		bool is_first_newer = first->node->sequence_number > second->node->sequence_number;
		ocl_vertex *newer = is_first_newer ? first : second;

		second = is_first_newer ? second : first;
		first = newer->next;
		newer->next = newer->previous;
		*link = newer;
		link = &newer->previous;
	}
	*link = first != NULL ? first : second;
	return top;
}

static bool has_strided_rows(const ocl_node *node)
{
	uint32_t rank = node->shape.rank;

	return rank > 0 && node->shape.sizes[rank - 1] > 1 && (uint64_t) node->layout.strides[rank - 1] > 1;
}

static ocl_vertex *find_or_add_vertex(ocl_analysis *analysis, ocl_node *node)
{
	if (node->scheduler.schedule_id == analysis->id) {
		return ocl_get_vertex(node);
	}
	ocl_node_resolve_view(node);

	ocl_vertex *vertex = zend_arena_alloc(&analysis->arena, sizeof(*vertex));
	*vertex = (ocl_vertex){.node = node,
		.element_count = ocl_node_get_element_count(node),
		.sources = (uint64_t) 2 << analysis->vertex_count++ % 63};
	node->scheduler.schedule_id = analysis->id;
	node->scheduler.vertex = vertex;
	if (node->input_count > 0) {
		analysis->heap = merge_heaps(analysis->heap, vertex);
		return vertex;
	}
	vertex->sources = node->op != OCL_OP_CONSTANT ? LEAF_SOURCE : 0;
	vertex->has_strided_rows = node->op == OCL_OP_BUFFER && has_strided_rows(node);
	vertex->previous = analysis->leaves;
	analysis->leaves = vertex;
	return vertex;
}

/* Returns the elements of all views of `base` that `consumer` reads, such as the parts of a split. */
static size_t count_viewed_elements(const ocl_node *consumer, const ocl_node *base)
{
	size_t count = 0;

	for (uint32_t i = 0; i < consumer->input_count; i++) {
		const ocl_node *input = consumer->inputs[i];

		count += input->op == OCL_OP_VIEW && input->inputs[0] == base ? ocl_node_get_element_count(input) : 0;
	}
	return count;
}

/* Whether a view is materialized by materializing its input, rather than by computing only its own elements.
 * `consumer` is NULL for an output, which must be contiguous. */
static bool should_share_input_buffer(const ocl_node *view, const ocl_node *consumer)
{
	const ocl_node *input = view->inputs[0];
	size_t used_count = consumer != NULL ? count_viewed_elements(consumer, input) : ocl_node_get_element_count(view);

	return (consumer != NULL || ocl_layout_is_contiguous(&view->layout, &view->shape))
		&& (ocl_node_get_fusion_class(input) != OCL_FUSION_ELEMENTWISE
			|| used_count >= ocl_node_get_element_count(input));
}

static void require_buffer(ocl_analysis *analysis, ocl_vertex *vertex, const ocl_node *consumer)
{
	bool is_output = consumer == NULL;

	if (vertex->node->op == OCL_OP_VIEW && should_share_input_buffer(vertex->node, consumer)) {
		vertex = find_or_add_vertex(analysis, vertex->node->inputs[0]);
	}
	vertex->is_output |= is_output;
	vertex->needs_buffer |= is_output || vertex->node->op != OCL_OP_BUFFER;
}

void ocl_analysis_add_root(ocl_analysis *analysis, ocl_node *node, bool is_output)
{
	ocl_vertex *vertex = find_or_add_vertex(analysis, node);

	if (is_output && !ocl_node_is_contiguous(node)) {
		require_buffer(analysis, vertex, NULL);
	}
}

/* Visits the nodes from the newest to the oldest, so all uses of a node are counted before it is visited. */
static void sort_vertices(ocl_analysis *analysis)
{
	while (analysis->heap != NULL) {
		ocl_vertex *vertex = analysis->heap;
		const ocl_node *node = vertex->node;
		ocl_primitive primitive = ocl_get_primitive(node->op);

		analysis->heap = merge_heaps(vertex->previous, vertex->next);
		vertex->previous = NULL;
		vertex->next = analysis->first;
		*(analysis->first != NULL ? &analysis->first->previous : &analysis->last) = vertex;
		analysis->first = vertex;

		vertex->is_referenced |= node->refcount > vertex->use_count;
		for (uint32_t i = 0; i < node->input_count; i++) {
			ocl_vertex *input = find_or_add_vertex(analysis, node->inputs[i]);

			input->use_count++;
			input->is_referenced |= node->op == OCL_OP_VIEW && vertex->is_referenced;
			if ((primitive.fusion_class == OCL_FUSION_OPAQUE || primitive.fusion_class == OCL_FUSION_GATHER)
				&& (i > 0 || !primitive.accepts_prologue)) {
				require_buffer(analysis, input, node);
			}
		}
	}
}

bool ocl_is_row_reduction(const ocl_node *node)
{
	const ocl_reducer *reducer = &node->attributes.reducer;

	/* The tiled reduction kernels transpose strided rows far faster */
	return node->op == OCL_OP_REDUCE && ocl_is_on_chip_row(&node->inputs[0]->shape, node->attributes.axis)
		&& !reducer->finds_index && reducer->op != OCL_OP_CUSTOM && !node->scheduler.forbids_row_kernel
		&& !ocl_get_vertex(node->inputs[0])->has_strided_rows;
}

static bool is_expression(const ocl_node *node)
{
	return ocl_node_get_fusion_class(node) == OCL_FUSION_ELEMENTWISE || node->op == OCL_OP_VIEW
		|| ocl_node_get_fusion_class(node) == OCL_FUSION_GATHER;
}

static uint32_t get_operation_cost(ocl_op op)
{
	bool is_function = op == OCL_OP_div || ocl_op_is_function(op);

	return op == OCL_OP_GATHER ? GATHER_COST : is_function ? OCL_FUNCTION_COST : op != OCL_OP_VIEW;
}

static void add_input_facts(ocl_vertex *vertex, const ocl_vertex *input)
{
	const ocl_node *node = input->node;
	bool is_full_size = node->source_element_count >= vertex->node->source_element_count;

	vertex->sources |= is_full_size ? input->sources : 0;
	if (!is_expression(node) || input->must_store) {
		vertex->load_count += is_full_size && (node->op < OCL_OP_CONSTANT || node->op == OCL_OP_BUFFER);
		vertex->cost += node->op == OCL_OP_RANDOM ? RANDOM_COST : 0;
		vertex->reads_product |= ocl_get_primitive(node->op).accepts_epilogue && !input->must_store && is_full_size;
		vertex->reads_row_reduction |= ocl_is_row_reduction(node);
		vertex->has_strided_rows |= is_full_size && node->input_count == 0 && input->has_strided_rows;
		return;
	}
	vertex->load_count = MIN(vertex->load_count + (is_full_size ? input->load_count : 0), MAX_BOUND);
	vertex->cost = MIN(vertex->cost + input->cost, MAX_BOUND);
	vertex->was_computed |= input->was_computed;
	vertex->reads_product |= is_full_size && input->reads_product;
	vertex->reads_row_reduction |= input->reads_row_reduction;
	vertex->has_strided_rows |= is_full_size && input->has_strided_rows;
}

/* A node that the script holds is not stored at its first use, since most are never used again. The exception is a
 * product, which costs far more than a store. Storing at the second use keeps `$w -= $update` from growing forever. */
static bool should_store_for_reuse(const ocl_vertex *vertex)
{
	const ocl_node *node = vertex->node;
	bool is_cheap = vertex->load_count <= 1 && vertex->cost <= OCL_MAX_CHEAP_COST && !vertex->reads_row_reduction;

	return node->op != OCL_OP_VIEW && (vertex->reads_product || (vertex->was_computed && !is_cheap))
		&& !ocl_node_is_expanded(node) && ocl_fits_memory_share(node, OCL_REUSE_MEMORY_DIVISOR)
		&& !ocl_is_memory_low(node->queue);
}

static void derive_facts(ocl_analysis *analysis, ocl_vertex *vertex)
{
	const ocl_node *node = vertex->node;

	if (!is_expression(node)) {
		vertex->must_store = vertex->needs_buffer || vertex->is_referenced;
		return;
	}
	vertex->cost = get_operation_cost(node->op);
	vertex->was_computed = node->scheduler.was_computed;
	vertex->has_strided_rows = node->op == OCL_OP_VIEW && has_strided_rows(node);
	for (uint32_t i = 0; i < node->input_count; i++) {
		if (i == 0 || node->inputs[i] != node->inputs[i - 1]) {
			add_input_facts(vertex, ocl_get_vertex(node->inputs[i]));
		}
	}
	vertex->must_store =
		vertex->needs_buffer || (vertex->is_referenced && !analysis->is_memory_full && should_store_for_reuse(vertex));
	analysis->stores_for_reuse |= vertex->must_store && !vertex->needs_buffer;
}

void ocl_analysis_run(ocl_analysis *analysis)
{
	sort_vertices(analysis);
	for (ocl_vertex *vertex = analysis->first; vertex != NULL; vertex = vertex->next) {
		derive_facts(analysis, vertex);
	}
}
