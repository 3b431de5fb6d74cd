/* Evaluates a group of element-wise instructions. */

#ifndef OCL_ARRAY_BACKEND_ELEMENTWISE_ELEMENTWISE_H
#define OCL_ARRAY_BACKEND_ELEMENTWISE_ELEMENTWISE_H

#include "array/codegen/fusion_group.h"

/* The shape of `group` must not be empty, and no instruction may read a buffer of its outputs. */
bool ocl_run_elementwise(ocl_fusion_group *group);

#endif
