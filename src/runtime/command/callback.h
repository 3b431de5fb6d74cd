/* PHP callables as callbacks. They are stored in a per-request list, since the cycle collector cannot traverse a
 * resource, and run only in ocl_callbacks_dispatch(). */

#ifndef OCL_RUNTIME_COMMAND_CALLBACK_H
#define OCL_RUNTIME_COMMAND_CALLBACK_H

#include "runtime/driver/mailbox.h"
#include "runtime/object/object.h"

/* A `callable $callback, mixed $user_data` pair of parameters. */
typedef struct {
	zend_fcall_info call;
	zend_fcall_info_cache cache;
	zval *user_data;
} ocl_callable;

#define OCL_CALLABLE_PARAMS(callable) &(callable).call, &(callable).cache, &(callable).user_data

static inline bool ocl_callable_is_set(const ocl_callable *callable)
{
	return ZEND_FCI_INITIALIZED(callable->call);
}

typedef enum {
	OCL_CALLBACK_BUILD, /* ($program, $user_data) */
	OCL_CALLBACK_EVENT, /* ($event, $status, $user_data) */
	OCL_CALLBACK_MESSAGE, /* ($message, $user_data), once for each message */
	OCL_CALLBACK_DESTRUCTOR, /* ($user_data) */
} ocl_callback_kind;

typedef struct ocl_callback ocl_callback;

/* Adds a callback that becomes ready when its token is posted. `subject` is the program or event, or NULL. */
ocl_callback *ocl_callback_add(ocl_callback_kind kind, const ocl_callable *callable, void *subject);
ocl_token ocl_callback_get_token(const ocl_callback *callback);

/* Frees `callback`, whose token must not have a message in the mailbox. */
void ocl_callback_remove(ocl_callback *callback);

void ocl_callback_add_to_event(const ocl_callable *callable, ocl_event *event, cl_int status);

/* Call when the deferred command of `event` has been submitted to the driver. */
void ocl_callbacks_watch_event(ocl_event *event);

/* Adds a callback that becomes ready when `object`, a context or program, is freed. */
void ocl_callback_add_destructor(const ocl_callable *callable, ocl_object *object);

/* Mark event callbacks ready once the extension knows the outcome, since drivers call back late or never. */
void ocl_callbacks_notify_event(ocl_event *event);
void ocl_callbacks_notify_queue(ocl_queue *queue, bool is_finished);

/* Registers the pending event callbacks with the driver, which then posts their tokens. */
void ocl_callbacks_register_with_driver(void);

/* Runs the ready callbacks until one throws, and returns their count. No-op inside a callback. */
zend_long ocl_callbacks_dispatch(void);

/* Waits until a callback is ready. Returns false if none can become ready, or if max_execution_time expires. */
bool ocl_callbacks_await(void);

/* Sets `result` to the request's stream that is readable while a callback is ready. Throws on failure. */
void ocl_callbacks_get_stream(zval *result);

/* Frees the request's callbacks without running them. */
void ocl_callbacks_close(void);

#endif
