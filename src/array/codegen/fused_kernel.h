/* Generates the OpenCL C of a plan. */

#ifndef OCL_ARRAY_CODEGEN_FUSED_KERNEL_H
#define OCL_ARRAY_CODEGEN_FUSED_KERNEL_H

#include "array/codegen/emitter.h"
#include "array/codegen/plan.h"

/* The fixed OpenCL C of a kernel kind. Each list ends with NULL. */
typedef struct {
	const char *headers[3];
	const char *reducer_templates[3]; /* instantiated for each reduction */
	const char *bodies[3]; /* define the kernel */
} ocl_kernel_sources;

/* Emits `params_source`, which declares ocl_fused_params, and then `sources` around the generated functions: for a row
 * kernel process_row(), and otherwise evaluate_expression() and store_results(). */
void ocl_emit_plan(
	ocl_emitter *emitter, const ocl_plan *plan, const char *params_source, const ocl_kernel_sources *sources);

#endif
