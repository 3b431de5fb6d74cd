/* The cl_* functions on devices: enumeration, partitioning and timers. */

#include "binding/device.h"
#include "runtime/object/exception.h"
#include "runtime/object/info_query.h"
#include "runtime/object/platform.h"
#include "runtime/object/resource.h"
#include "runtime/object/validate.h"
#include "runtime/driver/loader.h"

bool ocl_check_device_type(zend_long type, uint32_t arg_num)
{
	if (type == 0 || (cl_device_type) type > CL_DEVICE_TYPE_ALL
		|| (type != CL_DEVICE_TYPE_ALL && type >= CL_DEVICE_TYPE_CUSTOM << 1)) {
		zend_argument_value_error(arg_num, "must be a combination of CL_DEVICE_TYPE_* constants");
		return false;
	}
	return true;
}

static bool check_device_allowed(const ocl_device *device, uint32_t arg_num, const ocl_device_list *allowed)
{
	return device != NULL
		&& (allowed == NULL || ocl_device_list_contains(allowed, device)
			|| ocl_throw(CL_INVALID_DEVICE, "$%s names a device that the context or program was not created with",
				get_active_function_arg_name(arg_num)));
}

ocl_device *ocl_device_fetch_from_list(const zval *value, uint32_t arg_num, const ocl_device_list *allowed)
{
	if (allowed != NULL && (value == NULL || Z_TYPE_P(value) == IS_NULL)) {
		return allowed->objects[0];
	}
	ocl_device *device = ocl_handle_fetch(value, OCL_DEVICE, arg_num);
	return check_device_allowed(device, arg_num, allowed) ? device : NULL;
}

bool ocl_device_list_fetch(const zval *value, uint32_t arg_num, const ocl_device_list *allowed, ocl_device_list *list)
{
	ocl_device *device;
	const zval *element;

	if (allowed != NULL && (value == NULL || Z_TYPE_P(value) == IS_NULL)) {
		ocl_device_list_add_all(list, allowed);
		return true;
	}
	if (Z_TYPE_P(value) != IS_ARRAY) {
		device = ocl_device_fetch_from_list(value, arg_num, allowed);
		if (device != NULL) {
			ocl_device_list_add(list, device);
		}
		return device != NULL;
	}
	ZEND_HASH_FOREACH_VAL (Z_ARRVAL_P(value), element) {
		device = ocl_handle_fetch_element(element, OCL_DEVICE, arg_num, NULL);
		if (!check_device_allowed(device, arg_num, allowed)) {
			return false;
		}
		ocl_device_list_add(list, device);
	}
	ZEND_HASH_FOREACH_END();
	if (list->count == 0) {
		zend_argument_value_error(arg_num, "must contain at least one device");
	}
	return list->count > 0;
}

PHP_FUNCTION(cl_get_device_ids)
{
	zval *platform_value = NULL;
	zend_long type = CL_DEVICE_TYPE_ALL;
	const ocl_platform *platform = NULL;
	ocl_device_list devices = {0};

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "|z!l", &platform_value, &type) == FAILURE
		|| (platform_value != NULL && (platform = ocl_handle_fetch(platform_value, OCL_PLATFORM, 1)) == NULL)
		|| !ocl_check_device_type(type, 2) || !ocl_platform_list_devices(platform, type, &devices)) {
		RETURN_THROWS();
	}
	array_init(return_value);
	for (cl_uint i = 0; i < devices.count; i++) {
		ocl_handle_append(return_value, devices.objects[i]);
	}
	ocl_device_list_clear(&devices);
}

static bool read_partition_counts(HashTable *counts, cl_ulong units, cl_device_partition_property *list)
{
	const zval *value;
	zend_long count;

	ZEND_HASH_FOREACH_VAL (counts, value) {
		if (!ocl_read_integer(value, 1, 2, &count)) {
			return false;
		}
		if ((cl_ulong) count > units) {
			return ocl_throw_code(CL_INVALID_DEVICE_PARTITION_COUNT);
		}
		units -= count;
		*list++ = count;
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

/* Returns a zero-terminated property list that the caller must efree(), or throws and returns NULL. */
static cl_device_partition_property *read_partition(const ocl_device *device, HashTable *properties)
{
	const zval *counts = zend_hash_index_find_deref(properties, CL_DEVICE_PARTITION_BY_COUNTS);
	const zval *units = zend_hash_index_find(properties, CL_DEVICE_PARTITION_EQUALLY);
	const zval *domain = zend_hash_index_find(properties, CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN);
	uint32_t length = counts != NULL && Z_TYPE_P(counts) == IS_ARRAY ? zend_array_count(Z_ARRVAL_P(counts)) : 0;
	cl_ulong available = ocl_device_query_number(device, CL_DEVICE_MAX_COMPUTE_UNITS);
	zend_long number;

	if (zend_hash_num_elements(properties) != 1 || (length == 0 && units == NULL && domain == NULL)) {
		zend_argument_value_error(2,
			"must have one entry: CL_DEVICE_PARTITION_EQUALLY => units, CL_DEVICE_PARTITION_BY_COUNTS => [units, ...] "
			"or CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN => domain");
		return NULL;
	}

	cl_device_partition_property *list = ecalloc(length + 3, sizeof(*list));
	if (length > 0) {
		list[0] = CL_DEVICE_PARTITION_BY_COUNTS;
		read_partition_counts(Z_ARRVAL_P(counts), available, list + 1);
	} else if (ocl_read_integer(units != NULL ? units : domain, 1, 2, &number)) {
		list[0] = units != NULL ? CL_DEVICE_PARTITION_EQUALLY : CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN;
		list[1] = number;
		if (units != NULL ? (cl_ulong) number > available
						  : (number & ~ocl_device_query_number(device, CL_DEVICE_PARTITION_AFFINITY_DOMAIN)) != 0) {
			ocl_throw_code(CL_DEVICE_PARTITION_FAILED);
		}
	}
	if (EG(exception) == NULL && ocl_device_query_number(device, CL_DEVICE_PARTITION_MAX_SUB_DEVICES) == 0) {
		ocl_throw(CL_DEVICE_PARTITION_FAILED, "the device cannot be partitioned");
	}
	if (EG(exception) != NULL) {
		efree(list);
		return NULL;
	}
	return list;
}

static void create_sub_devices(ocl_device *device, const cl_device_partition_property *partition, zval *result)
{
	cl_uint count = 0;

	if (!ocl_check(clCreateSubDevices(device->native, partition, 0, NULL, &count))) {
		return;
	}
	cl_device_id *natives = ecalloc(count, sizeof(cl_device_id));
	if (ocl_check(clCreateSubDevices(device->native, partition, count, natives, NULL))) {
		ocl_take_query_error();
		array_init(result);
		for (cl_uint i = 0; i < count; i++) {
			ocl_device *sub_device = ocl_device_create(natives[i], device);

			ocl_handle_append(result, sub_device);
			ocl_release(sub_device);
		}
		ocl_check(ocl_take_query_error());
	}
	efree(natives);
}

PHP_FUNCTION(cl_create_sub_devices)
{
	zval *device_value;
	HashTable *properties;
	zval *errcode = NULL;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zh|z", &device_value, &properties, &errcode) == FAILURE) {
		RETURN_THROWS();
	}
	ocl_device *device = ocl_handle_fetch(device_value, OCL_DEVICE, 1);
	cl_device_partition_property *partition =
		device != NULL && ocl_require_driver_version(device, OCL_V1_2) ? read_partition(device, properties) : NULL;
	if (partition != NULL) {
		create_sub_devices(device, partition, return_value);
		efree(partition);
	}
	ocl_handle_return_created(return_value, NULL, errcode);
}

static const ocl_device *parse_timer_device(zend_execute_data *execute_data)
{
	const ocl_device *device = ocl_handle_parse_single_arg(execute_data, OCL_DEVICE);
	cl_ulong resolution = 0;

	if (device == NULL || !ocl_require_version(device, OCL_V2_1)) {
		return NULL;
	}
	clGetPlatformInfo(
		device->platform->native, CL_PLATFORM_HOST_TIMER_RESOLUTION, sizeof(resolution), &resolution, NULL);
	return resolution > 0 || ocl_throw(CL_INVALID_OPERATION, "the platform has no host timer") ? device : NULL;
}

PHP_FUNCTION(cl_get_host_timer)
{
	const ocl_device *device = parse_timer_device(execute_data);
	cl_ulong host_time;

	if (device != NULL && ocl_check(ocl_loader.clGetHostTimer(device->native, &host_time))) {
		RETURN_LONG((zend_long) host_time);
	}
}

PHP_FUNCTION(cl_get_device_and_host_timer)
{
	const ocl_device *device = parse_timer_device(execute_data);
	cl_ulong device_time;
	cl_ulong host_time;

	if (device != NULL && ocl_check(ocl_loader.clGetDeviceAndHostTimer(device->native, &device_time, &host_time))) {
		array_init(return_value);
		add_next_index_long(return_value, (zend_long) device_time);
		add_next_index_long(return_value, (zend_long) host_time);
	}
}
