/* Access to float, double, complex64 and complex128 elements in host memory. */

#ifndef OCL_ARRAY_BACKEND_LAPACK_ELEMENTS_H
#define OCL_ARRAY_BACKEND_LAPACK_ELEMENTS_H

#include "array/graph/dtype.h"

#include <float.h>

typedef struct {
	double real, imaginary;
} ocl_host_number;

static inline ocl_host_number ocl_element_get(ocl_dtype type, const void *elements, size_t index)
{
	const float *floats = elements;
	const double *doubles = elements;

	switch (type) {
		case OCL_FLOAT:
			return (ocl_host_number){floats[index], 0};
		case OCL_DOUBLE:
			return (ocl_host_number){doubles[index], 0};
		case OCL_COMPLEX64:
			return (ocl_host_number){floats[2 * index], floats[2 * index + 1]};
		default:
			return (ocl_host_number){doubles[2 * index], doubles[2 * index + 1]};
	}
}

/* A real `type` discards the imaginary part. */
static inline void ocl_element_set(ocl_dtype type, void *elements, size_t index, ocl_host_number value)
{
	float *floats = elements;
	double *doubles = elements;

	switch (type) {
		case OCL_FLOAT:
			floats[index] = (float) value.real;
			break;
		case OCL_DOUBLE:
			doubles[index] = value.real;
			break;
		case OCL_COMPLEX64:
			floats[2 * index] = (float) value.real;
			floats[2 * index + 1] = (float) value.imaginary;
			break;
		default:
			doubles[2 * index] = value.real;
			doubles[2 * index + 1] = value.imaginary;
	}
}

static inline double ocl_get_machine_epsilon(ocl_dtype type)
{
	return ocl_dtype_get_part_type(type) == OCL_FLOAT ? FLT_EPSILON : DBL_EPSILON;
}

/* A matrix in either order. Its lines are the rows of a row-major matrix, or the columns of a column-major one. */
typedef struct {
	void *data;
	ocl_dtype type;
	size_t line_stride; /* in elements */
} ocl_host_matrix;

/* Copies `line_count` lines of `line_length` elements into the other order. The types may differ in precision only. */
void ocl_host_matrix_transpose(
	const ocl_host_matrix *destination, const ocl_host_matrix *source, size_t line_count, size_t line_length);

/* Sets a contiguous square matrix to the identity. */
void ocl_host_matrix_set_identity(void *elements, ocl_dtype type, size_t order);

/* Zeroes the elements of a contiguous row-major matrix that are above the diagonal, or with `is_upper` those below it.
 */
void ocl_host_matrix_keep_triangle(
	void *elements, ocl_dtype type, size_t row_count, size_t column_count, bool is_upper);

/* Returns the index of the first element that is infinite or NaN, or else `count`. */
size_t ocl_elements_find_non_finite(ocl_dtype type, const void *elements, size_t count);

#endif
