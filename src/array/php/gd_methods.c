/* The methods that convert between DeviceArrays and GD images, in chunks of whole rows. */

#include "array/php/device_array.h"
#include "array/graph/materialize.h"
#include "array/graph/primitives/transfer.h"
#include "array/graph/primitives/host_access.h"
#include "host_array/gd.h"
#include "util/integer_math.h"
#include "util/parallel_for.h"

#define CHUNK_SIZE ((size_t) 1 << 20)

static size_t count_chunk_rows(size_t height, size_t row_size)
{
	return MAX(MIN(height, CHUNK_SIZE / row_size), 1);
}

typedef struct {
	const ocl_gd_image *image;
	size_t height, row_size, chunk_row_count;
	char *pixels; /* of all rows */
} mapped_upload;

static void convert_chunk(size_t index, void *argument)
{
	const mapped_upload *upload = argument;
	size_t row = index * upload->chunk_row_count;

	ocl_gd_image_read_rows(upload->image, row, MIN(upload->height - row, upload->chunk_row_count),
		upload->pixels + row * upload->row_size);
}

/* Converts the pixels straight into the device's memory, on several threads. */
static bool upload_in_place(ocl_node *node, const ocl_gd_image *image)
{
	size_t height = node->shape.sizes[0], row_size = ocl_shape_count_trailing_elements(&node->shape, 1);
	mapped_upload upload = {image, height, row_size, count_chunk_rows(height, row_size), ocl_node_map(node, true)};

	if (upload.pixels == NULL) {
		return false;
	}
	ocl_parallel_for(ocl_ceil_div(height, upload.chunk_row_count), ocl_get_capabilities(node->queue)->compute_units,
		convert_chunk, &upload);
	return ocl_node_unmap(node, upload.pixels);
}

static bool upload_in_chunks(ocl_node *node, const ocl_gd_image *image)
{
	size_t height = node->shape.sizes[0], row_size = ocl_shape_count_trailing_elements(&node->shape, 1);
	size_t chunk_row_count = count_chunk_rows(height, row_size);
	char *chunk = emalloc(chunk_row_count * row_size);
	bool is_written = true;

	for (size_t row = 0; is_written && row < height; row += chunk_row_count) {
		size_t row_count = MIN(height - row, chunk_row_count);

		ocl_gd_image_read_rows(image, row, row_count, chunk);
		is_written = ocl_node_write_range(node, row * row_size, row_count * row_size, chunk);
	}
	efree(chunk);
	return is_written;
}

OCL_ARRAY_METHOD(fromGd)
{
	zval *value;
	zval *queue_value = NULL;
	const ocl_gd_image *image;
	size_t width, height;
	ocl_queue *queue;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z|z", &value, &queue_value) == FAILURE
		|| (image = ocl_gd_image_fetch(value, 1, &width, &height)) == NULL
		|| (queue = ocl_array_queue_fetch(queue_value, 2)) == NULL) {
		RETURN_THROWS();
	}

	ocl_node *node = ocl_node_allocate(OCL_UCHAR, &(ocl_shape){3, {height, width, OCL_GD_CHANNEL_COUNT}}, queue);
	if (node != NULL
		&& !(ocl_should_map(queue, ocl_node_get_byte_size(node)) ? upload_in_place : upload_in_chunks)(node, image)) {
		ocl_node_assign(&node, NULL);
	}
	ocl_array_return(return_value, node);
}

static bool check_image(const ocl_node *node)
{
	const ocl_shape *shape = &node->shape;
	size_t channel_count = shape->rank == 3 ? shape->sizes[2] : shape->rank == 2;

	if (node->type != OCL_UCHAR) {
		zend_type_error(
			"Cannot convert an array of %s to a GdImage; scale it to the range 0 to 255, and convert it with "
			"astype('uchar')",
			ocl_dtype_get_name(node->type));
		return false;
	}
	if ((channel_count != 1 && channel_count != 3 && channel_count != 4) || ocl_node_get_element_count(node) == 0) {
		zend_value_error("Cannot convert the shape %s to a GdImage, which needs [height, width] or [height, width, "
						 "channels], with at least one pixel and 1, 3 or 4 channels",
			ocl_shape_format(shape).text);
		return false;
	}
	return true;
}

static bool download_pixels(ocl_node *node, ocl_gd_image *image)
{
	size_t height = node->shape.sizes[0], row_size = ocl_shape_count_trailing_elements(&node->shape, 1);
	size_t channel_count = ocl_shape_count_trailing_elements(&node->shape, 2);
	size_t chunk_row_count = count_chunk_rows(height, row_size);
	char *chunk = emalloc(chunk_row_count * row_size);
	bool is_read = true;

	for (size_t row = 0; is_read && row < height; row += chunk_row_count) {
		size_t row_count = MIN(height - row, chunk_row_count);

		is_read = ocl_node_read_range(node, row * row_size, row_count * row_size, chunk);
		if (is_read) {
			ocl_gd_image_write_rows(image, row, row_count, chunk, channel_count);
		}
	}
	efree(chunk);
	return is_read;
}

OCL_ARRAY_METHOD(toGd)
{
	ZEND_PARSE_PARAMETERS_NONE();

	/* An error handler can write to this array */
	ocl_node *node = ocl_node_retain(OCL_THIS_NODE);
	ocl_gd_image *image = check_image(node) && ocl_node_materialize(node)
		? ocl_gd_image_create(return_value, node->shape.sizes[1], node->shape.sizes[0])
		: NULL;

	if (image != NULL && !download_pixels(node, image)) {
		zval_ptr_dtor(return_value);
		RETVAL_NULL();
	}
	ocl_node_release(node);
}
