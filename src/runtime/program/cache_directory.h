/* PoCL's cache directory. PoCL lists no device without it, and aborts or exits if a write to it fails. */

#ifndef OCL_RUNTIME_PROGRAM_CACHE_DIRECTORY_H
#define OCL_RUNTIME_PROGRAM_CACHE_DIRECTORY_H

#include "util/base.h"

/* Call before drivers start. If POCL_CACHE_DIR is unset and PoCL's default is unusable, sets it to a fallback. */
void ocl_cache_directory_select(void);

const char *ocl_cache_directory_get_path(void);

/* Returns false if POCL_KERNEL_CACHE makes PoCL delete a program's files at its release. */
bool ocl_cache_directory_keeps_files(void);

/* Call before PoCL may compile. Creates the directory if it was removed, and throws if it is unwritable or full. */
bool ocl_cache_directory_check(void);

#endif
