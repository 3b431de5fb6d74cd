/* Keeps the queue of a method alive while that runs a script's code, which can release it. */

#ifndef OCL_ARRAY_PHP_QUEUE_GUARD_H
#define OCL_ARRAY_PHP_QUEUE_GUARD_H

#include "array/php/device_array.h"

/* Collects garbage, fetches a `$queue = null` argument, and returns a node on that queue. Unlike a plain reference, a
 * node is freed after a fatal error. */
static inline ocl_node *ocl_queue_guard_create(const zval *queue_value, uint32_t arg_num)
{
	ocl_collect_cycles_if_needed();

	ocl_queue *queue = EG(exception) == NULL ? ocl_array_queue_fetch(queue_value, arg_num) : NULL;
	return queue != NULL ? ocl_node_create_constant(OCL_BOOL, 0, NULL, queue) : NULL;
}

#endif
