#include "runtime/command/recording.h"
#include "runtime/object/validate.h"

static bool check_sync_points(const ocl_recording *recording, HashTable *wait_for, uint32_t arg_num)
{
	const zval *element;
	zend_long sync_point;

	ZEND_HASH_FOREACH_VAL (wait_for, element) {
		if (!ocl_read_integer(element, ZEND_LONG_MIN, arg_num, &sync_point)) {
			return false;
		}
		if (sync_point < 1 || sync_point > recording->sync_point_count) {
			zend_argument_value_error(arg_num,
				"must contain only sync points of the command buffer's earlier commands, " ZEND_LONG_FMT " given",
				sync_point);
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

void ocl_recording_begin_command(ocl_recording *recording, ocl_command *command, ocl_queue *queue, HashTable *wait_for,
	uint32_t wait_arg, zval *result)
{
	ocl_command_begin(command, queue, NULL, 0, result);
	command->recording = recording;
	command->has_failed =
		command->has_failed || (wait_for != NULL && !check_sync_points(recording, wait_for, wait_arg));
}

void ocl_recording_append(ocl_command *command, const ocl_enqueue_args *args)
{
	ZVAL_LONG(command->result, ++command->recording->sync_point_count);
	/* The commands always run in the order of their recording, which satisfies every barrier and sync point */
	if (ocl_enqueue_args_is_ordering_only(args)) {
		return;
	}
	ocl_recorded_command *recorded = pemalloc(sizeof(*recorded) + args->data_size, true);

	recorded->args = *args;
	if (args->data != NULL) {
		recorded->args.data = memcpy(recorded->data, args->data, args->data_size);
	}
	ocl_list_init(&recorded->uses);
	OCL_LIST_FOREACH (link, &command->uses) {
		ocl_list_remove(link);
		ocl_list_append(&recorded->uses, link);
	}
	ocl_list_append(&command->recording->commands, &recorded->link);
}

void ocl_recording_clear(ocl_recording *recording)
{
	OCL_LIST_FOREACH (link, &recording->commands) {
		ocl_recorded_command *recorded = OCL_CONTAINER(link, ocl_recorded_command, link);

		ocl_command_free_uses(&recorded->uses);
		pefree(recorded, true);
	}
	ocl_list_init(&recording->commands);
}
