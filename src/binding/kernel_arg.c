/* Converts PHP values to kernel arguments, and retains the objects that they refer to. */

#include "types/convert.h"
#include "runtime/object/exception.h"
#include "runtime/object/resource.h"
#include "runtime/driver/quirk.h"
#include "host_array/host_array.h"
#include "binding/kernel.h"
#include "util/describe_type.h"

#include "zend_exceptions.h"

/* The size and bytes for clSetKernelArg(), and the objects that the argument retains. */
typedef struct {
	size_t size;
	const void *bytes; /* NULL for local memory, and for a provider, whose memory is set at launch */
	ocl_object *object;
	zend_object *provider;
	ocl_access access;
} argument_value;

static ZEND_COLD OCL_PRINTF(4, 5) bool throw_argument_error(
	zend_class_entry *error_class, const ocl_kernel *kernel, const ocl_parameter *parameter, const char *format, ...)
{
	if (EG(exception) != NULL) {
		return false;
	}

	zend_string *subject = ocl_parameter_describe(kernel, parameter);
	va_list arguments;

	va_start(arguments, format);
	zend_string *text = zend_vstrpprintf(0, format, arguments);
	va_end(arguments);
	zend_throw_error(error_class, "%s(): %s %s", get_active_function_name(), ZSTR_VAL(subject), ZSTR_VAL(text));
	zend_string_release(subject);
	zend_string_release(text);
	return false;
}

static ZEND_COLD bool throw_conversion_error(
	const ocl_kernel *kernel, const ocl_parameter *parameter, ocl_conversion_error *error)
{
	zend_string *subject = ocl_parameter_describe(kernel, parameter);

	ocl_conversion_error_throw(error, "%s(): %s", get_active_function_name(), ZSTR_VAL(subject));
	zend_string_release(subject);
	return false;
}

static ZEND_COLD bool throw_type_error(
	const ocl_kernel *kernel, const ocl_parameter *parameter, const char *expected, const zval *value)
{
	const ocl_mem *mem = ocl_handle_peek(value, OCL_MEM);
	zend_string *given = ocl_describe_type(value);

	throw_argument_error(zend_ce_type_error, kernel, parameter, "must be %s, %s given", expected,
		mem != NULL ? ocl_mem_get_type_name(mem->type) : ZSTR_VAL(given));
	zend_string_release(given);
	return false;
}

void ocl_parameter_clear_argument(ocl_parameter *parameter)
{
	ocl_release(parameter->object);
	pefree(parameter->value, true);
	if (parameter->provider != NULL) {
		OBJ_RELEASE(parameter->provider);
	}
}

static zend_always_inline bool bind_argument(
	ocl_kernel *kernel, ocl_parameter *parameter, const argument_value *argument)
{
	ocl_object *old_object = parameter->object;
	zend_object *old_provider = parameter->provider;

	if (argument->provider == NULL
		&& !ocl_check(
			clSetKernelArg(kernel->native, parameter - kernel->parameters, argument->size, argument->bytes))) {
		return false;
	}
	kernel->local_argument_size +=
		(argument->bytes == NULL ? argument->size : 0) - (parameter->value == NULL ? parameter->size : 0);
	if (argument->bytes == NULL || argument->size != parameter->size || parameter->value == NULL) {
		pefree(parameter->value, true);
		parameter->value = argument->bytes != NULL ? pemalloc(argument->size, true) : NULL;
	}
	if (argument->bytes != NULL) {
		memcpy(parameter->value, argument->bytes, argument->size);
	}
	kernel->set_argument_count += !parameter->is_set;
	parameter->is_set = true;
	parameter->size = argument->size;
	parameter->access = argument->access;
	parameter->object = argument->object != NULL ? ocl_retain(argument->object) : NULL;
	parameter->provider = argument->provider;
	if (argument->provider != NULL) {
		GC_ADDREF(argument->provider);
	}

	/* Released last, since freeing an object can run PHP code */
	ocl_release(old_object);
	if (old_provider != NULL) {
		kernel->needs_recreation |= parameter->provided_memory.svm != NULL && argument->provider == NULL;
		OBJ_RELEASE(old_provider);
	}
	return true;
}

static bool set_value_argument(ocl_kernel *kernel, ocl_parameter *parameter, const ocl_type *type, const zval *value)
{
	_Alignas(OCL_ALIGNMENT) char bytes[sizeof(cl_double16)];
	ocl_conversion_error error;

	if (type->count == 3) {
		memset(bytes, 0, type->size);
	}
	if (UNEXPECTED(!ocl_pack_value(type, value, bytes, &error))) {
		return throw_conversion_error(kernel, parameter, &error);
	}
	return bind_argument(kernel, parameter, &(argument_value){.size = type->size, .bytes = bytes});
}

static bool set_struct_argument(ocl_kernel *kernel, ocl_parameter *parameter, size_t size, const zval *value)
{
	bool is_array = ocl_host_array_peek(value) != NULL;

	if (!is_array && Z_TYPE_P(value) != IS_STRING) {
		return throw_type_error(kernel, parameter, "the struct's bytes, as a string or HostArray", value);
	}

	ocl_span span = ocl_get_host_span(is_array ? Z_OBJ_P(value) : NULL, Z_STR_P(value));
	bool is_set = false;
	if (size != 0 ? span.size != size : span.size == 0) {
		throw_argument_error(zend_ce_value_error, kernel, parameter, "must have %s%zu bytes, %zu given",
			size != 0 ? "" : "more than ", size, span.size);
	} else if (ocl_span_sync_host_access(&span, OCL_READ)) {
		is_set = bind_argument(kernel, parameter, &(argument_value){.size = span.size, .bytes = span.data});
	}
	ocl_release(span.host_memory);
	return is_set;
}

bool ocl_throw_local_memory_error(size_t size, cl_ulong limit)
{
	return ocl_throw(
		CL_OUT_OF_RESOURCES, "the kernel needs %zu bytes of local memory, and the device has %" PRIu64, size, limit);
}

static bool set_local_argument(ocl_kernel *kernel, ocl_parameter *parameter, const zval *value)
{
	zend_long size;
	ocl_conversion_error error;

	if (!ocl_read_index(value, &size, &error)) {
		ocl_conversion_error_free(&error);
		return throw_type_error(kernel, parameter, "a size of local memory in bytes", value);
	}
	bool allows_zero = kernel->context->platform->version >= OCL_V3_1;
	if (size < (allows_zero ? 0 : 1)) {
		return throw_argument_error(zend_ce_value_error, kernel, parameter,
			"must be a size of at least %s, " ZEND_LONG_FMT " given", allows_zero ? "0 bytes" : "1 byte", size);
	}
	cl_ulong limit = 0;
	for (cl_uint i = 0; i < kernel->program->built_devices.count; i++) {
		limit = MAX(limit, kernel->program->built_devices.objects[i]->local_memory);
	}
	/* Oclgrind allocates local memory in clSetKernelArg(), and aborts if that fails */
	return (cl_ulong) size > limit ? ocl_throw_local_memory_error(size, limit)
								   : bind_argument(kernel, parameter, &(argument_value){.size = size});
}

/* Drivers crash on a handle of another kind, and accept one of another context. */
static bool set_handle_argument(ocl_kernel *kernel, ocl_parameter *parameter, void *handle, ocl_access access)
{
	ocl_object *object = handle;

	if (object == parameter->object) {
		return true;
	}
	if (!ocl_is_same_context(object->context, kernel->context)) {
		return throw_argument_error(zend_ce_value_error, kernel, parameter, "must belong to the kernel's context");
	}
	return bind_argument(
		kernel, parameter, &(argument_value){sizeof(object->native), &object->native, object, NULL, access});
}

static bool set_pointer_argument(
	ocl_kernel *kernel, ocl_parameter *parameter, const ocl_parameter_declaration *declaration, const zval *value)
{
	static const void *const null_pointer = NULL;
	ocl_mem *mem = ocl_handle_peek(value, OCL_MEM);

	if (mem != NULL && mem->type == CL_MEM_OBJECT_BUFFER) {
		return set_handle_argument(kernel, parameter, mem, declaration->access);
	}
	if (Z_TYPE_P(value) == IS_NULL) {
		return bind_argument(kernel, parameter, &(argument_value){.size = sizeof(cl_mem), .bytes = &null_pointer});
	}

	const ocl_buffer_provider *provider =
		Z_TYPE_P(value) == IS_OBJECT ? ocl_buffer_provider_find(Z_OBJ_P(value)) : NULL;
	if (provider == NULL) {
		return throw_type_error(kernel, parameter, "a buffer, shared memory or null", value);
	}
	const char *violated_requirement = provider->validate(Z_OBJ_P(value), kernel->context, declaration->type);
	if (violated_requirement != NULL) {
		return throw_argument_error(zend_ce_value_error, kernel, parameter, "must be %s", violated_requirement);
	}
	return bind_argument(
		kernel, parameter, &(argument_value){.provider = Z_OBJ_P(value), .access = declaration->access});
}

static bool set_argument_by_kind(
	ocl_kernel *kernel, ocl_parameter *parameter, const ocl_parameter_declaration *declaration, const zval *value)
{
	ocl_mem *mem = ocl_handle_peek(value, OCL_MEM);
	ocl_sampler *sampler = ocl_handle_peek(value, OCL_SAMPLER);
	ocl_queue *queue = ocl_handle_peek(value, OCL_QUEUE);

	switch (declaration->kind) {
		case OCL_PARAMETER_VALUE:
			return set_value_argument(kernel, parameter, declaration->type, value);
		case OCL_PARAMETER_STRUCT:
			return set_struct_argument(kernel, parameter, declaration->size, value);
		case OCL_PARAMETER_POINTER:
			return set_pointer_argument(kernel, parameter, declaration, value);
		case OCL_PARAMETER_LOCAL:
			return set_local_argument(kernel, parameter, value);
		case OCL_PARAMETER_IMAGE:
			return mem != NULL && ocl_mem_is_image(mem)
					&& (declaration->image_type == 0 || declaration->image_type == mem->type)
				? set_handle_argument(kernel, parameter, mem, declaration->access)
				: throw_type_error(kernel, parameter, ocl_mem_get_type_name(declaration->image_type), value);
		case OCL_PARAMETER_PIPE:
			return mem != NULL && ocl_mem_is_pipe(mem) ? set_handle_argument(kernel, parameter, mem, OCL_READ_WRITE)
													   : throw_type_error(kernel, parameter, "a pipe", value);
		case OCL_PARAMETER_SAMPLER:
			if (sampler != NULL && ocl_has_quirk(kernel->context, OCL_QUIRK_NO_SAMPLER_TYPEDEF)
				&& ZSTR_LEN(parameter->type_name) > 0
				&& !zend_string_equals_literal(parameter->type_name, "sampler_t")) {
				return ocl_throw(CL_INVALID_SAMPLER, "the driver cannot pass a sampler as %s; declare it as sampler_t",
					ZSTR_VAL(parameter->type_name));
			}
			return sampler != NULL ? set_handle_argument(kernel, parameter, sampler, OCL_READ)
								   : throw_type_error(kernel, parameter, "a sampler", value);
		case OCL_PARAMETER_QUEUE:
			return queue != NULL && queue->on_device ? set_handle_argument(kernel, parameter, queue, OCL_READ)
													 : throw_type_error(kernel, parameter, "an on-device queue", value);
		default:
			return throw_argument_error(zend_ce_value_error, kernel, parameter,
				"has a type that the driver does not report; pass it as $type to cl_set_kernel_arg()");
	}
}

/* `explicit_type` is the type passed by the script, or NULL. It is used if the driver reports no type, and must match
 * otherwise. */
static zend_always_inline bool set_argument(
	ocl_kernel *kernel, ocl_parameter *parameter, const zval *value, const ocl_parameter_declaration *explicit_type)
{
	const ocl_parameter_declaration *declaration = &parameter->declaration;

	if (EXPECTED(declaration->kind == OCL_PARAMETER_VALUE && explicit_type == NULL)) {
		const ocl_scalar *scalar = declaration->type->scalar;

		/* Fast path: a scalar that was set before is overwritten in place */
		if (EXPECTED(scalar != NULL && parameter->is_set && scalar->pack(value, 0, 1, parameter->value) == 1)) {
			return ocl_check(
				clSetKernelArg(kernel->native, parameter - kernel->parameters, scalar->size, parameter->value));
		}
		return set_value_argument(kernel, parameter, declaration->type, value);
	}
	if (declaration->kind == OCL_PARAMETER_UNRESOLVED && !ocl_kernel_resolve_typedefs(kernel)) {
		return false;
	}
	if (explicit_type != NULL && declaration->kind == OCL_PARAMETER_UNKNOWN) {
		declaration = explicit_type;
	} else if (explicit_type != NULL
		&& (explicit_type->kind != declaration->kind
			|| (explicit_type->kind == OCL_PARAMETER_VALUE && explicit_type->type != declaration->type))) {
		return throw_argument_error(zend_ce_value_error, kernel, parameter, "is not of the type that was given for it");
	}
	ZVAL_DEREF(value);
	return set_argument_by_kind(kernel, parameter, declaration, value);
}

bool ocl_kernel_copy_arguments(ocl_kernel *clone, const ocl_kernel *kernel)
{
	ZVAL_COPY(&clone->indirect_svm_arrays, &kernel->indirect_svm_arrays);
	for (cl_uint i = 0; i < kernel->parameter_count; i++) {
		const ocl_parameter *original = &kernel->parameters[i];
		argument_value copy = {original->size, original->value, original->object, original->provider, original->access};

		clone->parameters[i].declaration = original->declaration;
		if (original->is_set && !bind_argument(clone, &clone->parameters[i], &copy)) {
			return false;
		}
	}
	return true;
}

PHP_FUNCTION(cl_set_kernel_arg)
{
	zval *kernel_value;
	zend_string *name;
	zend_long index = 0;
	zval *value;
	zend_string *type = NULL;
	ocl_parameter_declaration explicit_type;

	ZEND_PARSE_PARAMETERS_START(3, 4)
		Z_PARAM_ZVAL(kernel_value)
		Z_PARAM_STR_OR_LONG(name, index)
		Z_PARAM_ZVAL(value)
		Z_PARAM_OPTIONAL
		Z_PARAM_STR_OR_NULL(type)
	ZEND_PARSE_PARAMETERS_END();

	ocl_kernel *kernel = ocl_handle_fetch(kernel_value, OCL_KERNEL, 1);
	ocl_parameter *parameter = kernel != NULL ? ocl_parameter_find(kernel, name, index, 2) : NULL;
	if (parameter != NULL && (type == NULL || ocl_parameter_parse_declaration(type, 4, &explicit_type))) {
		set_argument(kernel, parameter, value, type != NULL ? &explicit_type : NULL);
	}
}

static bool set_named_arguments(ocl_kernel *kernel, HashTable *named_values, uint32_t positional_count)
{
	zend_string *name;
	const zval *value;

	ZEND_HASH_FOREACH_STR_KEY_VAL (named_values, name, value) {
		ocl_parameter *parameter = ocl_parameter_find(kernel, name, 0, 2);

		if (parameter != NULL && parameter < kernel->parameters + positional_count) {
			return throw_argument_error(
				zend_ce_value_error, kernel, parameter, "is given both by position and by name");
		}
		if (parameter == NULL || !set_argument(kernel, parameter, value, NULL)) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

PHP_FUNCTION(cl_set_kernel_args)
{
	zval *kernel_value;
	zval *values;
	uint32_t count;
	HashTable *named_values;

	ZEND_PARSE_PARAMETERS_START(1, -1)
		Z_PARAM_ZVAL(kernel_value)
		Z_PARAM_VARIADIC_WITH_NAMED(values, count, named_values)
	ZEND_PARSE_PARAMETERS_END();

	ocl_kernel *kernel = ocl_handle_fetch(kernel_value, OCL_KERNEL, 1);
	if (kernel == NULL) {
		RETURN_THROWS();
	}
	if (count > kernel->parameter_count) {
		zend_argument_count_error("cl_set_kernel_args(): kernel %s has %u parameters, %u values given",
			ZSTR_VAL(kernel->name), kernel->parameter_count, count);
		RETURN_THROWS();
	}

	bool is_set = true;
	ocl_retain(kernel);
	for (uint32_t i = 0; is_set && i < count; i++) {
		is_set = set_argument(kernel, &kernel->parameters[i], &values[i], NULL);
	}
	if (is_set && named_values != NULL) {
		set_named_arguments(kernel, named_values, count);
	}
	ocl_release(kernel);
}

PHP_FUNCTION(cl_set_kernel_arg_svm_pointer)
{
	static const ocl_parameter_declaration pointer = {.kind = OCL_PARAMETER_POINTER, .access = OCL_READ_WRITE};
	zval *kernel_value;
	zend_string *name;
	zend_long index = 0;
	zval *svm;

	ZEND_PARSE_PARAMETERS_START(3, 3)
		Z_PARAM_ZVAL(kernel_value)
		Z_PARAM_STR_OR_LONG(name, index)
		Z_PARAM_OBJECT_OF_CLASS_OR_NULL(svm, ocl_host_array_ce)
	ZEND_PARSE_PARAMETERS_END();

	ocl_kernel *kernel = ocl_handle_fetch(kernel_value, OCL_KERNEL, 1);
	ocl_parameter *parameter = kernel != NULL ? ocl_parameter_find(kernel, name, index, 2) : NULL;
	if (parameter != NULL) {
		set_argument(kernel, parameter, svm != NULL ? svm : &EG(uninitialized_zval), &pointer);
	}
}
