/* What convolve.c and resize.c share: a kernel template that reads rows of any type, and stores through an epilogue. */

#ifndef OCL_ARRAY_BACKEND_SIGNAL_FILTER_KERNEL_H
#define OCL_ARRAY_BACKEND_SIGNAL_FILTER_KERNEL_H

#include "array/backend/fused/fused_launch.h"
#include "array/backend/kernel_template.h"
#include "array/backend/primitives.h"
#include "array/device/buffer_pool.h"

typedef struct {
	const ocl_node *node;
	ocl_node *input; /* an owned buffer node whose last axis has stride 1 */
	ocl_plan epilogue;
} ocl_filter_kernel;

/* Sets `input` to the first input of `call`, reshaped to `input_shape`. The caller releases it, after a failure too. */
bool ocl_filter_kernel_init(ocl_filter_kernel *filter, const ocl_primitive_call *call, const ocl_shape *input_shape);

/* Returns the number of elements in the buffer of `node`. */
static inline size_t ocl_get_buffer_length(const ocl_node *node)
{
	return node->buffer->size / ocl_dtype_get_size(node->type);
}

/* Returns the smallest power of two by which `local_bytes` must be divided to fit the local memory of the device. */
size_t ocl_get_local_memory_divisor(const ocl_queue *queue, size_t local_bytes);

/* Like ocl_kernel_template_compile(). filter_common.cl precedes `source`, and `definitions` includes its SUM. */
ocl_cached_kernel *ocl_filter_kernel_compile(ocl_filter_kernel *filter, const char *params_source, const char *source,
	const char *definitions, ...) ZEND_ATTRIBUTE_FORMAT(printf, 4, 5);

/* `params` starts with the task count and ends with `epilogue_params`, which this fills. The kernel's pointer arguments
 * are the input, the two `nodes`, of which the second may be NULL, and those of the epilogue. */
bool ocl_filter_kernel_launch(const ocl_filter_kernel *filter, ocl_cached_kernel *cached_kernel, const void *params,
	ocl_fused_params *epilogue_params, ocl_node *const nodes[2]);

#endif
