/* Adds cl_khr_gl_sharing to a driver, for the current EGL context. Acquiring an object copies its contents from OpenGL,
 * and releasing it copies them back. Images have the format GL_RGBA8. */

#include "icd.h"

#include <dlfcn.h>

enum {
	GL_TEXTURE_1D = 0x0DE0,
	GL_TEXTURE_2D = 0x0DE1,
	GL_TEXTURE_WIDTH = 0x1000,
	GL_TEXTURE_HEIGHT = 0x1001,
	GL_UNSIGNED_BYTE = 0x1401,
	GL_RGBA = 0x1908,
	GL_RGBA8 = 0x8058,
	GL_TEXTURE_3D = 0x806F,
	GL_TEXTURE_DEPTH = 0x8071,
	GL_BUFFER_SIZE = 0x8764,
	GL_TEXTURE_1D_ARRAY = 0x8C18,
	GL_TEXTURE_2D_ARRAY = 0x8C1A,
	GL_RENDERBUFFER = 0x8D41,
	GL_RENDERBUFFER_WIDTH = 0x8D42,
	GL_RENDERBUFFER_HEIGHT = 0x8D43,
};

typedef struct shared_object {
	struct shared_object *next;
	cl_mem mem;
	cl_gl_object_type type;
	cl_uint name, target;
	cl_int level;
	size_t extent[3]; /* in bytes for a buffer */
} shared_object;

static cl_icd_dispatch next;
static shared_object *objects; /* newest first, since the driver reuses addresses */
static cl_context shared_context;
static cl_context_properties shared_properties[7];

static void *find_egl_function(const char *name)
{
	return dlsym(dlopen("libEGL.so.1", RTLD_LAZY), name);
}

/* Every OpenGL function here has only integer and pointer parameters; see `word`. */
static void call_gl(const char *name, const word *args)
{
	void *(*get_address)(const char *) = find_egl_function("eglGetProcAddress");
	void (*function)(word, word, word, word, word, word, word, word, word, word, word, word, word, word, word) =
		get_address(name);

	function(args[0], args[1], args[2], args[3], args[4], args[5], args[6], args[7], args[8], args[9], args[10],
		args[11], args[12], args[13], args[14]);
}

#define GL(name, ...) call_gl(#name, (word[15]){__VA_ARGS__})

static cl_context_properties find_property(const cl_context_properties *list, cl_context_properties name)
{
	while (list != NULL && list[0] != 0 && list[0] != name) {
		list += 2;
	}
	return list != NULL && list[0] != 0 ? list[1] : 0;
}

static bool names_current_context(const cl_context_properties *list)
{
	word (*get_context)(void) = find_egl_function("eglGetCurrentContext");
	word (*get_display)(void) = find_egl_function("eglGetCurrentDisplay");

	return find_property(list, CL_CONTEXT_PLATFORM) != 0 && find_property(list, CL_GL_CONTEXT_KHR) == get_context()
		&& find_property(list, CL_EGL_DISPLAY_KHR) == get_display();
}

static cl_int get_device_info(cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret)
{
	char extensions[8192] = "cl_khr_gl_sharing ";
	size_t length = strlen(extensions);

	if (name != CL_DEVICE_EXTENSIONS) {
		return next.clGetDeviceInfo(device, name, size, value, size_ret);
	}
	next.clGetDeviceInfo(device, name, sizeof(extensions) - length, extensions + length, NULL);
	return return_info(extensions, strlen(extensions) + 1, size, value, size_ret);
}

static cl_int get_gl_context_info(
	const cl_context_properties *list, cl_uint name, size_t size, void *value, size_t *size_ret)
{
	cl_device_id device;

	if (!names_current_context(list)) {
		return CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR;
	}
	next.clGetDeviceIDs(
		(cl_platform_id) find_property(list, CL_CONTEXT_PLATFORM), CL_DEVICE_TYPE_ALL, 1, &device, NULL);
	return return_info(&device, sizeof(cl_device_id), size, value, size_ret);
}

static cl_context create_context(const cl_context_properties *list, cl_uint count, const cl_device_id *devices,
	void (*notify)(const char *, const void *, size_t, void *), void *data, cl_int *error)
{
	bool is_shared = find_property(list, CL_GL_CONTEXT_KHR) != 0;

	if (is_shared && !names_current_context(list)) {
		*error = CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR;
		return NULL;
	}
	cl_context context = next.clCreateContext(is_shared ? NULL : list, count, devices, notify, data, error);
	if (is_shared) {
		memcpy(shared_properties, list, sizeof(shared_properties));
	}
	if (is_shared || context == shared_context) {
		shared_context = is_shared ? context : NULL;
	}
	return context;
}

static cl_int get_context_info(cl_context context, cl_uint name, size_t size, void *value, size_t *size_ret)
{
	return context == shared_context && name == CL_CONTEXT_PROPERTIES
		? return_info(shared_properties, sizeof(shared_properties), size, value, size_ret)
		: next.clGetContextInfo(context, name, size, value, size_ret);
}

static cl_mem create_image(cl_context context, cl_mem_flags flags, const shared_object *object, cl_int *error)
{
	const size_t *extent = object->extent;
	cl_image_desc desc = {.image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = extent[0], .image_height = extent[1]};

	if (object->target == GL_TEXTURE_1D || object->target == GL_TEXTURE_1D_ARRAY) {
		desc.image_type = object->target == GL_TEXTURE_1D ? CL_MEM_OBJECT_IMAGE1D : CL_MEM_OBJECT_IMAGE1D_ARRAY;
		desc.image_array_size = object->target == GL_TEXTURE_1D ? 0 : extent[1];
		desc.image_height = 0;
	} else if (object->target == GL_TEXTURE_2D_ARRAY) {
		desc.image_type = CL_MEM_OBJECT_IMAGE2D_ARRAY;
		desc.image_array_size = extent[2];
	} else if (object->target == GL_TEXTURE_3D) {
		desc.image_type = CL_MEM_OBJECT_IMAGE3D;
		desc.image_depth = extent[2];
	}
	return next.clCreateImage(context, flags, &(cl_image_format){CL_RGBA, CL_UNORM_INT8}, &desc, NULL, error);
}

/* A failed OpenGL query leaves `extent` at 0. */
static cl_mem create_object(
	cl_context context, cl_mem_flags flags, shared_object object, const int extent[3], cl_int *error)
{
	if (extent[0] == 0 || object.type == 0) {
		*error = CL_INVALID_GL_OBJECT;
		return NULL;
	}
	for (int i = 0; i < 3; i++) {
		object.extent[i] = extent[i];
	}
	object.mem = object.type == CL_GL_OBJECT_BUFFER ? next.clCreateBuffer(context, flags, object.extent[0], NULL, error)
													: create_image(context, flags, &object, error);
	object.next = objects;
	objects = memcpy(malloc(sizeof(object)), &object, sizeof(object));
	return object.mem;
}

static cl_mem create_from_buffer(cl_context context, cl_mem_flags flags, cl_uint name, cl_int *error)
{
	int extent[3] = {0, 1, 1};

	GL(glGetNamedBufferParameteriv, name, GL_BUFFER_SIZE, (word) &extent[0]);
	return create_object(context, flags, (shared_object){.type = CL_GL_OBJECT_BUFFER, .name = name}, extent, error);
}

static cl_mem create_from_renderbuffer(cl_context context, cl_mem_flags flags, cl_uint name, cl_int *error)
{
	int extent[3] = {0, 0, 1};

	GL(glGetNamedRenderbufferParameteriv, name, GL_RENDERBUFFER_WIDTH, (word) &extent[0]);
	GL(glGetNamedRenderbufferParameteriv, name, GL_RENDERBUFFER_HEIGHT, (word) &extent[1]);
	return create_object(
		context, flags, (shared_object){.type = CL_GL_OBJECT_RENDERBUFFER, .name = name}, extent, error);
}

static cl_mem create_from_texture(
	cl_context context, cl_mem_flags flags, cl_uint target, cl_int level, cl_uint name, cl_int *error)
{
	static const cl_uint types[][2] = {{GL_TEXTURE_1D, CL_GL_OBJECT_TEXTURE1D}, {GL_TEXTURE_2D, CL_GL_OBJECT_TEXTURE2D},
		{GL_TEXTURE_3D, CL_GL_OBJECT_TEXTURE3D}, {GL_TEXTURE_1D_ARRAY, CL_GL_OBJECT_TEXTURE1D_ARRAY},
		{GL_TEXTURE_2D_ARRAY, CL_GL_OBJECT_TEXTURE2D_ARRAY}};
	static const word extent_names[] = {GL_TEXTURE_WIDTH, GL_TEXTURE_HEIGHT, GL_TEXTURE_DEPTH};
	shared_object object = {.name = name, .target = target, .level = level};
	int extent[3] = {0};

	for (size_t i = 0; i < COUNT(types); i++) {
		object.type = types[i][0] == target ? types[i][1] : object.type;
	}
	for (int i = 0; i < 3; i++) {
		GL(glGetTextureLevelParameteriv, name, level, extent_names[i], (word) &extent[i]);
	}
	return create_object(context, flags, object, extent, error);
}

static shared_object *find_object(cl_mem mem)
{
	shared_object *object = objects;

	while (object->mem != mem) {
		object = object->next;
	}
	return object;
}

static cl_int get_object_info(cl_mem mem, cl_gl_object_type *type, cl_uint *name)
{
	*type = find_object(mem)->type;
	*name = find_object(mem)->name;
	return CL_SUCCESS;
}

static cl_int get_texture_info(cl_mem mem, cl_uint name, size_t size, void *value, size_t *size_ret)
{
	const shared_object *object = find_object(mem);

	return return_info(name == CL_GL_TEXTURE_TARGET ? (const void *) &object->target : &object->level, sizeof(cl_uint),
		size, value, size_ret);
}

static void transfer_texture(const shared_object *object, char *data, size_t size, bool is_read)
{
	word name = object->name;
	word extent[] = {(word) object->extent[0], (word) object->extent[1], (word) object->extent[2]};

	if (is_read) {
		GL(glGetTextureImage, name, object->level, GL_RGBA, GL_UNSIGNED_BYTE, (word) size, (word) data);
	} else if (object->target == GL_TEXTURE_1D) {
		GL(glTextureSubImage1D, name, object->level, 0, extent[0], GL_RGBA, GL_UNSIGNED_BYTE, (word) data);
	} else if (object->target == GL_TEXTURE_2D || object->target == GL_TEXTURE_1D_ARRAY) {
		GL(glTextureSubImage2D, name, object->level, 0, 0, extent[0], extent[1], GL_RGBA, GL_UNSIGNED_BYTE,
			(word) data);
	} else {
		GL(glTextureSubImage3D, name, object->level, 0, 0, 0, extent[0], extent[1], extent[2], GL_RGBA,
			GL_UNSIGNED_BYTE, (word) data);
	}
}

/* OpenGL has no transfer for a renderbuffer, so it goes through a temporary texture. */
static void transfer_renderbuffer(const shared_object *object, char *data, size_t size, bool is_read)
{
	shared_object texture = *object;
	word width = (word) object->extent[0];
	word height = (word) object->extent[1];

	texture.target = GL_TEXTURE_2D;
	GL(glCreateTextures, GL_TEXTURE_2D, 1, (word) &texture.name);
	GL(glTextureStorage2D, texture.name, 1, GL_RGBA8, width, height);
	GL(glCopyImageSubData, object->name, GL_RENDERBUFFER, 0, 0, 0, 0, texture.name, GL_TEXTURE_2D, 0, 0, 0, 0, width,
		height, 1);
	transfer_texture(&texture, data, size, is_read);
	GL(glCopyImageSubData, texture.name, GL_TEXTURE_2D, 0, 0, 0, 0, object->name, GL_RENDERBUFFER, 0, 0, 0, 0, width,
		height, 1);
	GL(glDeleteTextures, 1, (word) &texture.name);
}

static void copy_contents(cl_command_queue queue, const shared_object *object, bool is_acquire)
{
	static const size_t origin[3];
	bool is_buffer = object->type == CL_GL_OBJECT_BUFFER;
	size_t size = object->extent[0] * object->extent[1] * object->extent[2] * (is_buffer ? 1 : 4);
	void (*transfer_image)(const shared_object *, char *, size_t, bool) =
		object->type == CL_GL_OBJECT_RENDERBUFFER ? transfer_renderbuffer : transfer_texture;
	char *data = calloc(1, size);

	if (is_buffer && is_acquire) {
		GL(glGetNamedBufferSubData, object->name, 0, (word) size, (word) data);
		next.clEnqueueWriteBuffer(queue, object->mem, CL_TRUE, 0, size, data, 0, NULL, NULL);
	} else if (is_buffer) {
		next.clEnqueueReadBuffer(queue, object->mem, CL_TRUE, 0, size, data, 0, NULL, NULL);
		GL(glNamedBufferSubData, object->name, 0, (word) size, (word) data);
	} else if (is_acquire) {
		transfer_image(object, data, size, true);
		next.clEnqueueWriteImage(queue, object->mem, CL_TRUE, origin, object->extent, 0, 0, data, 0, NULL, NULL);
	} else {
		next.clEnqueueReadImage(queue, object->mem, CL_TRUE, origin, object->extent, 0, 0, data, 0, NULL, NULL);
		transfer_image(object, data, size, false);
	}
	next.clFinish(queue);
	free(data);
}

static cl_int transfer_ownership(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count,
	const cl_event *wait_list, cl_event *event, bool is_acquire)
{
	if (wait_count > 0) {
		next.clWaitForEvents(wait_count, wait_list);
	}
	for (cl_uint i = 0; i < count; i++) {
		copy_contents(queue, find_object(mems[i]), is_acquire);
	}
	return next.clEnqueueMarkerWithWaitList(queue, 0, NULL, event);
}

static cl_int acquire_objects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count,
	const cl_event *wait_list, cl_event *event)
{
	return transfer_ownership(queue, count, mems, wait_count, wait_list, event, true);
}

static cl_int release_objects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count,
	const cl_event *wait_list, cl_event *event)
{
	return transfer_ownership(queue, count, mems, wait_count, wait_list, event, false);
}

void gl_sharing_install(cl_icd_dispatch *table, size_t size)
{
	memcpy(&next, table, size);
	table->clGetDeviceInfo = get_device_info;
	table->clGetGLContextInfoKHR = get_gl_context_info;
	table->clCreateContext = create_context;
	table->clGetContextInfo = get_context_info;
	table->clCreateFromGLBuffer = create_from_buffer;
	table->clCreateFromGLRenderbuffer = create_from_renderbuffer;
	table->clCreateFromGLTexture = create_from_texture;
	table->clGetGLObjectInfo = get_object_info;
	table->clGetGLTextureInfo = get_texture_info;
	table->clEnqueueAcquireGLObjects = acquire_objects;
	table->clEnqueueReleaseGLObjects = release_objects;
}
