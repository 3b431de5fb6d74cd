#include "array/io/elements.h"
#include "array/graph/bounds_check.h"
#include "array/graph/materialize.h"
#include "array/device/capabilities.h"
#include "array/graph/primitives/host_access.h"
#include "array/graph/primitives/transfer.h"
#include "util/integer_math.h"
#include "util/parallel_for.h"

/* A transfer that bypasses the chunk buffer checks the time limit after this many chunks */
#define BATCH_CHUNK_COUNT 256

ocl_node *ocl_header_apply_order(const ocl_array_header *header, ocl_node *node)
{
	for (int64_t axis = 0, stride = 1; node != NULL && header->is_fortran_order && axis < node->shape.rank; axis++) {
		node->layout.strides[axis] = stride;
		stride *= (int64_t) node->shape.sizes[axis];
	}
	return node;
}

#define SWAP_BYTES(bits, chunk, size) \
	for (size_t i = 0; i < CHAR_BIT * (size) / (bits); i++) { \
		((uint##bits##_t *) (chunk))[i] = __builtin_bswap##bits(((uint##bits##_t *) (chunk))[i]); \
	}

/* Converts big-endian elements to little-endian, and nonzero bools to 1. */
static void normalize_elements(const ocl_array_header *header, char *chunk, size_t size)
{
	size_t swapped_size = header->is_big_endian ? ocl_dtype_get_size(ocl_dtype_get_part_type(header->type)) : 0;

	if (header->type == OCL_BOOL) {
		for (size_t i = 0; i < size; i++) {
			chunk[i] = (char) (chunk[i] != 0);
		}
	} else if (swapped_size == sizeof(uint16_t)) {
		SWAP_BYTES(16, chunk, size)
	} else if (swapped_size == sizeof(uint32_t)) {
		SWAP_BYTES(32, chunk, size)
	} else if (swapped_size == sizeof(uint64_t)) {
		SWAP_BYTES(64, chunk, size)
	}
}

bool ocl_check_data_size(const ocl_stream *file, const ocl_array_header *header, size_t available_size)
{
	size_t size = ocl_header_get_data_size(header);

	return size <= available_size
		|| ocl_stream_throw_invalid(file, "it is truncated: the shape %s of %s needs %zu bytes, but it contains %zu",
			ocl_shape_format(&header->shape).text, ocl_dtype_get_name(header->type), size, available_size);
}

/* Reads the next chunk, which starts `offset` bytes into the array's data. */
static bool read_chunk(const ocl_stream *file, const ocl_array_header *header, size_t offset, char *chunk)
{
	size_t chunk_size = MIN(ocl_header_get_data_size(header) - offset, OCL_FILE_CHUNK_SIZE);
	size_t read_size = ocl_stream_read(file, chunk, chunk_size);

	if (read_size < chunk_size) {
		return ocl_check_data_size(file, header, offset + read_size);
	}
	normalize_elements(header, chunk, chunk_size);
	return true;
}

/* Reads the first chunk before allocating, so that a short stream of unknown length is reported as truncated and not
 * as a failed allocation. */
static ocl_node *read_through_chunk(const ocl_stream *file, const ocl_array_header *header, ocl_queue *queue)
{
	size_t size = ocl_header_get_data_size(header);
	char *chunk = emalloc(MIN(size, OCL_FILE_CHUNK_SIZE));
	ocl_node *node =
		read_chunk(file, header, 0, chunk) ? ocl_node_allocate_with_retry(header->type, &header->shape, queue) : NULL;

	for (size_t offset = 0; node != NULL && offset < size; offset += OCL_FILE_CHUNK_SIZE) {
		if ((offset > 0 && !read_chunk(file, header, offset, chunk))
			|| !ocl_node_write_range(node, offset, MIN(size - offset, OCL_FILE_CHUNK_SIZE), chunk)) {
			ocl_node_assign(&node, NULL);
		}
	}
	efree(chunk);
	return node;
}

bool ocl_read_elements_at(int descriptor, size_t offset, const ocl_array_header *header, char *destination, size_t size)
{
#ifdef PHP_WIN32
	return false;
#else
	bool is_read = pread(descriptor, destination, size, (off_t) offset) == (ssize_t) size;

	if (is_read) {
		normalize_elements(header, destination, size);
	}
	return is_read;
#endif
}

typedef struct {
	int descriptor;
	const ocl_array_header *header;
	size_t file_offset, size; /* of all elements */
	char *destination;
	size_t first_chunk; /* of the current batch */
	_Atomic bool has_failed;
} parallel_read;

static void read_chunk_in_parallel(size_t index, void *argument)
{
	parallel_read *read = argument;
	size_t offset = (read->first_chunk + index) * OCL_FILE_CHUNK_SIZE;

	if (!ocl_read_elements_at(read->descriptor, read->file_offset + offset, read->header, read->destination + offset,
			MIN(read->size - offset, OCL_FILE_CHUNK_SIZE))) {
		read->has_failed = true;
	}
}

/* Reads a regular file straight into the device's memory, on several threads. */
static ocl_node *read_in_place(const ocl_stream *file, int descriptor, const ocl_array_header *header, ocl_queue *queue)
{
	parallel_read read = {.descriptor = descriptor,
		.header = header,
		.file_offset = php_stream_tell(file->stream),
		.size = ocl_header_get_data_size(header)};
	size_t chunk_count = ocl_ceil_div(read.size, OCL_FILE_CHUNK_SIZE);
	ocl_node *node = ocl_node_allocate_with_retry(header->type, &header->shape, queue);

	if (node != NULL && (read.destination = ocl_node_map(node, true)) != NULL) {
		for (; read.first_chunk < chunk_count && ocl_transfer_check_timeout(); read.first_chunk += BATCH_CHUNK_COUNT) {
			ocl_parallel_for(MIN(chunk_count - read.first_chunk, BATCH_CHUNK_COUNT),
				ocl_get_capabilities(queue)->compute_units, read_chunk_in_parallel, &read);
		}
		ocl_node_unmap(node, read.destination);
	}
	if (read.has_failed || php_stream_seek(file->stream, (zend_off_t) read.size, SEEK_CUR) != 0) {
		ocl_stream_throw_io_error(file, "it could not be read, or was truncated meanwhile");
	}
	if (EG(exception) != NULL) {
		ocl_node_assign(&node, NULL);
	}
	return node;
}

ocl_node *ocl_read_elements(const ocl_stream *file, const ocl_array_header *header, ocl_queue *queue)
{
	int descriptor;

	if (!ocl_check_data_size(file, header, ocl_stream_get_remaining_size(file))) {
		return NULL;
	}

	bool is_direct =
		ocl_should_map(queue, ocl_header_get_data_size(header)) && ocl_stream_get_descriptor(file, &descriptor);
	return ocl_header_apply_order(
		header, is_direct ? read_in_place(file, descriptor, header, queue) : read_through_chunk(file, header, queue));
}

/* A regular file, which runs no PHP code, is written straight from the device's memory. */
static bool write_elements(const ocl_stream *file, ocl_node *node, char *chunk)
{
	size_t size = ocl_node_get_byte_size(node);
	bool is_direct = ocl_should_map(node->queue, size) && ocl_stream_get_remaining_size(file) != SIZE_MAX;
	char *data = is_direct ? ocl_node_map(node, false) : NULL;
	size_t max_chunk_size = OCL_FILE_CHUNK_SIZE * (is_direct ? BATCH_CHUNK_COUNT : 1);
	bool is_written = !is_direct || data != NULL;

	for (size_t offset = 0; is_written && offset < size; offset += max_chunk_size) {
		size_t chunk_size = MIN(size - offset, max_chunk_size);

		is_written = (is_direct || ocl_node_read_range(node, offset, chunk_size, chunk))
			&& ocl_stream_write(file, is_direct ? data + offset : chunk, chunk_size);
	}
	return (data == NULL || ocl_node_unmap(node, data)) && is_written;
}

bool ocl_save_elements(const char *path, const zend_string *header, ocl_node *const *nodes, uint32_t node_count)
{
	size_t data_size = 0;

	for (uint32_t i = 0; i < node_count; i++) {
		if (!ocl_node_materialize(nodes[i]) || !ocl_node_verify_bounds(nodes[i])) {
			return false;
		}
		data_size += ocl_node_get_byte_size(nodes[i]);
	}

	/* Allocates before creating the file, since a fatal memory_limit error would leak the temporary file */
	char *chunk = emalloc(MIN(data_size, OCL_FILE_CHUNK_SIZE));
	ocl_stream file;
	bool is_written = ocl_stream_create(&file, path) && ocl_stream_write(&file, ZSTR_VAL(header), ZSTR_LEN(header));

	for (uint32_t i = 0; is_written && i < node_count; i++) {
		is_written = write_elements(&file, nodes[i], chunk);
	}
	efree(chunk);
	return ocl_stream_close(&file) && is_written;
}
