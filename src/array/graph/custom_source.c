#include "array/graph/custom_source.h"
#include "util/bom.h"

#include "zend_smart_str.h"

zend_string *ocl_create_custom_source(
	zend_string *const *names, const ocl_dtype *types, uint32_t count, const zend_string *expression)
{
	smart_str source = {0};

	/* A parameter name such as WIDTH may collide with a macro of the kernel */
	for (uint32_t i = 0; i < count; i++) {
		const char *name = ZSTR_VAL(names[i]);

		smart_str_append_printf(&source, "%c%s\n#pragma push_macro(\"%s\")\n#undef %s\n%s", i > 0 ? ',' : '(',
			ocl_dtype_get_name(ocl_dtype_get_compute_type(types[i])), name, name, name);
	}
	/* `expression` is on separate lines, so that it may end in a comment and compiler diagnostics refer to it */
	smart_str_append_printf(&source, ") { return (\n#line 1 \"expression\"\n%s\n\n); }\n",
		ZSTR_VAL(expression) + ocl_get_bom_length(expression));
	for (uint32_t i = 0; i < count; i++) {
		smart_str_append_printf(&source, "#pragma pop_macro(\"%s\")\n", ZSTR_VAL(names[i]));
	}
	return smart_str_extract(&source);
}
