/* The process-wide resources of OpenBLAS, which GEMM and LAPACK share: its address space and its threads. */

#ifndef OCL_ARRAY_BACKEND_GEMM_OPENBLAS_RUNTIME_H
#define OCL_ARRAY_BACKEND_GEMM_OPENBLAS_RUNTIME_H

#include "util/dynamic_library.h"

#define OCL_OPENBLAS_FILE OCL_LIBRARY_FILE("libopenblas.so.0", "libopenblas.0.dylib", "libopenblas.dll")

/* The hooks of ocl_blas_library */
bool ocl_openblas_can_load(void);
bool ocl_openblas_initialize(void);

/* Returns whether the address space has room for calls from `caller_count` threads at once. */
bool ocl_openblas_can_call(size_t caller_count);

/* Serializes PHP's threads: one call uses every core, and OpenBLAS terminates the process if it has too many callers */
void ocl_openblas_lock(void);
void ocl_openblas_unlock(void);

#endif
