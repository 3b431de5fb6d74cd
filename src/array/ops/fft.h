/* Discrete Fourier transforms, with the semantics of numpy.fft. */

#ifndef OCL_ARRAY_OPS_FFT_H
#define OCL_ARRAY_OPS_FFT_H

#include "array/graph/node.h"

/* The direction that divides by the length. With OCL_FFT_NORM_ORTHO, both divide by its square root. */
typedef enum {
	OCL_FFT_NORM_BACKWARD,
	OCL_FFT_NORM_ORTHO,
	OCL_FFT_NORM_FORWARD,
} ocl_fft_norm;

typedef struct {
	uint32_t axis_count; /* at least 1 */
	uint32_t axes[OCL_MAX_RANK]; /* distinct; the last is the one that a real transform halves */
	size_t lengths[OCL_MAX_RANK]; /* of the signal, 1 to OCL_MAX_ELEMENTS; the input is cropped or padded with zeros */
	ocl_fft_norm norm;
} ocl_fft_options;

/* Whether the build has VkFFT. Without it, the transforms throw. */
static inline bool ocl_has_fft(void)
{
#ifdef HAVE_VKFFT
	return true;
#else
	return false;
#endif
}

/* Returns a length to pad to that transforms quickly. There are few of them, since each compiles its own kernels. */
size_t ocl_get_fast_fft_length(size_t min_length);

typedef ocl_node *ocl_fft_function(ocl_node *node, const ocl_fft_options *options);

/* The input of ocl_rfftn() must be real. */
ocl_fft_function ocl_fftn, ocl_ifftn, ocl_rfftn, ocl_irfftn;

/* Returns the frequency of each element of a spectrum, for `length` samples that are `spacing` apart. */
ocl_node *ocl_get_fft_frequencies(size_t length, double spacing, bool is_real, ocl_dtype type, ocl_queue *queue);

#endif
