/* Moves arrays between queues and contexts. */

#ifndef OCL_ARRAY_OPS_TRANSFER_H
#define OCL_ARRAY_OPS_TRANSFER_H

#include "array/graph/node.h"

/* Materializes `node`, and returns its value on `queue`. The result shares the buffer within one context, and is a
 * copy through host memory otherwise. */
ocl_node *ocl_transfer_to_queue(ocl_node *node, ocl_queue *queue);

#endif
