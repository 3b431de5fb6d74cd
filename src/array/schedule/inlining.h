/* The rules for computing a node in the task that uses it, instead of loading it. */

#ifndef OCL_ARRAY_SCHEDULE_INLINING_H
#define OCL_ARRAY_SCHEDULE_INLINING_H

#include "array/schedule/task.h"

/* Whether a row kernel is the fastest way to compute the reduction `node` alone. */
bool ocl_prefers_row_kernel(const ocl_node *node);

/* Returns the map of a reduction along the last axis of `task`. */
const ocl_layout *ocl_get_row_map(ocl_schedule *schedule, const ocl_task *task);

/* Whether `value` has each element of its node once, in row-major order. */
bool ocl_is_identity_value(const ocl_value *value);

/* Whether the task of `value` can compute it, and store `output_count` more outputs. The task's `reserved_count` other
 * values of the same node are to be computed too. */
bool ocl_can_inline(ocl_schedule *schedule, ocl_value *value, uint32_t output_count);

/* Makes the task of `value` compute it, and use its inputs. Requires ocl_can_inline(), or a task without other values.
 */
void ocl_inline(ocl_schedule *schedule, ocl_value *value);

/* Records that `task` needs the buffers of the inputs of `node`, from `first_input` on. */
void ocl_use_input_buffers(ocl_schedule *schedule, ocl_task *task, const ocl_node *node, uint32_t first_input);

#endif
