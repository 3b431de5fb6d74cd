#include "runtime/command/request.h"
#include "runtime/command/callback.h"
#include "runtime/command/deferred_command.h"
#include "runtime/command/inflight.h"
#include "runtime/command/task.h"
#include "runtime/object/sub_buffer_cache.h"

void ocl_globals_init(zend_opencl_globals *globals)
{
	memset(globals, 0, sizeof(*globals));
	ocl_list_init(&globals->busy_queues);
	ocl_list_init(&globals->tasks);
	ocl_list_init(&globals->retired_sub_buffer_caches);
	ocl_list_init(&globals->callbacks);
	ocl_list_init(&globals->unregistered_callbacks);
	ocl_mailbox_init(&globals->mailbox);
	globals->callbacks_closed = true;
}

void ocl_request_start(void)
{
	zend_hash_init(&OCL_G(resources), 0, NULL, NULL, false);
	zend_hash_init(&OCL_G(awaited_user_events), 0, NULL, NULL, false);
	zend_hash_init(&OCL_G(destructor_callbacks), 0, NULL, NULL, false);
	OCL_G(exception_suppression_depth) = 0;
	OCL_G(is_dispatching) = false;
	OCL_G(callbacks_closed) = false;
}

void ocl_request_stop(void)
{
	OCL_G(callbacks_closed) = true;
	ocl_fail_unresolved_user_events();
	ocl_tasks_join(true);
	ocl_inflight_drain();
	ocl_callbacks_close();
}

void ocl_request_free(void)
{
	ocl_request_stop();
	ocl_sub_buffer_caches_sweep();
	zend_hash_destroy(&OCL_G(resources));
	zend_hash_destroy(&OCL_G(awaited_user_events));
	zend_hash_destroy(&OCL_G(destructor_callbacks));
}
