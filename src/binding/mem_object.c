#include "binding/mem_object.h"
#include "runtime/command/allocation.h"
#include "runtime/object/validate.h"
#include "runtime/object/exception.h"
#include "runtime/object/resource.h"

bool ocl_data_argument_parse(zval *value, ocl_data_argument *data, bool needs_array, uint32_t arg_num)
{
	*data = (ocl_data_argument){0};
	if (needs_array
			? zend_parse_arg_obj(value, &data->array, ocl_host_array_ce, false)
			: zend_parse_arg_obj_or_str(value, &data->array, ocl_host_array_ce, &data->string, false, arg_num)) {
		return true;
	}
	(needs_array ? zend_wrong_parameter_class_error : zend_wrong_parameter_class_or_string_error)(
		arg_num, ZSTR_VAL(ocl_host_array_ce->name), value);
	return false;
}

bool ocl_check_mem_flags(zend_long flags, cl_mem_flags allowed, uint32_t arg_num)
{
	static const cl_mem_flags exclusive_groups[] = {OCL_KERNEL_ACCESS_FLAGS, OCL_HOST_ACCESS_FLAGS,
		CL_MEM_USE_HOST_PTR | CL_MEM_ALLOC_HOST_PTR, CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR};

	for (size_t i = 0; i < OCL_COUNT(exclusive_groups); i++) {
		cl_mem_flags set_flags = flags & exclusive_groups[i];

		if (!(flags & ~allowed) && (set_flags & (set_flags - 1))) {
			zend_argument_value_error(arg_num, "must not combine flags that exclude each other");
			return false;
		}
	}
	return ocl_check_flags(flags, allowed, arg_num, "the CL_MEM_* flags that this call takes");
}

bool ocl_check_mem_properties(const ocl_context *context, HashTable *properties, uint32_t arg_num)
{
	cl_ulong list[2 * OCL_MAX_PROPERTIES + 1];

	return ocl_require_version(context, OCL_V3_0)
		&& ocl_read_properties(properties, (const cl_ulong[]){0}, arg_num, list);
}

/* A CL_MEM_USE_HOST_PTR buffer outlives the call, so it cannot use memory that an unmap or cl_svm_free()
 * invalidates. */
static bool check_use_host_ptr(const ocl_span *span, uint32_t arg_num)
{
	ocl_host_memory_kind kind = span->host_memory->kind;

	if (kind != OCL_HOST_MEMORY_PAGEABLE && kind != OCL_HOST_MEMORY_PINNED) {
		zend_argument_value_error(arg_num, "must be a plain or pinned HostArray, for CL_MEM_USE_HOST_PTR");
		return false;
	}
	if ((uintptr_t) span->data % OCL_ALIGNMENT != 0) {
		zend_argument_value_error(
			arg_num, "must start at a multiple of %d bytes in its array, for CL_MEM_USE_HOST_PTR", OCL_ALIGNMENT);
		return false;
	}
	return true;
}

bool ocl_mem_source_read(
	ocl_mem_source *source, zend_long flags, uint32_t flags_arg, const ocl_data_argument *data, uint32_t data_arg)
{
	*source = (ocl_mem_source){.flags = flags};
	if (!ocl_check_mem_flags(
			flags, OCL_KERNEL_ACCESS_FLAGS | OCL_HOST_ACCESS_FLAGS | OCL_HOST_POINTER_FLAGS, flags_arg)) {
		return false;
	}
	if (!ocl_data_argument_is_given(data)) {
		if (flags & (CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR)) {
			zend_argument_value_error(data_arg, "must be given with CL_MEM_USE_HOST_PTR or CL_MEM_COPY_HOST_PTR");
		}
		return EG(exception) == NULL;
	}
	source->data = ocl_get_host_span(data->array, data->string);
	if (flags & CL_MEM_USE_HOST_PTR) {
		return check_use_host_ptr(&source->data, data_arg) && ocl_span_sync_host_access(&source->data, OCL_READ_WRITE);
	}
	source->flags |= CL_MEM_COPY_HOST_PTR;
	return ocl_span_sync_host_access(&source->data, OCL_READ);
}

static void cleanup_mem(ocl_object *object)
{
	const ocl_mem *mem = (ocl_mem *) object;

	ocl_allocation_track_bytes(ocl_mem_get_parent(mem) == NULL ? -(int64_t) mem->size : 0);
	ocl_release(mem->host_memory);
}

ocl_mem *ocl_mem_create(
	cl_mem native, cl_int error, void *parent, cl_mem_object_type type, const ocl_mem_source *source, size_t size)
{
	if (!ocl_check(error)) {
		return NULL;
	}

	ocl_mem *mem = ocl_object_create(OCL_MEM, sizeof(*mem), native, parent);
	const ocl_mem *parent_mem = ocl_mem_get_parent(mem);
	mem->object.cleanup = cleanup_mem;
	mem->type = type;
	mem->size = size;
	mem->flags = source->flags;
	ocl_allocation_track_bytes(parent_mem == NULL ? (int64_t) size : 0);
	if (parent_mem != NULL) {
		mem->flags |= parent_mem->flags
			& (OCL_HOST_POINTER_FLAGS | ((mem->flags & OCL_KERNEL_ACCESS_FLAGS) ? 0 : OCL_KERNEL_ACCESS_FLAGS)
				| ((mem->flags & OCL_HOST_ACCESS_FLAGS) ? 0 : OCL_HOST_ACCESS_FLAGS));
	}
	ocl_host_memory *host_memory = parent_mem != NULL ? parent_mem->host_memory : source->data.host_memory;
	if (host_memory != NULL && (mem->flags & CL_MEM_USE_HOST_PTR)) {
		mem->host_memory = ocl_retain(host_memory);
		mem->host_data = parent_mem != NULL ? parent_mem->host_data : source->data.data;
	}
	return mem;
}

static ocl_mem *fetch_mem(const zval *value, uint32_t arg_num, const ocl_context *context, bool expects_image)
{
	ocl_mem *mem = context != NULL ? ocl_handle_fetch_in_context(value, OCL_MEM, arg_num, context)
								   : ocl_handle_fetch(value, OCL_MEM, arg_num);

	if (mem != NULL && (expects_image ? !ocl_mem_is_image(mem) : mem->type != CL_MEM_OBJECT_BUFFER)) {
		zend_argument_type_error(
			arg_num, "must be %s, %s given", expects_image ? "an image" : "a buffer", ocl_mem_get_type_name(mem->type));
		return NULL;
	}
	return mem;
}

ocl_mem *ocl_buffer_fetch(const zval *value, uint32_t arg_num, const ocl_context *context)
{
	return fetch_mem(value, arg_num, context, false);
}

ocl_mem *ocl_image_fetch(const zval *value, uint32_t arg_num, const ocl_context *context)
{
	return fetch_mem(value, arg_num, context, true);
}

bool ocl_check_host_access(const ocl_mem *mem, ocl_access access)
{
	cl_mem_flags forbidding_flags = CL_MEM_HOST_NO_ACCESS | ((access & OCL_READ) ? CL_MEM_HOST_WRITE_ONLY : 0)
		| ((access & OCL_WRITE) ? CL_MEM_HOST_READ_ONLY : 0);

	return !(mem->flags & forbidding_flags)
		|| ocl_throw(CL_INVALID_OPERATION, "the memory's CL_MEM_HOST_* flag forbids this access");
}
