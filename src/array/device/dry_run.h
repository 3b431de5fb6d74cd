/* A dry run finds the kernels that an evaluation lacks, without using the device. Buffers have no memory, launches do
 * nothing, and the kernel cache collects its misses. A transfer or library call fails without an exception. */

#ifndef OCL_ARRAY_DEVICE_DRY_RUN_H
#define OCL_ARRAY_DEVICE_DRY_RUN_H

#include "array/globals.h"

static zend_always_inline bool ocl_is_dry_run(void)
{
	return UNEXPECTED(OCL_ARRAY_G(dry_run_kernels) != NULL);
}

#endif
