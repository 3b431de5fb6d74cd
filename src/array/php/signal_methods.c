/* DeviceArray::convolve(), correlate() and resize(). */

#include "array/ops/convolve.h"
#include "array/ops/resize.h"
#include "array/php/device_array.h"
#include "array/php/arguments.h"
#include "array/php/nested_array.h"
#include "host_array/gd.h"
#include "types/numeric_string.h"

/* Whether every number in `value` is an int, a bool or an integer string. Only `depth` levels of arrays are searched.
 */
static bool has_only_integers(const zval *value, uint32_t depth)
{
	const zval *element;
	zval number;

	ZVAL_DEREF(value);
	if (Z_TYPE_P(value) == IS_STRING && ocl_numeric_string_parse(Z_STR_P(value), &number)) {
		return Z_TYPE(number) == IS_LONG;
	}
	if (Z_TYPE_P(value) != IS_ARRAY || depth == 0) {
		return Z_TYPE_P(value) == IS_LONG || Z_TYPE_P(value) == IS_FALSE || Z_TYPE_P(value) == IS_TRUE;
	}
	ZEND_HASH_FOREACH_VAL (Z_ARRVAL_P(value), element) {
		if (!has_only_integers(element, depth - 1)) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

/* Integers are long, as in SciPy, so that the sums of a uchar image do not wrap. */
static ocl_dtype infer_kernel_type(const zval *values, const ocl_node *signal)
{
	if (!ocl_dtype_is_inexact(signal->type) && has_only_integers(values, OCL_MAX_CONVOLUTION_RANK)) {
		return OCL_LONG;
	}
	return ocl_dtype_get_part_type(ocl_dtype_to_floating(signal->type));
}

static ocl_node *parse_kernel(const zval *value, const ocl_node *signal, const char *subject)
{
	ocl_node *kernel = ocl_node_retain(ocl_node_from_zval(value));

	if (Z_TYPE_P(value) == IS_ARRAY) {
		kernel = ocl_node_from_nested(value, infer_kernel_type(value, signal), signal->queue, subject);
	} else if (kernel == NULL) {
		zend_argument_type_error(1, "must be of type OpenCL\\DeviceArray|array, %s given", zend_zval_type_name(value));
	}
	if (kernel == NULL) {
		return NULL;
	}
	if (kernel->shape.rank == 0 || kernel->shape.rank > OCL_MAX_CONVOLUTION_RANK
		|| ocl_node_get_element_count(kernel) == 0) {
		zend_argument_value_error(1, "must have 1 to 3 axes and at least one element, the shape %s given",
			ocl_shape_format(&kernel->shape).text);
	} else if (kernel->shape.rank > signal->shape.rank) {
		zend_argument_value_error(1, "must not have more axes than the array's shape %s, the shape %s given",
			ocl_shape_format(&signal->shape).text, ocl_shape_format(&kernel->shape).text);
	} else {
		return kernel;
	}
	ocl_node_release(kernel);
	return NULL;
}

static void call_convolution(INTERNAL_FUNCTION_PARAMETERS,
	ocl_node *(*operation)(ocl_node *, ocl_node *, ocl_convolve_mode), const char *subject)
{
	static const char *const mode_names[] = {"full", "same", "valid"};
	zval *kernel_value;
	zend_string *mode_name = NULL;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z|S", &kernel_value, &mode_name) == FAILURE) {
		RETURN_THROWS();
	}
	size_t mode = mode_name != NULL ? ocl_find_name(mode_name, mode_names, OCL_COUNT(mode_names)) : OCL_CONVOLVE_FULL;
	if (mode == OCL_COUNT(mode_names)) {
		zend_argument_value_error(2, "must be full, same or valid, \"%.40s\" given", ZSTR_VAL(mode_name));
		RETURN_THROWS();
	}
	ocl_node *kernel = parse_kernel(kernel_value, OCL_THIS_NODE, subject);
	if (kernel != NULL) {
		ocl_array_return(return_value, operation(OCL_THIS_NODE, kernel, (ocl_convolve_mode) mode));
		ocl_node_release(kernel);
	}
}

OCL_ARRAY_METHOD(convolve)
{
	call_convolution(
		INTERNAL_FUNCTION_PARAM_PASSTHRU, ocl_convolve, "OpenCL\\DeviceArray::convolve(): Argument #1 ($kernel)");
}

OCL_ARRAY_METHOD(correlate)
{
	call_convolution(
		INTERNAL_FUNCTION_PARAM_PASSTHRU, ocl_correlate, "OpenCL\\DeviceArray::correlate(): Argument #1 ($kernel)");
}

static bool check_result_length(zend_long length, uint32_t arg_num)
{
	if (length < 1 || length > OCL_MAX_RESIZE_LENGTH) {
		zend_argument_value_error(
			arg_num, "must be between 1 and %d, " ZEND_LONG_FMT " given", OCL_MAX_RESIZE_LENGTH, length);
		return false;
	}
	return true;
}

static bool check_image_shape(const ocl_shape *shape)
{
	if (shape->rank < 2 || shape->rank > 3 || MIN(shape->sizes[0], shape->sizes[1]) == 0
		|| MAX(shape->sizes[0], shape->sizes[1]) > OCL_MAX_RESIZE_LENGTH) {
		zend_value_error("Cannot resize the shape %s; an image is [height, width] or [height, width, channels], with a "
						 "height and width between 1 and %d",
			ocl_shape_format(shape).text, OCL_MAX_RESIZE_LENGTH);
		return false;
	}
	return true;
}

OCL_ARRAY_METHOD(resize)
{
	static const char *const filter_names[] = {"nearest", "bilinear", "bicubic", "lanczos"};
	ocl_node *image = OCL_THIS_NODE;
	zend_long height, width;
	zend_string *filter_name = NULL;
	bool uses_alpha = true;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "ll|Sb", &height, &width, &filter_name, &uses_alpha) == FAILURE
		|| !check_result_length(height, 1) || !check_result_length(width, 2) || !ocl_check_real_type(image->type, NULL)
		|| !check_image_shape(&image->shape)) {
		RETURN_THROWS();
	}
	size_t filter =
		filter_name != NULL ? ocl_find_name(filter_name, filter_names, OCL_COUNT(filter_names)) : OCL_FILTER_BILINEAR;
	if (filter == OCL_COUNT(filter_names)) {
		zend_argument_value_error(
			3, "must be nearest, bilinear, bicubic or lanczos, \"%.40s\" given", ZSTR_VAL(filter_name));
		RETURN_THROWS();
	}
	bool has_alpha = uses_alpha && ocl_shape_count_trailing_elements(&image->shape, 2) == OCL_GD_CHANNEL_COUNT;
	ocl_array_return(return_value, ocl_resize(image, height, width, (ocl_resize_filter) filter, has_alpha));
}
