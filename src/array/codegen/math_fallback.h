/* Replacements for built-in math functions that a driver computes incorrectly or slowly. */

#ifndef OCL_ARRAY_CODEGEN_MATH_FALLBACK_H
#define OCL_ARRAY_CODEGEN_MATH_FALLBACK_H

#include "array/codegen/emitter.h"

/* Returns source in the notation of operations.h, after emitting the functions that it calls, or NULL if `op` needs no
 * fallback. */
const char *ocl_resolve_math_fallback(ocl_emitter *emitter, ocl_op op, ocl_dtype type);

#endif
