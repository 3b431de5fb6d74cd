/* Maps buffers and images as HostArrays. A mapping's host memory has the memory object as its `parent`, and the queue
 * that mapped it as its `owner`. */

#include "runtime/object/validate.h"
#include "runtime/object/exception.h"
#include "runtime/object/resource.h"
#include "runtime/command/inflight.h"
#include "binding/image_transfer.h"

bool ocl_read_map_flags(zend_long flags, uint32_t arg_num, cl_map_flags *result)
{
	if (flags != CL_MAP_WRITE_INVALIDATE_REGION && (flags == 0 || (flags & ~(CL_MAP_READ | CL_MAP_WRITE)))) {
		zend_argument_value_error(
			arg_num, "must be CL_MAP_READ, CL_MAP_WRITE, both, or CL_MAP_WRITE_INVALIDATE_REGION");
		return false;
	}
	/* An invalidated region would expose stale data in the driver's memory */
	*result = flags == CL_MAP_WRITE_INVALIDATE_REGION ? CL_MAP_WRITE : flags;
	return true;
}

static void update_mapping_counts(ocl_mem *mem, bool is_writable, int delta)
{
	mem->mapping_count += delta;
	mem->write_mapping_count += is_writable ? delta : 0;
	while ((mem = ocl_mem_get_parent(mem)) != NULL) {
		mem->mapping_count += delta;
		mem->descendant_write_mapping_count += is_writable ? delta : 0;
	}
}

static void revoke_mapping(ocl_host_memory *host_memory)
{
	bool is_writable = ocl_mapped_range_find(host_memory, host_memory->data)->is_writable;

	update_mapping_counts((ocl_mem *) host_memory->object.parent, is_writable, -1);
	ocl_host_memory_revoke(host_memory);
}

/* Registers the CL_MEM_USE_HOST_PTR memory of `mem` without a conflict check, since a map or unmap may overlap another
 * mapping. */
static void use_host_memory(ocl_command *command, const ocl_mem *mem)
{
	if (mem->host_memory != NULL) {
		ocl_command_use_svm(command, &(ocl_span){mem->host_memory, mem->host_data, mem->size}, OCL_READ_WRITE);
	}
}

static bool submit_unmap(ocl_command *command, const ocl_host_memory *host_memory)
{
	ocl_mem *mem = (ocl_mem *) host_memory->object.parent;

	use_host_memory(command, mem);
	/* The mapping may own the last reference to `mem`, and not every driver retains it for an unmap */
	ocl_command_retain_object(command, mem);
	return ocl_command_submit(command,
		&(ocl_enqueue_args){
			.type = CL_COMMAND_UNMAP_MEM_OBJECT, .locations = {{mem->native}, {.host = host_memory->data}}});
}

/* Unmaps a released mapping on the queue that created it. Exceptions are suppressed, since this runs in a
 * destructor. */
static void cleanup_mapping(ocl_object *object)
{
	ocl_host_memory *host_memory = (ocl_host_memory *) object;
	ocl_command command;

	if (!host_memory->is_revoked) {
		revoke_mapping(host_memory);
		if (!ocl_forked) {
			ocl_command_begin(&command, host_memory->owner, NULL, 0, NULL);
			ocl_suppress_exceptions(true);
			submit_unmap(&command, host_memory);
			ocl_suppress_exceptions(false);
			ocl_queue_flush(host_memory->owner);
		}
	}
	ocl_release(host_memory->owner);
}

static bool begin_map(ocl_command *command, ocl_queue *queue, const ocl_mem *mem, cl_map_flags flags,
	HashTable *wait_for, uint32_t wait_arg)
{
	ocl_command_begin(command, queue, wait_for, wait_arg, NULL);
	command->is_blocking = true;
	command->has_failed = command->has_failed
		|| !ocl_check_host_access(
			mem, ((flags & CL_MAP_READ) ? OCL_READ : 0) | ((flags & CL_MAP_WRITE) ? OCL_WRITE : 0));
	ocl_command_check_acquired(command, mem);
	use_host_memory(command, mem);
	return ocl_command_prepare(command);
}

static ocl_span create_mapping(ocl_queue *queue, ocl_mem *mem, cl_map_flags flags, void *data, size_t size)
{
	ocl_host_memory *host_memory = ocl_host_memory_create(OCL_HOST_MEMORY_MAPPED, data, size, mem);
	ocl_span span = ocl_span_from_host_memory(host_memory);

	host_memory->owner = ocl_retain(queue);
	host_memory->object.cleanup = cleanup_mapping;
	ocl_host_memory_require_mapping(host_memory);
	ocl_mapped_range_add(&span, flags & CL_MAP_WRITE);
	update_mapping_counts(mem, flags & CL_MAP_WRITE, 1);
	return span;
}

PHP_FUNCTION(cl_enqueue_map_buffer)
{
	zval *queue_value;
	zval *buffer_value;
	zend_long requested_flags;
	zval *spec;
	zend_long offset = 0;
	zend_long size = 0;
	bool size_is_null = true;
	HashTable *wait_for = NULL;
	cl_map_flags flags;
	ocl_command command;
	cl_int error = CL_SUCCESS;
	void *data = NULL;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zzlz|ll!h", &queue_value, &buffer_value, &requested_flags, &spec,
			&offset, &size, &size_is_null, &wait_for)
		== FAILURE) {
		RETURN_THROWS();
	}
	ocl_queue *queue = ocl_queue_fetch(queue_value, 1);
	ocl_mem *buffer = queue != NULL ? ocl_buffer_fetch(buffer_value, 2, queue->context) : NULL;
	bool is_valid = buffer != NULL && ocl_read_map_flags(requested_flags, 3, &flags)
		&& ocl_resolve_range(offset, 5, &size, size_is_null, 1, 6, buffer->size);
	const ocl_type *type = is_valid ? ocl_host_array_parse_type(spec, 4, size) : NULL;
	if (type == NULL) {
		RETURN_THROWS();
	}

	if (begin_map(&command, queue, buffer, flags, wait_for, 7)) {
		data = clEnqueueMapBuffer(
			queue->native, buffer->native, CL_TRUE, flags, offset, size, OCL_COMMAND_EVENTS(&command), &error);
	}
	if (ocl_command_end(&command, &(ocl_enqueue_args){.type = CL_COMMAND_MAP_BUFFER}, error) || data != NULL) {
		/* If an earlier command's exception is pending, PHP frees the return value, which unmaps it */
		ocl_host_array_create(return_value, create_mapping(queue, buffer, flags, data, size), type);
	} else {
		ocl_type_release(type);
	}
}

PHP_FUNCTION(cl_enqueue_map_image)
{
	zval *queue_value;
	zval *image_value;
	zend_long requested_flags;
	zval *spec;
	HashTable *origin = NULL;
	HashTable *region = NULL;
	zval *pitch_references[2] = {NULL, NULL};
	HashTable *wait_for = NULL;
	cl_map_flags flags;
	ocl_image_region image_region;
	ocl_rectangle layout;
	ocl_command command;
	size_t pitches[2] = {0, 0};
	cl_int error = CL_SUCCESS;
	void *data = NULL;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zzlz|h!h!zzh", &queue_value, &image_value, &requested_flags, &spec,
			&origin, &region, &pitch_references[0], &pitch_references[1], &wait_for)
		== FAILURE) {
		RETURN_THROWS();
	}
	ocl_queue *queue = ocl_queue_fetch(queue_value, 1);
	ocl_mem *image = queue != NULL ? ocl_image_fetch(image_value, 2, queue->context) : NULL;
	if (image == NULL || !ocl_read_map_flags(requested_flags, 3, &flags)
		|| !ocl_image_region_read(image, origin, 5, region, 6, &image_region)) {
		RETURN_THROWS();
	}
	if (ocl_region_is_empty(image_region.region)) {
		zend_argument_value_error(6, "must have at least one pixel");
		RETURN_THROWS();
	}
	const ocl_type *type = ocl_host_array_parse_type(spec, 4, image->pixel_size);
	if (type == NULL) {
		RETURN_THROWS();
	}

	if (begin_map(&command, queue, image, flags, wait_for, 9)) {
		data = clEnqueueMapImage(queue->native, image->native, CL_TRUE, flags, image_region.origin, image_region.region,
			&pitches[0], &pitches[1], OCL_COMMAND_EVENTS(&command), &error);
	}
	if (!ocl_command_end(&command, &(ocl_enqueue_args){.type = CL_COMMAND_MAP_IMAGE}, error) && data == NULL) {
		ocl_type_release(type);
		RETURN_THROWS();
	}
	pitches[1] = ocl_image_has_slices(image) ? pitches[1] : 0;
	bool has_layout = ocl_image_compute_layout(
		image, image_region.region, (zend_long) pitches[0], (zend_long) pitches[1], 7, &layout);
	ocl_host_array_create(return_value,
		create_mapping(queue, image, flags, data, has_layout ? layout.end - layout.end % type->size : 0), type);
	for (int i = 0; i < 2; i++) {
		if (pitch_references[i] != NULL && EG(exception) == NULL) {
			ZEND_TRY_ASSIGN_REF_LONG(pitch_references[i], (zend_long) pitches[i]);
		}
	}
}

PHP_FUNCTION(cl_enqueue_unmap_mem_object)
{
	zval *queue_value;
	zval *mapped;
	HashTable *wait_for = NULL;
	ocl_queue *queue;
	ocl_command command;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zO|h", &queue_value, &mapped, ocl_host_array_ce, &wait_for) == FAILURE
		|| (queue = ocl_queue_fetch(queue_value, 1)) == NULL) {
		RETURN_THROWS();
	}
	ocl_host_memory *host_memory = ocl_host_array_from_obj(Z_OBJ_P(mapped))->span.host_memory;
	if (host_memory->kind != OCL_HOST_MEMORY_MAPPED || host_memory->is_revoked) {
		zend_argument_value_error(2, "must be a mapped buffer or image%s",
			host_memory->kind == OCL_HOST_MEMORY_MAPPED ? ", and has been unmapped" : "");
		RETURN_THROWS();
	}
	if (!ocl_check_context(host_memory, queue->context, 2)) {
		RETURN_THROWS();
	}

	ocl_span span = ocl_span_from_host_memory(host_memory);
	ocl_command_begin(&command, queue, wait_for, 3, OCL_EVENT_RESULT);
	ocl_command_use_svm(&command, &span, OCL_READ_WRITE);
	if (submit_unmap(&command, host_memory)) {
		revoke_mapping(host_memory);
	}
}
