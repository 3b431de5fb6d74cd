#include "array/backend/lapack/elements.h"

#include <math.h>

/* The source lines that are read together, so that each cache line of the destination is written at once */
#define TILE_SIZE 16

/* Tested for non-finite values at once. With -O2, GCC vectorizes only a loop of a known length. */
#define BLOCK_BYTES 512

/* Inlined with constant types, so that each copy of the loop has no branch on them. */
static zend_always_inline void transpose_tiles(const ocl_host_matrix *destination, ocl_dtype destination_type,
	const ocl_host_matrix *source, ocl_dtype source_type, size_t line_count, size_t line_length)
{
	for (size_t first_line = 0; first_line < line_count; first_line += TILE_SIZE) {
		size_t end_line = MIN(first_line + TILE_SIZE, line_count);

		for (size_t position = 0; position < line_length; position++) {
			for (size_t line = first_line; line < end_line; line++) {
				ocl_element_set(destination_type, destination->data, position * destination->line_stride + line,
					ocl_element_get(source_type, source->data, line * source->line_stride + position));
			}
		}
	}
}

void ocl_host_matrix_transpose(
	const ocl_host_matrix *destination, const ocl_host_matrix *source, size_t line_count, size_t line_length)
{
	if (destination->type == OCL_FLOAT && source->type == OCL_FLOAT) {
		transpose_tiles(destination, OCL_FLOAT, source, OCL_FLOAT, line_count, line_length);
	} else if (destination->type == OCL_DOUBLE && source->type == OCL_DOUBLE) {
		transpose_tiles(destination, OCL_DOUBLE, source, OCL_DOUBLE, line_count, line_length);
	} else if (destination->type == OCL_DOUBLE) {
		transpose_tiles(destination, OCL_DOUBLE, source, OCL_FLOAT, line_count, line_length);
	} else {
		transpose_tiles(destination, destination->type, source, source->type, line_count, line_length);
	}
}

void ocl_host_matrix_set_identity(void *elements, ocl_dtype type, size_t order)
{
	memset(elements, 0, order * order * ocl_dtype_get_size(type));
	for (size_t i = 0; i < order; i++) {
		ocl_element_set(type, elements, i * order + i, (ocl_host_number){1, 0});
	}
}

void ocl_host_matrix_keep_triangle(void *elements, ocl_dtype type, size_t row_count, size_t column_count, bool is_upper)
{
	size_t element_size = ocl_dtype_get_size(type);

	for (size_t row = 0; row < row_count; row++) {
		size_t start = is_upper ? 0 : MIN(row + 1, column_count);
		size_t end = is_upper ? MIN(row, column_count) : column_count;

		if (start < end) {
			memset((char *) elements + (row * column_count + start) * element_size, 0, (end - start) * element_size);
		}
	}
}

/* Adding 1 to an exponent of all ones carries into the sign bit. Unlike isfinite() and an early exit, that vectorizes.
 */
static bool is_finite_block(const char *memory, uint64_t exponent_mask)
{
	uint64_t exponent_ones = exponent_mask & ~(exponent_mask << 1), sums = 0;

	for (size_t i = 0; i < BLOCK_BYTES / sizeof(uint64_t); i++) {
		uint64_t word;

		memcpy(&word, memory + i * sizeof(word), sizeof(word));
		sums |= (word & exponent_mask) + exponent_ones;
	}
	return (sums & ~exponent_mask) == 0;
}

size_t ocl_elements_find_non_finite(ocl_dtype type, const void *elements, size_t count)
{
	size_t element_size = ocl_dtype_get_size(type), block_length = BLOCK_BYTES / element_size, index = 0;
	uint64_t exponent_mask = ocl_dtype_get_part_type(type) == OCL_FLOAT ? 0x7f8000007f800000 : 0x7ff0000000000000;

	while (count - index >= block_length
		&& is_finite_block((const char *) elements + index * element_size, exponent_mask)) {
		index += block_length;
	}
	for (; index < count; index++) {
		ocl_host_number element = ocl_element_get(type, elements, index);

		if (!isfinite(element.real) || !isfinite(element.imaginary)) {
			break;
		}
	}
	return index;
}
