/* The interface through which a PHP object, passed as a kernel's pointer argument, provides its device memory. */

#ifndef OCL_RUNTIME_COMMAND_BUFFER_PROVIDER_H
#define OCL_RUNTIME_COMMAND_BUFFER_PROVIDER_H

#include "runtime/command/command.h"
#include "types/type.h"

/* Either a buffer or a pointer into shared virtual memory. */
typedef struct {
	cl_mem buffer;
	void *svm;
} ocl_device_memory;

typedef struct {
	/* Called when the argument is set. Returns an error message, or NULL. `element` is NULL for an unknown type. */
	const char *(*validate)(zend_object *object, const ocl_context *context, const ocl_type *element);

	/* Called at each launch. Adds its uses to `command` and sets `*memory`. On failure, sets command->has_failed. */
	void (*provide)(zend_object *object, ocl_command *command, ocl_access access, ocl_device_memory *memory);
} ocl_buffer_provider;

/* Call at module startup. `class` must be final. */
void ocl_buffer_provider_register(const zend_class_entry *class, const ocl_buffer_provider *provider);
const ocl_buffer_provider *ocl_buffer_provider_find(const zend_object *object);

#endif
