#include "host_array/gd.h"

#define PALETTE_SIZE 256

/* The leading fields of libgd's gdImage. Its public macros read them, so the layout is stable; PHP's bundled copy has
 * the same layout. */
struct ocl_gd_image {
	unsigned char **palette_rows;
	int width, height;
	int palette_count;
	int red[PALETTE_SIZE], green[PALETTE_SIZE], blue[PALETTE_SIZE], is_unused[PALETTE_SIZE];
	int transparent;
	int *polygon;
	int polygon_size;
	void *brush, *tile;
	int brush_colors[PALETTE_SIZE], tile_colors[PALETTE_SIZE];
	int style_length, style_position;
	int *style;
	int is_interlaced, thickness;
	int alpha[PALETTE_SIZE];
	int is_true_color;
	uint32_t **rows;
	int blends_alpha, saves_alpha;
};

typedef ocl_gd_image *(*image_getter)(zval *image);

static image_getter find_image_getter(void)
{
	const zend_module_entry *gd = zend_hash_str_find_ptr(&module_registry, ZEND_STRL("gd"));
	/* A statically linked GD has no handle, and dlsym() on macOS does not accept NULL for the main program */
	DL_HANDLE library = gd == NULL ? NULL : gd->handle != NULL ? gd->handle : DL_LOAD(NULL);
	void *getter = library != NULL ? DL_FETCH_SYMBOL(library, "php_gd_libgdimageptr_from_zval_p") : NULL;

	if (getter == NULL) {
		zend_throw_error(NULL, "Converting a GdImage needs the gd extension");
	}
	return (image_getter) getter;
}

/* A GD pixel is 0xAARRGGBB with 7 bits of alpha, where 0 is opaque; a uchar4 is 0xAABBGGRR, where 255 is opaque. */
static zend_always_inline uint32_t swap_red_and_blue(uint32_t pixel)
{
	return (pixel >> 16 & 0xff) | (pixel & 0xff00) | (pixel & 0xff) << 16;
}

static zend_always_inline uint32_t convert_pixel_from_gd(uint32_t pixel)
{
	uint32_t opacity = ~pixel & 0x7f000000;

	return swap_red_and_blue(pixel) | opacity << 1 | (opacity >> 6 & 0x01000000);
}

static zend_always_inline uint32_t convert_pixel_to_gd(uint32_t pixel)
{
	return swap_red_and_blue(pixel) | (~pixel >> 1 & 0x7f000000);
}

#define TRANSPARENT_ALPHA 0x7f000000

static void read_true_color_pixels(
	const ocl_gd_image *image, size_t first_row, size_t row_count, uint32_t *restrict pixels)
{
	/* -1 means no transparent color, and matches no pixel */
	const uint32_t transparent = image->transparent;
	const size_t width = image->width;

	for (size_t y = first_row; y < first_row + row_count; y++, pixels += width) {
		const uint32_t *row = image->rows[y];

		for (size_t x = 0; x < width; x++) {
			pixels[x] = convert_pixel_from_gd(row[x] | (row[x] == transparent ? TRANSPARENT_ALPHA : 0));
		}
	}
}

static void read_palette_pixels(
	const ocl_gd_image *image, size_t first_row, size_t row_count, uint32_t *restrict pixels)
{
	uint32_t palette[PALETTE_SIZE];
	const size_t width = image->width;

	for (int i = 0; i < PALETTE_SIZE; i++) {
		uint32_t alpha = i == image->transparent ? TRANSPARENT_ALPHA : (uint32_t) image->alpha[i] << 24;

		palette[i] = convert_pixel_from_gd(
			alpha | (uint32_t) image->red[i] << 16 | (uint32_t) image->green[i] << 8 | image->blue[i]);
	}
	for (size_t y = first_row; y < first_row + row_count; y++, pixels += width) {
		const unsigned char *row = image->palette_rows[y];

		for (size_t x = 0; x < width; x++) {
			pixels[x] = palette[row[x]];
		}
	}
}

void ocl_gd_image_read_rows(const ocl_gd_image *image, size_t first_row, size_t row_count, char *pixels)
{
	(image->is_true_color ? read_true_color_pixels : read_palette_pixels)(
		image, first_row, row_count, (uint32_t *) pixels);
}

static zend_always_inline uint32_t load_pixel(const unsigned char *channels, size_t channel_count)
{
	const uint32_t opaque = 0xff000000;
	uint32_t pixel;

	if (channel_count == 1) {
		return channels[0] * 0x010101 | opaque;
	}
	if (channel_count == 3) {
		return channels[0] | channels[1] << 8 | channels[2] << 16 | opaque;
	}
	memcpy(&pixel, channels, sizeof(pixel));
	return pixel;
}

static zend_always_inline void write_row(uint32_t *restrict row, size_t width, const char *pixels, size_t channel_count)
{
	for (size_t x = 0; x < width; x++) {
		row[x] = convert_pixel_to_gd(load_pixel((const unsigned char *) pixels + x * channel_count, channel_count));
	}
}

void ocl_gd_image_write_rows(
	ocl_gd_image *image, size_t first_row, size_t row_count, const char *pixels, size_t channel_count)
{
	const size_t width = image->width;

	for (size_t y = first_row; y < first_row + row_count; y++, pixels += width * channel_count) {
		/* A constant channel count lets the compiler vectorize the loop */
		if (channel_count == 1) {
			write_row(image->rows[y], width, pixels, 1);
		} else if (channel_count == 3) {
			write_row(image->rows[y], width, pixels, 3);
		} else {
			write_row(image->rows[y], width, pixels, OCL_GD_CHANNEL_COUNT);
		}
	}
}

const ocl_gd_image *ocl_gd_image_fetch(zval *value, uint32_t arg_num, size_t *width, size_t *height)
{
	/* Without the gd extension, a user-defined class can be named GdImage */
	if (Z_TYPE_P(value) != IS_OBJECT || Z_OBJCE_P(value)->type != ZEND_INTERNAL_CLASS
		|| !zend_string_equals_literal(Z_OBJCE_P(value)->name, "GdImage")) {
		zend_wrong_parameter_class_error(arg_num, "GdImage", value);
		return NULL;
	}

	image_getter get_image = find_image_getter();
	if (get_image == NULL) {
		return NULL;
	}

	const ocl_gd_image *image = get_image(value);
	*width = image->width;
	*height = image->height;
	return image;
}

static bool create_image(zend_long width, zend_long height, zval *result)
{
	zend_function *create_function = zend_hash_str_find_ptr(CG(function_table), ZEND_STRL("imagecreatetruecolor"));
	zval sizes[2];

	ZVAL_LONG(&sizes[0], width);
	ZVAL_LONG(&sizes[1], height);
	if (create_function != NULL && create_function->type == ZEND_INTERNAL_FUNCTION) {
		zend_call_known_function(create_function, NULL, NULL, result, OCL_COUNT(sizes), sizes, NULL);
	}
	if (Z_TYPE_P(result) != IS_OBJECT && EG(exception) == NULL) {
		zend_throw_error(NULL, "GD could not create an image of " ZEND_LONG_FMT " x " ZEND_LONG_FMT, width, height);
	}
	return EG(exception) == NULL;
}

ocl_gd_image *ocl_gd_image_create(zval *result, size_t width, size_t height)
{
	image_getter get_image = find_image_getter();

	if (get_image == NULL || !create_image((zend_long) width, (zend_long) height, result)) {
		return NULL;
	}

	ocl_gd_image *image = get_image(result);
	image->saves_alpha = true;
	return image;
}
