/* Implements the functions of graph/materialize.h that prepare a node for a write in place. */

#include "array/device/buffer_pool.h"
#include "array/graph/bounds_check.h"
#include "array/graph/materialize.h"
#include "array/schedule/readers.h"
#include "array/schedule/undo_log.h"
#include "runtime/command/host_memory.h"

static bool is_shared_beyond_logs(const ocl_node *node, uint32_t log_count)
{
	return node->refcount > 1 || node->buffer->refcount > 1 + log_count;
}

bool ocl_node_is_shared(const ocl_node *node)
{
	return is_shared_beyond_logs(node, 0);
}

/* Sets `is_writable` if only the caller and `log_count` undo logs refer to the elements of `node`, after its small
 * readers have got buffers of their own. */
static bool try_end_sharing(ocl_node *node, uint32_t log_count, bool *is_writable)
{
	bool has_succeeded = (node->refcount > 1 || ocl_node_materialize(node))
		&& (!ocl_node_starts_buffer(node) || !is_shared_beyond_logs(node, log_count)
			|| ocl_detach_readers(node, log_count));

	*is_writable = has_succeeded && ocl_node_starts_buffer(node) && !is_shared_beyond_logs(node, log_count);
	return has_succeeded;
}

/* Replaces `*node` with a copy in a buffer of `capacity` bytes. */
static bool replace_with_copy(ocl_node **node, size_t capacity)
{
	ocl_node *copy = ocl_node_create_leaf(OCL_OP_BUFFER, (*node)->type, &(*node)->shape, (*node)->queue);

	if (copy == NULL || (copy->buffer = ocl_node_buffer_allocate(copy->queue, capacity)) == NULL
		|| !ocl_node_write(copy, *node)) {
		ocl_node_release(copy);
		return false;
	}
	ocl_node_inherit_bounds_checks(copy, &(const ocl_node *){*node}, 1);
	ocl_node_assign(node, copy);
	return true;
}

static bool separate(ocl_node **node, uint32_t log_count)
{
	bool is_writable;

	return try_end_sharing(*node, log_count, &is_writable)
		&& (is_writable || replace_with_copy(node, ocl_node_get_byte_size(*node)));
}

bool ocl_node_separate(ocl_node **node)
{
	return separate(node, 0);
}

bool ocl_node_separate_rows(ocl_node **node, uint32_t row_rank, ocl_node *indices)
{
	size_t row_length = ocl_shape_count_trailing_elements(&(*node)->shape, row_rank);
	ocl_undo_log *log = ocl_find_undo_log(*node, ocl_node_get_element_count(indices), row_length);

	return separate(node, log != NULL)
		&& (log == NULL || (*node)->buffer != log->buffer || ocl_undo_log_save_rows(log, *node, indices, row_length));
}

bool ocl_node_separate_selection(ocl_node **node, const ocl_selection *selection)
{
	if ((*node)->op != OCL_OP_BUFFER || (*node)->buffer->undo_log == NULL) {
		return ocl_node_separate(node);
	}

	ocl_shape rows = (*node)->shape;
	ocl_selection row_selection = *selection;
	rows.rank = ocl_selection_get_row_rank(selection, &rows, 0);
	row_selection.shape.rank -= (*node)->shape.rank - rows.rank;

	ocl_node *indices = ocl_get_selected_indices(&rows, &row_selection, (*node)->queue);
	bool is_separated = indices != NULL && ocl_node_separate_rows(node, rows.rank, indices);
	ocl_node_release(indices);
	return is_separated;
}

/* Kernels may read past the last element. A view at another offset or with gaps has no capacity, since materializing it
 * replaces its buffer. */
static bool has_capacity(const ocl_node *node, size_t byte_size)
{
	return ocl_node_starts_buffer(node) && byte_size + OCL_ALIGNMENT <= node->buffer->size;
}

bool ocl_node_reserve(ocl_node **node, size_t byte_size)
{
	const ocl_queue *queue = (*node)->queue;
	bool is_writable = false;

	if (has_capacity(*node, byte_size) && !try_end_sharing(*node, 0, &is_writable)) {
		return false;
	}

	/* The factor is below OCL_COMPACTION_RATIO, so that no collection removes the spare capacity */
	size_t capacity = ocl_is_memory_low(queue) ? byte_size : ocl_node_get_byte_size(*node) / 2 * 3;
	return (is_writable && has_capacity(*node, byte_size))
		|| replace_with_copy(node, MAX(MIN(capacity, queue->device->max_allocation_size - OCL_ALIGNMENT), byte_size));
}
