/* Lets a snapshot of a persistent array be written in place. The log saves the rows that each write overwrites, and
 * restores them before the next snapshot is taken. A log outlives requests, so it refers to buffers and not to nodes.
 */

#ifndef OCL_ARRAY_SCHEDULE_UNDO_LOG_H
#define OCL_ARRAY_SCHEDULE_UNDO_LOG_H

#include "array/graph/node.h"

typedef struct ocl_undo_record ocl_undo_record;

typedef struct ocl_undo_log {
	ocl_device_buffer *buffer; /* owned reference */
	ocl_dtype type;
	ocl_shape shape;
	ocl_undo_record *last_record;
	size_t cost; /* of restoring all records, in bytes of a copy */
} ocl_undo_log;

/* Starts an empty log for `node`, which starts its buffer. The log must not move in memory. */
void ocl_undo_log_init(ocl_undo_log *log, const ocl_node *node);
void ocl_undo_log_destroy(ocl_undo_log *log);

/* Returns a node with the original elements of the log's buffer. Replaces that buffer with a copy if a modified
 * snapshot still refers to it. */
ocl_node *ocl_undo_log_restore(ocl_undo_log *log, ocl_queue *queue);

/* Releases the queues of the log's buffers, at the end of a request. */
void ocl_undo_log_detach_queues(ocl_undo_log *log);

/* Returns the log of the buffer of `node` if saving that many more rows costs less than a copy, and otherwise NULL. */
ocl_undo_log *ocl_find_undo_log(const ocl_node *node, size_t row_count, size_t row_length);

/* Saves the rows of `node`, which starts the log's buffer, at the normalized `indices`. */
bool ocl_undo_log_save_rows(ocl_undo_log *log, ocl_node *node, ocl_node *indices, size_t row_length);

#endif
