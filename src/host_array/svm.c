#include "host_array/svm.h"
#include "runtime/object/exception.h"

const char *ocl_svm_validate(const ocl_span *span, const ocl_context *context)
{
	if (!ocl_host_memory_is_svm(span->host_memory)) {
		return "a HostArray from cl_svm_alloc(), since a device cannot reach other host memory";
	}
	if (!ocl_is_same_context(span->host_memory->context, context)) {
		return "shared memory of the same context";
	}
	return span->host_memory->is_revoked ? "shared memory that has not been freed" : NULL;
}

void ocl_svm_use(ocl_command *command, const ocl_span *span, ocl_access access)
{
	if (command->has_failed) {
		return;
	}
	if (span->host_memory->is_revoked) {
		command->has_failed = !ocl_span_check(span, access);
	} else if (span->host_memory->kind == OCL_HOST_MEMORY_SVM_COARSE && ocl_span_conflicts_with_mapping(span, access)) {
		/* On a GPU, the host would continue to see the stale mapped copy */
		command->has_failed = true;
		ocl_throw(CL_INVALID_OPERATION, "the shared memory is mapped%s; call cl_enqueue_svm_unmap() first",
			ocl_span_conflicts_with_mapping(span, OCL_READ) ? " for writing" : ", and this command may write it");
	}
	ocl_command_use_svm(command, span, access);
}

static const char *validate_argument(zend_object *object, const ocl_context *context, const ocl_type *element)
{
	const ocl_span *span = &ocl_host_array_from_obj(object)->span;

	if (!ocl_host_memory_is_svm(span->host_memory)) {
		return "a buffer or a HostArray from cl_svm_alloc(); copy this HostArray with cl_create_buffer()";
	}
	if (element != NULL && (uintptr_t) span->data % element->alignment != 0) {
		return "a view that is aligned to the parameter's type";
	}
	return ocl_svm_validate(span, context);
}

static void provide_memory(zend_object *object, ocl_command *command, ocl_access access, ocl_device_memory *memory)
{
	const ocl_span *span = &ocl_host_array_from_obj(object)->span;

	ocl_svm_use(command, span, access);
	memory->svm = span->data;
}

const ocl_buffer_provider ocl_host_array_buffer_provider = {validate_argument, provide_memory};
