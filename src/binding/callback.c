/* The functions that register and dispatch callbacks. */

#include "runtime/command/callback.h"
#include "runtime/object/exception.h"
#include "runtime/object/resource.h"
#include "runtime/command/inflight.h"

PHP_FUNCTION(cl_set_event_callback)
{
	zval *event_value;
	zend_long status;
	ocl_callable callable = {0};
	ocl_event *event;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zlf|z", &event_value, &status, OCL_CALLABLE_PARAMS(callable)) == FAILURE
		|| (event = ocl_handle_fetch(event_value, OCL_EVENT, 1)) == NULL) {
		RETURN_THROWS();
	}
	if (status < CL_COMPLETE || status > CL_SUBMITTED) {
		zend_argument_value_error(2, "must be CL_SUBMITTED, CL_RUNNING or CL_COMPLETE");
		RETURN_THROWS();
	}
	ocl_callback_add_to_event(&callable, event, (cl_int) status);
}

static void CL_CALLBACK post_destructor_token(cl_mem mem, void *token)
{
	ocl_mailbox_post((ocl_token) token, NULL);
}

static void set_destructor_callback(INTERNAL_FUNCTION_PARAMETERS, ocl_object_kind kind)
{
	zval *handle;
	ocl_callable callable = {0};
	ocl_object *object;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zf|z", &handle, OCL_CALLABLE_PARAMS(callable)) == FAILURE
		|| (object = ocl_handle_fetch(handle, kind, 1)) == NULL) {
		RETURN_THROWS();
	}
	/* Only a cl_mem outlives its ocl_object, while pending commands use it */
	if (kind != OCL_MEM) {
		ocl_callback_add_destructor(&callable, object);
		return;
	}
	ocl_callback *callback = ocl_callback_add(OCL_CALLBACK_DESTRUCTOR, &callable, NULL);
	if (!ocl_check(clSetMemObjectDestructorCallback(
			object->native, post_destructor_token, (void *) ocl_callback_get_token(callback)))) {
		ocl_callback_remove(callback);
	}
}

PHP_FUNCTION(cl_set_context_destructor_callback)
{
	set_destructor_callback(INTERNAL_FUNCTION_PARAM_PASSTHRU, OCL_CONTEXT);
}

PHP_FUNCTION(cl_set_program_release_callback)
{
	set_destructor_callback(INTERNAL_FUNCTION_PARAM_PASSTHRU, OCL_PROGRAM);
}

PHP_FUNCTION(cl_set_mem_object_destructor_callback)
{
	set_destructor_callback(INTERNAL_FUNCTION_PARAM_PASSTHRU, OCL_MEM);
}

PHP_FUNCTION(cl_dispatch_callbacks)
{
	ZEND_PARSE_PARAMETERS_NONE();

	if (!ocl_process_check()) {
		RETURN_THROWS();
	}
	ocl_inflight_sweep();
	ocl_callbacks_register_with_driver();
	RETURN_LONG(ocl_callbacks_dispatch());
}

PHP_FUNCTION(cl_get_callback_stream)
{
	ZEND_PARSE_PARAMETERS_NONE();

	if (ocl_process_check()) {
		ocl_callbacks_get_stream(return_value);
	}
}
