/* Parses and formats the header of NumPy's .npy format: a magic string, a version, a length, and a Python dict literal
 * of that length. The parsers throw nothing; they return NULL on success, and an error message otherwise. */

#ifndef OCL_ARRAY_IO_NPY_H
#define OCL_ARRAY_IO_NPY_H

#include "array/io/elements.h"

/* The magic string and the version */
#define OCL_NPY_PREFIX_SIZE 8

/* Only the field list of a structured array makes a header longer than a few lines */
#define OCL_NPY_MAX_HEADER_BYTES ((size_t) 1 << 20)

/* Sets `length_field_size` to the size in bytes of the little-endian length that follows `prefix`. */
const char *ocl_npy_parse_prefix(const char prefix[OCL_NPY_PREFIX_SIZE], size_t *length_field_size);
const char *ocl_npy_parse_dict(const char *text, size_t length, ocl_array_header *header);

/* Returns all bytes that precede the elements, in format version 1.0. */
zend_string *ocl_npy_format_header(ocl_dtype type, const ocl_shape *shape);

#endif
