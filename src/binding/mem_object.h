/* Helpers shared by the cl_mem kinds: buffers, images and pipes. */

#ifndef OCL_BINDING_MEM_OBJECT_H
#define OCL_BINDING_MEM_OBJECT_H

#include "runtime/command/command.h"
#include "runtime/driver/quirk.h"
#include "host_array/host_array.h"

#define OCL_KERNEL_ACCESS_FLAGS (CL_MEM_READ_WRITE | CL_MEM_WRITE_ONLY | CL_MEM_READ_ONLY)
#define OCL_HOST_ACCESS_FLAGS (CL_MEM_HOST_WRITE_ONLY | CL_MEM_HOST_READ_ONLY | CL_MEM_HOST_NO_ACCESS)
#define OCL_HOST_POINTER_FLAGS (CL_MEM_USE_HOST_PTR | CL_MEM_ALLOC_HOST_PTR | CL_MEM_COPY_HOST_PTR)

/* A `string|HostArray|null` argument. */
typedef struct {
	zend_object *array;
	zend_string *string;
} ocl_data_argument;

#define OCL_PARAM_DATA(data) Z_PARAM_OBJ_OF_CLASS_OR_STR((data).array, ocl_host_array_ce, (data).string)
#define OCL_PARAM_DATA_OR_NULL(data) Z_PARAM_OBJ_OF_CLASS_OR_STR_OR_NULL((data).array, ocl_host_array_ce, (data).string)

/* Parses the host operand of a transfer: a string or HostArray for a write, only a HostArray for a read. */
#define OCL_PARAM_TRANSFERRED(data, is_read) \
	Z_PARAM_PROLOGUE(0, 0); \
	if (UNEXPECTED(!ocl_data_argument_parse(_arg, &(data), is_read, _i))) { \
		_error_code = ZPP_ERROR_FAILURE; \
		break; \
	}

bool ocl_data_argument_parse(zval *value, ocl_data_argument *data, bool needs_array, uint32_t arg_num);

static inline bool ocl_data_argument_is_given(const ocl_data_argument *data)
{
	return data->array != NULL || data->string != NULL;
}

/* The flags and initial contents of a new memory object. */
typedef struct {
	cl_mem_flags flags; /* includes CL_MEM_COPY_HOST_PTR if `data` is copied */
	ocl_span data; /* owns a reference to its host_memory, which is NULL without data */
} ocl_mem_source;

/* Validates `flags` against each other and against `data`, and waits until `data` is readable. The caller releases
 * `source->data.host_memory`. */
bool ocl_mem_source_read(
	ocl_mem_source *source, zend_long flags, uint32_t flags_arg, const ocl_data_argument *data, uint32_t data_arg);

bool ocl_check_mem_flags(zend_long flags, cl_mem_flags allowed, uint32_t arg_num);

/* Rejects every memory object property, since those of extensions take native handles. */
bool ocl_check_mem_properties(const ocl_context *context, HashTable *properties, uint32_t arg_num);

/* Wraps `native`, or throws for `error`. `parent` is the context, or the buffer that backs a sub-buffer or image. */
ocl_mem *ocl_mem_create(
	cl_mem native, cl_int error, void *parent, cl_mem_object_type type, const ocl_mem_source *source, size_t size);

/* Fetch a buffer or image argument. Unless `context` is NULL, the object must belong to it. */
ocl_mem *ocl_buffer_fetch(const zval *value, uint32_t arg_num, const ocl_context *context);
ocl_mem *ocl_image_fetch(const zval *value, uint32_t arg_num, const ocl_context *context);

/* Throws if the CL_MEM_HOST_* flags of `mem` forbid `access`. */
bool ocl_check_host_access(const ocl_mem *mem, ocl_access access);

static inline bool ocl_mem_is_gl_texture(const ocl_mem *mem)
{
	return mem->gl_object_type != 0 && mem->gl_object_type != CL_GL_OBJECT_BUFFER
		&& mem->gl_object_type != CL_GL_OBJECT_RENDERBUFFER;
}

/* Returns the outermost parent of `mem`, which owns the allocation. Objects with the same root may alias. */
static inline const ocl_mem *ocl_mem_get_root(const ocl_mem *mem)
{
	while (ocl_mem_get_parent(mem) != NULL) {
		mem = ocl_mem_get_parent(mem);
	}
	return mem;
}

/* Sets `buffer` as the memory of `location` in a rectangle or image copy. Substitutes the root buffer on a driver that
 * mishandles sub-buffers. */
static inline void ocl_memory_location_set_buffer(ocl_memory_location *location, const ocl_mem *buffer)
{
	bool uses_root = ocl_has_quirk(buffer->context, OCL_QUIRK_CANNOT_COPY_SUB_BUFFERS);

	location->mem = (uses_root ? ocl_mem_get_root(buffer) : buffer)->native;
	location->origin[0] += uses_root ? buffer->offset : 0;
}

/* Registers both operands of a host transfer with `command`, and fails it if they may alias. `offset` is SIZE_MAX
 * unless the transfer is one contiguous range of a buffer. */
void ocl_command_use_transfer(
	ocl_command *command, const ocl_mem *mem, size_t offset, const ocl_span *host, bool is_read, bool blocking);

/* Registers both operands of a copy with `command`, and fails it if they may alias. */
void ocl_command_use_copy(ocl_command *command, const ocl_mem *source, const ocl_mem *destination);

/* Submit a transfer or copy of a contiguous buffer range, after the matching ocl_command_use_*() call. */
void ocl_submit_buffer_transfer(
	ocl_command *command, const ocl_mem *buffer, size_t offset, const ocl_span *host, bool is_read);
void ocl_submit_buffer_copy(ocl_command *command, const ocl_mem *source, size_t source_offset,
	const ocl_mem *destination, size_t destination_offset, size_t size);

/* Copies `data` to `pattern` and returns its size. Throws and returns 0 unless the size is valid and divides `offset`
 * and `size`. */
size_t ocl_read_fill_pattern(
	const ocl_data_argument *data, uint32_t arg_num, size_t offset, size_t size, char pattern[OCL_ALIGNMENT]);

/* Validate `flags`, and set `result` to the flags for the driver. */
bool ocl_read_map_flags(zend_long flags, uint32_t arg_num, cl_map_flags *result);
bool ocl_read_migration_flags(zend_long flags, uint32_t arg_num, cl_mem_migration_flags *result);

#endif
