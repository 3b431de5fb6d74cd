/* Convolution with long kernels by the FFT, in overlapping blocks (the overlap-save method). */

#ifndef OCL_ARRAY_OPS_CONVOLVE_FFT_H
#define OCL_ARRAY_OPS_CONVOLVE_FFT_H

#include "array/graph/primitives/convolve.h"

/* The arguments of both are those of ocl_node_create_convolution(), with one channel. */
bool ocl_should_convolve_by_fft(const ocl_node *signal, const ocl_node *weights, const ocl_shape *shape);

/* Returns the primitive's `estimate`. It is NaN in a block that has an element that is not finite, and for integers
 * wherever rounding it might not give the exact result. */
ocl_node *ocl_estimate_convolution(ocl_node *signal, ocl_node *weights, const ocl_shape *shape);

#endif
