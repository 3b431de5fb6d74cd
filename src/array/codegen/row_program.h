/* Generates the body of a row kernel. */

#ifndef OCL_ARRAY_CODEGEN_ROW_PROGRAM_H
#define OCL_ARRAY_CODEGEN_ROW_PROGRAM_H

#include "array/codegen/instructions.h"

/* Defines process_row(). It has one loop over the row for each stage of reductions that depend on the previous stage,
 * and one for the outputs. `reducer_templates` define the functions that it calls for each reduction. */
void ocl_emit_row_program(ocl_emitter *emitter, const ocl_plan *plan, const char *const *reducer_templates);

#endif
