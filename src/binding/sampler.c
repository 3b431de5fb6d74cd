/* Sampler creation. */

#include "runtime/object/validate.h"
#include "runtime/object/exception.h"
#include "runtime/object/resource.h"
#include "runtime/driver/loader.h"
#include "runtime/object/device.h"

static bool check_sampler_modes(const ocl_context *context, bool is_normalized, zend_long addressing,
	uint32_t addressing_arg, zend_long filter, uint32_t filter_arg)
{
	if (addressing < CL_ADDRESS_NONE || addressing > CL_ADDRESS_MIRRORED_REPEAT) {
		zend_argument_value_error(
			addressing_arg, "must specify one of the CL_ADDRESS_* constants as the addressing mode");
	} else if (!is_normalized && addressing >= CL_ADDRESS_REPEAT) {
		zend_argument_value_error(addressing_arg, "must not repeat unless the coordinates are normalized");
	} else if (filter != CL_FILTER_NEAREST && filter != CL_FILTER_LINEAR) {
		zend_argument_value_error(filter_arg, "must specify CL_FILTER_NEAREST or CL_FILTER_LINEAR as the filter mode");
	} else if (!ocl_context_query_limit(context, CL_DEVICE_IMAGE_SUPPORT)) {
		ocl_throw(CL_INVALID_OPERATION, "the device has no images");
	}
	return EG(exception) == NULL;
}

static ocl_sampler *wrap_native_sampler(cl_sampler native, cl_int error, ocl_context *context)
{
	return ocl_check(error) ? ocl_object_create(OCL_SAMPLER, sizeof(ocl_sampler), native, context) : NULL;
}

PHP_FUNCTION(cl_create_sampler)
{
	zval *context_value;
	bool is_normalized;
	zend_long addressing;
	zend_long filter;
	zval *errcode = NULL;
	ocl_sampler *sampler = NULL;
	cl_int error;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zbll|z", &context_value, &is_normalized, &addressing, &filter, &errcode)
		== FAILURE) {
		RETURN_THROWS();
	}
	ocl_context *context = ocl_handle_fetch(context_value, OCL_CONTEXT, 1);
	if (context != NULL && check_sampler_modes(context, is_normalized, addressing, 3, filter, 4)) {
		cl_sampler native = clCreateSampler(context->native, is_normalized, addressing, filter, &error);

		sampler = wrap_native_sampler(native, error, context);
	}
	ocl_handle_return_created(return_value, sampler, errcode);
}

PHP_FUNCTION(cl_create_sampler_with_properties)
{
	static const cl_ulong names[] = {
		CL_SAMPLER_NORMALIZED_COORDS, CL_SAMPLER_ADDRESSING_MODE, CL_SAMPLER_FILTER_MODE, 0};
	zval *context_value;
	HashTable *properties = NULL;
	zval *errcode = NULL;
	cl_ulong list[2 * OCL_MAX_PROPERTIES + 1];
	ocl_sampler *sampler = NULL;
	cl_int error;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z|hz", &context_value, &properties, &errcode) == FAILURE) {
		RETURN_THROWS();
	}
	ocl_context *context = ocl_handle_fetch(context_value, OCL_CONTEXT, 1);
	if (context != NULL && ocl_read_properties(properties, names, 2, list) && ocl_require_version(context, OCL_V2_0)
		&& check_sampler_modes(context, ocl_get_property_value(list, CL_SAMPLER_NORMALIZED_COORDS, CL_TRUE),
			(zend_long) ocl_get_property_value(list, CL_SAMPLER_ADDRESSING_MODE, CL_ADDRESS_CLAMP), 2,
			(zend_long) ocl_get_property_value(list, CL_SAMPLER_FILTER_MODE, CL_FILTER_NEAREST), 2)) {
		cl_sampler native = ocl_loader.clCreateSamplerWithProperties(context->native, list, &error);

		sampler = wrap_native_sampler(native, error, context);
	}
	ocl_handle_return_created(return_value, sampler, errcode);
}
