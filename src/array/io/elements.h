/* The elements of an array in a file, in any format: their description, and their transfer in chunks. */

#ifndef OCL_ARRAY_IO_ELEMENTS_H
#define OCL_ARRAY_IO_ELEMENTS_H

#include "array/graph/node.h"
#include "array/io/stream.h"

/* A chunk stays in the CPU cache, and PHP allocates it without mapping new pages */
#define OCL_FILE_CHUNK_SIZE ((size_t) 1 << 20)

typedef struct {
	ocl_dtype type;
	ocl_shape shape;
	bool is_big_endian;
	bool is_fortran_order; /* column-major: the first axis varies fastest */
} ocl_array_header;

static inline size_t ocl_header_get_data_size(const ocl_array_header *header)
{
	return ocl_shape_get_element_count(&header->shape) * ocl_dtype_get_size(header->type);
}

/* Gives the new buffer node `node`, which may be NULL, the strides of the header's order. Returns `node`. */
ocl_node *ocl_header_apply_order(const ocl_array_header *header, ocl_node *node);

/* Reads `size` bytes of elements at `offset` of a regular file, and converts them to the device's representation. Does
 * not throw, and may run on any thread. */
bool ocl_read_elements_at(
	int descriptor, size_t offset, const ocl_array_header *header, char *destination, size_t size);

/* Throws and returns false if `available_size` bytes are too few for the elements. */
bool ocl_check_data_size(const ocl_stream *file, const ocl_array_header *header, size_t available_size);

ocl_node *ocl_read_elements(const ocl_stream *file, const ocl_array_header *header, ocl_queue *queue);

/* Writes `header` and then the elements of `nodes` to the file `path`. The caller must own a reference to each node,
 * since a stream wrapper can release or write to the script's arrays. */
bool ocl_save_elements(const char *path, const zend_string *header, ocl_node *const *nodes, uint32_t node_count);

#endif
