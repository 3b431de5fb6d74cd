/* Argument validation for the shared virtual memory (SVM) functions. */

#ifndef OCL_BINDING_SVM_H
#define OCL_BINDING_SVM_H

#include "host_array/svm.h"

/* Throws unless every device of `context` supports the kind of SVM that `flags` selects. */
bool ocl_svm_check_capabilities(const ocl_context *context, cl_svm_mem_flags flags);

/* Returns the span of `value`, an argument or an element of one. Throws unless it is valid SVM of `context`. */
const ocl_span *ocl_svm_fetch_span(const zval *value, uint32_t arg_num, const ocl_context *context);

/* Throws unless every element of `arrays` is valid SVM of `context`. */
bool ocl_svm_check_arrays(HashTable *arrays, uint32_t arg_num, const ocl_context *context);

/* Registers an operand of a copy or fill with `command`. It may be SVM or other host memory. */
void ocl_svm_use_operand(ocl_command *command, const ocl_span *span, ocl_access access);

#endif
