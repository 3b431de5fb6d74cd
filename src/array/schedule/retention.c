#include "array/schedule/retention.h"
#include "array/schedule/compact.h"

/* Less than this is not worth ending a fusion group for */
#define MIN_RELEASED_BYTES ((size_t) 16 << 20)

/* A node counts as this much device memory, since PHP's memory_limit is the far lower limit */
#define NODE_WEIGHT 4096

/* A result is evaluated for the size of its graph only if that has more nodes than this. It must also be older than
 * this many nodes, since evaluating an unfinished expression would compile a kernel for wherever it was interrupted. */
#define MAX_SMALL_GRAPH_NODES 8
#define MIN_GRAPH_AGE 2048

typedef struct {
	bool is_memory_full;
	zend_ptr_stack selected_nodes;
} collection;

static bool is_referenced_by_script(const ocl_node *node)
{
	return node->refcount > node->retention.use_count;
}

/* Returns the memory that compacting `node` must release. */
static double get_compaction_cost(const collection *collector, const ocl_node *node)
{
	bool accepts_any_gain = node->input_count > 0 && (collector->is_memory_full || ocl_is_memory_low(node->queue));

	return (double) ocl_get_compact_size(node) * (accepts_any_gain ? 1 : OCL_COMPACTION_RATIO);
}

/* Counts the nodes that refer to each node and to each buffer, and marks the buffers that the script has not dropped.
 * Returns the number of nodes. */
static size_t count_uses(const collection *collector)
{
	size_t node_count = 0;

	OCL_LIST_FOREACH (link, &OCL_ARRAY_G(nodes)) {
		ocl_node *node = ocl_node_from_link(link);

		node->retention = (ocl_retention_state){0};
		for (uint32_t i = 0; i < node->input_count; i++) {
			node->inputs[i]->retention.use_count++;
		}
		if (node->buffer != NULL) {
			node->buffer->node_count = 0;
			node->buffer->is_marked = false;
		}
		node_count++;
	}
	OCL_LIST_FOREACH (link, &OCL_ARRAY_G(nodes)) {
		const ocl_node *node = ocl_node_from_link(link);

		if (node->buffer != NULL) {
			node->buffer->node_count++;
			node->buffer->is_marked |=
				is_referenced_by_script(node) && (double) node->buffer->size <= get_compaction_cost(collector, node);
		}
	}
	return node_count;
}

/* Divides the unmarked buffers and nodes evenly among their consumers, and clears the marks of the nodes. */
static void compute_shares(void)
{
	OCL_LIST_FOREACH (link, &OCL_ARRAY_G(nodes)) {
		ocl_node *node = ocl_node_from_link(link);
		ocl_retention_state *state = &node->retention;
		const ocl_device_buffer *buffer = node->buffer;
		/* A persistent array refers to its buffer without a node */
		bool is_releasable = buffer != NULL && !buffer->is_marked && buffer->node_count == buffer->refcount;

		state->byte_share = is_releasable ? (float) buffer->size / (float) buffer->node_count : 0;
		state->node_share = state->is_marked ? 0.0F : 1.0F;
		state->is_marked = false;
		for (uint32_t i = 0; i < node->input_count; i++) {
			const ocl_retention_state *input = &node->inputs[i]->retention;

			state->byte_share += input->byte_share / (float) input->use_count;
			state->node_share += input->node_share / (float) input->use_count;
		}
	}
}

/* Returns the memory that `node` keeps alive. */
static double get_retained_bytes(const ocl_node *node)
{
	const ocl_retention_state *state = &node->retention;
	bool counts_nodes = state->node_share > MAX_SMALL_GRAPH_NODES && is_referenced_by_script(node)
		&& OCL_ARRAY_G(created_node_count) - node->sequence_number > MIN_GRAPH_AGE;

	return state->byte_share + (counts_nodes ? state->node_share * NODE_WEIGHT : 0);
}

static void begin_selection(collection *collector)
{
	zend_ptr_stack_destroy(&collector->selected_nodes);
	zend_ptr_stack_init(&collector->selected_nodes);
	compute_shares();
}

static bool is_worth_releasing(const collection *collector, double bytes)
{
	return collector->is_memory_full ? bytes > 0 : bytes >= (double) MIN_RELEASED_BYTES;
}

/* Selects the first node that is worth compacting on each path from the script's arrays to the buffers, and marks the
 * nodes and buffers that would remain. Returns true if that releases enough. */
static bool select_small_nodes(collection *collector)
{
	double released_bytes = 0;

	begin_selection(collector);
	for (const ocl_list *link = OCL_ARRAY_G(nodes).previous; link != &OCL_ARRAY_G(nodes); link = link->previous) {
		ocl_node *node = ocl_node_from_link(link);

		node->retention.is_marked |= is_referenced_by_script(node);
		if (!node->retention.is_marked) {
			continue;
		}

		double retained_bytes = get_retained_bytes(node);
		if (retained_bytes > 0 && retained_bytes > get_compaction_cost(collector, node)) {
			zend_ptr_stack_push(&collector->selected_nodes, node);
			released_bytes += retained_bytes;
			continue;
		}
		for (uint32_t i = 0; i < node->input_count; i++) {
			node->inputs[i]->retention.is_marked = true;
		}
		if (node->buffer != NULL) {
			node->buffer->is_marked = true;
		}
	}
	return is_worth_releasing(collector, released_bytes);
}

/* Selects all of the script's arrays that keep dropped buffers alive. Returns true if they are worth compacting
 * together. In `$v = $v * 0.9 + $batch; $w -= $v`, the share of $v stays small, but $v keeps every batch alive. */
static bool select_all_retaining_nodes(collection *collector)
{
	double released_bytes = 0, cost = 0;

	begin_selection(collector);
	OCL_LIST_FOREACH (link, &OCL_ARRAY_G(nodes)) {
		ocl_node *node = ocl_node_from_link(link);

		if (node->retention.byte_share > 0 && is_referenced_by_script(node) && !ocl_node_is_expanded(node)) {
			zend_ptr_stack_push(&collector->selected_nodes, node);
			released_bytes += node->retention.use_count == 0 ? node->retention.byte_share : 0;
			cost += get_compaction_cost(collector, node);
		}
	}
	return released_bytes > cost && is_worth_releasing(collector, released_bytes);
}

static bool select_nodes(collection *collector)
{
	/* The second selection excludes what remains anyway, as the input of a softmax does after its sums are evaluated */
	for (int round = 0; round < 2; round++) {
		if (!select_small_nodes(collector)) {
			count_uses(collector);
			return select_all_retaining_nodes(collector);
		}
	}
	return true;
}

static bool collect_retained_memory(bool is_memory_full)
{
	collection collector = {.is_memory_full = is_memory_full};
	size_t node_count = count_uses(&collector);
	bool has_succeeded = true;

	zend_ptr_stack_init(&collector.selected_nodes);
	if (select_nodes(&collector)) {
		has_succeeded = ocl_try_compact_nodes(&collector.selected_nodes);
		node_count = count_uses(&collector);
	}
	zend_ptr_stack_destroy(&collector.selected_nodes);

	ocl_collection_trigger *trigger = &OCL_ARRAY_G(collection_trigger);
	trigger->min_used_bytes = ocl_buffer_pools_get_used_bytes();
	trigger->max_growth_bytes = MAX(MIN_RELEASED_BYTES, node_count * NODE_WEIGHT);
	trigger->max_created_node_count = OCL_ARRAY_G(created_node_count) + trigger->max_growth_bytes / NODE_WEIGHT;
	return has_succeeded;
}

bool ocl_collect_retained_memory_if_needed(size_t pending_bytes)
{
	ocl_collection_trigger *trigger = &OCL_ARRAY_G(collection_trigger);
	size_t used_bytes = ocl_buffer_pools_get_used_bytes();

	trigger->min_used_bytes = MIN(trigger->min_used_bytes, used_bytes);
	return EXPECTED(used_bytes + pending_bytes - trigger->min_used_bytes < trigger->max_growth_bytes
			   && OCL_ARRAY_G(created_node_count) < trigger->max_created_node_count)
		|| collect_retained_memory(false);
}

void ocl_collect_all_retained_memory(void)
{
	collect_retained_memory(true);
}
