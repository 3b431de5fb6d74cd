/* Reads the declarations of a kernel's parameters, and finds parameters by name. */

#include "binding/kernel.h"
#include "runtime/object/info_query.h"

#include "zend_smart_str.h"

static const struct {
	const char *name;
	ocl_parameter_kind kind;
	cl_mem_object_type image_type;
} special_types[] = {
	{"image1d_t", OCL_PARAMETER_IMAGE, CL_MEM_OBJECT_IMAGE1D},
	{"image1d_array_t", OCL_PARAMETER_IMAGE, CL_MEM_OBJECT_IMAGE1D_ARRAY},
	{"image1d_buffer_t", OCL_PARAMETER_IMAGE, CL_MEM_OBJECT_IMAGE1D_BUFFER},
	{"image2d_t", OCL_PARAMETER_IMAGE, CL_MEM_OBJECT_IMAGE2D},
	{"image2d_depth_t", OCL_PARAMETER_IMAGE, CL_MEM_OBJECT_IMAGE2D},
	{"image2d_array_t", OCL_PARAMETER_IMAGE, CL_MEM_OBJECT_IMAGE2D_ARRAY},
	{"image2d_array_depth_t", OCL_PARAMETER_IMAGE, CL_MEM_OBJECT_IMAGE2D_ARRAY},
	{"image3d_t", OCL_PARAMETER_IMAGE, CL_MEM_OBJECT_IMAGE3D},
	{"sampler_t", OCL_PARAMETER_SAMPLER, 0},
	{"queue_t", OCL_PARAMETER_QUEUE, 0},
	/* Keywords that are valid only in the `$type` argument; a driver never reports them as type names */
	{"local", OCL_PARAMETER_LOCAL, 0},
	{"pipe", OCL_PARAMETER_PIPE, 0},
	{"struct", OCL_PARAMETER_STRUCT, 0},
};

/* The kind is OCL_PARAMETER_UNRESOLVED if `name` is not a built-in type of OpenCL C. */
static ocl_parameter_declaration classify_type_name(const zend_string *name)
{
	size_t length = ZSTR_LEN(name);
	ocl_parameter_declaration declaration = {.kind = OCL_PARAMETER_UNRESOLVED, .access = OCL_READ_WRITE};

	if (length > 0 && ZSTR_VAL(name)[length - 1] == '*') {
		declaration.kind = OCL_PARAMETER_POINTER;
		declaration.type = ocl_type_find(ZSTR_VAL(name), length - 1);
	} else if ((declaration.type = ocl_type_find(ZSTR_VAL(name), length)) != NULL) {
		declaration.kind = OCL_PARAMETER_VALUE;
	}
	for (size_t i = 0; i < OCL_COUNT(special_types); i++) {
		if (zend_string_equals_cstr(name, special_types[i].name, strlen(special_types[i].name))) {
			declaration.kind = special_types[i].kind;
			declaration.image_type = special_types[i].image_type;
		}
	}
	return declaration;
}

bool ocl_parameter_parse_declaration(const zend_string *text, uint32_t arg_num, ocl_parameter_declaration *declaration)
{
	*declaration = classify_type_name(text);
	if (declaration->kind == OCL_PARAMETER_POINTER && strncmp(ZSTR_VAL(text), "local ", strlen("local ")) == 0) {
		declaration->kind = OCL_PARAMETER_LOCAL;
	}
	if (declaration->kind == OCL_PARAMETER_UNRESOLVED) {
		zend_argument_value_error(arg_num,
			"must name a scalar, vector, pointer or image type, or be \"local\", \"struct\", \"pipe\", \"sampler_t\" "
			"or \"queue_t\"");
		return false;
	}
	return true;
}

static void read_parameter(const ocl_kernel *kernel, cl_uint index, ocl_parameter *parameter)
{
	const ocl_info_query query = {.target = OCL_TARGET_ARGUMENT, .object = (ocl_object *) kernel, .index = index};
	cl_kernel_arg_address_qualifier address = 0;
	cl_kernel_arg_access_qualifier access = CL_KERNEL_ARG_ACCESS_NONE;
	cl_kernel_arg_type_qualifier qualifiers = 0;
	ocl_parameter_declaration *declaration = &parameter->declaration;

	parameter->name = ocl_query_argument_string(kernel, index, CL_KERNEL_ARG_NAME);
	parameter->type_name = ocl_query_argument_string(kernel, index, CL_KERNEL_ARG_TYPE_NAME);
	if (ZSTR_LEN(parameter->type_name) == 0
		|| ocl_query_info(&query, CL_KERNEL_ARG_ADDRESS_QUALIFIER, sizeof(address), &address, NULL) != CL_SUCCESS
		|| ocl_query_info(&query, CL_KERNEL_ARG_ACCESS_QUALIFIER, sizeof(access), &access, NULL) != CL_SUCCESS
		|| ocl_query_info(&query, CL_KERNEL_ARG_TYPE_QUALIFIER, sizeof(qualifiers), &qualifiers, NULL) != CL_SUCCESS) {
		return;
	}

	/* The qualifiers take precedence over the type name, since a typedef can hide a pointer or an image */
	*declaration = classify_type_name(parameter->type_name);
	bool is_opaque = declaration->kind == OCL_PARAMETER_SAMPLER || declaration->kind == OCL_PARAMETER_QUEUE;
	if (access != CL_KERNEL_ARG_ACCESS_NONE && !is_opaque && declaration->kind != OCL_PARAMETER_POINTER) {
		declaration->kind = OCL_PARAMETER_IMAGE;
		declaration->access = access == CL_KERNEL_ARG_ACCESS_READ_ONLY ? OCL_READ : OCL_READ_WRITE;
	} else if (address == CL_KERNEL_ARG_ADDRESS_LOCAL) {
		declaration->kind = OCL_PARAMETER_LOCAL;
	} else if (address != CL_KERNEL_ARG_ADDRESS_PRIVATE && !is_opaque && declaration->kind != OCL_PARAMETER_IMAGE) {
		bool is_const = address == CL_KERNEL_ARG_ADDRESS_CONSTANT || (qualifiers & CL_KERNEL_ARG_TYPE_CONST);

		declaration->kind = OCL_PARAMETER_POINTER;
		declaration->access = is_const ? OCL_READ : OCL_READ_WRITE;
	}
	if (qualifiers & CL_KERNEL_ARG_TYPE_PIPE) {
		declaration->kind = OCL_PARAMETER_PIPE;
	}
}

void ocl_kernel_read_signature(ocl_kernel *kernel)
{
	kernel->parameters = pecalloc(MAX(kernel->parameter_count, 1), sizeof(ocl_parameter), true);
	for (cl_uint i = 0; i < kernel->parameter_count; i++) {
		read_parameter(kernel, i, &kernel->parameters[i]);
	}
}

zend_string *ocl_parameter_describe(const ocl_kernel *kernel, const ocl_parameter *parameter)
{
	long index = parameter - kernel->parameters;

	if (ZSTR_LEN(parameter->name) == 0) {
		return zend_strpprintf(0, "argument %ld of kernel %s", index, ZSTR_VAL(kernel->name));
	}
	return zend_strpprintf(0, "argument %ld (%s %s) of kernel %s", index, ZSTR_VAL(parameter->type_name),
		ZSTR_VAL(parameter->name), ZSTR_VAL(kernel->name));
}

static ZEND_COLD void throw_unknown_parameter_error(
	const ocl_kernel *kernel, const zend_string *name, zend_long index, uint32_t arg_num)
{
	smart_str text = {0};

	if (name == NULL) {
		smart_str_append_printf(&text, "is out of range: kernel %s has %u parameters, and none at index " ZEND_LONG_FMT,
			ZSTR_VAL(kernel->name), kernel->parameter_count, index);
	} else if (kernel->parameter_count > 0 && ZSTR_LEN(kernel->parameters[0].name) == 0) {
		smart_str_append_printf(
			&text, "must be an index, since the driver has no names for kernel %s", ZSTR_VAL(kernel->name));
	} else {
		smart_str_append_printf(
			&text, "names \"%.64s\", which is not a parameter of kernel %s(", ZSTR_VAL(name), ZSTR_VAL(kernel->name));
		for (cl_uint i = 0; i < kernel->parameter_count; i++) {
			smart_str_append_printf(&text, "%s%s", i > 0 ? ", " : "", ZSTR_VAL(kernel->parameters[i].name));
		}
		smart_str_appendc(&text, ')');
	}
	smart_str_0(&text);
	zend_argument_value_error(arg_num, "%s", ZSTR_VAL(text.s));
	smart_str_free(&text);
}

ocl_parameter *ocl_parameter_find_slow(const ocl_kernel *kernel, zend_string *name, zend_long index, uint32_t arg_num)
{
	for (cl_uint i = 0; name != NULL && ZSTR_LEN(name) > 0 && i < kernel->parameter_count; i++) {
		zend_string *parameter_name = kernel->parameters[i].name;

		if (zend_string_hash_val(parameter_name) == zend_string_hash_val(name)
			&& zend_string_equal_content(parameter_name, name)) {
			return &kernel->parameters[i];
		}
	}
	throw_unknown_parameter_error(kernel, name, index, arg_num);
	return NULL;
}
