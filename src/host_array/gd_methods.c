/* The methods that convert between HostArrays and GD images. */

#include "host_array/gd.h"
#include "host_array/host_array.h"
#include "runtime/object/validate.h"

static const ocl_type *get_pixel_type(void)
{
	return ocl_type_find(ZEND_STRL("uchar4"));
}

ZEND_METHOD(OpenCL_HostArray, fromGd)
{
	zval *value;
	const ocl_gd_image *image;
	size_t width, height;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &value) == SUCCESS
		&& (image = ocl_gd_image_fetch(value, 1, &width, &height)) != NULL) {
		ocl_gd_image_read_rows(image, 0, height,
			ocl_host_array_allocate(return_value, width * height, get_pixel_type(), false)->span.data);
	}
}

ZEND_METHOD(OpenCL_HostArray, toGd)
{
	const ocl_host_array *array = ocl_host_array_from_obj(Z_OBJ_P(ZEND_THIS));
	zend_long width;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "l", &width) == FAILURE || !ocl_check_minimum(width, 1, 1)) {
		RETURN_THROWS();
	}
	if (array->type != get_pixel_type()) {
		zend_type_error(
			"Only a HostArray of uchar4 can be converted to a GdImage, not one of %s", ocl_type_get_name(array->type));
		RETURN_THROWS();
	}
	if (array->length == 0 || array->length % width != 0) {
		zend_argument_value_error(1, "must divide the array's %zu pixels into one or more whole rows", array->length);
		RETURN_THROWS();
	}

	size_t height = array->length / width;
	ocl_gd_image *image = ocl_gd_image_create(return_value, width, height);

	if (image != NULL && ocl_span_sync_host_access(&array->span, OCL_READ)) {
		ocl_gd_image_write_rows(image, 0, height, array->span.data, OCL_GD_CHANNEL_COUNT);
	}
}
