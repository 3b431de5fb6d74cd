/* Copies, fills, maps and migrates shared virtual memory (SVM). */

#include "binding/svm.h"
#include "runtime/object/validate.h"
#include "runtime/object/exception.h"
#include "runtime/object/resource.h"
#include "runtime/object/device.h"
#include "binding/command_buffer.h"
#include "binding/mem_object.h"

static ocl_enqueue_args create_enqueue_args(const ocl_span *span, cl_command_type type)
{
	return (ocl_enqueue_args){.type = type, .locations = {{.host = span->data}}, .region = {span->size}};
}

void ocl_svm_use_operand(ocl_command *command, const ocl_span *span, ocl_access access)
{
	bool is_svm = ocl_host_memory_is_svm(span->host_memory) && span->host_memory->context == command->queue->context;

	/* The state of the memory is checked at each submission of a recorded command */
	if (command->recording != NULL) {
		ocl_command_use_svm(command, span, access);
	} else {
		(is_svm ? ocl_svm_use : ocl_command_use_host)(command, span, access);
	}
}

static void copy_svm(INTERNAL_FUNCTION_PARAMETERS, ocl_command_target *target)
{
	zval *target_value;
	zend_object *array;
	ocl_data_argument data;
	bool blocking = !target->is_recorded;
	uint32_t wait_arg = target->is_recorded ? 4 : 5; /* a recorded copy has no $blocking */
	HashTable *wait_for = NULL;
	ocl_command command;

	ZEND_PARSE_PARAMETERS_START(3, wait_arg)
		Z_PARAM_ZVAL(target_value)
		Z_PARAM_OBJ_OF_CLASS(array, ocl_host_array_ce)
		OCL_PARAM_DATA(data)
		Z_PARAM_OPTIONAL
		if (!target->is_recorded) {
			Z_PARAM_BOOL(blocking)
		}
		Z_PARAM_ARRAY_HT(wait_for)
	ZEND_PARSE_PARAMETERS_END();

	ocl_queue *queue = ocl_command_target_fetch(target, target_value);
	if (queue == NULL || !ocl_svm_check_capabilities(queue->context, 0)) {
		RETURN_THROWS();
	}
	ocl_span source = ocl_get_host_span(data.array, data.string);
	ocl_span destination = ocl_host_array_from_obj(array)->span;
	if (source.size > destination.size) {
		zend_argument_value_error(3, "must fit the %zu bytes of $dst, %zu given", destination.size, source.size);
	} else if (ocl_ranges_overlap(source.data, source.size, destination.data, source.size)) {
		ocl_throw_code(CL_MEM_COPY_OVERLAP);
	} else {
		destination.size = source.size;
		ocl_command_target_begin(target, &command, wait_for, wait_arg);
		command.is_blocking = blocking;
		ocl_svm_use_operand(&command, &source, OCL_READ);
		ocl_svm_use_operand(&command, &destination, OCL_WRITE);
		ocl_enqueue_args args = create_enqueue_args(&source, CL_COMMAND_SVM_MEMCPY);
		args.locations[1].host = destination.data;
		ocl_command_submit_or_marker(&command, &args, source.size == 0);
	}
	ocl_release(source.host_memory);
}

OCL_RECORDABLE(cl_enqueue_svm_memcpy, cl_command_svm_memcpy, copy_svm)

static void fill_svm(INTERNAL_FUNCTION_PARAMETERS, ocl_command_target *target)
{
	zval *target_value;
	zval *array;
	ocl_data_argument data;
	HashTable *wait_for = NULL;
	_Alignas(OCL_ALIGNMENT) char pattern[OCL_ALIGNMENT];
	ocl_command command;

	ZEND_PARSE_PARAMETERS_START(3, 4)
		Z_PARAM_ZVAL(target_value)
		Z_PARAM_OBJECT_OF_CLASS(array, ocl_host_array_ce)
		OCL_PARAM_DATA(data)
		Z_PARAM_OPTIONAL
		Z_PARAM_ARRAY_HT(wait_for)
	ZEND_PARSE_PARAMETERS_END();

	ocl_queue *queue = ocl_command_target_fetch(target, target_value);
	const ocl_span *span = queue != NULL ? ocl_svm_fetch_span(array, 2, queue->context) : NULL;
	size_t pattern_size =
		span != NULL ? ocl_read_fill_pattern(&data, 3, (uintptr_t) span->data, span->size, pattern) : 0;
	if (pattern_size == 0) {
		RETURN_THROWS();
	}

	ocl_command_target_begin(target, &command, wait_for, 4);
	ocl_svm_use_operand(&command, span, OCL_WRITE);
	ocl_enqueue_args args = create_enqueue_args(span, CL_COMMAND_SVM_MEMFILL);
	args.data = pattern;
	args.data_size = pattern_size;
	ocl_command_submit_or_marker(&command, &args, span->size == 0);
}

OCL_RECORDABLE(cl_enqueue_svm_mem_fill, cl_command_svm_mem_fill, fill_svm)

/* Fine-grained SVM needs no mapping, so its map and unmap only order commands. */
PHP_FUNCTION(cl_enqueue_svm_map)
{
	zval *queue_value;
	zend_long requested_flags;
	zval *array;
	bool blocking = true;
	HashTable *wait_for = NULL;
	ocl_queue *queue;
	const ocl_span *span;
	cl_map_flags flags;
	ocl_command command;

	if (zend_parse_parameters(
			ZEND_NUM_ARGS(), "zlO|bh", &queue_value, &requested_flags, &array, ocl_host_array_ce, &blocking, &wait_for)
			== FAILURE
		|| (queue = ocl_queue_fetch(queue_value, 1)) == NULL || !ocl_read_map_flags(requested_flags, 2, &flags)
		|| (span = ocl_svm_fetch_span(array, 3, queue->context)) == NULL) {
		RETURN_THROWS();
	}
	if (span->size == 0 || ocl_span_conflicts_with_mapping(span, OCL_WRITE)) {
		zend_argument_value_error(3, span->size == 0 ? "must not be empty" : "must not be mapped already");
		RETURN_THROWS();
	}

	ocl_command_begin(&command, queue, wait_for, 5, OCL_EVENT_RESULT);
	command.is_blocking = blocking;
	ocl_command_use_svm(&command, span, OCL_READ_WRITE);
	ocl_enqueue_args args = create_enqueue_args(span, CL_COMMAND_SVM_MAP);
	args.flags = flags;
	if (span->host_memory->kind == OCL_HOST_MEMORY_SVM_FINE) {
		ocl_command_submit_marker(&command);
	} else if (ocl_command_submit(&command, &args)) {
		ocl_mapped_range_add(span, flags & CL_MAP_WRITE);
	}
}

PHP_FUNCTION(cl_enqueue_svm_unmap)
{
	zval *queue_value;
	zval *array;
	HashTable *wait_for = NULL;
	ocl_queue *queue;
	const ocl_span *span;
	ocl_command command;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zO|h", &queue_value, &array, ocl_host_array_ce, &wait_for) == FAILURE
		|| (queue = ocl_queue_fetch(queue_value, 1)) == NULL
		|| (span = ocl_svm_fetch_span(array, 2, queue->context)) == NULL) {
		RETURN_THROWS();
	}
	ocl_mapped_range *mapped_range = ocl_mapped_range_find(span->host_memory, span->data);
	if (mapped_range == NULL && span->host_memory->kind != OCL_HOST_MEMORY_SVM_FINE) {
		zend_argument_value_error(2, "must start where a mapping of cl_enqueue_svm_map() starts");
		RETURN_THROWS();
	}

	ocl_command_begin(&command, queue, wait_for, 3, OCL_EVENT_RESULT);
	ocl_command_use_svm(&command,
		&(ocl_span){span->host_memory, span->data, mapped_range != NULL ? mapped_range->size : span->size},
		OCL_READ_WRITE);
	ocl_enqueue_args args = create_enqueue_args(span, CL_COMMAND_SVM_UNMAP);
	if (mapped_range == NULL) {
		ocl_command_submit_marker(&command);
	} else if (ocl_command_submit(&command, &args)) {
		ocl_mapped_range_remove(mapped_range);
	}
}

PHP_FUNCTION(cl_enqueue_svm_migrate_mem)
{
	zval *queue_value;
	HashTable *arrays;
	zend_long flags = 0;
	HashTable *wait_for = NULL;
	ocl_queue *queue;
	cl_mem_migration_flags migration_flags;
	ocl_command command;
	const zval *array;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zh|lh", &queue_value, &arrays, &flags, &wait_for) == FAILURE
		|| (queue = ocl_queue_fetch(queue_value, 1)) == NULL || !ocl_svm_check_arrays(arrays, 2, queue->context)
		|| !ocl_read_migration_flags(flags, 3, &migration_flags) || !ocl_require_version(queue->device, OCL_V2_1)) {
		RETURN_THROWS();
	}

	const void **pointers = safe_emalloc(zend_hash_num_elements(arrays), sizeof(void *) + sizeof(size_t), 0);
	size_t *sizes = (size_t *) (pointers + zend_hash_num_elements(arrays));
	cl_uint count = 0;
	ocl_command_begin(&command, queue, wait_for, 4, OCL_EVENT_RESULT);
	ZEND_HASH_FOREACH_VAL (arrays, array) {
		const ocl_span *span = &ocl_host_array_peek(array)->span;

		/* To the driver, a size of 0 means the whole allocation */
		if (span->size > 0) {
			ocl_svm_use(&command, span, OCL_READ_WRITE);
			pointers[count] = span->data;
			sizes[count++] = span->size;
		}
	}
	ZEND_HASH_FOREACH_END();
	memmove(pointers + count, sizes, count * sizeof(size_t));
	ocl_enqueue_args args = {.type = CL_COMMAND_SVM_MIGRATE_MEM,
		.count = count,
		.flags = migration_flags,
		.data = pointers,
		.data_size = count * (sizeof(void *) + sizeof(size_t))};
	ocl_command_submit_or_marker(&command, &args, count == 0);
	efree(pointers);
}
