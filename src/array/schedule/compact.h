/* Compaction: a node gets a buffer of about its own size, and so releases its inputs or the buffer of its parent. */

#ifndef OCL_ARRAY_SCHEDULE_COMPACT_H
#define OCL_ARRAY_SCHEDULE_COMPACT_H

#include "array/device/buffer_pool.h"
#include "array/graph/node.h"

#include "zend_ptr_stack.h"

/* A node is worth compacting if that releases more than this multiple of its size */
#define OCL_COMPACTION_RATIO 2

static inline size_t ocl_get_compact_size(const ocl_node *node)
{
	return ocl_round_to_size_class(ocl_node_get_byte_size(node));
}

/* Calls ocl_node_compact() for each node of `stack`, after one schedule. The script has not asked for their values,
 * so a node that fails stays as it was. Returns false only after an exception that is not an OpenCLException. */
bool ocl_try_compact_nodes(const zend_ptr_stack *stack);

#endif
