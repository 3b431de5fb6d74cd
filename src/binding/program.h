/* The program object. */

#ifndef OCL_BINDING_PROGRAM_H
#define OCL_BINDING_PROGRAM_H

#include "runtime/command/task.h"
#include "runtime/object/object.h"
#include "util/thread.h"
#include "runtime/program/compiler.h"
#include "util/bom.h"
#include "runtime/program/program_instance.h"

typedef struct {
	OCL_OBJECT_OF(cl_program); /* NULL during a link, and after one that failed */
	ocl_device_list devices;
	char *source; /* NULL unless the program was created from source */
	unsigned char **binaries; /* one per device; NULL unless the program was created from binaries */
	size_t *binary_sizes;
	bool is_from_il;
	bool is_buildable; /* false for a linked program and for built-in kernels */
	char *options; /* the options of the last build, as passed by the script */
	ocl_device_list built_devices; /* the devices of the last build, compile or link that succeeded */
	bool is_executable;
	bool is_cached; /* other programs may share the native program */
	bool has_queried_binaries; /* since the last build */
	bool may_have_variables; /* program-scope variables, on a driver that shares them */
	ocl_program_instance *instance; /* NULL unless the program has program-scope variables */
	cl_int build_error; /* the result of the last build, compile or link */
	ocl_task *task; /* the background build, or NULL */
	uint32_t kernel_count;
} ocl_program;

ocl_program *ocl_program_create(cl_program native, ocl_context *context, const ocl_device_list *devices);

/* Creates a native program from the source or binaries of `program`. `statuses` may be NULL, and receives one code per
 * binary. */
cl_program ocl_program_create_native(const ocl_program *program, cl_int *statuses, cl_int *error);

/* Returns the native program from which kernels are created. */
static inline cl_program ocl_program_get_executable(const ocl_program *program)
{
	return program->instance != NULL ? ocl_program_instance_get_native(program->instance) : program->native;
}

/* Fetches a program argument, and waits for its background build. */
ocl_program *ocl_program_fetch(const zval *value, uint32_t arg_num);
void ocl_program_wait_for_build(ocl_program *program);

/* Throws the BuildException of a program whose last build failed. */
bool ocl_program_check_build(const ocl_program *program);

#endif
