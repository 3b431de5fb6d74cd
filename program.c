/* Program creation from source, binaries, built-in kernels and SPIR-V. */

#include "binding/program.h"
#include "runtime/program/binary_header.h"
#include "runtime/program/cache_directory.h"
#include "types/convert.h"
#include "runtime/object/exception.h"
#include "runtime/object/resource.h"
#include "runtime/driver/quirk.h"
#include "binding/device.h"
#include "runtime/object/info_query.h"
#include "util/describe_type.h"
#include "runtime/driver/loader.h"

#include "zend_smart_str.h"

static void cleanup_program(ocl_object *object)
{
	ocl_program *program = (ocl_program *) object;

	for (cl_uint i = 0; program->binaries != NULL && i < program->devices.count; i++) {
		pefree(program->binaries[i], true);
	}
	ocl_program_instance_release(program->instance);
	pefree(program->binaries, true);
	pefree(program->binary_sizes, true);
	ocl_device_list_clear(&program->devices);
	ocl_device_list_clear(&program->built_devices);
	pefree(program->source, true);
	pefree(program->options, true);
}

ocl_program *ocl_program_create(cl_program native, ocl_context *context, const ocl_device_list *devices)
{
	ocl_program *program = ocl_object_create(OCL_PROGRAM, sizeof(*program), native, context);

	program->object.cleanup = cleanup_program;
	program->is_buildable = true;
	ocl_device_list_add_all(&program->devices, devices);
	return program;
}

cl_program ocl_program_create_native(const ocl_program *program, cl_int *statuses, cl_int *error)
{
	const ocl_device_list *devices = &program->devices;
	const char *source = program->source;

	return source != NULL ? clCreateProgramWithSource(program->context->native, 1, &source, NULL, error)
						  : clCreateProgramWithBinary(program->context->native, devices->count, devices->natives,
							  program->binary_sizes, (const unsigned char **) program->binaries, statuses, error);
}

void ocl_program_wait_for_build(ocl_program *program)
{
	if (program->task != NULL) {
		ocl_task_join(program->task);
	}
}

ocl_program *ocl_program_fetch(const zval *value, uint32_t arg_num)
{
	ocl_program *program = ocl_handle_fetch(value, OCL_PROGRAM, arg_num);

	if (program != NULL) {
		ocl_program_wait_for_build(program);
	}
	return program;
}

/* A `string|array` argument as a list of borrowed strings. */
typedef struct {
	uint32_t count;
	zend_string **items;
} string_list;

static bool read_string_list(HashTable *array, zend_string *string, uint32_t arg_num, string_list *list)
{
	zval *value;

	list->count = 0;
	list->items =
		safe_emalloc(array != NULL ? zend_hash_num_elements(array) : 0, sizeof(zend_string *), sizeof(zend_string *));
	if (array == NULL) {
		ZEND_ASSUME(string != NULL);
		list->items[list->count++] = string;
		return true;
	}
	ZEND_HASH_FOREACH_VAL (array, value) {
		ZVAL_DEREF(value);
		if (Z_TYPE_P(value) != IS_STRING) {
			zend_string *given = ocl_describe_type(value);

			zend_argument_type_error(arg_num, "must contain only strings, %s given", ZSTR_VAL(given));
			zend_string_release(given);
			return false;
		}
		list->items[list->count++] = Z_STR_P(value);
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

/* Concatenates the strings without their byte order marks, and inserts `separator` after each that does not end with
 * it. */
static zend_string *read_joined_strings(HashTable *array, zend_string *string, uint32_t arg_num, char separator)
{
	smart_str joined = {0};
	string_list strings;
	bool is_valid = read_string_list(array, string, arg_num, &strings);

	for (uint32_t i = 0; is_valid && i < strings.count; i++) {
		size_t bom_length = ocl_get_bom_length(strings.items[i]);
		size_t length = smart_str_get_len(&joined);

		if (length > 0 && ZSTR_VAL(joined.s)[length - 1] != separator) {
			smart_str_appendc(&joined, separator);
		}
		smart_str_appendl(&joined, ZSTR_VAL(strings.items[i]) + bom_length, ZSTR_LEN(strings.items[i]) - bom_length);
	}
	efree(strings.items);

	zend_string *text = smart_str_extract(&joined);
	if (is_valid && ZSTR_LEN(text) == 0) {
		zend_argument_value_error(arg_num, "must not be empty");
	} else if (is_valid && strlen(ZSTR_VAL(text)) != ZSTR_LEN(text)) {
		/* Drivers would silently truncate the text at a null byte */
		zend_argument_value_error(arg_num, "must not contain any null bytes; if it is UTF-16, convert it to UTF-8");
	} else if (is_valid) {
		return text;
	}
	zend_string_release(text);
	return NULL;
}

PHP_FUNCTION(cl_create_program_with_source)
{
	zval *context_value;
	HashTable *sources;
	zend_string *source;
	zval *errcode = NULL;
	ocl_program *program = NULL;
	cl_int error;

	ZEND_PARSE_PARAMETERS_START(2, 3)
		Z_PARAM_ZVAL(context_value)
		Z_PARAM_ARRAY_HT_OR_STR(sources, source)
		Z_PARAM_OPTIONAL
		Z_PARAM_ZVAL(errcode)
	ZEND_PARSE_PARAMETERS_END();

	ocl_context *context = ocl_handle_fetch(context_value, OCL_CONTEXT, 1);
	source = context != NULL ? read_joined_strings(sources, source, 2, '\n') : NULL;
	if (source != NULL) {
		const char *text = ZSTR_VAL(source);
		cl_program native = clCreateProgramWithSource(context->native, 1, &text, NULL, &error);

		if (ocl_check(error)) {
			program = ocl_program_create(native, context, &context->devices);
			program->source = pestrdup(text, true);
		}
		zend_string_release(source);
	}
	ocl_handle_return_created(return_value, program, errcode);
}

static ocl_program *create_program_from_binaries(
	ocl_context *context, const ocl_device_list *devices, const string_list *binaries, zval *statuses)
{
	ocl_program *program = ocl_program_create(NULL, context, devices);
	cl_int *status = ecalloc(devices->count, sizeof(*status));
	cl_int error = CL_SUCCESS;

	program->binaries = pecalloc(devices->count, sizeof(*program->binaries), true);
	program->binary_sizes = pecalloc(devices->count, sizeof(size_t), true);
	for (cl_uint i = 0; i < devices->count; i++) {
		const zend_string *binary = binaries->items[i];
		size_t offset = 0;

		if (ocl_binary_validate(binary, i, &offset)) {
			program->binary_sizes[i] = ZSTR_LEN(binary) - offset;
			program->binaries[i] = (unsigned char *) zend_strndup(ZSTR_VAL(binary) + offset, program->binary_sizes[i]);
		} else {
			error = status[i] = ZSTR_LEN(binary) == 0 ? CL_INVALID_VALUE : CL_INVALID_BINARY;
		}
	}
	/* PoCL extracts a binary into its cache directory */
	if (error == CL_SUCCESS && ocl_has_quirk(context, OCL_QUIRK_NEEDS_CACHE_DIRECTORY)
		&& !ocl_cache_directory_check()) {
		error = CL_OUT_OF_RESOURCES;
	}
	if (error == CL_SUCCESS) {
		program->native = ocl_program_create_native(program, status, &error);
		ocl_check(error);
	}
	array_init(statuses);
	for (cl_uint i = 0; i < devices->count; i++) {
		add_next_index_long(statuses, status[i]);
	}
	efree(status);
	if (error != CL_SUCCESS) {
		ocl_release(program);
		return NULL;
	}
	return program;
}

PHP_FUNCTION(cl_create_program_with_binary)
{
	zval *context_value;
	zval *devices_value;
	HashTable *array;
	zend_string *string;
	zval *binary_status = NULL;
	zval *errcode = NULL;
	ocl_device_list devices = {0};
	ocl_program *program = NULL;
	string_list binaries;
	zval statuses = {0};

	ZEND_PARSE_PARAMETERS_START(3, 5)
		Z_PARAM_ZVAL(context_value)
		Z_PARAM_ZVAL(devices_value)
		Z_PARAM_ARRAY_HT_OR_STR(array, string)
		Z_PARAM_OPTIONAL
		Z_PARAM_ZVAL(binary_status)
		Z_PARAM_ZVAL(errcode)
	ZEND_PARSE_PARAMETERS_END();

	ocl_context *context = ocl_handle_fetch(context_value, OCL_CONTEXT, 1);
	if (context != NULL && ocl_device_list_fetch(devices_value, 2, &context->devices, &devices)) {
		bool are_strings = read_string_list(array, string, 3, &binaries);

		if (are_strings && binaries.count == devices.count) {
			program = create_program_from_binaries(context, &devices, &binaries, &statuses);
		} else if (are_strings) {
			zend_argument_value_error(
				3, "must have one binary for each of the %u devices, %u given", devices.count, binaries.count);
		}
		efree(binaries.items);
	}
	ocl_device_list_clear(&devices);
	if (binary_status != NULL && !Z_ISUNDEF(statuses)) {
		ZEND_TRY_ASSIGN_REF_COPY(binary_status, &statuses);
	}
	zval_ptr_dtor(&statuses);
	ocl_handle_return_created(return_value, program, errcode);
}

static bool check_built_in_kernels(const ocl_device_list *devices, const char *names)
{
	for (const char *name = names; *name != '\0'; name += *name == ';') {
		size_t length = strcspn(name, ";");
		bool is_known = false;

		for (cl_uint i = 0; i < devices->count; i++) {
			is_known |= ocl_query_list_contains(devices->objects[i], CL_DEVICE_BUILT_IN_KERNELS, name, length);
		}
		if (!is_known) {
			return ocl_throw(
				CL_INVALID_VALUE, "the devices have no built-in kernel \"%.*s\"", (int) MIN(length, 200), name);
		}
		name += length;
	}
	return true;
}

/* PoCL requires a build of built-in kernels, which OpenCL forbids and other drivers reject. */
static bool build_built_in_kernels(cl_program native)
{
	if (clBuildProgram(native, 0, NULL, NULL, NULL, NULL) != CL_BUILD_PROGRAM_FAILURE) {
		return true;
	}
	clReleaseProgram(native);
	return ocl_throw(CL_BUILD_PROGRAM_FAILURE, "the driver lists these kernels, but was installed without their code");
}

PHP_FUNCTION(cl_create_program_with_built_in_kernels)
{
	zval *context_value;
	zval *devices_value;
	HashTable *array;
	zend_string *names;
	zval *errcode = NULL;
	ocl_device_list devices = {0};
	ocl_program *program = NULL;
	cl_int error;

	ZEND_PARSE_PARAMETERS_START(3, 4)
		Z_PARAM_ZVAL(context_value)
		Z_PARAM_ZVAL(devices_value)
		Z_PARAM_ARRAY_HT_OR_STR(array, names)
		Z_PARAM_OPTIONAL
		Z_PARAM_ZVAL(errcode)
	ZEND_PARSE_PARAMETERS_END();

	ocl_context *context = ocl_handle_fetch(context_value, OCL_CONTEXT, 1);
	bool has_devices = context != NULL && ocl_device_list_fetch(devices_value, 2, &context->devices, &devices);
	names = has_devices ? read_joined_strings(array, names, 3, ';') : NULL;
	if (names != NULL && check_built_in_kernels(&devices, ZSTR_VAL(names))) {
		cl_program native =
			clCreateProgramWithBuiltInKernels(context->native, devices.count, devices.natives, ZSTR_VAL(names), &error);

		if (ocl_check(error) && build_built_in_kernels(native)) {
			program = ocl_program_create(native, context, &devices);
			program->is_buildable = false;
			program->is_executable = true;
			ocl_device_list_add_all(&program->built_devices, &devices);
		}
	}
	if (names != NULL) {
		zend_string_release(names);
	}
	ocl_device_list_clear(&devices);
	ocl_handle_return_created(return_value, program, errcode);
}

static bool check_spirv_module(const ocl_context *context, const zend_string *il)
{
	const size_t header_size = 20;
	bool is_supported = false;

	if (ZSTR_LEN(il) < header_size || ZSTR_LEN(il) % 4 != 0 || memcmp(ZSTR_VAL(il), "\x03\x02\x23\x07", 4) != 0) {
		return ocl_throw(CL_INVALID_VALUE, "$il is not a SPIR-V module");
	}
	if (!ocl_require_version(context, OCL_V2_1)) {
		return false;
	}
	for (cl_uint i = 0; i < context->devices.count; i++) {
		zend_string *versions = ocl_query_string(context->devices.objects[i], CL_DEVICE_IL_VERSION);

		is_supported |= ZSTR_LEN(versions) > 0;
		zend_string_release(versions);
	}
	return is_supported || ocl_throw(CL_INVALID_OPERATION, "the device does not support SPIR-V");
}

PHP_FUNCTION(cl_create_program_with_il)
{
	zval *context_value;
	zend_string *il;
	zval *errcode = NULL;
	ocl_program *program = NULL;
	cl_int error;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zS|z", &context_value, &il, &errcode) == FAILURE) {
		RETURN_THROWS();
	}
	ocl_context *context = ocl_handle_fetch(context_value, OCL_CONTEXT, 1);
	if (context != NULL && check_spirv_module(context, il) && ocl_check_can_compile(context)) {
		cl_program native = ocl_loader.clCreateProgramWithIL(context->native, ZSTR_VAL(il), ZSTR_LEN(il), &error);

		if (ocl_check(error)) {
			program = ocl_program_create(native, context, &context->devices);
			program->is_from_il = true;
		}
	}
	ocl_handle_return_created(return_value, program, errcode);
}

PHP_FUNCTION(cl_set_program_specialization_constant)
{
	zval *program_value;
	zend_long id;
	zval *value;
	zend_string *type_name;
	const ocl_program *program;
	char bytes[sizeof(cl_ulong)];
	ocl_conversion_error error;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zlzS", &program_value, &id, &value, &type_name) == FAILURE
		|| (program = ocl_program_fetch(program_value, 1)) == NULL) {
		RETURN_THROWS();
	}
	bool is_bool = zend_string_equals_literal(type_name, "bool");
	const ocl_type *type = is_bool ? OCL_SCALAR_TYPE(uchar) : ocl_type_find(ZSTR_VAL(type_name), ZSTR_LEN(type_name));
	if (id < 0 || id > UINT32_MAX) {
		zend_argument_value_error(2, "must be between 0 and %u", UINT32_MAX);
	} else if (type == NULL || type->scalar == NULL) {
		zend_argument_value_error(4, "must be \"bool\" or the name of a scalar type");
	} else if (!ocl_pack_value(type, value, bytes, &error)) {
		ocl_conversion_error_throw_for_argument(&error, 3);
	} else if (!program->is_from_il) {
		/* PoCL 3 aborts on a program that is not from SPIR-V */
		ocl_throw(CL_INVALID_PROGRAM, "only a program from SPIR-V has specialization constants");
	} else if (ocl_require_version(program, OCL_V2_2)) {
		ocl_check(ocl_loader.clSetProgramSpecializationConstant(program->native, (cl_uint) id, type->size, bytes));
	}
}
