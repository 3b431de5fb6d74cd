#include "runtime/command/callback.h"
#include "runtime/command/deadline.h"
#include "runtime/command/task.h"
#include "runtime/driver/driver_wait.h"
#include "runtime/driver/process.h"
#include "runtime/object/event.h"
#include "runtime/object/exception.h"
#include "runtime/object/globals.h"
#include "runtime/object/resource.h"
#include "util/clock.h"

#include "php_network.h"
#include "zend_fibers.h"

struct ocl_callback {
	ocl_callback_kind kind;
	ocl_token token;
	zval function;
	zend_fcall_info_cache cache;
	zval user_data;
	ocl_object *subject; /* owned */
	cl_int status; /* the execution status that an event callback waits for */
	ocl_callback *previous; /* the next older destructor callback of the same object */
	ocl_list request_link, unregistered_link, event_link, queue_link;
};

ocl_callback *ocl_callback_add(ocl_callback_kind kind, const ocl_callable *callable, void *subject)
{
	ocl_callback *callback = ecalloc(1, sizeof(*callback));

	callback->kind = kind;
	callback->token = ocl_mailbox_create_token(&OCL_G(mailbox), callback);
	callback->subject = subject != NULL ? ocl_retain(subject) : NULL;
	ocl_list_init(&callback->unregistered_link);
	ocl_list_init(&callback->event_link);
	ocl_list_init(&callback->queue_link);
	ocl_list_append(&OCL_G(callbacks), &callback->request_link);

	/* PHP code can still run after RSHUTDOWN, but values retained then would outlive the executor */
	if (!OCL_G(callbacks_closed)) {
		ZVAL_COPY(&callback->function, &callable->call.function_name);
		ZVAL_COPY(&callback->user_data, callable->user_data != NULL ? callable->user_data : &EG(uninitialized_zval));
		callback->cache = callable->cache;
		if (callback->cache.object != NULL) {
			GC_ADDREF(callback->cache.object);
		}
	}
	return callback;
}

ocl_token ocl_callback_get_token(const ocl_callback *callback)
{
	return callback->token;
}

static void stop_watching(ocl_callback *callback)
{
	ocl_list_remove(&callback->unregistered_link);
	ocl_list_remove(&callback->event_link);
	ocl_list_remove(&callback->queue_link);
}

void ocl_callback_remove(ocl_callback *callback)
{
	ocl_mailbox_cancel_token(callback->token);
	stop_watching(callback);
	ocl_list_remove(&callback->request_link);
	ocl_release(callback->subject);
	zval_ptr_dtor(&callback->function);
	zval_ptr_dtor(&callback->user_data);
	if (callback->cache.object != NULL) {
		OBJ_RELEASE(callback->cache.object);
	}
	efree(callback);
}

static void mark_ready(ocl_callback *callback)
{
	stop_watching(callback);
	ocl_mailbox_post(callback->token, NULL);
}

static bool has_reached_status(const ocl_callback *callback)
{
	return ocl_event_get_status((ocl_event *) callback->subject) <= callback->status;
}

static void CL_CALLBACK post_event_token(cl_event event, cl_int status, void *token)
{
	ocl_mailbox_post((ocl_token) token, NULL);
}

static void register_with_driver(ocl_callback *callback)
{
	ocl_event *event = (ocl_event *) callback->subject;
	/* Drivers of OpenCL 1.2 may call back only on completion */
	cl_int status = event->context->platform->version >= OCL_V2_0 ? callback->status : CL_COMPLETE;

	if (has_reached_status(callback)) {
		mark_ready(callback);
	} else if (clSetEventCallback(event->native, status, post_event_token, (void *) callback->token) == CL_SUCCESS) {
		ocl_list_remove(&callback->unregistered_link);
	} else if (!Z_ISUNDEF(OCL_G(callback_stream))) {
		/* The extension's waits poll an unregistered callback, but nothing would wake a select() on the stream */
		ocl_driver_wait(event->native);
		mark_ready(callback);
	}
}

void ocl_callbacks_register_with_driver(void)
{
	OCL_LIST_FOREACH (link, &OCL_G(unregistered_callbacks)) {
		register_with_driver(OCL_CONTAINER(link, ocl_callback, unregistered_link));
	}
}

/* clSetEventCallback() costs far more than a wait that finds the event complete, so it is called here only if the
 * script may be selecting on the callback stream. */
static void watch_event(ocl_callback *callback)
{
	ocl_list_append(&OCL_G(unregistered_callbacks), &callback->unregistered_link);
	if (!Z_ISUNDEF(OCL_G(callback_stream)) && !ocl_forked) {
		register_with_driver(callback);
	}
}

void ocl_callback_add_to_event(const ocl_callable *callable, ocl_event *event, cl_int status)
{
	ocl_callback *callback = ocl_callback_add(OCL_CALLBACK_EVENT, callable, event);

	callback->status = status;
	ocl_list_append(&event->callbacks, &callback->event_link);
	if (event->queue != NULL) {
		ocl_list_append(&event->queue->callbacks, &callback->queue_link);
		ocl_queue_flush(event->queue);
	}

	if (event->failure != CL_SUCCESS || (event->queue == NULL && has_reached_status(callback))) {
		mark_ready(callback);
	} else if (event->native != NULL) {
		watch_event(callback);
	}
}

void ocl_callbacks_watch_event(ocl_event *event)
{
	OCL_LIST_FOREACH (link, &event->callbacks) {
		watch_event(OCL_CONTAINER(link, ocl_callback, event_link));
	}
}

void ocl_callbacks_notify_event(ocl_event *event)
{
	OCL_LIST_FOREACH (link, &event->callbacks) {
		mark_ready(OCL_CONTAINER(link, ocl_callback, event_link));
	}
}

void ocl_callbacks_notify_queue(ocl_queue *queue, bool is_finished)
{
	OCL_LIST_FOREACH (link, &queue->callbacks) {
		ocl_callback *callback = OCL_CONTAINER(link, ocl_callback, queue_link);

		if (!is_finished && !has_reached_status(callback)) {
			break;
		}
		mark_ready(callback);
	}
}

static void post_destructor_callbacks(ocl_object *object)
{
	if (OCL_G(callbacks_closed)) {
		return;
	}
	ocl_callback *callback = zend_hash_index_find_ptr(&OCL_G(destructor_callbacks), ocl_hash_address(object));
	for (; callback != NULL; callback = callback->previous) {
		mark_ready(callback);
	}
	zend_hash_index_del(&OCL_G(destructor_callbacks), ocl_hash_address(object));
}

void ocl_callback_add_destructor(const ocl_callable *callable, ocl_object *object)
{
	ocl_callback *callback = ocl_callback_add(OCL_CALLBACK_DESTRUCTOR, callable, NULL);

	if (!OCL_G(callbacks_closed)) {
		callback->previous = zend_hash_index_find_ptr(&OCL_G(destructor_callbacks), ocl_hash_address(object));
		zend_hash_index_update_ptr(&OCL_G(destructor_callbacks), ocl_hash_address(object), callback);
		ocl_object_add_destructor(object, post_destructor_callbacks);
	}
}

static void invoke_callback(ocl_callback *callback, zend_string *message)
{
	zval arguments[3];
	zval result;
	uint32_t count = 0;

	if (message != NULL) {
		ZVAL_STR(&arguments[count++], message);
	} else if (callback->subject != NULL) {
		ocl_handle_create(&arguments[count++], callback->subject);
	}
	if (callback->kind == OCL_CALLBACK_EVENT) {
		cl_int status = ocl_event_get_status((ocl_event *) callback->subject);

		ZVAL_LONG(&arguments[count++], status < 0 ? status : callback->status);
	}
	ZVAL_COPY(&arguments[count++], &callback->user_data);

	zend_fcall_info info = {.size = sizeof(info), .retval = &result, .params = arguments, .param_count = count};
	zend_fcall_info_cache cache = callback->cache;
	ZVAL_COPY_VALUE(&info.function_name, &callback->function);
	zend_call_function(&info, &cache);

	zval_ptr_dtor(&result);
	while (count > 0) {
		zval_ptr_dtor(&arguments[--count]);
	}
}

static bool can_dispatch(void)
{
	return !OCL_G(is_dispatching) && !OCL_G(callbacks_closed) && !ocl_forked;
}

zend_long ocl_callbacks_dispatch(void)
{
	zend_long dispatched_count = 0;
	ocl_callback *callback;
	char *text;

	if (ocl_list_is_empty(&OCL_G(callbacks)) || !can_dispatch()) {
		return 0;
	}
	OCL_G(is_dispatching) = true;
	zend_fiber_switch_block();
	while (EG(exception) == NULL && !ocl_forked && (callback = ocl_mailbox_receive(&OCL_G(mailbox), &text)) != NULL) {
		if (text != NULL) {
			zend_string *message = zend_string_init(text, strlen(text), false);

			free(text);
			invoke_callback(callback, message);
			dispatched_count++;
			continue;
		}
		ocl_tasks_join(false);
		if (callback->kind != OCL_CALLBACK_MESSAGE) {
			invoke_callback(callback, NULL);
			dispatched_count++;
		}
		ocl_callback_remove(callback);
	}
	zend_fiber_switch_unblock();
	OCL_G(is_dispatching) = false;
	return dispatched_count;
}

/* Returns whether a callback will become ready unaided: that of a build, or of a command that is not deferred. */
static bool has_pending_callback(void)
{
	OCL_LIST_FOREACH (link, &OCL_G(callbacks)) {
		const ocl_callback *callback = OCL_CONTAINER(link, ocl_callback, request_link);

		if (callback->kind == OCL_CALLBACK_BUILD
			|| (callback->kind == OCL_CALLBACK_EVENT && !ocl_event_is_deferred((ocl_event *) callback->subject))) {
			return true;
		}
	}
	return false;
}

/* Flushes the busy queues and polls the events, since a flush may have failed, and drivers omit some callbacks. */
static void poll_events(void)
{
	OCL_LIST_FOREACH (link, &OCL_G(busy_queues)) {
		ocl_queue_flush(OCL_CONTAINER(link, ocl_queue, link));
	}
	OCL_LIST_FOREACH (link, &OCL_G(callbacks)) {
		ocl_callback *callback = OCL_CONTAINER(link, ocl_callback, request_link);

		if (!ocl_list_is_empty(&callback->event_link) && has_reached_status(callback)) {
			mark_ready(callback);
		}
	}
}

bool ocl_callbacks_await(void)
{
	/* Short, because only polling detects a callback that the driver rejected */
	const int poll_milliseconds = 50;

	if (!can_dispatch()) {
		return false;
	}
	uint64_t start = ocl_get_monotonic_time();
	for (ocl_callbacks_register_with_driver(); ocl_mailbox_is_empty(&OCL_G(mailbox));
		 ocl_callbacks_register_with_driver()) {
		if (!has_pending_callback() || !ocl_deadline_check(start)) {
			return false;
		}
		if (php_pollfd_for_ms(ocl_mailbox_get_wakeup_pipe(&OCL_G(mailbox))->reader, POLLIN, poll_milliseconds) <= 0) {
			poll_events();
		}
	}
	return true;
}

void ocl_callbacks_get_stream(zval *result)
{
	zval *cached_stream = &OCL_G(callback_stream);

	if (!Z_ISUNDEF_P(cached_stream) && Z_RES_VAL_P(cached_stream) != NULL) {
		ZVAL_COPY(result, cached_stream);
		return;
	}

	const ocl_wakeup_pipe *wakeup_pipe = ocl_mailbox_get_wakeup_pipe(&OCL_G(mailbox));
	php_stream *stream = ocl_wakeup_pipe_is_open(wakeup_pipe) ? ocl_wakeup_pipe_open_stream(wakeup_pipe) : NULL;
	if (stream == NULL) {
		zend_string *reason = php_socket_error_str(php_socket_errno());

		ocl_throw(CL_OUT_OF_HOST_MEMORY, "failed to open a pipe: %s", ZSTR_VAL(reason));
		zend_string_release(reason);
		return;
	}
	php_stream_to_zval(stream, result);
	if (!OCL_G(callbacks_closed)) {
		zval_ptr_dtor(cached_stream);
		ZVAL_COPY(cached_stream, result);
		ocl_callbacks_register_with_driver();
	}
}

void ocl_callbacks_close(void)
{
	OCL_G(callbacks_closed) = true;
	while (!ocl_list_is_empty(&OCL_G(callbacks))) {
		ocl_callback_remove(OCL_CONTAINER(OCL_G(callbacks).next, ocl_callback, request_link));
	}
	ocl_mailbox_clear(&OCL_G(mailbox));
	zval_ptr_dtor(&OCL_G(callback_stream));
	ZVAL_UNDEF(&OCL_G(callback_stream));
}
