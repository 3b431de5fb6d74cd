/* Reads, writes, copies, fills and migrates contiguous buffer ranges. */

#include "runtime/object/validate.h"
#include "runtime/object/exception.h"
#include "runtime/object/resource.h"
#include "runtime/driver/quirk.h"
#include "binding/command_buffer.h"
#include "binding/mem_object.h"

static void transfer_buffer(INTERNAL_FUNCTION_PARAMETERS, bool is_read)
{
	zval *queue_value;
	zval *buffer_value;
	ocl_data_argument data;
	zend_long offset = 0;
	bool blocking = true;
	HashTable *wait_for = NULL;
	ocl_command command;

	ZEND_PARSE_PARAMETERS_START(3, 6)
		Z_PARAM_ZVAL(queue_value)
		Z_PARAM_ZVAL(buffer_value)
		OCL_PARAM_TRANSFERRED(data, is_read)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG(offset)
		Z_PARAM_BOOL(blocking)
		Z_PARAM_ARRAY_HT(wait_for)
	ZEND_PARSE_PARAMETERS_END();

	ocl_queue *queue = ocl_queue_fetch(queue_value, 1);
	const ocl_mem *buffer = queue != NULL ? ocl_buffer_fetch(buffer_value, 2, queue->context) : NULL;
	if (buffer == NULL) {
		RETURN_THROWS();
	}
	ocl_span host = ocl_get_host_span(data.array, data.string);
	if (ocl_check_range(offset, host.size, buffer->size, 4)) {
		ocl_command_begin(&command, queue, wait_for, 6, OCL_EVENT_RESULT);
		ocl_command_use_transfer(&command, buffer, offset, &host, is_read, blocking);
		ocl_submit_buffer_transfer(&command, buffer, offset, &host, is_read);
	}
	ocl_release(host.host_memory);
}

static void fail_if_overlapping(ocl_command *command, bool may_overlap)
{
	if (UNEXPECTED(may_overlap) && !command->has_failed) {
		command->has_failed = true;
		ocl_throw(CL_MEM_COPY_OVERLAP, "the source and the destination share their memory");
	}
}

static bool overlaps_host_pointer(const ocl_mem *mem, const char *data, size_t size)
{
	return mem->host_memory != NULL && ocl_ranges_overlap(mem->host_data, mem->size, data, size);
}

void ocl_command_use_copy(ocl_command *command, const ocl_mem *source, const ocl_mem *destination)
{
	/* The callers check for overlap within one object, and between the sub-buffers of one buffer */
	bool is_checked_by_caller = source == destination || (!ocl_mem_is_image(source) && !ocl_mem_is_image(destination));

	fail_if_overlapping(command,
		ocl_mem_get_root(source) == ocl_mem_get_root(destination)
			? !is_checked_by_caller
			: source->host_memory != NULL && overlaps_host_pointer(destination, source->host_data, source->size));
	ocl_command_use_mem(command, source, OCL_READ);
	ocl_command_use_mem(command, destination, OCL_WRITE);
}

void ocl_command_use_transfer(
	ocl_command *command, const ocl_mem *mem, size_t offset, const ocl_span *host, bool is_read, bool blocking)
{
	const ocl_host_memory *host_memory = host->host_memory;
	bool is_mapping_of_mem = host_memory->kind == OCL_HOST_MEMORY_MAPPED && !host_memory->is_revoked
		&& ocl_mem_get_root((ocl_mem *) host_memory->object.parent) == ocl_mem_get_root(mem);

	/* A transfer of a range onto itself is allowed: OpenCL uses it to synchronize the host and device copies */
	fail_if_overlapping(command,
		is_mapping_of_mem
			|| (overlaps_host_pointer(mem, host->data, host->size)
				&& (offset == SIZE_MAX || host->data != mem->host_data + offset)));
	command->is_blocking = blocking;
	command->waits_on_event = !is_read && mem->host_memory != NULL;
	command->has_failed = command->has_failed || !ocl_check_host_access(mem, is_read ? OCL_READ : OCL_WRITE);
	ocl_command_use_mem(command, mem, is_read ? OCL_READ : OCL_WRITE);
	ocl_command_use_host(command, host, is_read ? OCL_WRITE : OCL_READ);
}

void ocl_submit_buffer_transfer(
	ocl_command *command, const ocl_mem *buffer, size_t offset, const ocl_span *host, bool is_read)
{
	ocl_enqueue_args args = {
		.type = is_read ? CL_COMMAND_READ_BUFFER : CL_COMMAND_WRITE_BUFFER,
		.locations = {{buffer->native, .origin = {offset}}, {.host = host->data}},
		.region = {host->size},
	};

	ocl_command_submit_or_marker(command, &args, host->size == 0);
}

void ocl_submit_buffer_copy(ocl_command *command, const ocl_mem *source, size_t source_offset,
	const ocl_mem *destination, size_t destination_offset, size_t size)
{
	ocl_enqueue_args args = {
		.type = CL_COMMAND_COPY_BUFFER,
		.locations = {{source->native, .origin = {source_offset}},
			{destination->native, .origin = {destination_offset}}},
		.region = {size},
	};

	ocl_command_submit_or_marker(command, &args, size == 0);
}

PHP_FUNCTION(cl_enqueue_write_buffer)
{
	transfer_buffer(INTERNAL_FUNCTION_PARAM_PASSTHRU, false);
}

PHP_FUNCTION(cl_enqueue_read_buffer)
{
	transfer_buffer(INTERNAL_FUNCTION_PARAM_PASSTHRU, true);
}

static void copy_buffer(INTERNAL_FUNCTION_PARAMETERS, ocl_command_target *target)
{
	zval *target_value;
	zval *source_value;
	zval *destination_value;
	zend_long source_offset = 0;
	zend_long destination_offset = 0;
	zend_long size = 0;
	bool size_is_null = true;
	HashTable *wait_for = NULL;
	ocl_command command;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zzz|lll!h", &target_value, &source_value, &destination_value,
			&source_offset, &destination_offset, &size, &size_is_null, &wait_for)
		== FAILURE) {
		RETURN_THROWS();
	}
	ocl_queue *queue = ocl_command_target_fetch(target, target_value);
	const ocl_mem *source = queue != NULL ? ocl_buffer_fetch(source_value, 2, queue->context) : NULL;
	const ocl_mem *destination = source != NULL ? ocl_buffer_fetch(destination_value, 3, queue->context) : NULL;
	if (destination == NULL || !ocl_resolve_range(source_offset, 4, &size, size_is_null, 0, 6, source->size)
		|| !ocl_check_range(destination_offset, size, destination->size, 5)) {
		RETURN_THROWS();
	}
	zend_long distance =
		(zend_long) (source->offset + source_offset) - (zend_long) (destination->offset + destination_offset);
	if (ocl_mem_get_root(source) == ocl_mem_get_root(destination) && distance < size && -distance < size) {
		ocl_throw_code(CL_MEM_COPY_OVERLAP);
		RETURN_THROWS();
	}

	ocl_command_target_begin(target, &command, wait_for, 7);
	ocl_command_use_copy(&command, source, destination);
	ocl_submit_buffer_copy(&command, source, source_offset, destination, destination_offset, size);
}

OCL_RECORDABLE(cl_enqueue_copy_buffer, cl_command_copy_buffer, copy_buffer)

size_t ocl_read_fill_pattern(
	const ocl_data_argument *data, uint32_t arg_num, size_t offset, size_t size, char pattern[OCL_ALIGNMENT])
{
	ocl_span span = ocl_get_host_span(data->array, data->string);

	if (span.size == 0 || span.size > OCL_ALIGNMENT || (span.size & (span.size - 1)) != 0) {
		zend_argument_value_error(arg_num, "must have 1, 2, 4, 8, 16, 32, 64 or 128 bytes, %zu given", span.size);
	} else if (offset % span.size != 0 || size % span.size != 0) {
		zend_argument_value_error(
			arg_num, "must have a size that divides the offset and the size to fill, %zu bytes given", span.size);
	} else if (ocl_span_sync_host_access(&span, OCL_READ)) {
		memcpy(pattern, span.data, span.size);
	}
	ocl_release(span.host_memory);
	return EG(exception) == NULL ? span.size : 0;
}

static void fill_buffer(INTERNAL_FUNCTION_PARAMETERS, ocl_command_target *target)
{
	zval *target_value;
	zval *buffer_value;
	ocl_data_argument data;
	zend_long offset = 0;
	zend_long size = 0;
	bool size_is_null = true;
	HashTable *wait_for = NULL;
	_Alignas(OCL_ALIGNMENT) char pattern[OCL_ALIGNMENT];
	ocl_command command;

	ZEND_PARSE_PARAMETERS_START(3, 6)
		Z_PARAM_ZVAL(target_value)
		Z_PARAM_ZVAL(buffer_value)
		OCL_PARAM_DATA(data)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG(offset)
		Z_PARAM_LONG_OR_NULL(size, size_is_null)
		Z_PARAM_ARRAY_HT(wait_for)
	ZEND_PARSE_PARAMETERS_END();

	ocl_queue *queue = ocl_command_target_fetch(target, target_value);
	const ocl_mem *buffer = queue != NULL ? ocl_buffer_fetch(buffer_value, 2, queue->context) : NULL;
	size_t pattern_size = buffer != NULL && ocl_resolve_range(offset, 4, &size, size_is_null, 0, 5, buffer->size)
		? ocl_read_fill_pattern(&data, 3, offset, size, pattern)
		: 0;
	if (pattern_size == 0) {
		RETURN_THROWS();
	}

	ocl_command_target_begin(target, &command, wait_for, 6);
	ocl_command_use_mem(&command, buffer, OCL_WRITE);
	ocl_enqueue_args args = {
		.type = CL_COMMAND_FILL_BUFFER,
		.locations = {{buffer->native, .origin = {offset}}},
		.region = {size},
		.data = pattern,
		.data_size = pattern_size,
	};
	ocl_command_submit_or_marker(&command, &args, size == 0);
}

OCL_RECORDABLE(cl_enqueue_fill_buffer, cl_command_fill_buffer, fill_buffer)

bool ocl_read_migration_flags(zend_long flags, uint32_t arg_num, cl_mem_migration_flags *result)
{
	/* CONTENT_UNDEFINED would expose stale data, so the contents are always migrated */
	*result = flags & CL_MIGRATE_MEM_OBJECT_HOST;
	return ocl_check_flags(flags, CL_MIGRATE_MEM_OBJECT_HOST | CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED, arg_num,
		"CL_MIGRATE_MEM_OBJECT_* flags");
}

PHP_FUNCTION(cl_enqueue_migrate_mem_objects)
{
	zval *queue_value;
	HashTable *objects;
	zend_long flags = 0;
	HashTable *wait_for = NULL;
	ocl_queue *queue;
	cl_mem_migration_flags migration_flags;
	ocl_command command;
	const zval *object;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zh|lh", &queue_value, &objects, &flags, &wait_for) == FAILURE
		|| (queue = ocl_queue_fetch(queue_value, 1)) == NULL || !ocl_read_migration_flags(flags, 3, &migration_flags)) {
		RETURN_THROWS();
	}

	cl_mem *natives = safe_emalloc(zend_hash_num_elements(objects), sizeof(cl_mem), 0);
	cl_uint count = 0;
	ocl_command_begin(&command, queue, wait_for, 4, OCL_EVENT_RESULT);
	ZEND_HASH_FOREACH_VAL (objects, object) {
		const ocl_mem *mem = command.has_failed ? NULL : ocl_handle_fetch_element(object, OCL_MEM, 2, queue->context);

		if (mem == NULL) {
			command.has_failed = true;
			break;
		}
		ocl_command_use_mem(&command, mem, OCL_READ_WRITE);
		natives[count++] = mem->native;
	}
	ZEND_HASH_FOREACH_END();
	ocl_enqueue_args args = {
		.type = CL_COMMAND_MIGRATE_MEM_OBJECTS, .flags = migration_flags, .objects = natives, .object_count = count};
	if (ocl_has_quirk(queue->context, OCL_QUIRK_CANNOT_MIGRATE)) {
		args.object_count = 0;
	}
	ocl_command_submit_or_marker(&command, &args, count == 0);
	efree(natives);
}
