#include "array/ops/transfer.h"
#include "array/graph/bounds_check.h"
#include "array/graph/primitives/transfer.h"
#include "array/graph/materialize.h"

/* Bounds the PHP memory that a copy between contexts uses */
#define CHUNK_SIZE ((size_t) 8 << 20)

static ocl_node *share_buffer(const ocl_node *source, ocl_queue *queue)
{
	ocl_node *alias = ocl_node_create_leaf(OCL_OP_BUFFER, source->type, &source->shape, queue);

	if (alias != NULL) {
		ocl_node_replace_with_buffer(alias, source);
	}
	return alias;
}

static ocl_node *copy_through_host(ocl_node *source, ocl_queue *queue)
{
	ocl_node *copy = ocl_node_allocate(source->type, &source->shape, queue);
	if (copy == NULL) {
		return NULL;
	}

	size_t size = ocl_node_get_byte_size(source);
	char *chunk = emalloc(MIN(size, CHUNK_SIZE));
	for (size_t offset = 0; copy != NULL && offset < size; offset += CHUNK_SIZE) {
		size_t chunk_size = MIN(size - offset, CHUNK_SIZE);

		if (!ocl_node_read_range(source, offset, chunk_size, chunk)
			|| !ocl_node_write_range(copy, offset, chunk_size, chunk)) {
			ocl_node_release(copy);
			copy = NULL;
		}
	}
	efree(chunk);
	return copy;
}

ocl_node *ocl_transfer_to_queue(ocl_node *node, ocl_queue *queue)
{
	if (!ocl_node_materialize(node) || !ocl_node_verify_bounds(node)) {
		return NULL;
	}
	return queue->context == node->queue->context ? share_buffer(node, queue) : copy_through_host(node, queue);
}
