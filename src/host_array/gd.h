/* Reads and writes the pixels of GD images. GD is resolved at run time, so it is not a build dependency. */

#ifndef OCL_HOST_ARRAY_GD_H
#define OCL_HOST_ARRAY_GD_H

#include "util/base.h"

/* A pixel is a byte each for red, green, blue and alpha, where 255 is opaque */
#define OCL_GD_CHANNEL_COUNT 4

typedef struct ocl_gd_image ocl_gd_image;

/* Returns the image of a GdImage argument, and sets its size. Throws and returns NULL for any other value. */
const ocl_gd_image *ocl_gd_image_fetch(zval *value, uint32_t arg_num, size_t *width, size_t *height);

/* Sets `result` to a true-color GdImage that saves its alpha, or throws and returns NULL. May run an error handler. */
ocl_gd_image *ocl_gd_image_create(zval *result, size_t width, size_t height);

/* `pixels` must be aligned to 4 bytes. */
void ocl_gd_image_read_rows(const ocl_gd_image *image, size_t first_row, size_t row_count, char *pixels);

/* `channel_count` is 1 for gray, 3 for opaque colors, or 4. `image` must come from ocl_gd_image_create(). */
void ocl_gd_image_write_rows(
	ocl_gd_image *image, size_t first_row, size_t row_count, const char *pixels, size_t channel_count);

#endif
