/* Kernels, their parameters and their arguments. */

#ifndef OCL_BINDING_KERNEL_H
#define OCL_BINDING_KERNEL_H

#include "runtime/command/buffer_provider.h"
#include "binding/program.h"

typedef enum {
	OCL_PARAMETER_UNKNOWN, /* the driver reports no argument info */
	OCL_PARAMETER_UNRESOLVED, /* a typedef, enum or struct that the probe kernel has not resolved yet */
	OCL_PARAMETER_VALUE,
	OCL_PARAMETER_STRUCT,
	OCL_PARAMETER_POINTER,
	OCL_PARAMETER_LOCAL,
	OCL_PARAMETER_IMAGE,
	OCL_PARAMETER_PIPE,
	OCL_PARAMETER_SAMPLER,
	OCL_PARAMETER_QUEUE,
} ocl_parameter_kind;

/* The declared type of a kernel parameter. */
typedef struct {
	ocl_parameter_kind kind;
	const ocl_type *type; /* the value type, or the pointee type if it is built in */
	size_t size; /* the size of a struct; 0 if unknown */
	cl_mem_object_type image_type; /* 0 if unknown */
	ocl_access access; /* for a pointer or an image */
} ocl_parameter_declaration;

typedef struct {
	zend_string *name; /* persistent; empty without argument info */
	zend_string *type_name; /* persistent; empty without argument info */
	ocl_parameter_declaration declaration;

	bool is_set;
	ocl_object *object; /* a retained buffer, image, pipe, sampler or queue */
	zend_object *provider; /* a retained buffer provider */
	ocl_device_memory provided_memory; /* the provider's memory at the last launch */
	ocl_access access;
	size_t size; /* the size of the local memory or of the value, in bytes */
	char *value; /* a copy of the argument's bytes, for clones */
} ocl_parameter;

typedef struct {
	OCL_OBJECT_OF(cl_kernel);
	ocl_program *program;
	zend_string *name; /* persistent */
	cl_uint parameter_count;
	ocl_parameter *parameters;
	cl_uint set_argument_count;
	size_t local_argument_size; /* the total size of the local memory arguments */
	bool needs_recreation; /* NVIDIA's driver leaves an argument unset when null replaces an SVM pointer */
	zval indirect_svm_arrays; /* the SVM arrays of CL_KERNEL_EXEC_INFO_SVM_PTRS */

	/* One entry per device in `program->built_devices`, queried before any argument is set */
	struct ocl_kernel_limits {
		cl_ulong local_memory;
		size_t required_size[3];
	} * limits;

	/* The NDRange of the last launch; a different one may cause the driver to recompile */
	size_t last_global_size[3], last_local_size[3];
	bool had_offset; /* PoCL compiles a kernel separately for a zero offset */
} ocl_kernel;

/* Returns a new kernel with the same arguments, or throws and returns NULL. */
ocl_kernel *ocl_kernel_clone(const ocl_kernel *kernel);

/* Allocates `kernel->parameters`, and initializes it from the driver's argument info. */
void ocl_kernel_read_signature(ocl_kernel *kernel);

/* Parses the `$type` argument of cl_set_kernel_arg(). Throws for an unknown type. */
bool ocl_parameter_parse_declaration(const zend_string *text, uint32_t arg_num, ocl_parameter_declaration *declaration);

/* Finds a parameter by `name`, or by `index` if `name` is NULL. Throws and returns NULL if there is none. */
ocl_parameter *ocl_parameter_find_slow(const ocl_kernel *kernel, zend_string *name, zend_long index, uint32_t arg_num);

static zend_always_inline ocl_parameter *ocl_parameter_find(
	const ocl_kernel *kernel, zend_string *name, zend_long index, uint32_t arg_num)
{
	return EXPECTED(name == NULL && (zend_ulong) index < kernel->parameter_count)
		? &kernel->parameters[index]
		: ocl_parameter_find_slow(kernel, name, index, arg_num);
}

/* Returns a description for error messages, such as "argument 2 (float factor) of kernel scale". */
zend_string *ocl_parameter_describe(const ocl_kernel *kernel, const ocl_parameter *parameter);

/* Resolves the types of the OCL_PARAMETER_UNRESOLVED parameters, where possible. Throws if the driver fails. */
bool ocl_kernel_resolve_typedefs(ocl_kernel *kernel);

void ocl_parameter_clear_argument(ocl_parameter *parameter);
bool ocl_kernel_copy_arguments(ocl_kernel *clone, const ocl_kernel *kernel);
ZEND_COLD bool ocl_throw_local_memory_error(size_t size, cl_ulong limit);

/* Registers the memory and objects of the arguments with `command`. */
void ocl_kernel_use_arguments(ocl_kernel *kernel, ocl_command *command);

/* Creates a native kernel with the current arguments of `kernel`, or throws. Call after ocl_kernel_use_arguments(). If
 * `objects` is not NULL, it receives the arguments' memory objects. */
cl_kernel ocl_kernel_create_snapshot(const ocl_kernel *kernel, cl_mem *objects, cl_uint *object_count);

#endif
