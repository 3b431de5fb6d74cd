/* Reads, writes, fills and copies image regions. */

#include "binding/image_transfer.h"
#include "runtime/command/allocation.h"
#include "runtime/command/service_queue.h"
#include "runtime/object/validate.h"
#include "types/convert.h"
#include "runtime/object/exception.h"
#include "binding/command_buffer.h"
#include "runtime/driver/quirk.h"

static bool check_region_bounds(const ocl_mem *image, const ocl_image_region *image_region, uint32_t arg_num)
{
	for (int i = 0; i < 3; i++) {
		if (image_region->origin[i] > image->extent[i]
			|| image_region->region[i] > image->extent[i] - image_region->origin[i]) {
			zend_argument_value_error(arg_num,
				"is out of range: %zu pixels from %zu do not fit the image's %zu in dimension %d",
				image_region->region[i], image_region->origin[i], image->extent[i], i);
			return false;
		}
	}
	return true;
}

bool ocl_image_region_read(const ocl_mem *image, HashTable *origin, uint32_t origin_arg, HashTable *region,
	uint32_t region_arg, ocl_image_region *result)
{
	*result = (ocl_image_region){0};
	if ((origin != NULL && ocl_read_sizes(origin, 0, origin_arg, result->origin) == 0)
		|| !check_region_bounds(image, result, origin_arg)) {
		return false;
	}
	for (int i = 0; i < 3; i++) {
		result->region[i] = region != NULL ? 1 : image->extent[i] - result->origin[i];
	}
	return region == NULL
		|| (ocl_read_sizes(region, 0, region_arg, result->region) != 0
			&& check_region_bounds(image, result, region_arg));
}

bool ocl_image_compute_layout(const ocl_mem *image, const size_t region[3], zend_long row_pitch, zend_long slice_pitch,
	uint32_t row_pitch_arg, ocl_rectangle *rectangle)
{
	/* The layers of a 1D array are slices of one row */
	bool is_1d_array = image->type == CL_MEM_OBJECT_IMAGE1D_ARRAY;
	size_t byte_region[3] = {
		region[0] * image->pixel_size, is_1d_array ? 1 : region[1], is_1d_array ? region[1] : region[2]};

	*rectangle = (ocl_rectangle){0};
	return ocl_rectangle_compute_layout(rectangle, byte_region, row_pitch, slice_pitch, row_pitch_arg);
}

static size_t get_region_byte_size(const ocl_mem *image, const ocl_image_region *image_region)
{
	return image->pixel_size * image_region->region[0] * image_region->region[1] * image_region->region[2];
}

static ocl_enqueue_args create_enqueue_args(
	const ocl_mem *image, const ocl_image_region *image_region, cl_command_type type)
{
	return (ocl_enqueue_args){.type = type,
		.locations = {{image->native, .origin = OCL_TRIPLE(image_region->origin)}},
		.region = OCL_TRIPLE(image_region->region)};
}

static void submit_unless_empty(ocl_command *command, const ocl_enqueue_args *args)
{
	ocl_command_submit_or_marker(command, args, ocl_region_is_empty(args->region));
}

static void submit_transfer(ocl_command *command, const ocl_mem *image, const ocl_image_region *image_region,
	const ocl_rectangle *layout, char *host, bool is_read)
{
	bool is_1d_array = image->type == CL_MEM_OBJECT_IMAGE1D_ARRAY;
	ocl_enqueue_args args =
		create_enqueue_args(image, image_region, is_read ? CL_COMMAND_READ_IMAGE : CL_COMMAND_WRITE_IMAGE);

	args.locations[1].host = host;
	/* Drivers disagree on which pitch separates the layers of a 1D array, so both are set */
	args.locations[1].row_pitch = is_1d_array ? layout->slice_pitch : layout->row_pitch;
	args.locations[1].slice_pitch = ocl_image_has_slices(image) ? layout->slice_pitch : 0;
	submit_unless_empty(command, &args);
}

static void transfer_image(INTERNAL_FUNCTION_PARAMETERS, bool is_read)
{
	zval *queue_value;
	zval *image_value;
	ocl_data_argument data;
	HashTable *origin = NULL;
	HashTable *region = NULL;
	zend_long row_pitch = 0;
	zend_long slice_pitch = 0;
	bool blocking = true;
	HashTable *wait_for = NULL;
	ocl_image_region image_region;
	ocl_rectangle layout;
	ocl_command command;

	ZEND_PARSE_PARAMETERS_START(3, 9)
		Z_PARAM_ZVAL(queue_value)
		Z_PARAM_ZVAL(image_value)
		OCL_PARAM_TRANSFERRED(data, is_read)
		Z_PARAM_OPTIONAL
		Z_PARAM_ARRAY_HT_OR_NULL(origin)
		Z_PARAM_ARRAY_HT_OR_NULL(region)
		Z_PARAM_LONG(row_pitch)
		Z_PARAM_LONG(slice_pitch)
		Z_PARAM_BOOL(blocking)
		Z_PARAM_ARRAY_HT(wait_for)
	ZEND_PARSE_PARAMETERS_END();

	ocl_queue *queue = ocl_queue_fetch(queue_value, 1);
	const ocl_mem *image = queue != NULL ? ocl_image_fetch(image_value, 2, queue->context) : NULL;
	if (image == NULL || !ocl_image_region_read(image, origin, 4, region, 5, &image_region)
		|| !ocl_image_compute_layout(image, image_region.region, row_pitch, slice_pitch, 6, &layout)) {
		RETURN_THROWS();
	}
	ocl_span host = ocl_get_host_span(data.array, data.string);
	if (ocl_rectangle_check_bounds(&layout, host.size, 3)) {
		host.size = layout.end;
		ocl_command_begin(&command, queue, wait_for, 9, OCL_EVENT_RESULT);
		ocl_command_use_transfer(&command, image, SIZE_MAX, &host, is_read, blocking);
		submit_transfer(&command, image, &image_region, &layout, host.data, is_read);
	}
	ocl_release(host.host_memory);
}

PHP_FUNCTION(cl_enqueue_write_image)
{
	transfer_image(INTERNAL_FUNCTION_PARAM_PASSTHRU, false);
}

PHP_FUNCTION(cl_enqueue_read_image)
{
	transfer_image(INTERNAL_FUNCTION_PARAM_PASSTHRU, true);
}

static const ocl_type *get_color_type(const ocl_mem *image)
{
	cl_channel_type type = image->format.image_channel_data_type;

	if (type >= CL_SIGNED_INT8 && type <= CL_SIGNED_INT32) {
		return ocl_type_find(ZEND_STRL("int4"));
	}
	return type >= CL_UNSIGNED_INT8 && type <= CL_UNSIGNED_INT32 ? ocl_type_find(ZEND_STRL("uint4"))
																 : ocl_type_find(ZEND_STRL("float4"));
}

/* Converts `color` to the pixel format of `image` by filling and reading a one-pixel image. */
static bool convert_color(const ocl_mem *image, const cl_uint4 *color, cl_uint4 *pixel)
{
	static const size_t origin[3], region[3] = {1, 1, 1};
	cl_image_desc desc = {.image_type = CL_MEM_OBJECT_IMAGE1D, .image_width = 1};
	cl_command_queue queue = ocl_get_service_queue(image->context);
	cl_int error = CL_SUCCESS;
	cl_mem pixel_image =
		queue != NULL ? clCreateImage(image->context->native, 0, &image->format, &desc, NULL, &error) : NULL;

	if (queue == NULL || !ocl_check(error)) {
		return false;
	}
	error = clEnqueueFillImage(queue, pixel_image, color, origin, region, 0, NULL, NULL);
	if (error == CL_SUCCESS) {
		error = clEnqueueReadImage(queue, pixel_image, CL_TRUE, origin, region, 0, 0, pixel, 0, NULL, NULL);
	}
	clReleaseMemObject(pixel_image);
	return ocl_check(error);
}

/* The image of an OpenGL buffer texture has the same type, and no buffer. */
static bool is_1d_image_of_buffer(const ocl_mem *image)
{
	return image->type == CL_MEM_OBJECT_IMAGE1D_BUFFER && ocl_mem_get_parent(image) != NULL;
}

static void fill_as_buffer(
	ocl_command *command, const ocl_mem *image, const ocl_image_region *image_region, const cl_uint4 *color)
{
	cl_uint4 pixel;
	ocl_enqueue_args args = {
		.type = CL_COMMAND_FILL_BUFFER,
		.locations = {{ocl_mem_get_parent(image)->native, .origin = {image_region->origin[0] * image->pixel_size}}},
		.region = {get_region_byte_size(image, image_region)},
		.data = &pixel,
		.data_size = image->pixel_size,
	};

	command->has_failed = command->has_failed || !convert_color(image, color, &pixel);
	ocl_command_submit_or_marker(command, &args, args.region[0] == 0);
}

static void fill_image(INTERNAL_FUNCTION_PARAMETERS, ocl_command_target *target)
{
	zval *target_value;
	zval *image_value;
	zval *color_value;
	HashTable *origin = NULL;
	HashTable *region = NULL;
	HashTable *wait_for = NULL;
	ocl_image_region image_region;
	cl_uint4 color;
	ocl_conversion_error error;
	ocl_command command;

	if (zend_parse_parameters(
			ZEND_NUM_ARGS(), "zza|h!h!h", &target_value, &image_value, &color_value, &origin, &region, &wait_for)
		== FAILURE) {
		RETURN_THROWS();
	}
	ocl_queue *queue = ocl_command_target_fetch(target, target_value);
	const ocl_mem *image = queue != NULL ? ocl_image_fetch(image_value, 2, queue->context) : NULL;
	if (image == NULL || !ocl_image_region_read(image, origin, 4, region, 5, &image_region)) {
		RETURN_THROWS();
	}
	if (!ocl_pack_value(get_color_type(image), color_value, (char *) &color, &error)) {
		ocl_conversion_error_throw_for_argument(&error, 3);
		RETURN_THROWS();
	}

	ocl_command_target_begin(target, &command, wait_for, 6);
	ocl_command_use_mem(&command, image, OCL_WRITE);
	if (is_1d_image_of_buffer(image) && ocl_has_quirk(image->context, OCL_QUIRK_CANNOT_FILL_BUFFER_IMAGE)) {
		fill_as_buffer(&command, image, &image_region, &color);
		return;
	}
	ocl_enqueue_args args = create_enqueue_args(image, &image_region, CL_COMMAND_FILL_IMAGE);
	args.data = &color;
	args.data_size = sizeof(color);
	submit_unless_empty(&command, &args);
}

OCL_RECORDABLE(cl_enqueue_fill_image, cl_command_fill_image, fill_image)

static bool are_regions_overlapping(const ocl_image_region *first, const ocl_image_region *second)
{
	for (int i = 0; i < 3; i++) {
		if (MAX(first->origin[i], second->origin[i]) - MIN(first->origin[i], second->origin[i]) >= first->region[i]) {
			return false;
		}
	}
	return true;
}

static bool needs_buffer_copy(const ocl_mem *image)
{
	return ocl_mem_get_parent(image) != NULL && ocl_has_quirk(image->context, OCL_QUIRK_MISCOPIES_BUFFER_IMAGES);
}

/* Locates a region of a 1D or 2D image in the buffer that the image was created from. */
static ocl_memory_location locate_in_buffer(const ocl_mem *image, const ocl_image_region *image_region)
{
	size_t row_pitch = image->size / image->extent[1];
	ocl_memory_location location = {
		.origin = {image_region->origin[1] * row_pitch + image_region->origin[0] * image->pixel_size},
		.row_pitch = row_pitch,
	};

	ocl_memory_location_set_buffer(&location, ocl_mem_get_parent(image));
	return location;
}

static void copy_image(INTERNAL_FUNCTION_PARAMETERS, ocl_command_target *target)
{
	zval *target_value;
	zval *source_value;
	zval *destination_value;
	HashTable *source_origin = NULL;
	HashTable *destination_origin = NULL;
	HashTable *region = NULL;
	HashTable *wait_for = NULL;
	ocl_image_region source_region;
	ocl_image_region destination_region;
	ocl_command command;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zzz|h!h!h!h", &target_value, &source_value, &destination_value,
			&source_origin, &destination_origin, &region, &wait_for)
		== FAILURE) {
		RETURN_THROWS();
	}
	ocl_queue *queue = ocl_command_target_fetch(target, target_value);
	const ocl_mem *source = queue != NULL ? ocl_image_fetch(source_value, 2, queue->context) : NULL;
	const ocl_mem *destination = source != NULL ? ocl_image_fetch(destination_value, 3, queue->context) : NULL;
	if (destination == NULL || !ocl_image_region_read(source, source_origin, 4, region, 6, &source_region)
		|| !ocl_image_region_read(destination, destination_origin, 5, NULL, 6, &destination_region)) {
		RETURN_THROWS();
	}
	memcpy(destination_region.region, source_region.region, sizeof(destination_region.region));
	if (!check_region_bounds(destination, &destination_region, 5)
		|| (memcmp(&source->format, &destination->format, sizeof(source->format)) != 0
			&& !ocl_throw_code(CL_IMAGE_FORMAT_MISMATCH))
		|| (source == destination && are_regions_overlapping(&source_region, &destination_region)
			&& !ocl_throw_code(CL_MEM_COPY_OVERLAP))) {
		RETURN_THROWS();
	}

	if (source->type == CL_MEM_OBJECT_IMAGE2D_ARRAY && destination->type == source->type
		&& source_region.origin[2] != destination_region.origin[2]
		&& ocl_has_quirk(queue->context, OCL_QUIRK_COPIES_ONE_LAYER)) {
		ocl_throw(CL_INVALID_OPERATION,
			"the driver copies between 2D image arrays only to layers with the same indices; copy through a buffer");
		RETURN_THROWS();
	}

	ocl_command_target_begin(target, &command, wait_for, 7);
	ocl_command_use_copy(&command, source, destination);
	ocl_enqueue_args args = create_enqueue_args(source, &source_region, CL_COMMAND_COPY_IMAGE);
	args.locations[1] = (ocl_memory_location){destination->native, .origin = OCL_TRIPLE(destination_region.origin)};
	if (needs_buffer_copy(source) && !needs_buffer_copy(destination)) {
		args.type = CL_COMMAND_COPY_BUFFER_TO_IMAGE;
		args.locations[0] = locate_in_buffer(source, &source_region);
	} else if (needs_buffer_copy(destination) && !needs_buffer_copy(source)) {
		args.type = CL_COMMAND_COPY_IMAGE_TO_BUFFER;
		args.locations[1] = locate_in_buffer(destination, &destination_region);
	}
	submit_unless_empty(&command, &args);
}

OCL_RECORDABLE(cl_enqueue_copy_image, cl_command_copy_image, copy_image)

static void copy_between_image_and_buffer(INTERNAL_FUNCTION_PARAMETERS, ocl_command_target *target, bool to_buffer)
{
	zval *target_value;
	zval *image_value;
	zval *buffer_value;
	HashTable *origin = NULL;
	HashTable *region = NULL;
	zend_long offset = 0;
	HashTable *wait_for = NULL;
	ocl_image_region image_region;
	ocl_command command;

	if ((to_buffer ? zend_parse_parameters(ZEND_NUM_ARGS(), "zzz|h!h!lh", &target_value, &image_value, &buffer_value,
			 &origin, &region, &offset, &wait_for)
				   : zend_parse_parameters(ZEND_NUM_ARGS(), "zzz|lh!h!h", &target_value, &buffer_value, &image_value,
					   &offset, &origin, &region, &wait_for))
		== FAILURE) {
		RETURN_THROWS();
	}
	uint32_t origin_arg = to_buffer ? 4 : 5;
	ocl_queue *queue = ocl_command_target_fetch(target, target_value);
	const ocl_mem *image = queue != NULL ? ocl_image_fetch(image_value, to_buffer ? 2 : 3, queue->context) : NULL;
	const ocl_mem *buffer = image != NULL ? ocl_buffer_fetch(buffer_value, to_buffer ? 3 : 2, queue->context) : NULL;
	if (buffer == NULL || !ocl_image_region_read(image, origin, origin_arg, region, origin_arg + 1, &image_region)
		|| !ocl_check_range(offset, get_region_byte_size(image, &image_region), buffer->size, to_buffer ? 6 : 4)) {
		RETURN_THROWS();
	}

	if (image->type == CL_MEM_OBJECT_IMAGE1D_ARRAY && image_region.origin[1] + image_region.region[1] > 1
		&& !ocl_region_is_empty(image_region.region) && ocl_has_quirk(queue->context, OCL_QUIRK_COPIES_ONE_LAYER)) {
		ocl_throw(CL_INVALID_OPERATION,
			"the driver copies only the first layer of a 1D image array to or from a buffer; use a 2D image, or read "
			"and write it");
		RETURN_THROWS();
	}

	ocl_command_target_begin(target, &command, wait_for, 7);
	ocl_command_use_copy(&command, to_buffer ? image : buffer, to_buffer ? buffer : image);
	/* PoCL 3 crashes when it copies between a 1D buffer image and a buffer */
	if (is_1d_image_of_buffer(image)) {
		const ocl_mem *buffers[] = {ocl_mem_get_parent(image), buffer};
		size_t offsets[] = {image_region.origin[0] * image->pixel_size, offset};

		ocl_submit_buffer_copy(&command, buffers[!to_buffer], offsets[!to_buffer], buffers[to_buffer],
			offsets[to_buffer], get_region_byte_size(image, &image_region));
		return;
	}
	ocl_enqueue_args args = create_enqueue_args(
		image, &image_region, to_buffer ? CL_COMMAND_COPY_IMAGE_TO_BUFFER : CL_COMMAND_COPY_BUFFER_TO_IMAGE);
	args.locations[!to_buffer] = args.locations[0];
	args.locations[to_buffer] = (ocl_memory_location){.origin = {offset}};
	ocl_memory_location_set_buffer(&args.locations[to_buffer], buffer);
	if (needs_buffer_copy(image)) {
		args.type = CL_COMMAND_COPY_BUFFER_RECT;
		args.region[0] *= image->pixel_size;
		args.locations[to_buffer].row_pitch = args.region[0];
		args.locations[!to_buffer] = locate_in_buffer(image, &image_region);
	}
	submit_unless_empty(&command, &args);
}

static void copy_image_to_buffer(INTERNAL_FUNCTION_PARAMETERS, ocl_command_target *target)
{
	copy_between_image_and_buffer(INTERNAL_FUNCTION_PARAM_PASSTHRU, target, true);
}

OCL_RECORDABLE(cl_enqueue_copy_image_to_buffer, cl_command_copy_image_to_buffer, copy_image_to_buffer)

static void copy_buffer_to_image(INTERNAL_FUNCTION_PARAMETERS, ocl_command_target *target)
{
	copy_between_image_and_buffer(INTERNAL_FUNCTION_PARAM_PASSTHRU, target, false);
}

OCL_RECORDABLE(cl_enqueue_copy_buffer_to_image, cl_command_copy_buffer_to_image, copy_buffer_to_image)
