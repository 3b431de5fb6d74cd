/* Emits the OpenCL C of the complex types. */

#ifndef OCL_ARRAY_CODEGEN_COMPLEX_H
#define OCL_ARRAY_CODEGEN_COMPLEX_H

#include "array/codegen/emitter.h"
#include "array/codegen/plan.h"

/* Defines the vector of the complex `type`, and the functions that the instructions of `group` apply to it. */
void ocl_emit_complex_type(ocl_emitter *emitter, const ocl_fusion_group *group, ocl_dtype type);

/* Emits the expression that loads a vector of a complex operand. */
void ocl_emit_complex_load(ocl_emitter *emitter, const ocl_plan *plan, uint32_t operand);

/* Emits the statement that stores `result` to `out`, a complex output. */
void ocl_emit_complex_store(ocl_emitter *emitter, const ocl_plan *plan, uint32_t output);

#endif
