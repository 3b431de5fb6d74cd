#include "array/device/ptx_retarget.h"
#include "runtime/driver/get_info.h"
#include "runtime/program/compiler.h"

#define COMMENT_PREFIX "//sm_90a "
#define OLD_TARGET ".target sm_90"

static cl_int build_binary(const ocl_queue *queue, const char *binary, cl_program *program)
{
	cl_device_id device = queue->device->native;
	size_t size = strlen(binary);
	cl_int error;
	cl_program built = clCreateProgramWithBinary(
		queue->context->native, 1, &device, &size, (const unsigned char **) &binary, NULL, &error);

	if (error != CL_SUCCESS) {
		return error;
	}
	clReleaseProgram(*program);
	*program = built;
	return ocl_build_native(queue->context, built, &(ocl_device_list){.count = 1, .natives = &device}, "");
}

/* Edits `text` in place. The space of the first comment's prefix makes room for the target's suffix. */
static bool enable_statements(char *text)
{
	char *target = strstr(text, OLD_TARGET);
	char *suffix = target != NULL ? target + strlen(OLD_TARGET) : NULL;
	char *first = suffix != NULL ? strstr(suffix, COMMENT_PREFIX) : NULL;

	if (first == NULL) {
		return false;
	}
	for (char *comment = first; comment != NULL; comment = strstr(comment, COMMENT_PREFIX)) {
		memset(comment, ' ', strlen(COMMENT_PREFIX));
	}
	if (*suffix != 'a') {
		memmove(suffix + 1, suffix, first - suffix);
		*suffix = 'a';
	}
	return true;
}

cl_int ocl_ptx_retarget(const ocl_queue *queue, cl_program *program)
{
	zend_string *text = ocl_driver_get_binary(*program);

	if (text == NULL) {
		return CL_INVALID_BINARY;
	}

	cl_int error = enable_statements(ZSTR_VAL(text)) ? build_binary(queue, ZSTR_VAL(text), program) : CL_INVALID_BINARY;
	zend_string_release(text);
	return error;
}
