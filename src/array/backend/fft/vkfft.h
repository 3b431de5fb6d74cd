/* Plans from VkFFT, which chooses the passes, generates their kernels and computes their tables. */

#ifndef OCL_ARRAY_BACKEND_FFT_VKFFT_H
#define OCL_ARRAY_BACKEND_FFT_VKFFT_H

#include "array/backend/fft/fft_plan.h"

typedef struct {
	char text[sizeof("99.99.99")]; /* empty in a build without VkFFT */
} ocl_vkfft_version;

ocl_vkfft_version ocl_vkfft_get_version(void);

/* Returns a new plan that is not tested. Throws and returns NULL on failure. */
ocl_fft_plan *ocl_vkfft_create_plan(ocl_queue *queue, const ocl_fft_problem *problem);

#endif
