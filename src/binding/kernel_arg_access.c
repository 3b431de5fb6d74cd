/* Registers the memory dependencies of a kernel's arguments with a launch command. */

#include "runtime/object/validate.h"
#include "runtime/object/exception.h"
#include "runtime/object/deferred_release.h"
#include "host_array/svm.h"
#include "runtime/driver/loader.h"
#include "binding/kernel.h"

static cl_int set_provided_memory(cl_kernel native, cl_uint index, const ocl_device_memory *memory)
{
	if (memory->svm != NULL) {
		return ocl_loader.clSetKernelArgSVMPointer(native, index, memory->svm);
	}
	return clSetKernelArg(native, index, sizeof(cl_mem), &memory->buffer);
}

static void use_provider(ocl_kernel *kernel, cl_uint index, ocl_command *command)
{
	ocl_parameter *parameter = &kernel->parameters[index];
	bool was_svm = parameter->provided_memory.svm != NULL;

	parameter->provided_memory = (ocl_device_memory){0};
	ocl_buffer_provider_find(parameter->provider)
		->provide(parameter->provider, command, parameter->access, &parameter->provided_memory);
	kernel->needs_recreation |= was_svm && parameter->provided_memory.svm == NULL && !command->has_failed;
	command->has_failed =
		command->has_failed || !ocl_check(set_provided_memory(kernel->native, index, &parameter->provided_memory));
}

static void use_providers(ocl_kernel *kernel, ocl_command *command, bool are_written)
{
	for (cl_uint i = 0; i < kernel->parameter_count; i++) {
		const ocl_parameter *parameter = &kernel->parameters[i];

		if (parameter->provider != NULL && (bool) (parameter->access & OCL_WRITE) == are_written) {
			use_provider(kernel, i, command);
		}
	}
}

static cl_int set_indirect_pointers(cl_kernel native, const zval *arrays)
{
	cl_int error = CL_SUCCESS;

	void **pointers = safe_emalloc(zend_hash_num_elements(Z_ARRVAL_P(arrays)), sizeof(void *), 0);
	size_t count = 0;
	const zval *array;

	ZEND_HASH_FOREACH_VAL (Z_ARRVAL_P(arrays), array) {
		pointers[count++] = ocl_host_array_from_obj(Z_OBJ_P(array))->span.data;
	}
	ZEND_HASH_FOREACH_END();
	error = ocl_loader.clSetKernelExecInfo(native, CL_KERNEL_EXEC_INFO_SVM_PTRS, count * sizeof(void *), pointers);
	efree(pointers);
	return error;
}

static void use_indirect_arrays(const ocl_kernel *kernel, ocl_command *command)
{
	const zval *array;

	ZEND_HASH_FOREACH_VAL (Z_ARRVAL(kernel->indirect_svm_arrays), array) {
		ocl_svm_use(command, &ocl_host_array_from_obj(Z_OBJ_P(array))->span, OCL_READ_WRITE);
	}
	ZEND_HASH_FOREACH_END();
	command->has_failed =
		command->has_failed || !ocl_check(set_indirect_pointers(kernel->native, &kernel->indirect_svm_arrays));
}

static bool recreate_native_kernel(ocl_kernel *kernel)
{
	cl_kernel native = ocl_kernel_create_snapshot(kernel, NULL, NULL);

	if (native != NULL) {
		ocl_release_deferred((ocl_deferred_release){.kernel = kernel->native});
		kernel->native = native;
		kernel->needs_recreation = false;
	}
	return native != NULL;
}

void ocl_kernel_use_arguments(ocl_kernel *kernel, ocl_command *command)
{
	bool has_providers = false;

	for (cl_uint i = 0; i < kernel->parameter_count; i++) {
		const ocl_parameter *parameter = &kernel->parameters[i];

		if (parameter->object != NULL && parameter->object->kind == OCL_MEM) {
			ocl_command_use_mem(command, (ocl_mem *) parameter->object, parameter->access);
		} else if (parameter->object != NULL) {
			/* Drivers retain a command's memory objects, but not all retain its samplers */
			ocl_command_retain_object(command, parameter->object);
		} else if (parameter->provider != NULL) {
			has_providers = true;
		}
	}
	/* Written parameters go first: a write may move an object to a new buffer, which a parameter that reads the same
	 * object must receive too */
	if (has_providers) {
		use_providers(kernel, command, true);
		use_providers(kernel, command, false);
	}
	if (Z_TYPE(kernel->indirect_svm_arrays) == IS_ARRAY) {
		use_indirect_arrays(kernel, command);
	}
	if (UNEXPECTED(kernel->needs_recreation) && !command->has_failed) {
		command->has_failed = !recreate_native_kernel(kernel);
	}
}

cl_kernel ocl_kernel_create_snapshot(const ocl_kernel *kernel, cl_mem *objects, cl_uint *object_count)
{
	cl_int error;
	cl_kernel native = clCreateKernel(ocl_program_get_executable(kernel->program), ZSTR_VAL(kernel->name), &error);

	for (cl_uint i = 0; error == CL_SUCCESS && i < kernel->parameter_count; i++) {
		const ocl_parameter *parameter = &kernel->parameters[i];
		bool is_provided = parameter->provider != NULL;
		cl_mem mem = is_provided ? parameter->provided_memory.buffer : NULL;

		if (parameter->object != NULL && parameter->object->kind == OCL_MEM) {
			mem = parameter->object->native;
		}
		if (mem != NULL && objects != NULL) {
			objects[(*object_count)++] = mem;
		}
		error = is_provided ? set_provided_memory(native, i, &parameter->provided_memory)
							: clSetKernelArg(native, i, parameter->size, parameter->value);
	}
	if (error == CL_SUCCESS && Z_TYPE(kernel->indirect_svm_arrays) == IS_ARRAY) {
		error = set_indirect_pointers(native, &kernel->indirect_svm_arrays);
	}
	if (error != CL_SUCCESS && native != NULL) {
		clReleaseKernel(native);
	}
	return ocl_check(error) ? native : NULL;
}
