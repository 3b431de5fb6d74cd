/* The scheduler's rules for the nodes of OCL_FUSION_GATHER. Their first input is element-wise, and they access the
 * buffer of their second input at computed offsets. */

#ifndef OCL_ARRAY_SCHEDULE_GATHER_H
#define OCL_ARRAY_SCHEDULE_GATHER_H

#include "array/codegen/fusion_group.h"
#include "array/schedule/task.h"

/* Whether the task of `value` may compute it, beside the rules for element-wise nodes. */
bool ocl_can_inline_gather(const ocl_value *value);

/* Sets the fields of `instruction` that describe the buffer of the second input, which must exist by now. */
void ocl_lower_gather(const ocl_value *value, const ocl_shape *shape, ocl_instruction *instruction);

#endif
