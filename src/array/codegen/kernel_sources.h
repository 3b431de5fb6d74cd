/* The contents of the .cl files in this directory, which the build embeds as strings. */

#ifndef OCL_ARRAY_CODEGEN_KERNEL_SOURCES_H
#define OCL_ARRAY_CODEGEN_KERNEL_SOURCES_H

extern const char ocl_kernel_source_vendor[];
extern const char ocl_kernel_source_prelude[];
extern const char ocl_kernel_source_math_basic[];
extern const char ocl_kernel_source_math_exponential[];
extern const char ocl_kernel_source_math_logarithm[];
extern const char ocl_kernel_source_math_trigonometric[];
extern const char ocl_kernel_source_math_integer[];
extern const char ocl_kernel_source_exact_arithmetic[];
extern const char ocl_kernel_source_sum_of_squares[];
extern const char ocl_kernel_source_next_after[];
extern const char ocl_kernel_source_complex_vector[];
extern const char ocl_kernel_source_complex_math[];
extern const char ocl_kernel_source_random[];
extern const char ocl_kernel_source_bounds_check[];
extern const char ocl_kernel_source_transpose_tile[];

#endif
