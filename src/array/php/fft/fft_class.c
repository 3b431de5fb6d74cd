#include "array/php/fft/fft_class.h"
#include "array/backend/fft/vkfft.h"
#include "array/ops/fft.h"
#include "array/ops/pad.h"
#include "array/php/device_array.h"
#include "array/php/floating_operand.h"
#include "array/php/integer_list.h"

#include "array/php/arguments.h"
#include "array/php/fft/fft_arginfo.h"
#include "ext/standard/info.h"

#define FFT_METHOD(name, body, ...) \
	static ZEND_NAMED_FUNCTION(name##_method) \
	{ \
		body(INTERNAL_FUNCTION_PARAM_PASSTHRU, __VA_ARGS__); \
	} \
	ZEND_METHOD(OpenCL_Fft, name) \
	{ \
		ocl_array_call_method(INTERNAL_FUNCTION_PARAM_PASSTHRU, name##_method); \
	}

static bool parse_norm(const zend_string *name, ocl_fft_norm *norm)
{
	static const char *const names[] = {
		[OCL_FFT_NORM_BACKWARD] = "backward", [OCL_FFT_NORM_ORTHO] = "ortho", [OCL_FFT_NORM_FORWARD] = "forward"};

	*norm = name != NULL ? (ocl_fft_norm) ocl_find_name(name, names, OCL_COUNT(names)) : OCL_FFT_NORM_BACKWARD;
	if (*norm == OCL_COUNT(names)) {
		zend_argument_value_error(4, "must be \"backward\", \"ortho\" or \"forward\"");
		return false;
	}
	return true;
}

static bool check_length(zend_long length, uint32_t arg_num, bool is_list)
{
	if (length < 1 || (size_t) length > OCL_MAX_ELEMENTS) {
		zend_argument_value_error(arg_num, "must %s between 1 and %zu, " ZEND_LONG_FMT " given",
			is_list ? "contain lengths" : "be", OCL_MAX_ELEMENTS, length);
		return false;
	}
	return true;
}

/* Returns the length of the signal on `axis` if the script gives none, or throws and returns 0. */
static size_t get_default_length(const ocl_node *node, uint32_t axis, bool is_halved)
{
	size_t size = node->shape.sizes[axis];

	if (size < 1U + is_halved) {
		zend_argument_value_error(1, "must have at least %s on axis %u unless a length is given, the shape %s given",
			is_halved ? "2 elements" : "1 element", axis, ocl_shape_format(&node->shape).text);
		return 0;
	}
	return is_halved ? 2 * (size - 1) : size;
}

/* Both lists have been read, and `axes` has an entry for each axis to transform. */
static void return_transform(zval *result, ocl_fft_function *function, ocl_node *node, const ocl_integer_list *lengths,
	const ocl_integer_list *axes, const zend_string *norm)
{
	ocl_fft_options options = {.axis_count = axes->count};

	if (function == ocl_rfftn && ocl_dtype_is_complex(node->type)) {
		zend_argument_type_error(1, "must have a real type, %s given", ocl_dtype_get_name(node->type));
		return;
	}
	for (uint32_t i = 0; i < axes->count; i++) {
		bool is_halved = function == ocl_irfftn && i == axes->count - 1 && lengths->is_null;
		bool uses_default = lengths->is_null || (lengths->array != NULL && lengths->values[i] == -1);

		options.axes[i] = axes->axes[i];
		options.lengths[i] =
			uses_default ? get_default_length(node, axes->axes[i], is_halved) : (size_t) lengths->values[i];
		if (uses_default ? options.lengths[i] == 0 : !check_length(lengths->values[i], 2, lengths->array != NULL)) {
			return;
		}
	}
	if (parse_norm(norm, &options.norm)) {
		ocl_array_return(result, function(node, &options));
	}
}

static void transform_axis(INTERNAL_FUNCTION_PARAMETERS, ocl_fft_function *function)
{
	ocl_integer_list length = {.is_null = true}, axis = {.arg_num = 3, .count = 1, .values = {-1}};
	zend_string *norm = NULL;
	zval *array;

	ZEND_PARSE_PARAMETERS_START(1, 4)
		Z_PARAM_ZVAL(array)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG_OR_NULL(length.values[0], length.is_null)
		Z_PARAM_LONG(axis.values[0])
		Z_PARAM_STR(norm)
	ZEND_PARSE_PARAMETERS_END();

	ocl_node *node = ocl_floating_operand_parse(array, 1, NULL);
	if (node != NULL && ocl_integer_list_to_axes(&axis, node->shape.rank)) {
		return_transform(return_value, function, node, &length, &axis, norm);
	}
	ocl_node_release(node);
}

/* Without axes, the lengths apply to the last axes of `node`, as in NumPy. */
static bool resolve_axes(ocl_integer_list *axes, const ocl_integer_list *lengths, uint32_t rank)
{
	if (axes->is_null && !lengths->is_null && lengths->count <= rank) {
		axes->is_null = false;
		for (axes->count = 0; axes->count < lengths->count; axes->count++) {
			axes->values[axes->count] = rank - lengths->count + axes->count;
		}
	}
	if (!ocl_integer_list_to_distinct_axes(axes, rank)
		|| (!lengths->is_null && !ocl_integer_list_check_count(lengths, axes->count))) {
		return false;
	}
	if (axes->count == 0) {
		zend_argument_value_error(rank == 0 ? 1 : axes->array != NULL ? 3 : 2, "must have at least one axis");
	}
	return axes->count > 0;
}

static void transform_axes(INTERNAL_FUNCTION_PARAMETERS, ocl_fft_function *function)
{
	ocl_integer_list lengths = {.arg_num = 2, .is_null = true}, axes = {.arg_num = 3, .is_null = true};
	zend_string *norm = NULL;
	zval *array;

	ZEND_PARSE_PARAMETERS_START(1, 4)
		Z_PARAM_ZVAL(array)
		Z_PARAM_OPTIONAL
		Z_PARAM_ARRAY_HT_OR_NULL(lengths.array)
		OCL_PARAM_INTEGER_LIST_OR_NULL(axes)
		Z_PARAM_STR(norm)
	ZEND_PARSE_PARAMETERS_END();

	ocl_node *node = ocl_floating_operand_parse(array, 1, NULL);
	lengths.is_null = lengths.array == NULL;
	if (node != NULL && ocl_integer_list_read(&lengths) && ocl_integer_list_read(&axes)
		&& resolve_axes(&axes, &lengths, node->shape.rank)) {
		return_transform(return_value, function, node, &lengths, &axes, norm);
	}
	ocl_node_release(node);
}

static void create_frequencies(INTERNAL_FUNCTION_PARAMETERS, bool is_real)
{
	zend_long length;
	double spacing = 1;
	zend_string *type_name = NULL;
	zval *queue_value = NULL;
	ocl_dtype type = OCL_FLOAT;

	ZEND_PARSE_PARAMETERS_START(1, 4)
		Z_PARAM_LONG(length)
		Z_PARAM_OPTIONAL
		Z_PARAM_DOUBLE(spacing)
		Z_PARAM_STR(type_name)
		Z_PARAM_ZVAL(queue_value)
	ZEND_PARSE_PARAMETERS_END();

	if (!check_length(length, 1, false) || (type_name != NULL && !ocl_dtype_parse(type_name, 3, &type))) {
		RETURN_THROWS();
	}
	if (spacing == 0 || !zend_finite(spacing)) {
		zend_argument_value_error(2, "must be finite and not 0");
		RETURN_THROWS();
	}
	if (!ocl_dtype_is_floating(type)) {
		zend_argument_value_error(3, "must be a real floating-point type, %s given", ocl_dtype_get_name(type));
		RETURN_THROWS();
	}

	ocl_queue *queue = ocl_array_queue_fetch(queue_value, 4);
	if (queue != NULL) {
		ocl_array_return(return_value, ocl_get_fft_frequencies(length, spacing, is_real, type, queue));
	}
}

static void shift_spectrum(INTERNAL_FUNCTION_PARAMETERS, bool is_inverse)
{
	ocl_integer_list axes = {.arg_num = 2, .is_null = true};
	size_t shifts[OCL_MAX_RANK] = {0};
	zval *array;

	ZEND_PARSE_PARAMETERS_START(1, 2)
		Z_PARAM_ZVAL(array)
		Z_PARAM_OPTIONAL
		OCL_PARAM_INTEGER_LIST_OR_NULL(axes)
	ZEND_PARSE_PARAMETERS_END();

	ocl_node *node = ocl_floating_operand_parse(array, 1, NULL);
	if (node != NULL && ocl_integer_list_read(&axes) && ocl_integer_list_to_distinct_axes(&axes, node->shape.rank)) {
		for (uint32_t i = 0; i < axes.count; i++) {
			size_t size = node->shape.sizes[axes.axes[i]];

			shifts[axes.axes[i]] = size > 1 ? (size + is_inverse) / 2 : 0;
		}
		ocl_array_return(return_value, ocl_roll(node, shifts));
	}
	ocl_node_release(node);
}

FFT_METHOD(fft, transform_axis, ocl_fftn)
FFT_METHOD(ifft, transform_axis, ocl_ifftn)
FFT_METHOD(rfft, transform_axis, ocl_rfftn)
FFT_METHOD(irfft, transform_axis, ocl_irfftn)
FFT_METHOD(fftn, transform_axes, ocl_fftn)
FFT_METHOD(ifftn, transform_axes, ocl_ifftn)
FFT_METHOD(rfftn, transform_axes, ocl_rfftn)
FFT_METHOD(irfftn, transform_axes, ocl_irfftn)
FFT_METHOD(fftFreq, create_frequencies, false)
FFT_METHOD(rfftFreq, create_frequencies, true)
FFT_METHOD(fftShift, shift_spectrum, false)
FFT_METHOD(ifftShift, shift_spectrum, true)

ZEND_METHOD(OpenCL_Fft, __construct)
{
	ZEND_PARSE_PARAMETERS_NONE();
}

void ocl_fft_register(void)
{
	register_class_OpenCL_Fft();
}

void ocl_fft_print_info(void)
{
	php_info_print_table_row(2, "VkFFT", ocl_has_fft() ? ocl_vkfft_get_version().text : "not built in");
}
