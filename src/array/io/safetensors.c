#include "array/io/safetensors.h"
#include "array/io/mapped_file.h"
#include "array/io/safetensors_header.h"

/* An empty array precedes another that begins at the same offset. */
static int compare_offsets(const void *first, const void *second)
{
	const ocl_safetensors_entry *a = first, *b = second;

	return a->begin != b->begin ? ZEND_THREEWAY_COMPARE(a->begin, b->begin) : ZEND_THREEWAY_COMPARE(a->end, b->end);
}

static bool check_entry_offsets(
	const ocl_stream *file, const ocl_safetensors_entry *entry, const ocl_safetensors_entry *previous, size_t data_size)
{
	ocl_stream subject = ocl_stream_for_array(file, entry->name);
	size_t expected_begin = previous != NULL ? previous->end : 0;

	if (entry->end > data_size) {
		return ocl_stream_throw_invalid(&subject,
			"its data_offsets [%zu, %zu] exceed the file's %zu bytes of data; the file may be truncated", entry->begin,
			entry->end, data_size);
	}
	if (previous != NULL && entry->begin < expected_begin) {
		return ocl_stream_throw_invalid(&subject, "its data_offsets [%zu, %zu] overlap those of \"%.*s\"", entry->begin,
			entry->end, OCL_MAX_PRINTED_NAME_LENGTH, ZSTR_VAL(previous->name));
	}
	return entry->begin == expected_begin
		|| ocl_stream_throw_invalid(&subject, "its data_offsets [%zu, %zu] leave a gap after offset %zu", entry->begin,
			entry->end, expected_begin);
}

/* The format requires the arrays to cover the data exactly. The entries must be sorted by offset. */
static bool check_offsets(const ocl_stream *file, const ocl_safetensors_header *header)
{
	size_t data_size = ocl_stream_get_remaining_size(file);
	size_t end = header->count > 0 ? header->entries[header->count - 1].end : 0;

	for (uint32_t i = 0; i < header->count; i++) {
		if (!check_entry_offsets(file, &header->entries[i], i > 0 ? &header->entries[i - 1] : NULL, data_size)) {
			return false;
		}
	}
	return data_size == SIZE_MAX || data_size == end
		|| ocl_stream_throw_invalid(file, "its arrays cover only %zu of its %zu bytes of data", end, data_size);
}

/* Returns NULL without an exception if the file cannot be mapped. */
static ocl_mapped_file *map_entries(const ocl_stream *file, const ocl_safetensors_header *header, ocl_queue *queue)
{
	ocl_array_header *arrays = safe_emalloc(header->count, sizeof(*arrays), 0);

	for (uint32_t i = 0; i < header->count; i++) {
		arrays[i] = header->entries[i].header;
	}

	ocl_mapped_file *mapping = ocl_mapped_file_open(file, arrays, header->count, queue);
	efree(arrays);
	return mapping;
}

/* Loads in the order of the offsets, so that the stream need not seek. */
static bool load_entries(
	const ocl_stream *file, ocl_safetensors_header *header, ocl_queue *queue, bool is_mapped, HashTable *nodes)
{
	for (uint32_t i = 0; i < header->count; i++) {
		ocl_node_table_set(nodes, header->entries[i].name, NULL);
	}
	qsort(header->entries, header->count, sizeof(*header->entries), compare_offsets);
	if (!check_offsets(file, header)) {
		return false;
	}

	ocl_mapped_file *mapping = is_mapped ? map_entries(file, header, queue) : NULL;
	for (uint32_t i = 0; EG(exception) == NULL && i < header->count; i++) {
		const ocl_safetensors_entry *entry = &header->entries[i];
		ocl_stream subject = ocl_stream_for_array(file, entry->name);

		ocl_node_table_set(nodes, entry->name,
			mapping != NULL ? ocl_mapped_file_get_next_array(mapping, &entry->header, queue)
							: ocl_read_elements(&subject, &entry->header, queue));
	}
	ocl_mapped_file_close(mapping);
	return EG(exception) == NULL;
}

bool ocl_load_safetensors(const char *path, ocl_queue *queue, bool is_mapped, HashTable *nodes)
{
	ocl_safetensors_header header = {0};
	ocl_stream file;
	bool is_loaded = ocl_stream_open(&file, path) && ocl_safetensors_header_read(&file, &header)
		&& load_entries(&file, &header, queue, is_mapped, nodes) && ocl_stream_verify_checksum(&file);

	ocl_safetensors_header_destroy(&header);
	return ocl_stream_close(&file) && is_loaded;
}

static ocl_safetensors_header describe_nodes(const HashTable *nodes)
{
	ocl_safetensors_header header = {ecalloc(zend_hash_num_elements(nodes), sizeof(*header.entries)), 0};
	zend_ulong index;
	zend_string *key;
	const zval *value;

	ZEND_HASH_FOREACH_KEY_VAL ((HashTable *) nodes, index, key, value) {
		const ocl_node *node = Z_PTR_P(value);

		header.entries[header.count++] = (ocl_safetensors_entry){
			.header = {.type = node->type, .shape = node->shape}, .name = ocl_key_to_string(key, index)};
	}
	ZEND_HASH_FOREACH_END();
	return header;
}

/* Sets the offsets, and returns `nodes` in their order. The largest types come first, which aligns every array. */
static ocl_node **assign_offsets(const ocl_safetensors_header *header, const HashTable *nodes)
{
	ocl_node **listed_nodes = ocl_node_table_list(nodes);
	ocl_node **sorted_nodes = safe_emalloc(header->count, sizeof(ocl_node *), 0);
	ocl_node **next = sorted_nodes;
	size_t offset = 0;

	for (size_t element_size = sizeof(cl_long); element_size > 0; element_size /= 2) {
		for (uint32_t i = 0; i < header->count; i++) {
			if (ocl_dtype_get_size(listed_nodes[i]->type) == element_size) {
				header->entries[i].begin = offset;
				offset += ocl_node_get_byte_size(listed_nodes[i]);
				header->entries[i].end = offset;
				*next++ = listed_nodes[i];
			}
		}
	}
	efree(listed_nodes);
	return sorted_nodes;
}

bool ocl_save_safetensors(const char *path, const HashTable *nodes)
{
	const ocl_node *node;

	ZEND_HASH_FOREACH_PTR ((HashTable *) nodes, node) {
		if (node->type == OCL_COMPLEX128) {
			zend_type_error("The safetensors format has no complex128; convert the array with astype('complex64')");
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();

	ocl_safetensors_header header = describe_nodes(nodes);
	ocl_node **sorted_nodes = assign_offsets(&header, nodes);
	zend_string *text = ocl_safetensors_header_format(&header);
	bool is_saved = text != NULL && ocl_save_elements(path, text, sorted_nodes, header.count);

	if (text != NULL) {
		zend_string_release(text);
	}
	efree(sorted_nodes);
	ocl_safetensors_header_destroy(&header);
	return is_saved;
}
