/* Rectangles of bytes in linear memory. */

#ifndef OCL_BINDING_BUFFER_RECT_H
#define OCL_BINDING_BUFFER_RECT_H

#include "util/base.h"

typedef struct {
	size_t origin[3]; /* bytes, rows, slices */
	size_t row_pitch, slice_pitch;
	size_t start, end; /* the range of byte offsets that the rectangle spans */
} ocl_rectangle;

/* Validates the consecutive arguments `row_pitch` and `slice_pitch`, where 0 means tightly packed, and computes the
 * other fields from `rectangle->origin`. `rectangle->end` is SIZE_MAX on overflow. */
bool ocl_rectangle_compute_layout(ocl_rectangle *rectangle, const size_t region[3], zend_long row_pitch,
	zend_long slice_pitch, uint32_t row_pitch_arg);

/* Throws unless the rectangle ends within `size` bytes. */
bool ocl_rectangle_check_bounds(const ocl_rectangle *rectangle, size_t size, uint32_t memory_arg);

static inline bool ocl_region_is_empty(const size_t region[3])
{
	return region[0] == 0 || region[1] == 0 || region[2] == 0;
}

#endif
