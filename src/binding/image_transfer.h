/* Validation and memory layout of image regions. */

#ifndef OCL_BINDING_IMAGE_TRANSFER_H
#define OCL_BINDING_IMAGE_TRANSFER_H

#include "binding/mem_object.h"
#include "binding/buffer_rect.h"

/* In pixels; the layers of an array count as its last dimension. */
typedef struct {
	size_t origin[3];
	size_t region[3];
} ocl_image_region;

static inline bool ocl_image_has_slices(const ocl_mem *image)
{
	return image->type == CL_MEM_OBJECT_IMAGE1D_ARRAY || image->type == CL_MEM_OBJECT_IMAGE2D_ARRAY
		|| image->type == CL_MEM_OBJECT_IMAGE3D;
}

/* Reads and bounds-checks `origin` and `region`. A NULL `origin` is zero, and a NULL `region` extends to the end of
 * `image`. */
bool ocl_image_region_read(const ocl_mem *image, HashTable *origin, uint32_t origin_arg, HashTable *region,
	uint32_t region_arg, ocl_image_region *result);

/* Computes the layout of `region` in linear memory. `row_pitch` and `slice_pitch` are consecutive arguments. */
bool ocl_image_compute_layout(const ocl_mem *image, const size_t region[3], zend_long row_pitch, zend_long slice_pitch,
	uint32_t row_pitch_arg, ocl_rectangle *rectangle);

#endif
