/* The interface that each BLAS library implements for blas.c. */

#ifndef OCL_ARRAY_BACKEND_GEMM_BLAS_LIBRARY_H
#define OCL_ARRAY_BACKEND_GEMM_BLAS_LIBRARY_H

#include "array/backend/gemm/blas.h"
#include "array/device/buffer_pool.h"
#include "util/dynamic_library.h"
#include "util/thread.h"

/* The enumerators of CBLAS, which have the same values in CLBlast */
enum {
	OCL_BLAS_COLUMN_MAJOR = 102,
	OCL_BLAS_NO_TRANSPOSE = 111,
	OCL_BLAS_TRANSPOSE = 112,
};

/* A column-major matrix. Offsets and strides are in elements. */
typedef struct {
	ocl_device_buffer *buffer;
	int transpose;
	size_t offset;
	size_t leading_dimension; /* the stride between columns, or between rows with OCL_BLAS_TRANSPOSE */
	size_t end; /* the offset after the last element */
} ocl_blas_matrix;

/* The arguments of a product c[m, n] = a[m, k] * b[k, n]. Sizes and leading dimensions fit an int. */
typedef struct {
	ocl_queue *queue;
	ocl_dtype type;
	size_t m, n, k;
	ocl_blas_matrix a, b, c;
} ocl_blas_args;

/* A kernel ID identifies one of a library's code paths, which are verified separately. IDs start at 0. */
#define OCL_BLAS_KERNEL_COUNT 2
#define OCL_BLAS_NO_KERNEL (-1)

typedef struct {
	const char *name;
	void *pointer; /* to the function pointer that receives the symbol's address */
} ocl_blas_symbol;

typedef struct {
	const char *name;
	const char *file_name;
	const ocl_blas_symbol *symbols; /* terminated by a NULL name */
	bool (*can_load)(void); /* optional; if it returns false, the next product calls it again */
	bool (*initialize)(void); /* optional; called once after loading, and returns false for an incompatible build */
	size_t min_result_elements; /* of one matrix */

	/* Returns the ID of the kernel that multiply() would run, whatever the buffers, offsets and leading dimensions */
	int (*select_kernel)(const ocl_blas_args *args);
	ocl_blas_status (*multiply)(const ocl_blas_args *args);

	_Atomic bool has_attempted_load, is_loaded;
} ocl_blas_library;

extern ocl_blas_library ocl_clblast, ocl_openblas;

/* Loads `library` on the first call, and returns whether it is usable. Does not throw. */
bool ocl_blas_library_load(ocl_blas_library *library);

#endif
