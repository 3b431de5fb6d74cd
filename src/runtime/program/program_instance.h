/* Per-program copies of program-scope variables, under OCL_QUIRK_SHARES_PROGRAM_VARIABLES.
 *
 * PoCL 3 stores them in the data segment of each kernel's shared object, which it finds by a hash of the source and
 * never unloads. An instance is a second native program, from a copy of the binary that names another subdirectory of
 * the cache directory. After its last use its data segments are restored and its subdirectory is reused, so disk use
 * and memory mappings grow with the number of live instances, and not with the number of builds. */

#ifndef OCL_RUNTIME_PROGRAM_PROGRAM_INSTANCE_H
#define OCL_RUNTIME_PROGRAM_PROGRAM_INSTANCE_H

#include "runtime/object/object.h"

typedef struct ocl_program_instance ocl_program_instance;

bool ocl_program_instance_is_needed(const ocl_context *context);

/* Returns false only if `binary` is a PoCL executable without program-scope variables. */
bool ocl_binary_may_have_variables(char *binary, size_t size);

/* Creates an instance of the built `program`, on any thread. Sets `*instance` to NULL if `program` has no variables. */
cl_int ocl_program_instance_create(
	cl_program program, const ocl_context *context, const ocl_device_list *devices, ocl_program_instance **instance);

cl_program ocl_program_instance_get_native(const ocl_program_instance *instance);

/* Throws if a shared object of `instance` was deleted: PoCL cannot recompile it, and would abort. Accepts NULL. */
bool ocl_program_instance_check_files(const ocl_program_instance *instance);

/* Releases `instance`, whose kernels may still be running. Accepts NULL. */
void ocl_program_instance_release(ocl_program_instance *instance);

void ocl_program_instances_shutdown(void);

#endif
