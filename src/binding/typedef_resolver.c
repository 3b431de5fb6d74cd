/* Resolves typedefs, which drivers report by name only. A probe kernel appended to the program's source tests each name
 * for type compatibility; it contains only names that the driver read from that source. */

#include "runtime/program/cacheability.h"
#include "runtime/program/program_cache.h"
#include "runtime/object/exception.h"
#include "runtime/driver/driver_wait.h"
#include "binding/kernel.h"

#include "zend_smart_str.h"

#define PROBE_KERNEL "ocl_probe_kernel_"
#define PROBE_RESULT "ocl_probe_result_"

/* The values of `probe_result.match` that follow the indices of `ocl_built_in_types`. */
enum {
	MATCH_SAMPLER = OCL_BUILT_IN_TYPE_COUNT,
	MATCH_QUEUE,
	MATCH_NONE,
};

typedef struct {
	cl_ulong match;
	cl_ulong size;
} probe_result;

static void append_type_test(smart_str *source, const char *name, const char *candidate, size_t match)
{
	smart_str_append_printf(source, "__builtin_types_compatible_p(%s, %s) ? %zu :\n", name, candidate, match);
}

static void append_type_probe(smart_str *source, const char *name, size_t parameter_index)
{
	static const char *const conditions[OCL_SCALAR_COUNT] = {
		[OCL_SCALAR_half] = "defined(cl_khr_fp16)",
		[OCL_SCALAR_double] = "defined(cl_khr_fp64)",
	};

	smart_str_append_printf(source, PROBE_RESULT "[%zu] =\n", 2 * parameter_index);
	for (size_t scalar = 0; scalar < OCL_SCALAR_COUNT; scalar++) {
		if (scalar == OCL_SCALAR_bfloat16) {
			continue;
		}
		smart_str_append_printf(source, "#if %s\n", conditions[scalar] != NULL ? conditions[scalar] : "1");
		for (size_t i = scalar * OCL_VECTOR_WIDTHS; i < (scalar + 1) * OCL_VECTOR_WIDTHS; i++) {
			append_type_test(source, name, ocl_type_get_name(&ocl_built_in_types[i]), i);
		}
		smart_str_appends(source, "#endif\n");
	}
	append_type_test(source, name, "signed char", OCL_SCALAR_TYPE(char) - ocl_built_in_types);
	append_type_test(source, name, "sampler_t", MATCH_SAMPLER);
	smart_str_appends(source, "#if __OPENCL_C_VERSION__ == 200 || defined(__opencl_c_device_enqueue)\n");
	append_type_test(source, name, "queue_t", MATCH_QUEUE);
	smart_str_append_printf(
		source, "#endif\n%d;\n" PROBE_RESULT "[%zu] = sizeof(%s);\n", MATCH_NONE, 2 * parameter_index + 1, name);
}

static zend_string *generate_probe_source(const ocl_kernel *kernel)
{
	smart_str source = {0};

	smart_str_appends(&source, kernel->program->source);
	smart_str_appends(&source,
		"\n\n#ifdef cl_khr_fp16\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n#endif\n"
		"#ifdef cl_khr_fp64\n#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n#endif\n"
		"__kernel void " PROBE_KERNEL "(__global ulong *" PROBE_RESULT ") {\n");
	for (cl_uint i = 0; i < kernel->parameter_count; i++) {
		if (kernel->parameters[i].declaration.kind == OCL_PARAMETER_UNRESOLVED) {
			append_type_probe(&source, ZSTR_VAL(kernel->parameters[i].type_name), i);
		}
	}
	smart_str_appends(&source, "}\n");
	return smart_str_extract(&source);
}

static cl_int run_probe_kernel(
	cl_program probe, const ocl_context *context, cl_device_id device, probe_result *results, size_t size)
{
	const size_t work_size = 1;
	cl_int error;
	cl_command_queue queue = clCreateCommandQueue(context->native, device, 0, &error);
	cl_kernel kernel = error == CL_SUCCESS ? clCreateKernel(probe, PROBE_KERNEL, &error) : NULL;
	cl_mem buffer =
		error == CL_SUCCESS ? clCreateBuffer(context->native, CL_MEM_COPY_HOST_PTR, size, results, &error) : NULL;

	if (error == CL_SUCCESS) {
		error = clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer);
	}
	if (error == CL_SUCCESS) {
		error = clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &work_size, &work_size, 0, NULL, NULL);
	}
	if (error == CL_SUCCESS) {
		error = clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, size, results, 0, NULL, NULL);
	}
	if (queue != NULL) {
		ocl_driver_finish(queue);
		clReleaseCommandQueue(queue);
	}
	if (kernel != NULL) {
		clReleaseKernel(kernel);
	}
	if (buffer != NULL) {
		clReleaseMemObject(buffer);
	}
	return error;
}

static cl_int probe_parameter_types(const ocl_kernel *kernel, probe_result *results)
{
	const ocl_program *program = kernel->program;
	const ocl_device *device = program->built_devices.objects[0];
	zend_string *source = generate_probe_source(kernel);
	cl_program probe = ocl_program_cache_find(kernel->context, ZSTR_VAL(source), program->options);
	cl_int error = CL_SUCCESS;

	if (probe == NULL) {
		probe = ocl_build_source(kernel->context, device, ZSTR_VAL(source), program->options, &error);
		if (error == CL_SUCCESS && !ocl_program_may_have_variables(kernel->context, probe, program->options)) {
			ocl_program_cache_insert(kernel->context, ZSTR_VAL(source), program->options, probe);
		}
	}
	zend_string_release(source);
	if (error == CL_SUCCESS) {
		error = run_probe_kernel(
			probe, kernel->context, device->native, results, kernel->parameter_count * sizeof(probe_result));
	}
	if (probe != NULL) {
		clReleaseProgram(probe);
	}
	return error;
}

static void apply_probe_result(ocl_parameter_declaration *declaration, const probe_result *result)
{
	if (result->match < OCL_BUILT_IN_TYPE_COUNT) {
		declaration->kind = OCL_PARAMETER_VALUE;
		declaration->type = &ocl_built_in_types[result->match];
	} else if (result->match == MATCH_NONE) {
		declaration->kind = OCL_PARAMETER_STRUCT;
		declaration->size = result->size;
	} else {
		declaration->kind = result->match == MATCH_SAMPLER ? OCL_PARAMETER_SAMPLER : OCL_PARAMETER_QUEUE;
	}
}

bool ocl_kernel_resolve_typedefs(ocl_kernel *kernel)
{
	bool has_source = kernel->program->source != NULL;

	if (has_source && !ocl_check_can_compile(kernel->context)) {
		return false;
	}

	probe_result *results = ecalloc(kernel->parameter_count, sizeof(probe_result));
	cl_int error = has_source ? probe_parameter_types(kernel, results) : CL_BUILD_PROGRAM_FAILURE;
	for (cl_uint i = 0; i < kernel->parameter_count; i++) {
		ocl_parameter_declaration *declaration = &kernel->parameters[i].declaration;

		if (declaration->kind == OCL_PARAMETER_UNRESOLVED && error == CL_SUCCESS) {
			apply_probe_result(declaration, &results[i]);
		} else if (declaration->kind == OCL_PARAMETER_UNRESOLVED && error == CL_BUILD_PROGRAM_FAILURE) {
			declaration->kind = OCL_PARAMETER_UNKNOWN;
		}
	}
	efree(results);
	return error == CL_BUILD_PROGRAM_FAILURE || ocl_check(error);
}
