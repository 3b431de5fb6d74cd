/* The life cycle of the runtime's per-request state. */

#ifndef OCL_RUNTIME_COMMAND_REQUEST_H
#define OCL_RUNTIME_COMMAND_REQUEST_H

#include "runtime/object/globals.h"

void ocl_globals_init(zend_opencl_globals *globals);
void ocl_request_start(void);

/* Finishes all work and frees the callbacks. Call at RSHUTDOWN, while the script's values still exist. */
void ocl_request_stop(void);

/* Call after the script's values are destroyed, which may have enqueued more commands, such as an unmap. */
void ocl_request_free(void);

#endif
