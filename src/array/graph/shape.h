/* Array shapes, and the strided layouts that map their indices to memory. */

#ifndef OCL_ARRAY_GRAPH_SHAPE_H
#define OCL_ARRAY_GRAPH_SHAPE_H

#include "array/globals.h"
#include "util/base.h"

#define OCL_MAX_RANK 8

/* Exceeds the memory of any device, and is small enough that byte offsets cannot overflow. */
#define OCL_MAX_ELEMENTS ((size_t) 1 << 48)

typedef struct {
	uint32_t rank;
	size_t sizes[OCL_MAX_RANK];
} ocl_shape;

/* The offset and the strides are in elements, not bytes. */
typedef struct {
	int64_t offset;
	int64_t strides[OCL_MAX_RANK];
} ocl_layout;

/* Returns the product of the sizes from `first_axis` on. */
static inline size_t ocl_shape_count_trailing_elements(const ocl_shape *shape, uint32_t first_axis)
{
	size_t count = 1;

	for (uint32_t axis = first_axis; axis < shape->rank; axis++) {
		count *= shape->sizes[axis];
	}
	return count;
}

static inline size_t ocl_shape_get_element_count(const ocl_shape *shape)
{
	return ocl_shape_count_trailing_elements(shape, 0);
}

/* Returns the element count with each size of 0 counted as 1, or SIZE_MAX on overflow. */
size_t ocl_shape_get_extent(const ocl_shape *shape);

bool ocl_shape_equals(const ocl_shape *first, const ocl_shape *second);

/* A shape formatted for a message, such as "[2, 3]". */
typedef struct {
	char text[OCL_MAX_RANK * sizeof("9223372036854775807, ") + sizeof("[]")];
} ocl_shape_text;

ocl_shape_text ocl_shape_format(const ocl_shape *shape);

/* Throws and returns false if the extent of `shape` exceeds OCL_MAX_ELEMENTS. */
bool ocl_shape_check_element_count(const ocl_shape *shape);

/* Broadcasts `shape` with `other`, in place. Throws and returns false for incompatible or oversized shapes. */
bool ocl_shape_broadcast(ocl_shape *shape, const ocl_shape *other);

/* Inserts an axis of `size` before `axis`. Throws and returns false if the rank would exceed OCL_MAX_RANK. */
bool ocl_shape_insert_axis(ocl_shape *shape, uint32_t axis, size_t size);

void ocl_shape_remove_axis(ocl_shape *shape, uint32_t axis);

uint32_t ocl_shape_find_longest_axis(const ocl_shape *shape);

/* Returns the row-major layout of `shape`, at offset 0. */
ocl_layout ocl_get_contiguous_layout(const ocl_shape *shape);

/* Returns true if `layout` is row-major without gaps, at any offset. */
bool ocl_layout_is_contiguous(const ocl_layout *layout, const ocl_shape *shape);

ocl_layout ocl_layout_broadcast(const ocl_layout *layout, const ocl_shape *from, const ocl_shape *to);

/* Recomputes `layout` for the shape `to`. Returns false, without throwing, if no strides can express the reshape. */
bool ocl_layout_reshape(ocl_layout *layout, const ocl_shape *from, const ocl_shape *to);

/* Ignores the strides of axes of size 1. */
bool ocl_layout_equals(const ocl_layout *first, const ocl_layout *second, const ocl_shape *shape);

/* `outer` maps the indices of `outer_shape` to row-major indices of `inner_shape`, which `inner` maps to offsets. Sets
 * `result` to the composition of both. Returns false, without throwing, if no strides can express it. Neither shape may
 * be empty. */
bool ocl_layout_compose(ocl_layout *result, const ocl_layout *outer, const ocl_shape *outer_shape,
	const ocl_layout *inner, const ocl_shape *inner_shape);

#endif
