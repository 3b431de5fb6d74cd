/* The forms of the attention kernel. Each has one source, which follows attention_task.cl and takes the same
 * arguments. */

#ifndef OCL_ARRAY_BACKEND_ATTENTION_ATTENTION_FORM_H
#define OCL_ARRAY_BACKEND_ATTENTION_ATTENTION_FORM_H

#include "array/graph/node.h"

#include "array/backend/attention/attention_params.h"
#include "array/codegen/emitter.h"

/* The compile-time constants GROUP_SIZE and TILE_SIZE. The meaning of the second depends on the form. */
typedef struct {
	uint32_t group_size, tile_size;
} ocl_attention_config;

typedef struct {
	const char *source;
	/* `params` has the sizes and layouts of the operands of `node`. */
	bool (*is_applicable)(const ocl_node *node, const ocl_attention_params *params);
	/* Sets `rows_per_task` and `columns_per_task`, and `scratch_size` if the kernel needs scratch memory. */
	ocl_attention_config (*configure)(const ocl_node *node, size_t max_group_size, ocl_attention_params *params);
	/* Optional; emits what `source` depends on. */
	void (*emit_dependencies)(ocl_emitter *emitter, ocl_dtype type, const ocl_attention_config *config);
} ocl_attention_form;

/* Returns the first applicable form. */
const ocl_attention_form *ocl_attention_select_form(const ocl_node *node, const ocl_attention_params *params);

#endif
