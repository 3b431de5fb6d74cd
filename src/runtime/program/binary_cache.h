/* The cache of program binaries on disk, in opencl.cache_dir. A failure is a miss, and never throws. */

#ifndef OCL_RUNTIME_PROGRAM_BINARY_CACHE_H
#define OCL_RUNTIME_PROGRAM_BINARY_CACHE_H

#include "runtime/object/object.h"
#include "runtime/program/disk_cache.h"

/* The slot of one program, which may be vacant. The functions that take an entry accept NULL, and run on any thread. */
typedef struct ocl_binary_cache_entry ocl_binary_cache_entry;

typedef enum {
	/* The binary must keep the kernels' argument info and attributes */
	OCL_BINARY_NEEDS_METADATA = 1 << 0,
	/* Under OCL_QUIRK_COMPILES_ON_BINARY_QUERY: the kernels run in work-groups of one work-item, and gain nothing from
	 * a specialization for that size. Launches then reuse the code that the binary query compiles. */
	OCL_BINARY_IS_UNSPECIALIZED = 1 << 1,
} ocl_binary_flag;

/* Opens opencl.cache_dir, or its default. Returns false if the cache is disabled or unusable. */
bool ocl_binary_cache_open_directory(ocl_disk_cache *cache);

/* Returns NULL if the cache is disabled or unusable, or the program is not cacheable. Borrows `options`. */
ocl_binary_cache_entry *ocl_binary_cache_open(
	const ocl_context *context, const char *source, const char *options, uint32_t flags);
void ocl_binary_cache_close(ocl_binary_cache_entry *entry);

/* Returns a built program, or NULL. The program has no source and no build log. */
cl_program ocl_binary_cache_load(ocl_binary_cache_entry *entry);

/* Call after ocl_binary_cache_load() has missed, with the program that was then built from source. */
void ocl_binary_cache_store(const ocl_binary_cache_entry *entry, cl_program program);

#endif
