#include "runtime/program/cacheability.h"
#include "runtime/driver/error_code.h"
#include "runtime/driver/quirk.h"
#include "runtime/program/ptx.h"

/* Conservative, so false positives are possible: a comment may precede `name`, and # may be spelled %: or ??=. */
static bool has_directive(const char *source, const char *name)
{
	for (const char *match = source; (match = strstr(match, name)) != NULL; match++) {
		const char *before = match;

		while (before > source && strchr(" \t\r\n\\", before[-1]) != NULL) {
			before--;
		}
		if (before > source && strchr("#_:=", before[-1]) != NULL) {
			return true;
		}
		if (before - source > 1 && strncmp(before - 2, "*/", 2) == 0) {
			return true;
		}
	}
	return false;
}

/* An identifier that is split by a line continuation could be the name of a directive. */
static bool has_spliced_identifier(const char *source)
{
	for (const char *backslash = source; (backslash = strchr(backslash, '\\')) != NULL; backslash++) {
		size_t splice_length = strspn(backslash, "\\\r\n");

		if (backslash > source && isalpha((unsigned char) backslash[-1])
			&& memchr(backslash, '\n', splice_length) != NULL && isalpha((unsigned char) backslash[splice_length])) {
			return true;
		}
	}
	return false;
}

bool ocl_source_may_include_files(const char *source, const char *options)
{
	return has_directive(source, "include") || strstr(source, "#import") != NULL || strstr(source, "#embed") != NULL
		|| has_spliced_identifier(source) || strstr(options, "-include") != NULL || strstr(options, "-imacros") != NULL;
}

bool ocl_source_may_use_build_time(const char *source, const char *options)
{
	static const char *const macros[] = {"__DATE__", "__TIME__", "__TIMESTAMP__"};
	bool is_found = false;

	for (size_t i = 0; i < OCL_COUNT(macros); i++) {
		is_found |= strstr(source, macros[i]) != NULL || strstr(options, macros[i]) != NULL;
	}
	return is_found;
}

bool ocl_program_may_have_variables(const ocl_context *context, cl_program program, const char *options)
{
	const char *language = strstr(options, "-cl-std=");
	bool targets_opencl_c_2 = language != NULL && strncmp(language, ZEND_STRL("-cl-std=CL1")) != 0;

	size_t max_variable_size = 0;
	size_t total_variable_size = 0;

	/* NVIDIA's compiler accepts them in every language version, and reports none */
	if (ocl_has_quirk(context, OCL_QUIRK_SUPPORTS_INLINE_PTX)) {
		return ocl_ptx_may_have_variables(program);
	}
	if (!targets_opencl_c_2 && !ocl_has_quirk(context, OCL_QUIRK_LAX_PROGRAM_VARIABLES)) {
		return false;
	}
	cl_device_id device = context->devices.natives[0];
	if (context->devices.objects[0]->version >= OCL_V2_0) {
		clGetDeviceInfo(
			device, CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE, sizeof(max_variable_size), &max_variable_size, NULL);
		if (ocl_is_resource_error(clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE,
				sizeof(total_variable_size), &total_variable_size, NULL))) {
			return true;
		}
	}
	return total_variable_size > 0 || (targets_opencl_c_2 && max_variable_size == 0);
}
