/* Emits the instructions of a plan's fusion group. Instruction i defines the variable v<i>. */

#ifndef OCL_ARRAY_CODEGEN_INSTRUCTIONS_H
#define OCL_ARRAY_CODEGEN_INSTRUCTIONS_H

#include "array/codegen/operand_access.h"

/* Defines the functions that the instructions call, and the packing macros of their types. */
void ocl_emit_instruction_functions(ocl_emitter *emitter, const ocl_plan *plan);

/* Declares the variable of an instruction other than OCL_OP_REDUCE. OCL_OP_MATMUL reads the variable `product`. */
void ocl_emit_instruction(ocl_emitter *emitter, const ocl_plan *plan, uint32_t index);

/* Instantiates `sources`, a NULL-terminated list of templates, for the reduction at `index`. They append REDUCER, which
 * is `suffix`, to each name that they define. */
void ocl_emit_reducer(
	ocl_emitter *emitter, const ocl_plan *plan, uint32_t index, uint32_t suffix, const char *const *sources);

/* Returns the index of the parameter word of instruction `index`, or the word count for the instruction count. */
uint32_t ocl_plan_get_instruction_word_index(const ocl_plan *plan, uint32_t index);

#endif
