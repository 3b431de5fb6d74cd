/* The state of one PHP thread. Only the default queue and `user_data` outlive a request. */

#ifndef OCL_RUNTIME_OBJECT_GLOBALS_H
#define OCL_RUNTIME_OBJECT_GLOBALS_H

#include "runtime/driver/mailbox.h"
#include "runtime/object/deferred_release.h"
#include "runtime/object/object.h"

ZEND_BEGIN_MODULE_GLOBALS(opencl)
	char *device_setting;
	char *cache_directory_setting;
	zend_long cache_size_setting;
	ocl_queue *default_queue;
	bool is_default_selected;
	uint32_t exception_suppression_depth;
	cl_int last_error; /* the code of the last OpenCLException */
	cl_int query_error; /* see ocl_take_query_error() */
	bool is_fault_suspected; /* an error has occurred that may have invalidated the context */

	HashTable resources; /* the open zend_resource of each object, by address */
	HashTable awaited_user_events; /* unset user events that have deferred commands */
	ocl_list busy_queues;
	ocl_list tasks;
	void *user_data; /* for a higher layer */
	ocl_deferred_release deferred_releases[OCL_MAX_DEFERRED_RELEASES];
	uint32_t deferred_release_count;
	ocl_list retired_sub_buffer_caches;

	ocl_mailbox mailbox;
	ocl_list callbacks;
	ocl_list unregistered_callbacks; /* event callbacks that are not yet registered with the driver */
	HashTable destructor_callbacks; /* the newest destructor callback of each object, by address */
	zval callback_stream;
	bool is_dispatching;
	bool callbacks_closed;
ZEND_END_MODULE_GLOBALS(opencl)

ZEND_EXTERN_MODULE_GLOBALS(opencl)
#define OCL_G(name) ZEND_MODULE_GLOBALS_ACCESSOR(opencl, name)

#if defined(ZTS) && defined(COMPILE_DL_OPENCL)
ZEND_TSRMLS_CACHE_EXTERN()
#endif

#endif
