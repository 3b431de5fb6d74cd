/* Persistent arrays: a thread's cache of arrays across requests, keyed by default context and the script's key. */

#ifndef OCL_ARRAY_PHP_PERSISTENT_H
#define OCL_ARRAY_PHP_PERSISTENT_H

#include "util/base.h"

void ocl_persistent_arrays_init(HashTable *persistent_arrays);

/* Detaches the arrays from their queues, and frees those of discarded contexts. Call it after the request's commands
 * have finished, its nodes are freed, and a faulted default context is discarded. */
void ocl_persistent_arrays_end_request(void);

#endif
