/* The header of a safetensors file: its length in 8 bytes, and a JSON object that describes each array. */

#ifndef OCL_ARRAY_IO_SAFETENSORS_HEADER_H
#define OCL_ARRAY_IO_SAFETENSORS_HEADER_H

#include "array/io/elements.h"

typedef struct {
	ocl_array_header header;
	zend_string *name;
	size_t begin, end; /* byte offsets from the end of the file's header */
} ocl_safetensors_entry;

typedef struct {
	ocl_safetensors_entry *entries;
	uint32_t count;
} ocl_safetensors_header;

/* Reads and validates each entry by itself, in the order of the text. Destroy `header` after a failure too. */
bool ocl_safetensors_header_read(const ocl_stream *file, ocl_safetensors_header *header);

/* Returns all bytes that precede the elements. Throws and returns NULL if the format cannot represent an entry. */
zend_string *ocl_safetensors_header_format(const ocl_safetensors_header *header);

void ocl_safetensors_header_destroy(ocl_safetensors_header *header);

#endif
