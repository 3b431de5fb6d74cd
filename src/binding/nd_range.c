#include "binding/nd_range.h"
#include "runtime/object/device.h"
#include "runtime/object/exception.h"
#include "runtime/object/validate.h"

static zend_always_inline cl_uint read_size_argument(
	const ocl_size_argument *argument, zend_long min_value, size_t sizes[3])
{
	if (argument->list != NULL) {
		return ocl_read_sizes(argument->list, min_value, argument->arg_num, sizes);
	}
	sizes[0] = argument->number;
	return ocl_check_minimum(argument->number, min_value, argument->arg_num) ? 1 : 0;
}

static bool read_optional_size_argument(
	const ocl_size_argument *argument, zend_long min_value, cl_uint dimension_count, size_t sizes[3])
{
	cl_uint count = argument->is_null ? dimension_count : read_size_argument(argument, min_value, sizes);

	if (count != 0 && count != dimension_count) {
		zend_argument_value_error(
			argument->arg_num, "must have as many dimensions as $global_size (%u), %u given", dimension_count, count);
	}
	return count == dimension_count;
}

/* Saturates to SIZE_MAX. */
static zend_always_inline size_t multiply_sizes(const size_t sizes[3], cl_uint count)
{
	size_t product = 1;

	for (cl_uint i = 0; i < count; i++) {
		product = ocl_multiply_add(product, sizes[i], 0);
	}
	return product;
}

bool ocl_nd_range_read(ocl_enqueue_args *range, const ocl_nd_range_arguments *arguments, const ocl_device *device)
{
	size_t *offset = range->locations[0].origin;

	*range = (ocl_enqueue_args){.type = CL_COMMAND_NDRANGE_KERNEL};
	range->count = read_size_argument(&arguments->global, 0, range->region);
	if (range->count == 0 || !read_optional_size_argument(&arguments->local, 1, range->count, range->local)
		|| !read_optional_size_argument(&arguments->offset, 0, range->count, offset)) {
		return false;
	}
	/* Drivers hang on, or silently skip, sizes that overflow */
	for (cl_uint i = 0; i < range->count; i++) {
		if (UNEXPECTED(range->region[i] + offset[i] > device->max_index)) {
			zend_argument_value_error(offset[i] > 0 ? arguments->offset.arg_num : arguments->global.arg_num,
				"must keep every index below %" PRIu64, device->max_index);
			return false;
		}
	}
	if (UNEXPECTED(multiply_sizes(range->region, range->count) == SIZE_MAX)) {
		zend_argument_value_error(
			arguments->global.arg_num, "must describe at most " ZEND_LONG_FMT " work-items in all", ZEND_LONG_MAX);
		return false;
	}
	return true;
}

static bool check_required_size(const ocl_enqueue_args *range, const size_t required_size[3])
{
	for (cl_uint i = 0; required_size[0] != 0 && i < 3; i++) {
		if ((i < range->count ? range->local[i] : 1) != required_size[i]) {
			return ocl_throw(CL_INVALID_WORK_GROUP_SIZE,
				"the kernel's reqd_work_group_size requires a local size of [%zu, %zu, %zu]", required_size[0],
				required_size[1], required_size[2]);
		}
	}
	return true;
}

static bool check_item_sizes(const ocl_enqueue_args *range, const ocl_device *device, bool must_be_uniform)
{
	size_t max_item_sizes[16] = {SIZE_MAX, SIZE_MAX, SIZE_MAX};

	clGetDeviceInfo(device->native, CL_DEVICE_MAX_WORK_GROUP_SIZES, sizeof(max_item_sizes), max_item_sizes, NULL);
	for (cl_uint i = 0; i < range->count; i++) {
		if (range->local[i] > max_item_sizes[i]) {
			return ocl_throw(CL_INVALID_WORK_ITEM_SIZE,
				"the local size %zu is more than the device's limit of %zu in dimension %u", range->local[i],
				max_item_sizes[i], i);
		}
		if (must_be_uniform && range->region[i] % range->local[i] != 0) {
			return ocl_throw(CL_INVALID_WORK_GROUP_SIZE,
				"the global size %zu is not a multiple of the local size %zu in dimension %u", range->region[i],
				range->local[i], i);
		}
	}
	return true;
}

bool ocl_nd_range_check_local_size(const ocl_enqueue_args *range, const ocl_kernel *kernel, const ocl_device *device)
{
	size_t group_size = multiply_sizes(range->local, range->count);
	size_t max_group_size = SIZE_MAX;

	clGetKernelWorkGroupInfo(
		kernel->native, device->native, CL_KERNEL_WORK_GROUP_SIZE, sizeof(max_group_size), &max_group_size, NULL);
	if (group_size > max_group_size) {
		return ocl_throw(CL_INVALID_WORK_GROUP_SIZE,
			"a work-group of %zu items is more than the kernel's limit of %zu on this device", group_size,
			max_group_size);
	}
	return check_item_sizes(range, device, true);
}

bool ocl_nd_range_check(
	const ocl_enqueue_args *range, const ocl_kernel *kernel, const ocl_device *device, const size_t required_size[3])
{
	size_t group_size = multiply_sizes(range->local, range->count);

	/* The other constraints are left to the driver, which may allow non-uniform work-groups or exceed its reported
	 * limits */
	if (!check_required_size(range, required_size)
		|| (group_size > 0 && group_size > ocl_device_query_number(device, CL_DEVICE_MAX_WORK_GROUP_SIZE)
			&& !ocl_nd_range_check_local_size(range, kernel, device))) {
		return false;
	}
	if (ocl_has_quirk(kernel->context, OCL_QUIRK_32_BIT_GROUP_COUNT)
		&& multiply_sizes(range->region, range->count) / MAX(group_size, 1) > UINT32_MAX) {
		return ocl_throw(
			CL_INVALID_GLOBAL_WORK_SIZE, "the driver runs at most %u work-groups; use a larger local size", UINT32_MAX);
	}
	return true;
}

/* OpenCL C 1 requires uniform work-groups. The language of a program without source is unknown. */
static bool requires_uniform_groups(const ocl_program *program, const ocl_device *device)
{
	bool is_supported = device->version >= OCL_V3_0
		? ocl_device_query_number(device, CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT) != 0
		: device->version >= OCL_V2_0;
	const char *options = program->options != NULL ? program->options : "";
	bool is_opencl_c_1 =
		program->source != NULL && (strstr(options, "-cl-std=") == NULL || strstr(options, "-cl-std=CL1") != NULL);

	return !is_supported || is_opencl_c_1 || strstr(options, "-cl-uniform-work-group-size") != NULL;
}

bool ocl_nd_range_check_ahead(const ocl_enqueue_args *range, const ocl_kernel *kernel, const ocl_device *device)
{
	return range->local[0] == 0 || ocl_nd_range_is_empty(range)
		|| check_item_sizes(range, device, requires_uniform_groups(kernel->program, device));
}
