/* Buffer and sub-buffer creation. */

#include "runtime/command/allocation.h"
#include "runtime/command/service_queue.h"
#include "runtime/object/validate.h"
#include "runtime/object/exception.h"
#include "runtime/object/resource.h"
#include "runtime/object/sub_buffer_cache.h"
#include "runtime/command/staging.h"
#include "runtime/object/device.h"
#include "binding/mem_object.h"

/* A new buffer contains stale data from earlier allocations. */
static bool fill_with_zeros(const ocl_mem *buffer)
{
	static const char zeros[OCL_ALIGNMENT];
	cl_command_queue queue = ocl_get_service_queue(buffer->context);
	/* Drivers fill faster with a wide pattern */
	size_t pattern_size = 16;
	size_t bulk_size = buffer->size - buffer->size % pattern_size;
	cl_int error = CL_SUCCESS;

	if (queue == NULL) {
		return false;
	}
	if (bulk_size > 0) {
		error = clEnqueueFillBuffer(queue, buffer->native, zeros, pattern_size, 0, bulk_size, 0, NULL, NULL);
	}
	if (error == CL_SUCCESS && bulk_size < buffer->size) {
		error =
			clEnqueueFillBuffer(queue, buffer->native, zeros, 1, bulk_size, buffer->size - bulk_size, 0, NULL, NULL);
	}
	return ocl_finish_service_queue(buffer->context, error);
}

/* Up to this size, copying zeros from the host is faster than a command on the device. */
#define MAX_HOST_ZEROED_BYTES ((size_t) 1 << 16)

static bool is_cpu_context(const ocl_context *context)
{
	return context->devices.objects[0]->type & CL_DEVICE_TYPE_CPU;
}

static bool force_device_allocation(const ocl_mem *buffer)
{
	if (buffer->size < OCL_MIN_EAGER_ALLOCATION_BYTES || is_cpu_context(buffer->context)
		|| (buffer->flags & CL_MEM_ALLOC_HOST_PTR)) {
		return true;
	}
	cl_command_queue queue = ocl_get_service_queue(buffer->context);
	return queue != NULL
		&& ocl_finish_service_queue(
			buffer->context, clEnqueueMigrateMemObjects(queue, 1, &buffer->native, 0, 0, NULL, NULL));
}

/* `flags` are the flags that were passed to clCreateBuffer(). */
static bool initialize_buffer(const ocl_mem *buffer, cl_mem_flags flags)
{
	if (flags & CL_MEM_COPY_HOST_PTR) {
		return force_device_allocation(buffer);
	}
	return (flags & CL_MEM_USE_HOST_PTR) || fill_with_zeros(buffer);
}

static bool upload_through_staging(const ocl_mem *buffer, void *data)
{
	cl_command_queue queue = ocl_get_service_queue(buffer->context);
	ocl_enqueue_args args = {
		.type = CL_COMMAND_WRITE_BUFFER, .locations = {{buffer->native}, {.host = data}}, .region = {buffer->size}};

	return queue != NULL
		&& ocl_finish_service_queue(
			buffer->context, ocl_staging_transfer(&args, buffer->context, queue, 0, NULL, NULL));
}

static ocl_mem *create_buffer(ocl_context *context, const ocl_mem_source *source, size_t size)
{
	bool has_data = source->data.host_memory != NULL;
	cl_mem_flags flags = source->flags;
	char *padded_data = NULL;
	cl_int error;

	if (has_data ? source->data.size < size : size <= MAX_HOST_ZEROED_BYTES) {
		padded_data = calloc(size, 1);
		if (padded_data == NULL) {
			ocl_throw_code(CL_OUT_OF_HOST_MEMORY);
			return NULL;
		}
		flags |= CL_MEM_COPY_HOST_PTR;
		if (has_data) {
			memcpy(padded_data, source->data.data, source->data.size);
		}
	}
	if (!(flags & OCL_HOST_POINTER_FLAGS) && ocl_has_quirk(context, OCL_QUIRK_ALLOCATES_LAZILY)
		&& is_cpu_context(context)) {
		flags |= CL_MEM_ALLOC_HOST_PTR;
	}

	void *data = padded_data != NULL ? padded_data : source->data.data;
	bool uses_staging =
		(flags & ~OCL_KERNEL_ACCESS_FLAGS) == CL_MEM_COPY_HOST_PTR && ocl_should_use_staging(context, size);
	cl_mem native = uses_staging ? clCreateBuffer(context->native, flags & ~CL_MEM_COPY_HOST_PTR, size, NULL, &error)
								 : clCreateBuffer(context->native, flags, size, data, &error);
	ocl_mem *buffer = ocl_mem_create(native, error, context, CL_MEM_OBJECT_BUFFER, source, size);
	bool is_ready =
		buffer != NULL && (uses_staging ? upload_through_staging(buffer, data) : initialize_buffer(buffer, flags));
	free(padded_data);
	if (!is_ready) {
		ocl_release(buffer);
		return NULL;
	}
	return buffer;
}

static bool resolve_buffer_size(const ocl_mem_source *source, zend_long *size, bool size_is_null, uint32_t size_arg)
{
	size_t data_size = source->data.size;

	if (size_is_null && data_size == 0) {
		zend_argument_value_error(
			size_arg, "must be given when $data is null or empty, since a buffer has at least 1 byte");
		return false;
	}
	*size = size_is_null ? (zend_long) data_size : *size;
	if (!ocl_check_minimum(*size, 1, size_arg)) {
		return false;
	}
	if ((size_t) *size < data_size || ((source->flags & CL_MEM_USE_HOST_PTR) && (size_t) *size != data_size)) {
		zend_argument_value_error(size_arg, "must be %s the %zu bytes of $data, " ZEND_LONG_FMT " given",
			(source->flags & CL_MEM_USE_HOST_PTR) ? "exactly" : "at least", data_size, *size);
		return false;
	}
	return true;
}

static ZEND_NAMED_FUNCTION(handle_create_buffer)
{
	/* cl_create_buffer_with_properties() has an additional second parameter */
	uint32_t arg_offset = !zend_string_equals_literal(EX(func)->common.function_name, "cl_create_buffer");
	zval *context_value;
	HashTable *properties = NULL;
	zend_long flags;
	zend_long size = 0;
	bool size_is_null = true;
	ocl_data_argument data = {0};
	zval *errcode = NULL;
	ocl_mem_source source = {0};
	ocl_mem *buffer = NULL;

	ZEND_PARSE_PARAMETERS_START(2 + arg_offset, 5 + arg_offset)
		Z_PARAM_ZVAL(context_value)
		if (arg_offset) {
			Z_PARAM_ARRAY_HT_OR_NULL(properties)
		}
		Z_PARAM_LONG(flags)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG_OR_NULL(size, size_is_null)
		OCL_PARAM_DATA_OR_NULL(data)
		Z_PARAM_ZVAL(errcode)
	ZEND_PARSE_PARAMETERS_END();

	ocl_context *context = ocl_handle_fetch(context_value, OCL_CONTEXT, 1);
	if (context != NULL && (!arg_offset || ocl_check_mem_properties(context, properties, 2))
		&& ocl_mem_source_read(&source, flags, 2 + arg_offset, &data, 4 + arg_offset)
		&& resolve_buffer_size(&source, &size, size_is_null, 3 + arg_offset)
		&& ocl_check_allocation(context, size, CL_INVALID_BUFFER_SIZE)) {
		buffer = create_buffer(context, &source, size);
	}
	ocl_release(source.data.host_memory);
	ocl_handle_return_created(return_value, buffer, errcode);
}

OCL_ALLOCATING(PHP_FUNCTION(cl_create_buffer), handle_create_buffer)

OCL_ALLOCATING(PHP_FUNCTION(cl_create_buffer_with_properties), handle_create_buffer)

static bool widens_access(cl_mem_flags flags, cl_mem_flags parent_flags)
{
	bool widens_kernel_access =
		(parent_flags & (CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY)) && (flags & OCL_KERNEL_ACCESS_FLAGS & ~parent_flags);

	return widens_kernel_access
		|| ((parent_flags & OCL_HOST_ACCESS_FLAGS)
			&& (flags & (CL_MEM_HOST_READ_ONLY | CL_MEM_HOST_WRITE_ONLY) & ~parent_flags));
}

static ocl_mem *create_sub_buffer(ocl_mem *buffer, cl_mem_flags flags, const cl_buffer_region *region)
{
	cl_ulong alignment = ocl_context_query_limit(buffer->context, CL_DEVICE_MEM_BASE_ADDR_ALIGN) / CHAR_BIT;
	cl_int error;

	if (ocl_mem_get_parent(buffer) != NULL) {
		zend_argument_value_error(1, "must not be a sub-buffer itself");
		return NULL;
	}
	if (alignment > 0 && region->origin % alignment != 0) {
		ocl_throw(CL_MISALIGNED_SUB_BUFFER_OFFSET,
			"the offset %zu is not a multiple of the device's alignment of %" PRIu64 " bytes", region->origin,
			alignment);
		return NULL;
	}

	if (widens_access(flags, buffer->flags)) {
		ocl_throw(CL_INVALID_VALUE, "the flags allow an access that the buffer's own flags forbid");
		return NULL;
	}

	ocl_sub_buffer *cached_sub_buffer = NULL;
	cl_mem native = ocl_has_quirk(buffer->context, OCL_QUIRK_ORDERED_SUB_BUFFER_RELEASE)
		? ocl_sub_buffer_acquire(buffer, flags, region, &cached_sub_buffer, &error)
		: clCreateSubBuffer(buffer->native, flags, CL_BUFFER_CREATE_TYPE_REGION, region, &error);
	ocl_mem *sub_buffer =
		ocl_mem_create(native, error, buffer, CL_MEM_OBJECT_BUFFER, &(ocl_mem_source){.flags = flags}, region->size);
	if (sub_buffer != NULL) {
		sub_buffer->cached_sub_buffer = cached_sub_buffer;
		sub_buffer->offset = region->origin;
		sub_buffer->host_data = sub_buffer->host_memory != NULL ? sub_buffer->host_data + region->origin : NULL;
	}
	return sub_buffer;
}

PHP_FUNCTION(cl_create_sub_buffer)
{
	zval *buffer_value;
	zend_long flags;
	zend_long offset;
	zend_long size = 0;
	bool size_is_null = true;
	zval *errcode = NULL;
	ocl_mem *sub_buffer = NULL;

	if (zend_parse_parameters(
			ZEND_NUM_ARGS(), "zll|l!z", &buffer_value, &flags, &offset, &size, &size_is_null, &errcode)
		== FAILURE) {
		RETURN_THROWS();
	}
	ocl_mem *buffer = ocl_buffer_fetch(buffer_value, 1, NULL);
	if (buffer != NULL && ocl_check_mem_flags(flags, OCL_KERNEL_ACCESS_FLAGS | OCL_HOST_ACCESS_FLAGS, 2)
		&& ocl_resolve_range(offset, 3, &size, size_is_null, 1, 4, buffer->size)) {
		sub_buffer = create_sub_buffer(buffer, flags, &(cl_buffer_region){offset, size});
	}
	ocl_handle_return_created(return_value, sub_buffer, errcode);
}
