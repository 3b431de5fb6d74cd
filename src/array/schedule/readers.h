/* Lets a write stay in place although small views or pending results still read the array. */

#ifndef OCL_ARRAY_SCHEDULE_READERS_H
#define OCL_ARRAY_SCHEDULE_READERS_H

#include "array/graph/node.h"

/* Gives the other nodes that read the buffer node `target` buffers of their own, if that ends all sharing and costs
 * less than a copy of `target`. The caller has one reference to `target`, and `log_count` undo logs refer to its
 * buffer. Fails as ocl_try_compact_nodes() does. */
bool ocl_detach_readers(const ocl_node *target, uint32_t log_count);

#endif
