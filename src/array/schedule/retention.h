/* Bounds the memory that the script has dropped, but that lazy nodes and small views keep alive.
 *
 * A collection divides each buffer among the nodes that keep it alive, and compacts those that are much smaller than
 * their share. It visits every node, so it runs only after proportional growth. No schedule may be in progress. */

#ifndef OCL_ARRAY_SCHEDULE_RETENTION_H
#define OCL_ARRAY_SCHEDULE_RETENTION_H

#include "array/graph/materialize.h"

/* Compacts every node that releases more memory than it takes. For use after an allocation has failed. */
void ocl_collect_all_retained_memory(void);

#endif
