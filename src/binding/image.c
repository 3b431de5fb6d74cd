/* Image creation and the supported image formats. */

#include "runtime/command/allocation.h"
#include "runtime/object/validate.h"
#include "runtime/object/exception.h"
#include "runtime/object/resource.h"
#include "runtime/object/info_decode.h"
#include "runtime/object/device.h"
#include "binding/mem_object.h"
#include "runtime/object/info_query.h"

enum {
	KEY_WIDTH,
	KEY_HEIGHT,
	KEY_DEPTH,
	KEY_ARRAY_SIZE,
	KEY_TYPE,
	KEY_ROW_PITCH,
	KEY_SLICE_PITCH,
	KEY_MIP_LEVELS,
	KEY_SAMPLES,
	KEY_COUNT,
	KEY_NONE = KEY_COUNT,
};

static const char *const key_names[KEY_COUNT] = {
	"width", "height", "depth", "array_size", "type", "row_pitch", "slice_pitch", "num_mip_levels", "num_samples"};

/* The descriptor key and the device limit for each dimension of an image type. Without a "type" key, the first matching
 * entry of `shapes` is used. */
typedef struct {
	cl_mem_object_type type;
	int keys[3];
	cl_device_info limits[3];
} image_shape;

static const image_shape shapes[] = {
	{CL_MEM_OBJECT_IMAGE1D, {KEY_WIDTH, KEY_NONE, KEY_NONE}, {CL_DEVICE_IMAGE2D_MAX_WIDTH}},
	{CL_MEM_OBJECT_IMAGE1D_BUFFER, {KEY_WIDTH, KEY_NONE, KEY_NONE}, {CL_DEVICE_IMAGE_MAX_BUFFER_SIZE}},
	{CL_MEM_OBJECT_IMAGE1D_ARRAY, {KEY_WIDTH, KEY_ARRAY_SIZE, KEY_NONE},
		{CL_DEVICE_IMAGE2D_MAX_WIDTH, CL_DEVICE_IMAGE_MAX_ARRAY_SIZE}},
	{CL_MEM_OBJECT_IMAGE2D, {KEY_WIDTH, KEY_HEIGHT, KEY_NONE},
		{CL_DEVICE_IMAGE2D_MAX_WIDTH, CL_DEVICE_IMAGE2D_MAX_HEIGHT}},
	{CL_MEM_OBJECT_IMAGE2D_ARRAY, {KEY_WIDTH, KEY_HEIGHT, KEY_ARRAY_SIZE},
		{CL_DEVICE_IMAGE2D_MAX_WIDTH, CL_DEVICE_IMAGE2D_MAX_HEIGHT, CL_DEVICE_IMAGE_MAX_ARRAY_SIZE}},
	{CL_MEM_OBJECT_IMAGE3D, {KEY_WIDTH, KEY_HEIGHT, KEY_DEPTH},
		{CL_DEVICE_IMAGE3D_MAX_WIDTH, CL_DEVICE_IMAGE3D_MAX_HEIGHT, CL_DEVICE_IMAGE3D_MAX_DEPTH}},
};

typedef struct {
	zend_long values[KEY_COUNT + 1];
	ocl_mem *buffer;
	const image_shape *shape;
	size_t extent[3];
	cl_image_format format;
	size_t pixel_size;
	size_t rows_per_slice;
	size_t row_size, slice_size, size; /* in bytes, including pitch padding */
} image_descriptor;

/* Reads the keys `names` of `array` into `values`, leaving the entry of a missing key unchanged. Throws if `array` has
 * more than `other_count` other keys; `allowed_keys` is for that message. */
static bool read_integer_fields(HashTable *array, const char *const *names, size_t count, uint32_t other_count,
	const char *allowed_keys, uint32_t arg_num, zend_long *values)
{
	for (size_t i = 0; i < count; i++) {
		const zval *value = zend_hash_str_find(array, names[i], strlen(names[i]));

		if (value != NULL && !ocl_read_integer(value, 0, arg_num, &values[i])) {
			return false;
		}
		other_count += value != NULL;
	}
	if (other_count != zend_hash_num_elements(array)) {
		zend_argument_value_error(arg_num, "must have only the keys %s", allowed_keys);
		return false;
	}
	return true;
}

static const image_shape *find_shape(cl_mem_object_type type)
{
	for (size_t i = 0; i < OCL_COUNT(shapes); i++) {
		if (shapes[i].type == type) {
			return &shapes[i];
		}
	}
	return NULL;
}

/* With an explicit type, an unused dimension may have size 1, as in the C API. */
static bool has_shape(const image_descriptor *image, const image_shape *shape)
{
	const zend_long *values = image->values;
	bool needs_buffer = shape->type == CL_MEM_OBJECT_IMAGE1D_BUFFER;

	for (int key = KEY_WIDTH; key <= KEY_ARRAY_SIZE; key++) {
		bool is_used = shape->keys[0] == key || shape->keys[1] == key || shape->keys[2] == key;

		if (is_used ? values[key] == 0 : values[key] > (values[KEY_TYPE] != 0)) {
			return false;
		}
	}
	return (values[KEY_TYPE] == 0 || values[KEY_TYPE] == shape->type)
		&& (needs_buffer == (image->buffer != NULL) || shape->type == CL_MEM_OBJECT_IMAGE2D);
}

static bool read_image_descriptor(
	const ocl_context *context, HashTable *array, uint32_t arg_num, image_descriptor *image)
{
	static const char allowed_keys[] =
		"type, width, height, depth, array_size, row_pitch, slice_pitch, num_mip_levels, num_samples and buffer";
	const zval *buffer = zend_hash_str_find_deref(array, ZEND_STRL("buffer"));

	if (!read_integer_fields(array, key_names, KEY_COUNT, buffer != NULL, allowed_keys, arg_num, image->values)) {
		return false;
	}
	if (buffer != NULL && Z_TYPE_P(buffer) != IS_NULL) {
		image->buffer = ocl_handle_peek(buffer, OCL_MEM);
		if (image->buffer == NULL || image->buffer->type != CL_MEM_OBJECT_BUFFER
			|| !ocl_is_same_context(image->buffer->context, context)) {
			zend_argument_value_error(arg_num, "must have as \"buffer\" a buffer of the same context");
			return false;
		}
	}
	for (size_t i = 0; image->shape == NULL && i < OCL_COUNT(shapes); i++) {
		image->shape = has_shape(image, &shapes[i]) ? &shapes[i] : NULL;
	}
	if (image->shape == NULL) {
		zend_argument_value_error(arg_num,
			"must have the sizes of one type of image, each at least 1: width, optionally height, and optionally depth "
			"or "
			"array_size");
		return false;
	}
	/* PoCL 3 exits on mip levels and samples, and no other function accepts a mip level */
	if (image->values[KEY_MIP_LEVELS] != 0 || image->values[KEY_SAMPLES] != 0) {
		return ocl_throw(CL_INVALID_IMAGE_DESCRIPTOR, "images with mip levels or samples are not supported");
	}
	for (int i = 0; i < 3; i++) {
		int key = image->shape->keys[i];
		cl_ulong limit = key != KEY_NONE ? ocl_context_query_limit(context, image->shape->limits[i]) : 1;

		image->extent[i] = key != KEY_NONE ? (size_t) image->values[key] : 1;
		if (image->extent[i] > limit) {
			return ocl_throw(CL_INVALID_IMAGE_SIZE, "the %s %zu is more than the device's limit of %" PRIu64,
				key_names[key], image->extent[i], limit);
		}
	}
	return true;
}

/* Returns the size of a pixel in bytes, or 0 for an unknown format. */
static size_t get_pixel_size(const cl_image_format *format)
{
	/* Indexed from CL_R and from CL_SNORM_INT8; a negative size is the size of a packed pixel, not of a channel */
	static const size_t channel_counts[] = {1, 1, 2, 2, 3, 4, 4, 4, 1, 1, 2, 3, 4, 1, 0, 3, 4, 4, 4, 4};
	static const int sizes[] = {1, 2, 1, 2, -2, -2, -4, 1, 2, 4, 1, 2, 4, 2, 4, 0, -4};
	cl_uint order = format->image_channel_order - CL_R;
	cl_uint type = format->image_channel_data_type - CL_SNORM_INT8;

	if (order >= OCL_COUNT(channel_counts) || type >= OCL_COUNT(sizes)) {
		return 0;
	}
	return sizes[type] < 0 ? (size_t) -sizes[type] : channel_counts[order] * sizes[type];
}

static bool check_image_support(const ocl_context *context)
{
	for (cl_uint i = 0; ocl_has_quirk(context, OCL_QUIRK_NO_IMAGES_ON_SUB_DEVICES) && i < context->devices.count; i++) {
		if (context->devices.objects[i]->object.parent->kind == OCL_DEVICE) {
			return ocl_throw(CL_INVALID_OPERATION, "the driver has no images on sub-devices");
		}
	}
	return ocl_context_query_limit(context, CL_DEVICE_IMAGE_SUPPORT)
		|| ocl_throw(CL_INVALID_OPERATION, "the device has no images");
}

static cl_mem_flags get_kernel_access_flags(cl_mem_flags flags)
{
	if (flags & CL_MEM_KERNEL_READ_AND_WRITE) {
		return CL_MEM_KERNEL_READ_AND_WRITE;
	}
	return (flags & OCL_KERNEL_ACCESS_FLAGS) != 0 ? flags & OCL_KERNEL_ACCESS_FLAGS : CL_MEM_READ_WRITE;
}

/* Returns an array to be freed with efree(), or throws and returns NULL. */
static cl_image_format *query_supported_formats(
	const ocl_context *context, cl_mem_flags flags, cl_mem_object_type type, cl_uint *count)
{
	/* Only the kernel access flag is relevant, and with several flags Intel's runtime may leave `count`
	 * uninitialized */
	cl_mem_flags access = get_kernel_access_flags(flags);

	*count = 0;
	if (!ocl_check(clGetSupportedImageFormats(context->native, access, type, 0, NULL, count))) {
		return NULL;
	}
	cl_image_format *formats = ecalloc(*count + 1, sizeof(*formats));
	if (*count > 0 && !ocl_check(clGetSupportedImageFormats(context->native, access, type, *count, formats, NULL))) {
		efree(formats);
		return NULL;
	}
	return formats;
}

static bool read_format(
	const ocl_context *context, cl_mem_flags flags, HashTable *array, uint32_t arg_num, image_descriptor *image)
{
	static const char *const names[] = {"order", "data_type"};
	zend_long values[2] = {0};
	bool is_supported = false;
	cl_uint count;

	if (!read_integer_fields(array, names, OCL_COUNT(names), 0, "order and data_type", arg_num, values)) {
		return false;
	}
	image->format = (cl_image_format){MIN(values[0], UINT32_MAX), MIN(values[1], UINT32_MAX)};
	image->pixel_size = get_pixel_size(&image->format);
	if (image->pixel_size == 0) {
		zend_argument_value_error(
			arg_num, "must have an \"order\" such as CL_RGBA and a \"data_type\" such as CL_UNORM_INT8");
		return false;
	}

	cl_image_format *formats = query_supported_formats(context, flags, image->shape->type, &count);
	if (formats == NULL) {
		return false;
	}
	for (cl_uint i = 0; i < count; i++) {
		is_supported |= memcmp(&formats[i], &image->format, sizeof(image->format)) == 0;
	}
	efree(formats);
	return is_supported || ocl_throw_code(CL_IMAGE_FORMAT_NOT_SUPPORTED);
}

static bool check_layout(
	const ocl_context *context, image_descriptor *image, const ocl_mem_source *source, uint32_t desc_arg)
{
	bool has_data = source->data.host_memory != NULL;
	size_t available_size = has_data ? source->data.size : image->buffer != NULL ? image->buffer->size : SIZE_MAX;
	size_t row_pitch = image->values[KEY_ROW_PITCH];
	size_t slice_pitch = image->values[KEY_SLICE_PITCH];
	bool is_layered = image->shape->type == CL_MEM_OBJECT_IMAGE1D_ARRAY || image->shape->keys[2] != KEY_NONE;
	size_t rows_per_slice = image->shape->keys[1] == KEY_HEIGHT ? image->extent[1] : 1;
	size_t layer_count = image->extent[1] * image->extent[2] / rows_per_slice;

	if (image->buffer != NULL && (source->flags & OCL_HOST_POINTER_FLAGS)) {
		zend_argument_value_error(desc_arg, "must not have a buffer together with data or CL_MEM_ALLOC_HOST_PTR");
		return false;
	}
	size_t row_size = row_pitch != 0 ? row_pitch : image->extent[0] * image->pixel_size;
	size_t min_slice_size = ocl_multiply_add(row_size, rows_per_slice, 0);
	if ((available_size == SIZE_MAX && (row_pitch | slice_pitch) != 0)
		|| row_size < image->extent[0] * image->pixel_size || row_size % image->pixel_size != 0
		|| (slice_pitch != 0 && (!is_layered || slice_pitch < min_slice_size || slice_pitch % row_size != 0))) {
		zend_argument_value_error(desc_arg,
			"must have pitches only with data or a buffer, in whole pixels and rows, and no less than a row and a "
			"slice");
		return false;
	}

	/* Drivers read the pitch padding after the last row too */
	image->rows_per_slice = rows_per_slice;
	image->row_size = row_size;
	image->slice_size = slice_pitch != 0 ? slice_pitch : min_slice_size;
	image->size = ocl_multiply_add(image->slice_size, layer_count, 0);
	if (image->size > available_size) {
		zend_argument_value_error(has_data ? desc_arg + 1 : desc_arg, "must %s the image's %zu bytes, %zu given",
			has_data ? "have" : "have a buffer with", image->size, available_size);
		return false;
	}
	return ocl_check_allocation(context, image->size, CL_INVALID_IMAGE_SIZE);
}

static bool check_2d_from_buffer_support(const ocl_context *context)
{
	const ocl_device *device = context->devices.objects[0];

	/* A core feature in OpenCL 2, and an extension in 1.2 and 3.0 */
	return (device->version >= OCL_V2_0 && device->version < OCL_V3_0)
		|| ocl_query_list_contains(device, CL_DEVICE_EXTENSIONS, ZEND_STRL("cl_khr_image2d_from_buffer"))
		|| ocl_throw(CL_INVALID_OPERATION, "the device cannot create a 2D image from a buffer");
}

/* Returns a tightly packed copy of `data`, or zeros if `data` is NULL; calloc() commits no pages until they are
 * written. */
static char *pack_rows(const image_descriptor *image, const char *data)
{
	size_t row_size = image->extent[0] * image->pixel_size;
	size_t row_count = image->extent[1] * image->extent[2];
	char *packed = calloc(row_count, row_size);

	for (size_t row = 0; packed != NULL && data != NULL && row < row_count; row++) {
		memcpy(packed + row * row_size,
			data + row / image->rows_per_slice * image->slice_size + row % image->rows_per_slice * image->row_size,
			row_size);
	}
	return packed;
}

static ocl_mem *create_image(ocl_context *context, const image_descriptor *image, const ocl_mem_source *source)
{
	const zend_long *values = image->values;
	cl_image_desc desc = {
		.image_type = image->shape->type,
		.image_width = values[KEY_WIDTH],
		.image_height = image->shape->keys[1] == KEY_HEIGHT ? values[KEY_HEIGHT] : 0,
		.image_depth = image->shape->keys[2] == KEY_DEPTH ? values[KEY_DEPTH] : 0,
		.image_array_size = image->shape->keys[1] == KEY_ARRAY_SIZE || image->shape->keys[2] == KEY_ARRAY_SIZE
			? values[KEY_ARRAY_SIZE]
			: 0,
		.image_row_pitch = values[KEY_ROW_PITCH],
		.image_slice_pitch = values[KEY_SLICE_PITCH],
	};
	bool needs_zeros = source->data.host_memory == NULL && image->buffer == NULL;
	cl_int error;

	desc.buffer = image->buffer != NULL ? image->buffer->native : NULL;
	if (desc.image_type == CL_MEM_OBJECT_IMAGE2D && image->buffer != NULL && !check_2d_from_buffer_support(context)) {
		return NULL;
	}

	/* Zeros are copied, since drivers cannot fill every format; rows are packed, since some ignore pitches here */
	bool needs_packing = (source->flags & CL_MEM_COPY_HOST_PTR) && (desc.image_row_pitch | desc.image_slice_pitch) != 0;
	char *packed = NULL;
	if (needs_zeros || needs_packing) {
		packed = pack_rows(image, source->data.data);
		if (packed == NULL) {
			ocl_throw_code(CL_OUT_OF_HOST_MEMORY);
			return NULL;
		}
		desc.image_row_pitch = desc.image_slice_pitch = 0;
	} else if (desc.image_type == CL_MEM_OBJECT_IMAGE1D_ARRAY && desc.image_slice_pitch != 0) {
		/* Drivers disagree on which pitch separates the layers of a 1D array, so both are set */
		desc.image_row_pitch = desc.image_slice_pitch;
	}
	cl_mem native = clCreateImage(context->native, source->flags | (packed != NULL ? CL_MEM_COPY_HOST_PTR : 0),
		&image->format, &desc, packed != NULL ? packed : source->data.data, &error);
	free(packed);

	ocl_mem *mem = ocl_mem_create(
		native, error, image->buffer != NULL ? (void *) image->buffer : context, desc.image_type, source, image->size);
	if (mem != NULL) {
		mem->format = image->format;
		mem->pixel_size = image->pixel_size;
		memcpy(mem->extent, image->extent, sizeof(mem->extent));
	}
	return mem;
}

static ZEND_NAMED_FUNCTION(handle_create_image)
{
	/* The form with properties has one more parameter, in second place */
	uint32_t arg_offset = !zend_string_equals_literal(EX(func)->common.function_name, "cl_create_image");
	zval *context_value;
	HashTable *properties = NULL;
	zend_long flags;
	HashTable *format;
	HashTable *desc;
	ocl_data_argument data = {0};
	zval *errcode = NULL;
	ocl_mem_source source = {0};
	image_descriptor image = {0};
	ocl_mem *mem = NULL;

	ZEND_PARSE_PARAMETERS_START(4 + arg_offset, 6 + arg_offset)
		Z_PARAM_ZVAL(context_value)
		if (arg_offset) {
			Z_PARAM_ARRAY_HT_OR_NULL(properties)
		}
		Z_PARAM_LONG(flags)
		Z_PARAM_ARRAY_HT(format)
		Z_PARAM_ARRAY_HT(desc)
		Z_PARAM_OPTIONAL
		OCL_PARAM_DATA_OR_NULL(data)
		Z_PARAM_ZVAL(errcode)
	ZEND_PARSE_PARAMETERS_END();

	ocl_context *context = ocl_handle_fetch(context_value, OCL_CONTEXT, 1);
	if (context != NULL && check_image_support(context)
		&& (!arg_offset || ocl_check_mem_properties(context, properties, 2))
		&& ocl_mem_source_read(&source, flags, 2 + arg_offset, &data, 5 + arg_offset)
		&& read_image_descriptor(context, desc, 4 + arg_offset, &image)
		&& read_format(context, flags, format, 3 + arg_offset, &image)
		&& check_layout(context, &image, &source, 4 + arg_offset)) {
		mem = create_image(context, &image, &source);
	}
	ocl_release(source.data.host_memory);
	ocl_handle_return_created(return_value, mem, errcode);
}

OCL_ALLOCATING(PHP_FUNCTION(cl_create_image), handle_create_image)

OCL_ALLOCATING(PHP_FUNCTION(cl_create_image_with_properties), handle_create_image)

PHP_FUNCTION(cl_get_supported_image_formats)
{
	cl_mem_flags allowed = OCL_KERNEL_ACCESS_FLAGS | OCL_HOST_ACCESS_FLAGS | OCL_HOST_POINTER_FLAGS;
	zval *context_value;
	zend_long flags = CL_MEM_READ_WRITE;
	zend_long type = CL_MEM_OBJECT_IMAGE2D;
	const ocl_context *context;
	cl_uint count;

	allowed |= CL_MEM_KERNEL_READ_AND_WRITE;
	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z|ll", &context_value, &flags, &type) == FAILURE
		|| (context = ocl_handle_fetch(context_value, OCL_CONTEXT, 1)) == NULL
		|| !ocl_check_mem_flags(flags, allowed, 2)) {
		RETURN_THROWS();
	}
	if (type != (cl_mem_object_type) type || find_shape(type) == NULL) {
		zend_argument_value_error(3, "must be one of the CL_MEM_OBJECT_IMAGE* constants");
		RETURN_THROWS();
	}
	cl_image_format *formats = query_supported_formats(context, flags, type, &count);
	if (formats == NULL) {
		RETURN_THROWS();
	}
	array_init(return_value);
	for (cl_uint i = 0; i < count; i++) {
		zval format;

		ocl_info_decode(OCL_INFO_IMAGE_FORMAT, (const char *) &formats[i], sizeof(*formats), NULL, &format);
		add_next_index_zval(return_value, &format);
	}
	efree(formats);
}
