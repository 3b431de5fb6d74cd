/* A queue's LRU cache of plans. */

#ifndef OCL_ARRAY_BACKEND_FFT_FFT_PLAN_CACHE_H
#define OCL_ARRAY_BACKEND_FFT_FFT_PLAN_CACHE_H

#include "array/backend/fft/fft_plan.h"

/* The result is borrowed, and valid until the next call. Throws and returns NULL on failure. */
ocl_fft_plan *ocl_fft_plan_cache_find_or_create(ocl_queue *queue, const ocl_fft_problem *problem);

#endif
