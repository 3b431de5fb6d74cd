/* Arrays whose memory processes share. They map a copy of their file in the cache directory, since truncating a mapped
 * file crashes its readers, and since kernels need aligned, padded, little-endian elements. */

#ifndef OCL_ARRAY_IO_MAPPED_FILE_H
#define OCL_ARRAY_IO_MAPPED_FILE_H

#include "array/io/elements.h"

typedef struct ocl_mapped_file ocl_mapped_file;

/* Maps the `count` arrays that follow each other from the position of `file`, which does not change. Returns NULL if
 * that is not possible, and throws only for an expired time limit. */
ocl_mapped_file *ocl_mapped_file_open(
	const ocl_stream *file, const ocl_array_header *headers, uint32_t count, const ocl_queue *queue);

/* Call once for each of the headers, in order. */
ocl_node *ocl_mapped_file_get_next_array(ocl_mapped_file *file, const ocl_array_header *header, ocl_queue *queue);

/* Accepts NULL. The arrays remain valid. */
void ocl_mapped_file_close(ocl_mapped_file *file);

#endif
