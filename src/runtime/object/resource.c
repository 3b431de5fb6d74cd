#include "runtime/object/resource.h"
#include "runtime/object/globals.h"
#include "util/describe_type.h"

#include "zend_exceptions.h"

int ocl_resource_types[OCL_HANDLE_KIND_COUNT];

static const char *const kind_names[OCL_HANDLE_KIND_COUNT] = {
	[OCL_PLATFORM] = "cl_platform",
	[OCL_DEVICE] = "cl_device",
	[OCL_CONTEXT] = "cl_context",
	[OCL_QUEUE] = "cl_command_queue",
	[OCL_MEM] = "cl_mem",
	[OCL_PROGRAM] = "cl_program",
	[OCL_KERNEL] = "cl_kernel",
	[OCL_EVENT] = "cl_event",
	[OCL_SAMPLER] = "cl_sampler",
	[OCL_COMMAND_BUFFER] = "cl_command_buffer",
};

static void close_resource(zend_resource *resource)
{
	ocl_object *object = resource->ptr;

	zend_hash_index_del(&OCL_G(resources), ocl_hash_address(object));
	if (object->kind == OCL_QUEUE && !ocl_forked) {
		/* clReleaseCommandQueue() flushes implicitly, but other references may delay that call */
		ocl_queue_flush((ocl_queue *) object);
	}
	ocl_release(object);
}

void ocl_resource_types_register(int module_number)
{
	for (int kind = 0; kind < OCL_HANDLE_KIND_COUNT; kind++) {
		ocl_resource_types[kind] =
			zend_register_list_destructors_ex(close_resource, NULL, kind_names[kind], module_number);
	}
}

const char *ocl_get_kind_name(ocl_object_kind kind)
{
	return kind_names[kind];
}

void ocl_handle_create(zval *result, void *object)
{
	zend_resource *resource = zend_hash_index_find_ptr(&OCL_G(resources), ocl_hash_address(object));

	if (resource != NULL) {
		GC_ADDREF(resource);
	} else {
		resource = zend_register_resource(object, ocl_resource_types[((ocl_object *) object)->kind]);
		ocl_retain(object);
		zend_hash_index_add_new_ptr(&OCL_G(resources), ocl_hash_address(object), resource);
	}
	ZVAL_RES(result, resource);
}

void ocl_handle_append(zval *list, void *object)
{
	zval handle;

	ocl_handle_create(&handle, object);
	add_next_index_zval(list, &handle);
}

void ocl_handle_return(zval *result, void *object)
{
	if (object != NULL) {
		ocl_handle_create(result, object);
		ocl_release(object);
	}
}

void ocl_handle_return_created(zval *result, void *object, zval *errcode)
{
	zend_long code = CL_SUCCESS;

	ocl_handle_return(result, object);
	if (errcode == NULL) {
		return;
	}
	if (EG(exception) != NULL) {
		code = ocl_get_exception_code();
		if (code == CL_SUCCESS) {
			return;
		}
		zend_clear_exception();
		zval_ptr_dtor(result);
		ZVAL_FALSE(result);
	}
	ZEND_TRY_ASSIGN_REF_LONG(errcode, code);
}

void ocl_handle_throw_invalid(const zval *value, ocl_object_kind kind, uint32_t arg_num, const char *verb)
{
	if (ocl_process_check()) {
		zend_string *actual_type = ocl_describe_type(value);

		zend_argument_type_error(
			arg_num, "must %s %s resource, %s given", verb, kind_names[kind], ZSTR_VAL(actual_type));
		zend_string_release(actual_type);
	}
}

bool ocl_check_context(const void *object, const ocl_context *context, uint32_t arg_num)
{
	if (!ocl_is_same_context(((const ocl_object *) object)->context, context)) {
		zend_argument_value_error(arg_num, "must belong to the same context as the other arguments");
		return false;
	}
	return true;
}

void *ocl_handle_fetch_in_context(const zval *value, ocl_object_kind kind, uint32_t arg_num, const ocl_context *context)
{
	void *object = ocl_handle_fetch(value, kind, arg_num);

	return object != NULL && ocl_check_context(object, context, arg_num) ? object : NULL;
}

void *ocl_handle_fetch_element(const zval *value, ocl_object_kind kind, uint32_t arg_num, const ocl_context *context)
{
	void *object = ocl_handle_peek(value, kind);

	if (object == NULL || ocl_forked) {
		ocl_handle_throw_invalid(value, kind, arg_num, "have as each element a");
		return NULL;
	}
	return context == NULL || ocl_check_context(object, context, arg_num) ? object : NULL;
}

void *ocl_handle_parse_single_arg(zend_execute_data *execute_data, ocl_object_kind kind)
{
	zval *handle;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ZVAL(handle)
	ZEND_PARSE_PARAMETERS_END_EX(return NULL);

	return ocl_handle_fetch(handle, kind, 1);
}
