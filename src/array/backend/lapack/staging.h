/* The host memory of one LAPACK call: its scratch arrays, and its operands, which are mapped or copied. Like device
 * memory, it does not count toward memory_limit. */

#ifndef OCL_ARRAY_BACKEND_LAPACK_STAGING_H
#define OCL_ARRAY_BACKEND_LAPACK_STAGING_H

#include "array/graph/node.h"

/* The alignment of each allocation. Some BLAS kernels round differently at other alignments. */
#define OCL_STAGING_ALIGNMENT 64

/* The elements of a contiguous node. Must be zero-initialized. */
typedef struct {
	char *data;
	bool is_mapped;
} ocl_staged_array;

/* Returns memory that is valid until ocl_staging_free_all(). Throws and returns NULL if there is none. */
char *ocl_staging_allocate(size_t size);
void ocl_staging_free_all(void);

/* Gives the host the elements of the contiguous buffer node `node`, or with `is_output` uninitialized memory for them.
 * An output may also be a new scalar constant. */
bool ocl_staging_acquire(ocl_staged_array *array, ocl_node *node, bool is_output);

/* Ends the host's access, which may have failed to start. With `should_write`, `node` receives the elements. */
bool ocl_staging_release(const ocl_staged_array *array, ocl_node *node, bool should_write);

#endif
