/* Tests a plan on a signal whose spectrum is known, since VkFFT generates other code for each length and device. */

#ifndef OCL_ARRAY_BACKEND_FFT_FFT_VERIFY_H
#define OCL_ARRAY_BACKEND_FFT_FFT_VERIFY_H

#include "array/backend/fft/fft_plan.h"

/* Returns a cached or new plan that has passed its test for `batch_count`. It is borrowed, and valid until the next
 * call. Throws and returns NULL if there is none. */
ocl_fft_plan *ocl_fft_get_verified_plan(ocl_queue *queue, ocl_fft_problem problem, size_t batch_count);

#endif
