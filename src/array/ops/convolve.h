/* convolve() and correlate(), as in scipy.signal. */

#ifndef OCL_ARRAY_OPS_CONVOLVE_H
#define OCL_ARRAY_OPS_CONVOLVE_H

#include "array/graph/primitives/convolve.h"

typedef enum {
	OCL_CONVOLVE_FULL,
	OCL_CONVOLVE_SAME,
	OCL_CONVOLVE_VALID,
} ocl_convolve_mode;

/* `kernel` is not empty, and has 1 to OCL_MAX_CONVOLUTION_RANK axes, which apply to the trailing axes of `signal`.
 * Throws if the shapes do not suit `mode`. Before a large convolution, they may evaluate and read `kernel`. */
ocl_node *ocl_convolve(ocl_node *signal, ocl_node *kernel, ocl_convolve_mode mode);
ocl_node *ocl_correlate(ocl_node *signal, ocl_node *kernel, ocl_convolve_mode mode);

#endif
