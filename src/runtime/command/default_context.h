/* The default context, which lives as long as the process, and the default queue of each thread. */

#ifndef OCL_RUNTIME_COMMAND_DEFAULT_CONTEXT_H
#define OCL_RUNTIME_COMMAND_DEFAULT_CONTEXT_H

#include "runtime/object/object.h"

/* Returns the default queue, borrowed until the next call. Throws and returns NULL on failure. */
ocl_queue *ocl_get_default_queue(void);

void ocl_default_context_end_request(void);
void ocl_default_context_shutdown(void);

#endif
