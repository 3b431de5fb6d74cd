/* Creates memory objects from OpenGL objects, and acquires and releases them. */

#include "binding/mem_object.h"
#include "runtime/driver/loader.h"
#include "runtime/object/exception.h"
#include "runtime/object/resource.h"
#include "runtime/object/validate.h"

/* The values of OpenGL's texture targets. Multisample textures are absent, since no function here can access them. */
static const cl_uint texture_targets[] = {
	0x0DE0, /* GL_TEXTURE_1D */
	0x0DE1, /* GL_TEXTURE_2D */
	0x806F, /* GL_TEXTURE_3D */
	0x84F5, /* GL_TEXTURE_RECTANGLE */
	0x8515, 0x8516, 0x8517, 0x8518, 0x8519, 0x851A, /* the faces of GL_TEXTURE_CUBE_MAP */
	0x8C18, /* GL_TEXTURE_1D_ARRAY */
	0x8C1A, /* GL_TEXTURE_2D_ARRAY */
	0x8C2A, /* GL_TEXTURE_BUFFER */
};

static bool check_gl_sharing(const ocl_context *context)
{
	return context->has_gl_sharing
		|| ocl_throw(CL_INVALID_CONTEXT,
			"the context does not use cl_khr_gl_sharing; create it with [CL_GL_CONTEXT_KHR => true]");
}

static bool check_integer(zend_long value, zend_long minimum, zend_long maximum, uint32_t arg_num)
{
	if (value < minimum || value > maximum) {
		zend_argument_value_error(arg_num, "must be between " ZEND_LONG_FMT " and " ZEND_LONG_FMT, minimum, maximum);
	}
	return value >= minimum && value <= maximum;
}

/* Validates the arguments that all cl_create_from_gl_* functions have. */
static ocl_context *fetch_context(const zval *value, zend_long flags, zend_long name, uint32_t name_arg)
{
	ocl_context *context = ocl_handle_fetch(value, OCL_CONTEXT, 1);

	return context != NULL && ocl_check_mem_flags(flags, OCL_KERNEL_ACCESS_FLAGS, 2)
			&& check_integer(name, 1, UINT32_MAX, name_arg) && check_gl_sharing(context)
		? context
		: NULL;
}

static cl_int query_image_layout(cl_mem native, ocl_mem *layout)
{
	bool is_1d_array = layout->type == CL_MEM_OBJECT_IMAGE1D_ARRAY;
	const cl_image_info extent_names[] = {CL_IMAGE_WIDTH, is_1d_array ? CL_IMAGE_ARRAY_SIZE : CL_IMAGE_HEIGHT,
		layout->type == CL_MEM_OBJECT_IMAGE2D_ARRAY ? CL_IMAGE_ARRAY_SIZE : CL_IMAGE_DEPTH};
	cl_int error = clGetImageInfo(native, CL_IMAGE_FORMAT, sizeof(layout->format), &layout->format, NULL);

	if (error == CL_SUCCESS) {
		error = clGetImageInfo(native, CL_IMAGE_ELEMENT_SIZE, sizeof(size_t), &layout->pixel_size, NULL);
	}
	layout->size = layout->pixel_size;
	for (int i = 0; error == CL_SUCCESS && i < 3; i++) {
		error = clGetImageInfo(native, extent_names[i], sizeof(size_t), &layout->extent[i], NULL);
		layout->extent[i] = MAX(layout->extent[i], 1);
		layout->size *= layout->extent[i];
	}
	return error;
}

static cl_int query_layout(cl_mem native, ocl_mem *layout)
{
	cl_uint name;
	cl_int error = ocl_loader.clGetGLObjectInfo(native, &layout->gl_object_type, &name);

	if (error == CL_SUCCESS) {
		error = clGetMemObjectInfo(native, CL_MEM_TYPE, sizeof(layout->type), &layout->type, NULL);
	}
	if (error != CL_SUCCESS) {
		return error;
	}
	return layout->type == CL_MEM_OBJECT_BUFFER
		? clGetMemObjectInfo(native, CL_MEM_SIZE, sizeof(layout->size), &layout->size, NULL)
		: query_image_layout(native, layout);
}

/* Takes ownership of `native`, or throws for `error`. */
static ocl_mem *wrap_gl_object(cl_mem native, cl_int error, ocl_context *context, cl_mem_flags flags)
{
	ocl_mem layout = {0};

	if (error == CL_SUCCESS && (error = query_layout(native, &layout)) != CL_SUCCESS) {
		clReleaseMemObject(native);
	}
	ocl_mem *mem = ocl_mem_create(native, error, context, layout.type, &(ocl_mem_source){.flags = flags}, layout.size);
	if (mem != NULL) {
		mem->gl_object_type = layout.gl_object_type;
		mem->needs_gl_acquire = true;
		mem->format = layout.format;
		mem->pixel_size = layout.pixel_size;
		memcpy(mem->extent, layout.extent, sizeof(mem->extent));
	}
	return mem;
}

/* Unlike clCreateBuffer(), these calls have no default access. */
static cl_mem_flags get_access_flags(zend_long flags)
{
	return flags != 0 ? (cl_mem_flags) flags : CL_MEM_READ_WRITE;
}

static void create_from_gl_name(
	INTERNAL_FUNCTION_PARAMETERS, cl_mem(CL_API_CALL *create)(cl_context, cl_mem_flags, cl_uint, cl_int *))
{
	zval *context_value;
	zend_long flags;
	zend_long name;
	zval *errcode = NULL;
	ocl_mem *mem = NULL;
	cl_int error;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zll|z", &context_value, &flags, &name, &errcode) == FAILURE) {
		RETURN_THROWS();
	}
	ocl_context *context = fetch_context(context_value, flags, name, 3);
	if (context != NULL) {
		cl_mem native = create(context->native, get_access_flags(flags), (cl_uint) name, &error);
		mem = wrap_gl_object(native, error, context, flags);
	}
	ocl_handle_return_created(return_value, mem, errcode);
}

PHP_FUNCTION(cl_create_from_gl_buffer)
{
	create_from_gl_name(INTERNAL_FUNCTION_PARAM_PASSTHRU, ocl_loader.clCreateFromGLBuffer);
}

PHP_FUNCTION(cl_create_from_gl_renderbuffer)
{
	create_from_gl_name(INTERNAL_FUNCTION_PARAM_PASSTHRU, ocl_loader.clCreateFromGLRenderbuffer);
}

static bool check_texture_target(zend_long target, uint32_t arg_num)
{
	for (size_t i = 0; i < OCL_COUNT(texture_targets); i++) {
		if (target == texture_targets[i]) {
			return true;
		}
	}
	zend_argument_value_error(
		arg_num, "must be a texture target such as GL_TEXTURE_2D, or a face of a cube map, without multisampling");
	return false;
}

PHP_FUNCTION(cl_create_from_gl_texture)
{
	zval *context_value;
	zend_long flags;
	zend_long target;
	zend_long mip_level;
	zend_long name;
	zval *errcode = NULL;
	ocl_mem *mem = NULL;
	cl_int error;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zllll|z", &context_value, &flags, &target, &mip_level, &name, &errcode)
		== FAILURE) {
		RETURN_THROWS();
	}
	ocl_context *context = fetch_context(context_value, flags, name, 5);
	if (context != NULL && check_texture_target(target, 3) && check_integer(mip_level, 0, INT32_MAX, 4)) {
		cl_mem native = ocl_loader.clCreateFromGLTexture(
			context->native, get_access_flags(flags), (cl_uint) target, (cl_int) mip_level, (cl_uint) name, &error);
		mem = wrap_gl_object(native, error, context, flags);
	}
	ocl_handle_return_created(return_value, mem, errcode);
}

/* Returns an object that can change its owner, or throws and returns NULL. */
static ocl_mem *fetch_gl_object(const zval *value, const ocl_context *context, bool is_acquire)
{
	ocl_mem *mem = ocl_handle_fetch_element(value, OCL_MEM, 2, context);

	if (mem == NULL) {
		return NULL;
	}
	if (mem->gl_object_type == 0) {
		zend_argument_value_error(2, "must contain only memory objects from the cl_create_from_gl_* functions");
	} else if (mem->needs_gl_acquire != is_acquire) {
		ocl_throw(CL_INVALID_OPERATION, "an OpenGL object is %s, or is listed twice",
			is_acquire ? "already acquired" : "not acquired");
	} else if (mem->mapping_count > 0) {
		ocl_throw(CL_INVALID_OPERATION, "an OpenGL object is mapped; call cl_enqueue_unmap_mem_object() first");
	} else {
		return mem;
	}
	return NULL;
}

static void transfer_ownership(INTERNAL_FUNCTION_PARAMETERS, bool is_acquire)
{
	zval *queue_value;
	HashTable *objects;
	HashTable *wait_for = NULL;
	ocl_queue *queue;
	ocl_command command;
	const zval *object;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "zh|h", &queue_value, &objects, &wait_for) == FAILURE
		|| (queue = ocl_queue_fetch(queue_value, 1)) == NULL || !check_gl_sharing(queue->context)) {
		RETURN_THROWS();
	}
	cl_mem *natives = safe_emalloc(zend_hash_num_elements(objects), sizeof(cl_mem), 0);
	ocl_mem **mems = safe_emalloc(zend_hash_num_elements(objects), sizeof(ocl_mem *), 0);
	cl_uint count = 0;

	ocl_command_begin(&command, queue, wait_for, 3, OCL_EVENT_RESULT);
	ZEND_HASH_FOREACH_VAL (objects, object) {
		ocl_mem *mem = command.has_failed ? NULL : fetch_gl_object(object, queue->context, is_acquire);

		if (mem == NULL) {
			command.has_failed = true;
			break;
		}
		mem->needs_gl_acquire = !is_acquire;
		mems[count] = mem;
		natives[count++] = mem->native;
	}
	ZEND_HASH_FOREACH_END();
	ocl_enqueue_args args = {.type = is_acquire ? CL_COMMAND_ACQUIRE_GL_OBJECTS : CL_COMMAND_RELEASE_GL_OBJECTS,
		.objects = natives,
		.object_count = count};
	if (!ocl_command_submit_or_marker(&command, &args, count == 0)) {
		for (cl_uint i = 0; i < count; i++) {
			mems[i]->needs_gl_acquire = is_acquire;
		}
	}
	efree(mems);
	efree(natives);
}

PHP_FUNCTION(cl_enqueue_acquire_gl_objects)
{
	transfer_ownership(INTERNAL_FUNCTION_PARAM_PASSTHRU, true);
}

PHP_FUNCTION(cl_enqueue_release_gl_objects)
{
	transfer_ownership(INTERNAL_FUNCTION_PARAM_PASSTHRU, false);
}
