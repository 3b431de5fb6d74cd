/* Loads and saves arrays as .npy and raw files, in chunks. `path` may name a script's stream wrapper, so each function
 * can run a script's code, and the caller must keep `queue` alive. */

#ifndef OCL_ARRAY_IO_ARRAY_FILE_H
#define OCL_ARRAY_IO_ARRAY_FILE_H

#include "array/io/elements.h"

bool ocl_read_npy_header(const ocl_stream *file, ocl_array_header *header);

ocl_node *ocl_load_npy(const char *path, ocl_queue *queue, bool is_mapped);

/* Loads little-endian elements in row-major order, starting at `offset` bytes into the file. */
ocl_node *ocl_load_raw(const char *path, ocl_dtype type, const ocl_shape *shape, size_t offset, ocl_queue *queue);

/* The caller must own a reference to `node`, since a stream wrapper can release or write to the script's array. */
bool ocl_save_npy(ocl_node *node, const char *path);

#endif
