/* User events, markers, barriers and cl_wait_for_events(). */

#include "runtime/command/command.h"
#include "runtime/object/exception.h"
#include "runtime/command/deferred_command.h"
#include "runtime/object/resource.h"
#include "runtime/command/wait.h"
#include "binding/command_buffer.h"

PHP_FUNCTION(cl_wait_for_events)
{
	HashTable *values;
	const zval *value;
	ocl_event_list events = {0};

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ARRAY_HT(values)
	ZEND_PARSE_PARAMETERS_END();

	ZEND_HASH_FOREACH_VAL (values, value) {
		ocl_event *event = ocl_handle_fetch_element(value, OCL_EVENT, 1, NULL);

		if (event == NULL) {
			break;
		}
		ocl_event_list_add(&events, event);
	}
	ZEND_HASH_FOREACH_END();
	if (EG(exception) == NULL && ocl_process_check()) {
		ocl_wait_for_events(&events);
	} else {
		ocl_event_list_clear(&events);
	}
}

PHP_FUNCTION(cl_create_user_event)
{
	zval *context_value;
	zval *errcode = NULL;
	ocl_event *event = NULL;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z|z", &context_value, &errcode) == FAILURE) {
		RETURN_THROWS();
	}
	ocl_context *context = ocl_handle_fetch(context_value, OCL_CONTEXT, 1);
	if (context != NULL) {
		event = ocl_event_create(NULL, CL_COMMAND_USER, context);
		event->unresolved_count = 1;
	}
	ocl_handle_return_created(return_value, event, errcode);
}

PHP_FUNCTION(cl_set_user_event_status)
{
	zval *event_value;
	zend_long status;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zl", &event_value, &status) == FAILURE) {
		RETURN_THROWS();
	}
	ocl_event *event = ocl_handle_fetch(event_value, OCL_EVENT, 1);
	if (event == NULL) {
		RETURN_THROWS();
	}
	if (event->queue != NULL) {
		zend_argument_value_error(1, "must be a user event, from cl_create_user_event()");
	} else if (status > CL_COMPLETE || status < INT32_MIN) {
		zend_argument_value_error(2, "must be CL_COMPLETE or a negative 32-bit error code");
	} else if (!ocl_event_is_deferred(event)) {
		ocl_throw(CL_INVALID_OPERATION, "the user event has already been set");
	} else {
		ocl_user_event_resolve(event, (cl_int) status);
	}
}

static void submit_marker(INTERNAL_FUNCTION_PARAMETERS, ocl_command_target *target, cl_command_type type)
{
	zval *target_value;
	HashTable *wait_for = NULL;
	ocl_command command;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z|h", &target_value, &wait_for) == FAILURE
		|| ocl_command_target_fetch(target, target_value) == NULL) {
		RETURN_THROWS();
	}
	ocl_command_target_begin(target, &command, wait_for, 2);
	ocl_command_submit(&command, &(ocl_enqueue_args){.type = type});
}

PHP_FUNCTION(cl_enqueue_marker_with_wait_list)
{
	submit_marker(
		INTERNAL_FUNCTION_PARAM_PASSTHRU, &(ocl_command_target){.result = OCL_EVENT_RESULT}, CL_COMMAND_MARKER);
}

static void submit_barrier(INTERNAL_FUNCTION_PARAMETERS, ocl_command_target *target)
{
	submit_marker(INTERNAL_FUNCTION_PARAM_PASSTHRU, target, CL_COMMAND_BARRIER);
}

OCL_RECORDABLE(cl_enqueue_barrier_with_wait_list, cl_command_barrier_with_wait_list, submit_barrier)
