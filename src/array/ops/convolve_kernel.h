/* Inspects the values of a convolution's kernel on the host: their magnitude, and whether they are separable. */

#ifndef OCL_ARRAY_OPS_CONVOLVE_KERNEL_H
#define OCL_ARRAY_OPS_CONVOLVE_KERNEL_H

#include "array/graph/primitives/convolve.h"

typedef struct {
	ocl_shape shape;
	double absolute_sum;
	/* If the kernel is an outer product, one factor for each of its axes that is longer than 1; otherwise none */
	uint32_t factor_count;
	struct {
		uint32_t axis;
		double *values;
	} factors[OCL_MAX_CONVOLUTION_RANK];
} ocl_kernel_analysis;

/* Evaluates and reads `kernel`. The factors are exact for an integer `sum_type`, and otherwise within its rounding. */
bool ocl_analyze_kernel(ocl_kernel_analysis *analysis, ocl_node *kernel, ocl_dtype sum_type);
void ocl_kernel_analysis_destroy(ocl_kernel_analysis *analysis);

/* Returns a factor as a kernel that has size 1 on the other axes. */
ocl_node *ocl_upload_kernel_factor(
	const ocl_kernel_analysis *analysis, uint32_t index, ocl_dtype type, ocl_queue *queue);

#endif
