/* Creates, finalizes and enqueues command buffers. Each cl_command_* function is beside its cl_enqueue_* counterpart.
 */

#include "binding/command_buffer.h"
#include "binding/replay.h"
#include "runtime/command/backlog.h"
#include "runtime/driver/native_command_buffer.h"
#include "runtime/object/exception.h"
#include "runtime/object/resource.h"

static void cleanup_command_buffer(ocl_object *object)
{
	ocl_command_buffer *command_buffer = (ocl_command_buffer *) object;

	ocl_native_command_buffer_free(command_buffer->native, ocl_can_release(object));
	ocl_recording_clear(&command_buffer->recording);
}

PHP_FUNCTION(cl_create_command_buffer)
{
	zval *queue_value;
	zval *errcode = NULL;
	ocl_command_buffer *command_buffer = NULL;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z|z", &queue_value, &errcode) == FAILURE) {
		RETURN_THROWS();
	}
	ocl_queue *queue = ocl_queue_fetch(queue_value, 1);
	if (queue != NULL) {
		command_buffer = ocl_object_create(OCL_COMMAND_BUFFER, sizeof(*command_buffer), NULL, queue);
		command_buffer->object.cleanup = cleanup_command_buffer;
		ocl_list_init(&command_buffer->recording.commands);
		ocl_backlog_track_kernel(&command_buffer->object);
	}
	ocl_handle_return_created(return_value, command_buffer, errcode);
}

ocl_command_buffer *ocl_command_buffer_fetch_recording(const zval *value)
{
	ocl_command_buffer *command_buffer = ocl_handle_fetch(value, OCL_COMMAND_BUFFER, 1);

	if (command_buffer != NULL && command_buffer->recording.is_finalized) {
		ocl_throw(CL_INVALID_OPERATION, "the command buffer is already finalized");
		return NULL;
	}
	return command_buffer;
}

static bool record_natively(const ocl_native_command_buffer *native, ocl_recording *recording)
{
	OCL_LIST_FOREACH (link, &recording->commands) {
		const ocl_recorded_command *recorded = OCL_CONTAINER(link, ocl_recorded_command, link);

		if (ocl_requires_replay(recorded) || ocl_native_command_buffer_record(native, &recorded->args) != CL_SUCCESS) {
			return false;
		}
	}
	return native->clFinalizeCommandBufferKHR(native->handle) == CL_SUCCESS;
}

/* Returns NULL if the driver cannot record the commands, which are then replayed. The profiling times that PoCL 7
 * and Intel's runtime report for a command buffer exclude its commands. */
static ocl_native_command_buffer *create_native(const ocl_queue *queue, ocl_recording *recording)
{
	if (!queue->in_order || queue->is_profiling || queue->device->version < OCL_V3_0 || ocl_is_remote(queue->device)
		|| ocl_list_is_empty(&recording->commands)) {
		return NULL;
	}
	ocl_native_command_buffer *native =
		ocl_native_command_buffer_create(queue->device->platform->native, queue->device->native, queue->native);
	if (native != NULL && !record_natively(native, recording)) {
		ocl_native_command_buffer_free(native, true);
		return NULL;
	}
	return native;
}

PHP_FUNCTION(cl_finalize_command_buffer)
{
	zval *command_buffer_value;
	ocl_command_buffer *command_buffer;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &command_buffer_value) == FAILURE
		|| (command_buffer = ocl_command_buffer_fetch_recording(command_buffer_value)) == NULL) {
		RETURN_THROWS();
	}
	command_buffer->recording.is_finalized = true;
	command_buffer->native = create_native((ocl_queue *) command_buffer->object.parent, &command_buffer->recording);
}

static ocl_queue *fetch_compatible_queue(const zval *value, const ocl_queue *original)
{
	ocl_queue *queue = ocl_queue_fetch(value, 2);

	if (queue == NULL || !ocl_check_context(queue, original->context, 2)) {
		return NULL;
	}
	if (queue->device != original->device) {
		zend_argument_value_error(2, "must have the device of the queue that the command buffer was created for");
		return NULL;
	}
	return queue;
}

static void submit_command_buffer(
	ocl_command_buffer *command_buffer, ocl_queue *queue, HashTable *wait_for, zval *result)
{
	ocl_command command;

	/* A replay needs this pass too, so that it submits nothing if the memory of a later command is not available */
	ocl_command_begin(&command, queue, wait_for, 3, result);
	OCL_LIST_FOREACH (link, &command_buffer->recording.commands) {
		ocl_replay_use_memory(&command, OCL_CONTAINER(link, ocl_recorded_command, link), !command_buffer->has_run);
	}
	if (command_buffer->native != NULL && &queue->object == command_buffer->object.parent
		&& !ocl_command_is_deferred(&command)) {
		ocl_command_retain_object(&command, command_buffer);
		command_buffer->has_run |= ocl_command_submit(&command,
			&(ocl_enqueue_args){.type = CL_COMMAND_COMMAND_BUFFER_KHR, .command_buffer = command_buffer->native});
		return;
	}
	if (!command.has_failed) {
		command_buffer->has_run |=
			ocl_replay(&command_buffer->recording, &command, wait_for, 3, !command_buffer->has_run);
	}
	ocl_command_discard(&command);
}

PHP_FUNCTION(cl_enqueue_command_buffer)
{
	zval *command_buffer_value;
	zval *queue_value = NULL;
	HashTable *wait_for = NULL;
	ocl_command_buffer *command_buffer;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z|z!h", &command_buffer_value, &queue_value, &wait_for) == FAILURE
		|| (command_buffer = ocl_handle_fetch(command_buffer_value, OCL_COMMAND_BUFFER, 1)) == NULL) {
		RETURN_THROWS();
	}
	ocl_queue *queue = (ocl_queue *) command_buffer->object.parent;
	if (queue_value != NULL && (queue = fetch_compatible_queue(queue_value, queue)) == NULL) {
		RETURN_THROWS();
	}
	if (!command_buffer->recording.is_finalized) {
		ocl_throw(
			CL_INVALID_OPERATION, "the command buffer is still recording; call cl_finalize_command_buffer() first");
		RETURN_THROWS();
	}
	/* Each submission releases the objects of finished commands, which can run PHP code that closes the resource */
	ocl_retain(command_buffer);
	submit_command_buffer(command_buffer, queue, wait_for, OCL_EVENT_RESULT);
	ocl_release(command_buffer);
}
