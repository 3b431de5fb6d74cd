/* Materialization of nodes, and transfers between nodes and host memory. Implemented in schedule/. */

#ifndef OCL_ARRAY_GRAPH_MATERIALIZE_H
#define OCL_ARRAY_GRAPH_MATERIALIZE_H

#include "array/graph/view.h"

typedef struct ocl_span ocl_span;

/* Allocation and reference counting of device buffers, which are opaque to the graph. */
ocl_device_buffer *ocl_node_buffer_allocate(ocl_queue *queue, size_t byte_size);
ocl_device_buffer *ocl_node_buffer_retain(ocl_device_buffer *buffer);
void ocl_node_buffer_release(ocl_device_buffer *buffer);

/* Returns true if one kernel on `queue` has room for the parameters of this many constants and strided operands,
 * outputs included. */
bool ocl_can_fit_in_kernel(const ocl_queue *queue, uint32_t constant_count, uint32_t operand_count, uint32_t rank);

/* Evaluates `outputs` into contiguous buffers, at any offset, with one schedule. Other nodes may be materialized too.
 * After a failure, every node still has its value. */
bool ocl_evaluate_nodes(ocl_node *const *outputs, uint32_t output_count);

/* Records that the script receives `node` from the current call site. Evaluates it if it ends a very long chain of lazy
 * nodes, so that a loop runs in bounded memory. */
bool ocl_node_publish(ocl_node *node);

/* Evaluates `value` into `target`, a buffer node or a view of one with the same shape and type. `value` must not read
 * the buffer of `target`. */
bool ocl_node_write(const ocl_node *target, ocl_node *value);

/* Returns a contiguous copy of `node` in a new buffer. */
ocl_node *ocl_node_duplicate(ocl_node *node);

/* Evaluates `node` into a new contiguous buffer, which replaces its inputs or its previous buffer. */
bool ocl_node_copy_to_new_buffer(ocl_node *node);

/* Evaluates `node` into a new contiguous buffer. No-op if `node` is already a contiguous buffer, at any offset. */
bool ocl_node_materialize(ocl_node *node);

/* Whether `node` is contiguous at offset 0 of a buffer. */
static inline bool ocl_node_starts_buffer(const ocl_node *node)
{
	return ocl_node_is_contiguous(node) && node->layout.offset == 0;
}

/* Materializes `node` contiguously at offset 0 of its buffer, as a kernel's pointer argument requires. */
bool ocl_node_make_contiguous(ocl_node *node);

/* Materializes `node` in a buffer that is not much larger than it. No collection or write moves it afterwards. */
bool ocl_node_compact(ocl_node *node);

/* Whether another reference to the buffer node `node`, or to its buffer, exists. */
bool ocl_node_is_shared(const ocl_node *node);

/* Copy-on-write: replaces `*node` with a copy, unless it is contiguous at offset 0 and neither it nor its buffer is
 * shared. Small views and results that read it get their own buffers instead, where that costs less. */
bool ocl_node_separate(ocl_node **node);

/* Like ocl_node_separate(), for a write to `selection` or to the rows at `indices` of ocl_merge_rows(). A persistent
 * array that shares the buffer saves the previous values instead, if they are few. */
bool ocl_node_separate_selection(ocl_node **node, const ocl_selection *selection);
bool ocl_node_separate_rows(ocl_node **node, uint32_t row_rank, ocl_node *indices);

/* Like ocl_node_separate(), but also gives the buffer a capacity of `byte_size`, and grows it geometrically. */
bool ocl_node_reserve(ocl_node **node, size_t byte_size);

/* Evaluates lazy nodes that retain dropped arrays, if that is due once `pending_bytes` more are allocated. Must not be
 * called while a schedule runs. */
bool ocl_collect_retained_memory_if_needed(size_t pending_bytes);

/* Blocking transfers of all elements, in row-major order. If `host->host_memory` is NULL, no other command may be using
 * the span. */
bool ocl_node_read(ocl_node *node, const ocl_span *host);
ocl_node *ocl_node_upload(ocl_dtype type, const ocl_shape *shape, ocl_queue *queue, const ocl_span *host);

/* Reads the only element of `node` into `number`, as a PHP value. */
bool ocl_node_read_number(ocl_node *node, zval *number);

#endif
