/* The backends of the primitives that have kernels of their own. */

#ifndef OCL_ARRAY_BACKEND_PRIMITIVES_H
#define OCL_ARRAY_BACKEND_PRIMITIVES_H

#include "array/codegen/fusion_group.h"

#define OCL_MAX_PRIMITIVE_INPUTS 4

typedef struct {
	const ocl_node *node; /* for its attributes, type and shape; its inputs may be lazy */
	/* A prologue, whose only output is the first input and has no buffer; an epilogue, which has the buffers to store
	 * to; or NULL. */
	ocl_fusion_group *group;
	ocl_node *inputs[OCL_MAX_PRIMITIVE_INPUTS]; /* buffer nodes of any layout; NULL in place of a prologue */

	/* Without an epilogue: the lazy node of each output index, or NULL if it is not needed, and the new references that
	 * the backend returns. A result has the type and element count of its node, and may be lazy. */
	ocl_node *outputs[2];
	ocl_node *results[2];
} ocl_primitive_call;

/* Returns false, and no results, after it has thrown or rejected the group. */
bool ocl_run_primitive(ocl_primitive_call *call);

/* Whether `node`, whose primitive accepts an epilogue, takes one. If so it always gets one, which may only store. */
bool ocl_can_fuse_epilogue(const ocl_node *node);
bool ocl_matmul_can_fuse_epilogue(const ocl_node *product);

/* Whether `node`, of OCL_FUSION_GATHER, is a copy of rows that ocl_run_gather() does faster than a fused kernel. */
bool ocl_prefers_gather_kernel(const ocl_node *node);

bool ocl_run_gather(ocl_primitive_call *call);
bool ocl_run_scatter(ocl_primitive_call *call);
bool ocl_run_matmul(ocl_primitive_call *call);
bool ocl_run_attention(ocl_primitive_call *call);
bool ocl_run_fft(ocl_primitive_call *call);
bool ocl_run_scan(ocl_primitive_call *call);
bool ocl_run_sort(ocl_primitive_call *call);
bool ocl_run_quantile(ocl_primitive_call *call);
bool ocl_run_search(ocl_primitive_call *call);
bool ocl_run_recurrence(ocl_primitive_call *call);
bool ocl_run_convolve(ocl_primitive_call *call);
bool ocl_run_resize(ocl_primitive_call *call);

#endif
