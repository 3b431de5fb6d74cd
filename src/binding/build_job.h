/* A build, compile or link. Drivers invoke build callbacks synchronously, and some then report success for a failed
 * build, so a job with a callback runs as a blocking call on a worker thread. */

#ifndef OCL_BINDING_BUILD_JOB_H
#define OCL_BINDING_BUILD_JOB_H

#include "binding/program.h"
#include "runtime/command/callback.h"
#include "runtime/program/binary_cache.h"

typedef enum {
	OCL_JOB_BUILD,
	OCL_JOB_COMPILE,
	OCL_JOB_LINK,
} ocl_build_kind;

typedef struct {
	ocl_task task;
	ocl_build_kind kind;
	ocl_program *program; /* retained */
	ocl_device_list devices;
	char *options; /* as passed by the script */
	char *driver_options;
	cl_uint input_count; /* the number of headers, or of programs to link */
	ocl_program **inputs; /* retained */
	cl_program *input_natives; /* retained */
	char **input_names;
	cl_program new_native; /* from a link or from the binary cache; replaces that of `program` */
	ocl_binary_cache_entry *binary_cache_entry;
	bool is_cached;
	bool is_cacheable;
	bool may_have_variables;
	ocl_program_instance *instance;
	cl_int error;
} ocl_build_job;

/* The caller sets the devices, the options and the inputs. */
ocl_build_job *ocl_build_job_create(ocl_build_kind kind);
void ocl_build_job_free(ocl_build_job *job);

/* Sets `program->native` to the cached native program, or else to one that can be built. */
bool ocl_build_job_select_native(ocl_build_job *job, ocl_program *program);

/* Takes ownership of `job`. Without a callback, runs it synchronously and throws if the build fails. */
bool ocl_build_job_start(ocl_build_job *job, ocl_program *program, const ocl_callable *callable);

#endif
