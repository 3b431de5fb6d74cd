/* Sizes and allocates the scratch arrays of a routine, within the limits of LAPACK's 32-bit integers. */

#ifndef OCL_ARRAY_BACKEND_LAPACK_WORKSPACE_H
#define OCL_ARRAY_BACKEND_LAPACK_WORKSPACE_H

#include "array/backend/lapack/routine.h"

typedef struct {
	ocl_lapack_task task; /* without its arrays */
	size_t offsets[OCL_SCRATCH_COUNT]; /* of the scratch arrays, in bytes */
	size_t size;
} ocl_lapack_workspace;

/* Loads LAPACK, and queries it. Throws and returns false if it is unavailable, or if a matrix is too large for it. */
bool ocl_lapack_workspace_plan(
	ocl_lapack_workspace *workspace, const ocl_lapack_routine *routine, const ocl_lapack_call *call);

/* Initializes `task` with the `workspace->size` bytes at `memory`. */
void ocl_lapack_workspace_create_task(const ocl_lapack_workspace *workspace, char *memory, ocl_lapack_task *task);

#endif
