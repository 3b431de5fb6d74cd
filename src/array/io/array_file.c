#include "array/io/array_file.h"
#include "array/graph/expression.h"
#include "array/io/mapped_file.h"
#include "array/io/npy.h"

static bool check_parse_error(const ocl_stream *file, const char *error)
{
	return error == NULL || ocl_stream_throw_invalid(file, "%s", error);
}

bool ocl_read_npy_header(const ocl_stream *file, ocl_array_header *header)
{
	char prefix[OCL_NPY_PREFIX_SIZE];
	size_t length_field_size = 0;
	size_t length = 0;

	if (!ocl_stream_read_header(file, prefix, sizeof(prefix))
		|| !check_parse_error(file, ocl_npy_parse_prefix(prefix, &length_field_size))
		|| !ocl_stream_read_header(file, &length, length_field_size)) {
		return false;
	}
	if (length > OCL_NPY_MAX_HEADER_BYTES) {
		return ocl_stream_throw_invalid(file, "its header declares an excessive length of %zu bytes", length);
	}

	char *text = emalloc(length);
	bool is_parsed =
		ocl_stream_read_header(file, text, length) && check_parse_error(file, ocl_npy_parse_dict(text, length, header));
	efree(text);
	return is_parsed;
}

/* Seeks to `offset` in a regular file, and reads and discards that many bytes of any other stream. */
static bool skip_to_offset(const ocl_stream *file, size_t offset)
{
	size_t remaining_size = ocl_stream_get_remaining_size(file);
	size_t skipped_size = 0;

	if (remaining_size != SIZE_MAX) {
		size_t distance = MIN(offset, remaining_size);

		skipped_size = php_stream_seek(file->stream, (zend_off_t) distance, SEEK_CUR) == 0 ? distance : 0;
	} else {
		char *chunk = emalloc(MIN(offset, OCL_FILE_CHUNK_SIZE));

		for (size_t read_size = 1; read_size > 0; skipped_size += read_size) {
			read_size = ocl_stream_read(file, chunk, MIN(offset - skipped_size, OCL_FILE_CHUNK_SIZE));
		}
		efree(chunk);
	}
	return skipped_size == offset || ocl_stream_throw_invalid(file, "it ends before the offset %zu", offset);
}

/* Closes `file`. Returns `node`, or releases it and returns NULL if the file turns out to be corrupt. */
static ocl_node *finish_load(ocl_stream *file, ocl_node *node)
{
	bool is_valid = node != NULL && ocl_stream_verify_checksum(file);

	if (!ocl_stream_close(file) || !is_valid) {
		ocl_node_assign(&node, NULL);
	}
	return node;
}

static ocl_node *map_elements(const ocl_stream *file, const ocl_array_header *header, ocl_queue *queue)
{
	bool is_complete = ocl_check_data_size(file, header, ocl_stream_get_remaining_size(file));
	ocl_mapped_file *mapping = is_complete ? ocl_mapped_file_open(file, header, 1, queue) : NULL;

	if (mapping == NULL) {
		return EG(exception) == NULL ? ocl_read_elements(file, header, queue) : NULL;
	}

	ocl_node *node = ocl_mapped_file_get_next_array(mapping, header, queue);
	ocl_mapped_file_close(mapping);
	return node;
}

ocl_node *ocl_load_npy(const char *path, ocl_queue *queue, bool is_mapped)
{
	ocl_array_header header;
	ocl_stream file;
	bool has_header = ocl_stream_open(&file, path) && ocl_read_npy_header(&file, &header);

	return finish_load(
		&file, has_header ? (is_mapped ? map_elements : ocl_read_elements)(&file, &header, queue) : NULL);
}

ocl_node *ocl_load_raw(const char *path, ocl_dtype type, const ocl_shape *shape, size_t offset, ocl_queue *queue)
{
	ocl_array_header header = {.type = type, .shape = *shape};
	ocl_stream file;
	bool is_at_offset = ocl_stream_open(&file, path) && skip_to_offset(&file, offset);

	return finish_load(&file, is_at_offset ? ocl_read_elements(&file, &header, queue) : NULL);
}

bool ocl_save_npy(ocl_node *node, const char *path)
{
	/* NumPy has no bfloat16, and a float holds its value exactly */
	ocl_node *stored = ocl_astype(node, node->type == OCL_BFLOAT16 ? OCL_FLOAT : node->type);

	if (stored == NULL) {
		return false;
	}

	zend_string *header = ocl_npy_format_header(stored->type, &stored->shape);
	bool is_saved = ocl_save_elements(path, header, &stored, 1);

	ocl_node_release(stored);
	zend_string_release(header);
	return is_saved;
}
