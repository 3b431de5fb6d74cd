/* Allocates and frees shared virtual memory (SVM). An allocation is freed once the script has freed or released it and
 * its last command has completed. */

#include "binding/svm.h"
#include "runtime/command/allocation.h"
#include "runtime/command/service_queue.h"
#include "runtime/object/validate.h"
#include "runtime/object/exception.h"
#include "runtime/object/resource.h"
#include "runtime/command/inflight.h"
#include "runtime/object/driver_guard.h"
#include "runtime/object/device.h"
#include "binding/kernel.h"
#include "runtime/driver/loader.h"
#include "binding/mem_object.h"

static void cleanup_svm(ocl_object *object)
{
	ocl_host_memory *host_memory = (ocl_host_memory *) object;

	ocl_host_memory_revoke(host_memory);
	ocl_host_memory_free_if_revoked(host_memory);
}

static void free_svm(ocl_host_memory *host_memory)
{
	ocl_allocation_track_bytes(-(int64_t) host_memory->size);
	if (ocl_can_release(host_memory)) {
		ocl_loader.clSVMFree(host_memory->context->native, host_memory->data);
	}
}

bool ocl_svm_check_capabilities(const ocl_context *context, cl_svm_mem_flags flags)
{
	cl_ulong required_capabilities =
		((flags & CL_MEM_SVM_FINE_GRAIN_BUFFER) ? CL_DEVICE_SVM_FINE_GRAIN_BUFFER : CL_DEVICE_SVM_COARSE_GRAIN_BUFFER)
		| ((flags & CL_MEM_SVM_ATOMICS) ? CL_DEVICE_SVM_ATOMICS : 0);

	for (cl_uint i = 0; i < context->devices.count; i++) {
		if (!ocl_require_version(context->devices.objects[i], OCL_V2_0)) {
			return false;
		}
		if (required_capabilities & ~ocl_device_query_number(context->devices.objects[i], CL_DEVICE_SVM_CAPABILITIES)) {
			return ocl_throw(
				CL_INVALID_OPERATION, "the device lacks this kind of shared memory; see CL_DEVICE_SVM_CAPABILITIES");
		}
	}
	return true;
}

static bool fill_with_zeros(ocl_host_memory *host_memory)
{
	static const cl_uint4 zeros;

	if (host_memory->kind == OCL_HOST_MEMORY_SVM_FINE) {
		memset(host_memory->data, 0, host_memory->size);
		return true;
	}
	cl_command_queue queue = ocl_get_service_queue(host_memory->context);
	size_t size = ZEND_MM_ALIGNED_SIZE_EX(host_memory->size, sizeof(zeros));
	return queue != NULL
		&& ocl_finish_service_queue(host_memory->context,
			ocl_loader.clEnqueueSVMMemFill(queue, host_memory->data, &zeros, sizeof(zeros), size, 0, NULL, NULL));
}

static ocl_host_memory *allocate_svm(ocl_context *context, cl_svm_mem_flags flags, size_t size)
{
	bool is_fine_grained = flags & CL_MEM_SVM_FINE_GRAIN_BUFFER;
	/* The size is rounded up to the pattern of fill_with_zeros(). The default alignment is the largest that a driver
	 * must support. */
	void *data =
		ocl_loader.clSVMAlloc(context->native, (flags & OCL_KERNEL_ACCESS_FLAGS) ? flags : flags | CL_MEM_READ_WRITE,
			ZEND_MM_ALIGNED_SIZE_EX(size, sizeof(cl_uint4)), 0);

	if (data == NULL) {
		ocl_throw_code(CL_MEM_OBJECT_ALLOCATION_FAILURE);
		return NULL;
	}
	ocl_host_memory *host_memory = ocl_host_memory_create(
		is_fine_grained ? OCL_HOST_MEMORY_SVM_FINE : OCL_HOST_MEMORY_SVM_COARSE, data, size, context);
	host_memory->object.cleanup = cleanup_svm;
	host_memory->free_data = free_svm;
	ocl_allocation_track_bytes((int64_t) size);
	if (!is_fine_grained) {
		ocl_host_memory_require_mapping(host_memory);
	}
	if (!fill_with_zeros(host_memory)) {
		ocl_release(host_memory);
		return NULL;
	}
	return host_memory;
}

static ZEND_NAMED_FUNCTION(handle_svm_alloc)
{
	zval *context_value;
	zend_long flags;
	zend_long size;
	zval *spec;
	zend_long alignment = 0;
	ocl_context *context;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zllz|l", &context_value, &flags, &size, &spec, &alignment) == FAILURE
		|| (context = ocl_handle_fetch(context_value, OCL_CONTEXT, 1)) == NULL
		|| !ocl_check_mem_flags(flags, OCL_KERNEL_ACCESS_FLAGS | CL_MEM_SVM_FINE_GRAIN_BUFFER | CL_MEM_SVM_ATOMICS, 2)
		|| !ocl_check_minimum(size, 1, 3)) {
		RETURN_THROWS();
	}
	if ((flags & CL_MEM_SVM_ATOMICS) && !(flags & CL_MEM_SVM_FINE_GRAIN_BUFFER)) {
		zend_argument_value_error(2, "must have CL_MEM_SVM_FINE_GRAIN_BUFFER with CL_MEM_SVM_ATOMICS");
		RETURN_THROWS();
	}
	if (alignment < 0 || alignment > OCL_ALIGNMENT || (alignment & (alignment - 1)) != 0) {
		zend_argument_value_error(5, "must be 0 or a power of two up to %d", OCL_ALIGNMENT);
		RETURN_THROWS();
	}
	const ocl_type *type = ocl_host_array_parse_type(spec, 4, size);
	if (type == NULL) {
		RETURN_THROWS();
	}
	ocl_host_memory *host_memory =
		ocl_svm_check_capabilities(context, flags) && ocl_check_allocation(context, size, CL_INVALID_BUFFER_SIZE)
		? allocate_svm(context, flags, size)
		: NULL;
	if (host_memory == NULL) {
		ocl_type_release(type);
		RETURN_THROWS();
	}
	ocl_host_array_create(return_value, ocl_span_from_host_memory(host_memory), type);
}

OCL_ALLOCATING(PHP_FUNCTION(cl_svm_alloc), handle_svm_alloc)

const ocl_span *ocl_svm_fetch_span(const zval *value, uint32_t arg_num, const ocl_context *context)
{
	const ocl_host_array *array = ocl_host_array_peek(value);

	if (array == NULL) {
		zend_argument_type_error(arg_num, "must contain only HostArrays from cl_svm_alloc()");
		return NULL;
	}

	const ocl_span *span = &array->span;
	const char *violated_requirement = ocl_svm_validate(span, context);
	if (violated_requirement != NULL) {
		zend_argument_value_error(arg_num, "must be %s", violated_requirement);
		return NULL;
	}
	return span;
}

bool ocl_svm_check_arrays(HashTable *arrays, uint32_t arg_num, const ocl_context *context)
{
	const zval *array;

	ZEND_HASH_FOREACH_VAL (arrays, array) {
		if (ocl_svm_fetch_span(array, arg_num, context) == NULL) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

PHP_FUNCTION(cl_svm_free)
{
	zval *context_value;
	zval *array;
	const ocl_context *context;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zO", &context_value, &array, ocl_host_array_ce) == SUCCESS
		&& (context = ocl_handle_fetch(context_value, OCL_CONTEXT, 1)) != NULL
		&& ocl_svm_fetch_span(array, 2, context) != NULL) {
		ocl_inflight_sweep();
		cleanup_svm(&ocl_host_array_peek(array)->span.host_memory->object);
	}
}

PHP_FUNCTION(cl_enqueue_svm_free)
{
	zval *queue_value;
	HashTable *arrays;
	HashTable *wait_for = NULL;
	ocl_queue *queue;
	ocl_command command;
	const zval *array;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zh|h", &queue_value, &arrays, &wait_for) == FAILURE
		|| (queue = ocl_queue_fetch(queue_value, 1)) == NULL || !ocl_svm_check_arrays(arrays, 2, queue->context)) {
		RETURN_THROWS();
	}

	/* Enqueues a marker that retains the memory, since clEnqueueSVMFree() would not wait for other queues */
	ocl_command_begin(&command, queue, wait_for, 3, OCL_EVENT_RESULT);
	ZEND_HASH_FOREACH_VAL (arrays, array) {
		ocl_command_retain_object(&command, ocl_host_array_peek(array)->span.host_memory);
	}
	ZEND_HASH_FOREACH_END();
	if (ocl_command_submit_marker(&command)) {
		ZEND_HASH_FOREACH_VAL (arrays, array) {
			ocl_host_memory_revoke(ocl_host_array_peek(array)->span.host_memory);
		}
		ZEND_HASH_FOREACH_END();
	}
}

/* Stores `arrays` in `kernel`. Each launch checks that they are still allocated, and passes their pointers to the
 * driver. */
static void set_indirect_arrays(ocl_kernel *kernel, HashTable *arrays)
{
	zval previous = kernel->indirect_svm_arrays;
	zval *array;

	ZVAL_NULL(&kernel->indirect_svm_arrays);
	if (zend_hash_num_elements(arrays) > 0) {
		array_init(&kernel->indirect_svm_arrays);
	}
	ZEND_HASH_FOREACH_VAL (arrays, array) {
		ZVAL_DEREF(array);
		Z_ADDREF_P(array);
		add_next_index_zval(&kernel->indirect_svm_arrays, array);
	}
	ZEND_HASH_FOREACH_END();
	zval_ptr_dtor(&previous);
}

PHP_FUNCTION(cl_set_kernel_exec_info)
{
	zval *kernel_value;
	zend_long name;
	zval *value;
	ocl_kernel *kernel;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zlz", &kernel_value, &name, &value) == FAILURE
		|| (kernel = ocl_handle_fetch(kernel_value, OCL_KERNEL, 1)) == NULL
		|| !ocl_svm_check_capabilities(kernel->context, 0)) {
		RETURN_THROWS();
	}
	cl_bool is_enabled = Z_TYPE_P(value) == IS_TRUE;
	if (name != CL_KERNEL_EXEC_INFO_SVM_PTRS && name != CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM) {
		zend_argument_value_error(2, "must be one of the CL_KERNEL_EXEC_INFO_* constants");
	} else if (name == CL_KERNEL_EXEC_INFO_SVM_PTRS ? Z_TYPE_P(value) != IS_ARRAY
													: !is_enabled && Z_TYPE_P(value) != IS_FALSE) {
		zend_argument_type_error(3, "must be of type %s for this name, %s given",
			name == CL_KERNEL_EXEC_INFO_SVM_PTRS ? "array" : "bool", zend_zval_type_name(value));
	} else if (name == CL_KERNEL_EXEC_INFO_SVM_PTRS) {
		if (ocl_svm_check_arrays(Z_ARRVAL_P(value), 3, kernel->context)) {
			set_indirect_arrays(kernel, Z_ARRVAL_P(value));
		}
	} else if (ocl_context_query_limit(kernel->context, CL_DEVICE_SVM_CAPABILITIES) & CL_DEVICE_SVM_FINE_GRAIN_SYSTEM) {
		ocl_check(ocl_loader.clSetKernelExecInfo(kernel->native, name, sizeof(is_enabled), &is_enabled));
	} else if (is_enabled) {
		ocl_throw(CL_INVALID_OPERATION, "the device has no fine-grained system memory");
	}
}
