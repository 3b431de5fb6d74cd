#include "runtime/object/info_query.h"
#include "runtime/driver/error_code.h"
#include "runtime/object/globals.h"

cl_int ocl_record_query_error(cl_int error)
{
	if (ocl_is_resource_error(error)) {
		OCL_G(query_error) = error;
	}
	return error;
}

static ocl_info_subject get_subject(const ocl_info_query *query)
{
	return (ocl_info_subject){
		query->target, query->object->native, query->device != NULL ? query->device->native : NULL, query->index};
}

cl_int ocl_query_info(const ocl_info_query *query, cl_uint name, size_t size, void *data, size_t *required_size)
{
	return ocl_record_query_error(ocl_driver_get_info(get_subject(query), name, size, data, required_size));
}

cl_int ocl_query_info_bytes(const ocl_info_query *query, cl_uint name, zend_string **bytes)
{
	return ocl_record_query_error(ocl_driver_get_info_bytes(get_subject(query), name, bytes));
}

cl_int ocl_take_query_error(void)
{
	cl_int error = OCL_G(query_error);

	OCL_G(query_error) = CL_SUCCESS;
	return error;
}

static zend_string *query_text(const ocl_info_query *query, cl_uint name)
{
	zend_string *text;

	if (ocl_query_info_bytes(query, name, &text) != CL_SUCCESS) {
		ZSTR_VAL(text)[0] = '\0';
	}
	ZSTR_LEN(text) = strlen(ZSTR_VAL(text));
	return text;
}

zend_string *ocl_query_string(const void *object, cl_uint name)
{
	static const ocl_info_target targets[] = {
		[OCL_PLATFORM] = OCL_TARGET_PLATFORM, [OCL_DEVICE] = OCL_TARGET_DEVICE, [OCL_PROGRAM] = OCL_TARGET_PROGRAM};

	return query_text(
		&(ocl_info_query){.target = targets[((ocl_object *) object)->kind], .object = (ocl_object *) object}, name);
}

zend_string *ocl_query_argument_string(const void *kernel, cl_uint index, cl_uint name)
{
	return query_text(
		&(ocl_info_query){.target = OCL_TARGET_ARGUMENT, .object = (ocl_object *) kernel, .index = index}, name);
}

zend_string *ocl_query_build_log(const void *program, const ocl_device *device)
{
	return query_text(&(ocl_info_query){.target = OCL_TARGET_BUILD, .object = (ocl_object *) program, .device = device},
		CL_PROGRAM_BUILD_LOG);
}

bool ocl_query_list_contains(const void *object, cl_uint name, const char *item, size_t length)
{
	zend_string *text = ocl_query_string(object, name);
	bool is_listed = false;

	for (const char *next = ZSTR_VAL(text); !is_listed && *(next += strspn(next, " ;")) != '\0';) {
		size_t next_length = strcspn(next, " ;");

		is_listed = next_length == length && memcmp(next, item, length) == 0;
		next += next_length;
	}
	zend_string_release(text);
	return is_listed;
}
