/* The constructor and factory methods of HostArray. */

#include "host_array/host_array.h"
#include "runtime/command/allocation.h"
#include "runtime/command/service_queue.h"
#include "runtime/object/validate.h"
#include "types/convert.h"
#include "runtime/object/resource.h"
#include "types/row_alignment.h"

#include "ext/spl/spl_iterators.h"

/* Validates `length`, parses the type argument that follows it, and sets `size` to the total size in bytes. */
static const ocl_type *parse_length_and_type(zend_long length, const zval *spec, uint32_t length_arg, size_t *size)
{
	const ocl_type *type = ocl_check_minimum(length, 0, length_arg) ? ocl_type_parse(spec, length_arg + 1) : NULL;

	if (type == NULL) {
		return NULL;
	}
	*size = ocl_multiply_add(length, type->size, 0);
	if (*size == SIZE_MAX) {
		zend_argument_value_error(length_arg, "is too large: the size in bytes overflows");
		ocl_type_release(type);
		return NULL;
	}
	return type;
}

ZEND_METHOD(OpenCL_HostArray, __construct)
{
	zend_long length;
	zval *spec;
	size_t size;

	ZEND_PARSE_PARAMETERS_START(2, 2)
		Z_PARAM_LONG(length)
		Z_PARAM_ZVAL(spec)
	ZEND_PARSE_PARAMETERS_END();

	const ocl_type *type = parse_length_and_type(length, spec, 1, &size);
	if (type != NULL) {
		ocl_host_array_initialize(ocl_host_array_from_obj(Z_OBJ_P(ZEND_THIS)),
			ocl_span_from_host_memory(ocl_host_memory_allocate(size, true)), type);
	}
}

/* The initial allocation for the values of an iterator, whose length is unknown. */
#define INITIAL_CAPACITY_BYTES 1024

/* Accumulates values in a HostArray object, which unlike an ocl_host_memory is freed after a fatal error in the
 * iterator. */
typedef struct {
	zval array;
	size_t count;
	zval first_value; /* a snapshot, whose keys define the order of later rows */
} array_builder;

static void resize_array(array_builder *builder, size_t length)
{
	const ocl_host_array *old_array = ocl_host_array_from_obj(Z_OBJ(builder->array));
	zval resized;
	char *memory = ocl_host_array_allocate(&resized, length, ocl_type_retain(old_array->type), false)->span.data;

	memcpy(memory, old_array->span.data, builder->count * old_array->type->size);
	zval_ptr_dtor(&builder->array);
	ZVAL_COPY_VALUE(&builder->array, &resized);
}

static int append_current_value(zend_object_iterator *iterator, void *state)
{
	array_builder *builder = state;
	const zval *value = iterator->funcs->get_current_data(iterator);
	const ocl_host_array *array = ocl_host_array_from_obj(Z_OBJ(builder->array));
	const ocl_type *type = array->type;
	ocl_conversion_error error;

	if (value == NULL || EG(exception) != NULL) {
		return ZEND_HASH_APPLY_STOP;
	}
	if (builder->count == array->length) {
		resize_array(builder, MAX(2 * builder->count, INITIAL_CAPACITY_BYTES / type->size + 1));
		array = ocl_host_array_from_obj(Z_OBJ(builder->array));
	}
	char *element = array->span.data + builder->count * type->size;
	if (type->scalar == NULL) {
		memset(element, 0, type->size);
	}
	if (!ocl_pack_value_aligned(type, value, builder->count > 0 ? &builder->first_value : value, element, &error)) {
		ocl_conversion_error_prepend_index(&error, builder->count);
		ocl_conversion_error_throw_for_argument(&error, 1);
		return ZEND_HASH_APPLY_STOP;
	}
	if (builder->count++ == 0) {
		ocl_row_snapshot_value(&builder->first_value, value);
	}
	return ZEND_HASH_APPLY_KEEP;
}

static void create_from_traversable(zval *result, zval *values, const ocl_type *type)
{
	array_builder builder = {0};

	ocl_host_array_allocate(&builder.array, 0, type, false);
	if (spl_iterator_apply(values, append_current_value, &builder) == SUCCESS
		&& builder.count < ocl_host_array_from_obj(Z_OBJ(builder.array))->length) {
		resize_array(&builder, builder.count);
	}
	zval_ptr_dtor(&builder.first_value);
	ZVAL_COPY_VALUE(result, &builder.array);
}

ZEND_METHOD(OpenCL_HostArray, from)
{
	zval *values;
	zval *spec;
	ocl_conversion_error error;

	ZEND_PARSE_PARAMETERS_START(2, 2)
		Z_PARAM_ITERABLE(values)
		Z_PARAM_ZVAL(spec)
	ZEND_PARSE_PARAMETERS_END();

	const ocl_type *type = ocl_type_parse(spec, 2);
	if (type == NULL) {
		RETURN_THROWS();
	}
	const ocl_host_array *source = ocl_host_array_peek(values);
	if (source == NULL && Z_TYPE_P(values) == IS_OBJECT) {
		create_from_traversable(return_value, values, type);
		return;
	}

	size_t length = source != NULL ? source->length : zend_hash_num_elements(Z_ARRVAL_P(values));
	char *memory = ocl_host_array_allocate(return_value, length, type, ocl_type_has_padding(type))->span.data;
	if (source != NULL && !ocl_span_sync_host_access(&source->span, OCL_READ)) {
		RETURN_THROWS();
	}
	if (!(source != NULL ? ocl_convert_elements(source->type, source->span.data, length, type, memory, &error)
						 : ocl_pack_values(type, Z_ARRVAL_P(values), memory, &error))) {
		ocl_conversion_error_throw_for_argument(&error, 1);
	}
}

ZEND_METHOD(OpenCL_HostArray, fromBytes)
{
	zend_string *bytes;
	zval *spec;

	ZEND_PARSE_PARAMETERS_START(2, 2)
		Z_PARAM_STR(bytes)
		Z_PARAM_ZVAL(spec)
	ZEND_PARSE_PARAMETERS_END();

	const ocl_type *type = ocl_host_array_parse_type(spec, 2, ZSTR_LEN(bytes));
	if (type != NULL) {
		const ocl_host_array *array = ocl_host_array_allocate(return_value, ZSTR_LEN(bytes) / type->size, type, false);

		memcpy(array->span.data, ZSTR_VAL(bytes), ZSTR_LEN(bytes));
	}
}

static void free_pinned_memory(ocl_object *object)
{
	const ocl_host_memory *host_memory = (ocl_host_memory *) object;

	ocl_allocation_track_bytes(-(int64_t) host_memory->size);
	ocl_free_pinned_memory(host_memory->context, host_memory->owner, host_memory->native);
}

static ocl_host_memory *allocate_pinned_memory(ocl_context *context, size_t size)
{
	char *mapped;
	/* Over-allocates, since not every driver aligns pinned memory as CL_MEM_USE_HOST_PTR requires */
	cl_mem buffer = ocl_check_allocation(context, size, CL_INVALID_BUFFER_SIZE)
		? ocl_allocate_pinned_memory(context, size + OCL_ALIGNMENT - 1, &mapped)
		: NULL;

	if (buffer == NULL) {
		return NULL;
	}

	ocl_host_memory *host_memory =
		ocl_host_memory_create(OCL_HOST_MEMORY_PINNED, memset(ocl_align_pointer(mapped), 0, size), size, context);
	host_memory->native = mapped;
	host_memory->owner = buffer;
	host_memory->object.cleanup = free_pinned_memory;
	ocl_allocation_track_bytes((int64_t) size);
	return host_memory;
}

static ZEND_NAMED_FUNCTION(create_pinned_array)
{
	zval *context_value;
	zend_long length;
	zval *spec;
	size_t size;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zlz", &context_value, &length, &spec) == FAILURE) {
		RETURN_THROWS();
	}
	ocl_context *context = ocl_handle_fetch(context_value, OCL_CONTEXT, 1);
	const ocl_type *type = context != NULL ? parse_length_and_type(length, spec, 2, &size) : NULL;
	if (type == NULL) {
		RETURN_THROWS();
	}
	ocl_host_memory *host_memory = allocate_pinned_memory(context, size);
	if (host_memory == NULL) {
		ocl_type_release(type);
		RETURN_THROWS();
	}
	ocl_host_array_create(return_value, ocl_span_from_host_memory(host_memory), type);
}

OCL_ALLOCATING(ZEND_METHOD(OpenCL_HostArray, pinned), create_pinned_array)

ZEND_METHOD(OpenCL_HostArray, sizeOf)
{
	zval *spec;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &spec) == FAILURE) {
		RETURN_THROWS();
	}
	const ocl_type *type = ocl_type_parse(spec, 1);
	if (type != NULL) {
		RETVAL_LONG((zend_long) type->size);
		ocl_type_release(type);
	}
}
