#include "runtime/object/device.h"
#include "runtime/driver/remote.h"
#include "runtime/object/info_query.h"

ocl_version ocl_parse_version(const zend_string *text)
{
	const char *number = ZSTR_VAL(text) + strlen("OpenCL ");

	if (ZSTR_LEN(text) < strlen("OpenCL 1.0") || number[1] != '.') {
		return OCL_V1_0;
	}
	return (number[0] - '0') * 10 + (number[2] - '0');
}

cl_ulong ocl_device_query_number(const ocl_device *device, cl_device_info name)
{
	const ocl_info_query query = {.target = OCL_TARGET_DEVICE, .object = (ocl_object *) device};
	cl_ulong number = 0;
	size_t size = 0;

	/* Some drivers accept only the exact size */
	if (ocl_query_info(&query, name, 0, NULL, &size) != CL_SUCCESS || size > sizeof(number)
		|| ocl_query_info(&query, name, size, &number, NULL) != CL_SUCCESS) {
		return 0;
	}
	return number;
}

cl_ulong ocl_context_query_limit(const ocl_context *context, cl_device_info name)
{
	cl_ulong limit = 0;

	for (cl_uint i = 0; i < context->devices.count; i++) {
		cl_ulong number = ocl_device_query_number(context->devices.objects[i], name);

		limit = MAX(limit, number);
	}
	return limit;
}

ocl_device *ocl_device_create(cl_device_id native, void *parent)
{
	ocl_device *device = ocl_object_create(OCL_DEVICE, sizeof(*device), native, parent);
	zend_string *version = ocl_query_string(device, CL_DEVICE_VERSION);

	device->platform = ocl_object_get_platform(parent);
	device->version = MIN(ocl_parse_version(version), device->platform->version);
	device->type = ocl_device_query_number(device, CL_DEVICE_TYPE);
	device->max_allocation_size = ocl_device_query_number(device, CL_DEVICE_MAX_MEM_ALLOC_SIZE);
	device->local_memory = ocl_device_query_number(device, CL_DEVICE_LOCAL_MEM_SIZE);
	device->max_index = ocl_device_query_number(device, CL_DEVICE_ADDRESS_BITS) == 32 ? UINT32_MAX : ZEND_LONG_MAX;
	if (device->object.parent->kind == OCL_PLATFORM) {
		ocl_remote_register_device(native, ZSTR_VAL(version));
	}
	zend_string_release(version);
	return device;
}

bool ocl_device_list_contains(const ocl_device_list *list, const ocl_device *device)
{
	for (cl_uint i = 0; i < list->count; i++) {
		if (list->objects[i] == device) {
			return true;
		}
	}
	return false;
}

void ocl_device_list_add(ocl_device_list *list, ocl_device *device)
{
	if (!ocl_device_list_contains(list, device)) {
		list->objects = safe_perealloc(list->objects, list->count + 1, sizeof(ocl_device *), 0, true);
		list->natives = safe_perealloc(list->natives, list->count + 1, sizeof(cl_device_id), 0, true);
		list->objects[list->count] = ocl_retain(device);
		list->natives[list->count++] = device->native;
	}
}

void ocl_device_list_add_all(ocl_device_list *list, const ocl_device_list *source)
{
	for (cl_uint i = 0; i < source->count; i++) {
		ocl_device_list_add(list, source->objects[i]);
	}
}

void ocl_device_list_clear(ocl_device_list *list)
{
	for (cl_uint i = 0; i < list->count; i++) {
		ocl_release(list->objects[i]);
	}
	pefree(list->objects, true);
	pefree(list->natives, true);
	*list = (ocl_device_list){0};
}
