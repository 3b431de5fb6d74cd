/* Instantiates OpenCL C for each operand of a product, since the language has no templates. */

#ifndef OCL_ARRAY_BACKEND_OPERAND_TEMPLATE_H
#define OCL_ARRAY_BACKEND_OPERAND_TEMPLATE_H

#include "array/codegen/emitter.h"

/* Defines the type <name>_storage and the function <name>_widen(), which converts a vector of it to `sum_type`. Then
 * emits `source`, in which STORAGE is that type and NAME(x) is <name>_x. */
static inline void ocl_emit_operand_template(
	ocl_emitter *emitter, const char *name, ocl_dtype type, const char *sum_type, const char *source)
{
	ocl_emit_packing(emitter, type);
	ocl_emit(emitter,
		"#define NAME(x) %s_##x\n#define STORAGE %s\ntypedef STORAGE NAME(storage);\n"
		"INLINE VECTOR(%s) NAME(widen)(VECTOR(STORAGE) x) { return CONVERT(%s)(unpack_%s(x)); }\n"
		"%s#undef NAME\n#undef STORAGE\n",
		name, ocl_get_storage_type_name(type), sum_type, sum_type, ocl_dtype_get_name(type), source);
}

#endif
