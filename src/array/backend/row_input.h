/* The input of a kernel template that reads rows, as scans and sorts do: a contiguous array, or a prologue that the
 * kernel evaluates. row_input.cl has the kernel's side. */

#ifndef OCL_ARRAY_BACKEND_ROW_INPUT_H
#define OCL_ARRAY_BACKEND_ROW_INPUT_H

#include "array/backend/kernel_template.h"

typedef struct {
	ocl_node *node; /* a contiguous buffer node, owned; NULL if `plan` is set */
	ocl_plan *plan;
} ocl_row_input;

/* Embeds `prologue`, using `plan` as storage, unless it is a contiguous array or is faster to materialize. `is_reread`
 * is whether the kernels read each element more than once. Returns false on failure, as a backend does. */
bool ocl_row_input_init(ocl_row_input *input, ocl_fusion_group *prologue, ocl_plan *plan, bool is_reread);

/* Replaces the plan of `input` by an array of its values. Returns false on failure, as a backend does. */
bool ocl_row_input_materialize(ocl_row_input *input);

/* Returns the index type of the kernels that read `input`, which is `min_type` unless its plan needs long. */
ocl_dtype ocl_row_input_choose_index_type(ocl_row_input *input, ocl_dtype min_type);

/* Like ocl_kernel_template_launch(), with `input` appended to `params` and to the pointer arguments. */
bool ocl_row_input_launch(const ocl_row_input *input, ocl_cached_kernel *cached_kernel, const void *params,
	size_t params_size, ocl_node *const *nodes, uint32_t node_count);

#define OCL_LAUNCH_ON_ROWS(input, cached_kernel, params, ...) \
	ocl_row_input_launch(input, cached_kernel, &(params), sizeof(params), (ocl_node *[]){__VA_ARGS__}, \
		sizeof((ocl_node *[]){__VA_ARGS__}) / sizeof(ocl_node *))

extern const char ocl_kernel_source_row_input[];

#endif
