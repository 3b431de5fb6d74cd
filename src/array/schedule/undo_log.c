#include "array/schedule/undo_log.h"
#include "array/device/buffer_pool.h"
#include "array/graph/expression.h"
#include "array/graph/materialize.h"
#include "array/graph/primitives/indexing.h"

/* The launches that save and restore one record, as the bytes that a copy moves in that time */
#define RECORD_COST 65536

/* A row is read, saved and restored, so only a log below this share of its buffer costs less than a copy */
#define MAX_COST_DIVISOR 2

struct ocl_undo_record {
	ocl_undo_record *previous;
	ocl_device_buffer *indices, *rows; /* owned references */
	size_t index_count;
	ocl_shape shape; /* of the written node, as a matrix of rows */
};

/* Accepts NULL. Of several logs that share a buffer, none is used, since each counts as a reader for the others. */
static void set_buffer(ocl_undo_log *log, ocl_device_buffer *buffer)
{
	ocl_device_buffer *previous = log->buffer;

	if (previous != NULL && previous->undo_log == log) {
		previous->undo_log = NULL;
	}
	log->buffer = buffer;
	if (buffer != NULL) {
		ocl_node_buffer_retain(buffer)->undo_log = log;
	}
	ocl_device_buffer_release(previous);
}

void ocl_undo_log_init(ocl_undo_log *log, const ocl_node *node)
{
	*log = (ocl_undo_log){.type = node->type, .shape = node->shape};
	set_buffer(log, node->buffer);
}

static void remove_last_record(ocl_undo_log *log)
{
	ocl_undo_record *record = log->last_record;

	log->last_record = record->previous;
	ocl_device_buffer_release(record->indices);
	ocl_device_buffer_release(record->rows);
	pefree(record, true);
}

void ocl_undo_log_destroy(ocl_undo_log *log)
{
	while (log->last_record != NULL) {
		remove_last_record(log);
	}
	set_buffer(log, NULL);
}

static ocl_node *wrap_buffer(ocl_device_buffer *buffer, ocl_dtype type, const ocl_shape *shape, ocl_queue *queue)
{
	ocl_node *node = ocl_node_create_leaf(OCL_OP_BUFFER, type, shape, queue);

	if (node != NULL) {
		node->buffer = ocl_node_buffer_retain(buffer);
		buffer->queue = buffer->queue != NULL ? buffer->queue : ocl_retain(queue);
	}
	return node;
}

static bool restore_last_record(const ocl_undo_log *log, ocl_queue *queue)
{
	const ocl_undo_record *record = log->last_record;
	ocl_shape saved_shape = {2, {record->index_count, record->shape.sizes[1]}};
	ocl_node *target = wrap_buffer(log->buffer, log->type, &record->shape, queue);
	ocl_node *indices = wrap_buffer(record->indices, OCL_LONG, &(ocl_shape){1, {record->index_count}}, queue);
	ocl_node *rows = wrap_buffer(record->rows, log->type, &saved_shape, queue);
	bool is_restored = target != NULL && indices != NULL && rows != NULL && ocl_scatter_in_place(target, indices, rows);

	ocl_node_release(target);
	ocl_node_release(indices);
	ocl_node_release(rows);
	return is_restored;
}

ocl_node *ocl_undo_log_restore(ocl_undo_log *log, ocl_queue *queue)
{
	bool needs_copy = log->last_record != NULL && log->buffer->refcount > 1;
	ocl_node *node = wrap_buffer(log->buffer, log->type, &log->shape, queue);

	if (node == NULL || (needs_copy && !ocl_node_copy_to_new_buffer(node))) {
		ocl_node_release(node);
		return NULL;
	}
	set_buffer(log, node->buffer);
	for (; log->last_record != NULL; remove_last_record(log)) {
		if (!restore_last_record(log, queue)) {
			ocl_node_release(node);
			return NULL;
		}
	}
	log->cost = 0;
	return node;
}

static void detach_queue(ocl_device_buffer *buffer)
{
	ocl_release(buffer->queue);
	buffer->queue = NULL;
}

void ocl_undo_log_detach_queues(ocl_undo_log *log)
{
	detach_queue(log->buffer);
	for (const ocl_undo_record *record = log->last_record; record != NULL; record = record->previous) {
		detach_queue(record->indices);
		detach_queue(record->rows);
	}
}

static size_t get_record_cost(const ocl_node *node, size_t row_count, size_t row_length)
{
	return RECORD_COST + row_count * (sizeof(int64_t) + row_length * ocl_dtype_get_size(node->type));
}

ocl_undo_log *ocl_find_undo_log(const ocl_node *node, size_t row_count, size_t row_length)
{
	ocl_undo_log *log = ocl_node_starts_buffer(node) ? node->buffer->undo_log : NULL;
	size_t max_cost = ocl_node_get_byte_size(node) / MAX_COST_DIVISOR;

	/* If the log is that of a slice of `node`, a copy of that slice could lack the saved rows */
	return log != NULL && ocl_node_get_element_count(node) <= ocl_shape_get_element_count(&log->shape)
			&& log->cost + get_record_cost(node, row_count, row_length) <= max_cost
		? log
		: NULL;
}

bool ocl_undo_log_save_rows(ocl_undo_log *log, ocl_node *node, ocl_node *indices, size_t row_length)
{
	ocl_autorelease_pool pool = {0};
	size_t index_count = ocl_node_get_element_count(indices);
	ocl_shape shape = {2, {ocl_node_get_element_count(node) / row_length, row_length}};
	ocl_node *list = ocl_autorelease(&pool, ocl_node_reshape(indices, &(ocl_shape){1, {index_count}}));
	ocl_node *saved_indices =
		ocl_autorelease(&pool, ocl_node_duplicate(ocl_autorelease(&pool, ocl_astype(list, OCL_LONG))));
	ocl_node *matrix = saved_indices != NULL ? ocl_autorelease(&pool, ocl_node_reshape(node, &shape)) : NULL;
	ocl_node *rows = matrix != NULL
		? ocl_autorelease(&pool, ocl_gather(matrix, saved_indices, 0, &(ocl_shape){2, {index_count, row_length}}))
		: NULL;
	bool is_saved = rows != NULL && ocl_node_make_contiguous(rows);

	if (is_saved) {
		ocl_undo_record *record = pemalloc(sizeof(*record), true);

		*record = (ocl_undo_record){log->last_record, ocl_node_buffer_retain(saved_indices->buffer),
			ocl_node_buffer_retain(rows->buffer), index_count, shape};
		log->last_record = record;
		log->cost += get_record_cost(node, index_count, row_length);
	}
	ocl_autorelease_pool_drain(&pool, NULL);
	return is_saved;
}
