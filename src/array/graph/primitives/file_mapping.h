/* Buffer nodes over a mapped file of the cache directory, which backend/transfer/ implements. A mapping is private: a
 * write gives the process its own copy of a page, and never reaches the file. */

#ifndef OCL_ARRAY_GRAPH_PRIMITIVES_FILE_MAPPING_H
#define OCL_ARRAY_GRAPH_PRIMITIVES_FILE_MAPPING_H

#include "array/graph/node.h"

#define OCL_FILE_MAPPING_KEY_SIZE 32

typedef struct ocl_file_mapping ocl_file_mapping;

/* Returns the space that an array of `size` bytes needs in a mapping, which keeps the next array aligned. */
size_t ocl_get_mapped_size(size_t size);

/* Maps the file of `key`. If it is missing, one process calls `write_contents` to write its `size` bytes, and the
 * others wait. Returns NULL if the cache is unusable, and throws only for an expired time limit. Not on Windows. */
ocl_file_mapping *ocl_file_mapping_open(const unsigned char key[OCL_FILE_MAPPING_KEY_SIZE], size_t size,
	bool (*write_contents)(int descriptor, const void *argument), const void *argument);

void ocl_file_mapping_release(ocl_file_mapping *mapping);

/* Creates a contiguous buffer node at byte `offset` of `mapping`, and retains `mapping` for it. */
ocl_node *ocl_node_from_mapping(
	ocl_file_mapping *mapping, size_t offset, ocl_dtype type, const ocl_shape *shape, ocl_queue *queue);

#endif
