/* Validation and dependency tracking for HostArrays in shared virtual memory (SVM). */

#ifndef OCL_HOST_ARRAY_SVM_H
#define OCL_HOST_ARRAY_SVM_H

#include "host_array/host_array.h"

/* Returns NULL if `span` is valid SVM of `context`, otherwise the violated requirement, which continues "... must
 * be". */
const char *ocl_svm_validate(const ocl_span *span, const ocl_context *context);

/* Registers a device access to `span` with `command`. Fails the command if the memory is freed or has a conflicting
 * mapping. */
void ocl_svm_use(ocl_command *command, const ocl_span *span, ocl_access access);

#endif
