/* Emits the index arithmetic, loads and stores of a plan's operands. The emitted code reads the variables `params`,
 * `row`, `column` and `reduction_index`, and those that the macro COORDINATES declares. */

#ifndef OCL_ARRAY_CODEGEN_OPERAND_ACCESS_H
#define OCL_ARRAY_CODEGEN_OPERAND_ACCESS_H

#include "array/codegen/emitter.h"
#include "array/codegen/plan.h"

/* Defines COORDINATES, the macros for the pointer arguments, and those for transposed tiles. */
void ocl_emit_access_macros(ocl_emitter *emitter, const ocl_plan *plan);

/* Declares offset<operand>, the offset of the first lane, and lane_offsets<operand>, the offsets of all lanes. */
void ocl_emit_offsets(ocl_emitter *emitter, const ocl_plan *plan, uint32_t operand);

/* Emits an expression for the vector at the offsets of `operand`, in its compute type. */
void ocl_emit_load(ocl_emitter *emitter, const ocl_plan *plan, uint32_t operand);

/* Defines store_output<output>(params, row, reduction_index, column, pointer, vector), which packs a vector of the
 * compute type. */
void ocl_emit_store_function(ocl_emitter *emitter, const ocl_plan *plan, uint32_t output);

/* Defines store_interleaved(), which interleaves the lanes of `rows_per_item` results into consecutive memory. */
void ocl_emit_interleaved_store_function(ocl_emitter *emitter, const ocl_plan *plan);

#endif
