/* Runs a routine on each matrix of a batch in host memory. */

#ifndef OCL_ARRAY_BACKEND_LAPACK_BATCH_H
#define OCL_ARRAY_BACKEND_LAPACK_BATCH_H

#include "array/backend/lapack/staging.h"
#include "array/backend/lapack/workspace.h"

typedef struct {
	ocl_lapack_call *call;
	const ocl_lapack_routine *routine;
	ocl_lapack_workspace workspace;
	ocl_shape shape; /* the batch axes of the outputs */
	ocl_staged_array inputs[OCL_LAPACK_MAX_INPUTS], outputs[OCL_LAPACK_MAX_OUTPUTS];
} ocl_lapack_batch;

/* Returns the batch axes of a vector or of matrices. */
static inline ocl_shape ocl_lapack_get_batch_shape(const ocl_node *input)
{
	ocl_shape shape = input->shape;

	shape.rank -= MIN(shape.rank, 2);
	return shape;
}

/* Throws and returns false for an input that is not finite, for the first matrix on which the routine fails, and when
 * max_execution_time expires. */
bool ocl_lapack_batch_run(ocl_lapack_batch *batch);

#endif
