/* Reads PoCL 3's binary format: an archive of the program's subdirectory of the cache directory. */

#ifndef OCL_RUNTIME_PROGRAM_POCL_BINARY_H
#define OCL_RUNTIME_PROGRAM_POCL_BINARY_H

#include "util/base.h"

/* The subdirectory's path is a string in a field of the header. */
#define OCL_POCL_DIRECTORY_OFFSET 36
#define OCL_POCL_DIRECTORY_SIZE 41

/* The subdirectory of the code that PoCL compiles for any local size */
#define OCL_POCL_GENERIC_DIRECTORY "/0-0-0/"

typedef struct {
	char *data;
	size_t size;
} ocl_byte_range;

/* `path` is relative to the subdirectory, starts with a slash, and has no terminator. */
typedef void ocl_pocl_file_visitor(ocl_byte_range path, ocl_byte_range contents, void *argument);

/* Calls `visit` for each file. Returns false if the binary is not in this format. */
bool ocl_pocl_binary_visit_files(ocl_byte_range binary, ocl_pocl_file_visitor *visit, void *argument);

/* Returns true if the program's files were removed before PoCL archived them. PoCL aborts when it builds such a
 * binary. */
bool ocl_pocl_binary_lacks_bitcode(ocl_byte_range binary);

/* Links each kernel's generic code, in PoCL's cache directory, to the path of its code for work-groups of one
 * work-item. PoCL would otherwise compile the kernel again at its first launch, as it still does after a failure. */
void ocl_pocl_binary_reuse_generic_code(ocl_byte_range binary);

#endif
