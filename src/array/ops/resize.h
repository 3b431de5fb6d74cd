/* resize(), with the filters and pixel positions of Pillow. */

#ifndef OCL_ARRAY_OPS_RESIZE_H
#define OCL_ARRAY_OPS_RESIZE_H

#include "array/graph/primitives/resize.h"

/* `image` is [height, width] or [height, width, channels]. All heights and widths are from 1 to OCL_MAX_RESIZE_LENGTH.
 * With `has_alpha`, it has four channels. */
ocl_node *ocl_resize(ocl_node *image, size_t height, size_t width, ocl_resize_filter filter, bool has_alpha);

#endif
