/* Enables the instructions of sm_90a in a program of NVIDIA's compiler, which has no option for that target. */

#ifndef OCL_ARRAY_DEVICE_PTX_RETARGET_H
#define OCL_ARRAY_DEVICE_PTX_RETARGET_H

#include "array/device/capabilities.h"

/* A source that contains this needs ocl_ptx_retarget() */
#define OCL_PTX_RETARGET_MARKER "#define USES_WARPGROUPS 1\n"

/* Replaces the built `*program` by one that executes the statements that vendor_mma.cl commented out. Fails if its PTX
 * has none. Runs on any thread. */
cl_int ocl_ptx_retarget(const ocl_queue *queue, cl_program *program);

#endif
