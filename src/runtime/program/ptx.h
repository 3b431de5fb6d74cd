/* Inspects NVIDIA's program binaries, which are PTX text. */

#ifndef OCL_RUNTIME_PROGRAM_PTX_H
#define OCL_RUNTIME_PROGRAM_PTX_H

#include "util/base.h"

/* Returns whether `program`, built for one device, declares a variable in global memory, or the query fails. */
bool ocl_ptx_may_have_variables(cl_program program);

#endif
