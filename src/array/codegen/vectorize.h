/* Chooses a plan's vector width and the access pattern of each operand. */

#ifndef OCL_ARRAY_CODEGEN_VECTORIZE_H
#define OCL_ARRAY_CODEGEN_VECTORIZE_H

#include "array/codegen/plan.h"

/* The axes of `plan` must already be merged, and split into rows and columns. */
void ocl_vectorize_plan(ocl_plan *plan);

/* True for a very short innermost axis on a CPU, where deinterleaving and interleaving by shuffles is far faster than
 * gathering across rows. */
bool ocl_should_interleave_store(const ocl_plan *plan);

/* Whether each vector should stay within the last axis. */
bool ocl_should_vectorize_within_rows(const ocl_plan *plan);

#endif
