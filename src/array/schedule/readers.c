/* Nodes have no links to their consumers, so the readers are searched in the list of all nodes, which is in topological
 * order. A write leaves its array without readers, so the next search ends at the nodes created since. */

#include "array/schedule/readers.h"
#include "array/schedule/compact.h"

/* The costs of visiting a node and of a launch, as the bytes that a copy moves in that time */
#define VISIT_COST 4096
#define LAUNCH_COST 16384

/* Returns the oldest node that has `target` as an input or shares its buffer. Returns NULL if a clone or a persistent
 * array shares it too, or if the search would take longer than a copy. */
static ocl_node *find_oldest_reader(const ocl_node *target, uint32_t log_count)
{
	uint32_t consumer_count = target->refcount - 1, view_count = target->buffer->refcount - 1 - log_count;
	size_t max_visit_count = ocl_node_get_byte_size(target) / VISIT_COST;

	for (const ocl_list *link = OCL_ARRAY_G(nodes).previous; link != &OCL_ARRAY_G(nodes) && max_visit_count-- > 0;
		 link = link->previous) {
		ocl_node *node = ocl_node_from_link(link);

		if (node == target && consumer_count > 0) {
			return NULL;
		}
		view_count -= node != target && node->buffer == target->buffer;
		for (uint32_t i = 0; i < node->input_count; i++) {
			consumer_count -= node->inputs[i] == target;
		}
		if (consumer_count == 0 && view_count == 0) {
			return node;
		}
	}
	return NULL;
}

/* Pushes the first small node on each path from the buffer of `target` onto `readers`. Returns false if the script
 * refers to a large node before it, or if the small nodes together cost too much. */
static bool select_readers(const ocl_node *target, const ocl_node *oldest, zend_ptr_stack *readers)
{
	size_t max_cost = ocl_node_get_byte_size(target) / OCL_COMPACTION_RATIO, total_cost = 0;
	size_t external_reference_count = 0; /* to large readers */

	for (const ocl_list *link = &oldest->link; link != &OCL_ARRAY_G(nodes) && total_cost <= max_cost;
		 link = link->next) {
		ocl_node *node = ocl_node_from_link(link);
		bool is_reader = node != target && node->buffer == target->buffer;
		size_t cost = ocl_get_compact_size(node) + LAUNCH_COST;

		for (uint32_t i = 0; i < node->input_count; i++) {
			const ocl_node *input = node->inputs[i];
			bool is_large_reader = input->sequence_number >= oldest->sequence_number && input->retention.is_marked;

			external_reference_count -= is_large_reader;
			is_reader |= is_large_reader || input == target;
		}
		node->retention.is_marked = is_reader && cost > max_cost;
		if (node->retention.is_marked) {
			external_reference_count += node->refcount;
		} else if (is_reader) {
			zend_ptr_stack_push(readers, node);
			total_cost += cost;
		}
	}
	return external_reference_count == 0 && total_cost <= max_cost;
}

bool ocl_detach_readers(const ocl_node *target, uint32_t log_count)
{
	const ocl_node *oldest = find_oldest_reader(target, log_count);
	zend_ptr_stack readers;

	zend_ptr_stack_init(&readers);
	bool has_succeeded = oldest == NULL || !select_readers(target, oldest, &readers) || ocl_try_compact_nodes(&readers);
	zend_ptr_stack_destroy(&readers);
	return has_succeeded;
}
