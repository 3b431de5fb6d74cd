#include "binding/gl_context.h"
#include "runtime/driver/loader.h"
#include "runtime/object/device.h"
#include "runtime/object/exception.h"
#include "runtime/object/info_query.h"
#include "runtime/object/platform.h"
#include "util/dynamic_library.h"

#ifdef HAVE_OPENCL_FRAMEWORK
#define EXTENSION_NAME "cl_APPLE_gl_sharing"
#define SHARE_GROUP_PROPERTY 0x10000000 /* CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE */
#else
#define EXTENSION_NAME "cl_khr_gl_sharing"
#define SHARE_GROUP_PROPERTY CL_CGL_SHAREGROUP_KHR
#endif

/* A window system's API for OpenGL contexts. Its "display" is a display, a device context or a share group. */
typedef struct {
	const char *library;
	const char *get_context, *get_display;
	cl_ulong display_property;
} window_system;

static const window_system window_systems[] = {
	{OCL_LIBRARY_FILE("libEGL.so.1", "libEGL.dylib", "libEGL.dll"), "eglGetCurrentContext", "eglGetCurrentDisplay",
		CL_EGL_DISPLAY_KHR},
#if defined(PHP_WIN32)
	{"opengl32.dll", "wglGetCurrentContext", "wglGetCurrentDC", CL_WGL_HDC_KHR},
#elif defined(__APPLE__)
	{"/System/Library/Frameworks/OpenGL.framework/OpenGL", "CGLGetCurrentContext", "CGLGetShareGroup",
		SHARE_GROUP_PROPERTY},
#else
	{"libGLX.so.0", "glXGetCurrentContext", "glXGetCurrentDisplay", CL_GLX_DISPLAY_KHR},
	{"libGL.so.1", "glXGetCurrentContext", "glXGetCurrentDisplay", CL_GLX_DISPLAY_KHR},
#endif
};

#define MAX_GL_PROPERTIES 3

typedef cl_int(CL_API_CALL *get_context_info_function)(
	const cl_context_properties *, cl_uint, size_t, void *, size_t *);

/* Writes a zero-terminated list of at most MAX_GL_PROPERTIES, or returns false if no OpenGL context is current. A
 * library that the process has not loaded cannot have one. */
static bool get_current_properties(const ocl_platform *platform, cl_ulong *list)
{
	for (const window_system *system = window_systems; system < window_systems + OCL_COUNT(window_systems); system++) {
		void *(*get_context)(void) = ocl_library_find_loaded_symbol(system->library, system->get_context);
		void *get_display = ocl_library_find_loaded_symbol(system->library, system->get_display);
		void *context = get_context != NULL && get_display != NULL ? get_context() : NULL;

		if (context == NULL) {
			continue;
		}
		*list++ = CL_CONTEXT_PLATFORM;
		*list++ = (uintptr_t) platform->native;
		*list++ = system->display_property;
		if (system->display_property == SHARE_GROUP_PROPERTY) {
			*list++ = (uintptr_t) ((void *(*) (void *) ) get_display)(context);
		} else {
			*list++ = (uintptr_t) ((void *(*) (void) ) get_display)();
			*list++ = CL_GL_CONTEXT_KHR;
			*list++ = (uintptr_t) context;
		}
		*list = 0;
		return true;
	}
	return false;
}

static bool require_current_properties(const ocl_platform *platform, cl_ulong *list)
{
	return get_current_properties(platform, list)
		|| ocl_throw(CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR, "no OpenGL context is current on this thread");
}

static bool has_extension(const ocl_device *device)
{
	return ocl_query_list_contains(device, CL_DEVICE_EXTENSIONS, ZEND_STRL(EXTENSION_NAME));
}

bool ocl_gl_resolve_properties(
	const ocl_device_list *devices, cl_ulong properties[2 * OCL_MAX_PROPERTIES + 1], bool *has_gl_sharing)
{
	cl_ulong *entry = properties;

	/* ocl_read_properties() keeps the order of its names, among which this one is last */
	while (entry[0] != 0 && entry[0] != CL_GL_CONTEXT_KHR) {
		entry += 2;
	}
	cl_ulong value = entry[0] != 0 ? entry[1] : 0;
	entry[0] = 0;
	*has_gl_sharing = value != 0;
	if (value == 0) {
		return true;
	}
	if (value != 1) {
		zend_argument_value_error(
			2, "must have as CL_GL_CONTEXT_KHR a bool, where true selects the current OpenGL context");
		return false;
	}
	if (ocl_get_property_value(properties, CL_CONTEXT_INTEROP_USER_SYNC, 0) != 0) {
		zend_argument_value_error(2, "must not combine CL_GL_CONTEXT_KHR with CL_CONTEXT_INTEROP_USER_SYNC");
		return false;
	}
	const ocl_platform *platform = ocl_platform_find((cl_platform_id) (uintptr_t) ocl_get_property_value(
		properties, CL_CONTEXT_PLATFORM, (uintptr_t) devices->objects[0]->platform->native));
	for (cl_uint i = 0; i < devices->count; i++) {
		if (!has_extension(devices->objects[i])) {
			return ocl_throw(CL_INVALID_OPERATION, "the device lacks the extension " EXTENSION_NAME);
		}
	}
	return (ocl_loader_has_functions(OCL_V1_2)
			   || ocl_throw(CL_INVALID_OPERATION, "the ICD loader lacks the functions of " EXTENSION_NAME))
		&& require_current_properties(platform, properties);
}

void ocl_gl_hide_native_handles(HashTable *properties)
{
	zval is_shared;

	for (size_t i = 0; i < OCL_COUNT(window_systems); i++) {
		zend_hash_index_del(properties, window_systems[i].display_property);
	}
	ZVAL_TRUE(&is_shared);
	zend_hash_index_update(properties, CL_GL_CONTEXT_KHR, &is_shared);
}

static get_context_info_function find_context_info_function(const ocl_platform *platform)
{
	return clGetExtensionFunctionAddressForPlatform(platform->native, "clGetGLContextInfoKHR");
}

bool ocl_gl_check_platform(const ocl_platform *platform)
{
	cl_ulong properties[2 * MAX_GL_PROPERTIES + 1];
	ocl_device_list devices = {0};
	bool is_supported = false;

	if (!ocl_platform_list_devices(platform, CL_DEVICE_TYPE_ALL, &devices)) {
		return false;
	}
	for (cl_uint i = 0; i < devices.count; i++) {
		is_supported |= has_extension(devices.objects[i]);
	}
	ocl_device_list_clear(&devices);
	if (!is_supported || find_context_info_function(platform) == NULL) {
		return ocl_throw(CL_INVALID_OPERATION, "no device of the platform has the extension cl_khr_gl_sharing");
	}
	return require_current_properties(platform, properties);
}

cl_int ocl_gl_list_devices(const ocl_platform *platform, cl_uint name, ocl_device_list *devices)
{
	cl_ulong properties[2 * MAX_GL_PROPERTIES + 1] = {0};
	ocl_device_list all = {0};
	size_t size = 0;

	get_current_properties(platform, properties);
	ocl_platform_list_devices(platform, CL_DEVICE_TYPE_ALL, &all);
	cl_device_id *natives = ecalloc(all.count, sizeof(cl_device_id));
	cl_int error = find_context_info_function(platform)(
		(const cl_context_properties *) properties, name, all.count * sizeof(cl_device_id), natives, &size);
	for (cl_uint i = 0; error == CL_SUCCESS && i < MIN(size / sizeof(cl_device_id), all.count); i++) {
		for (cl_uint j = 0; j < all.count; j++) {
			if (all.natives[j] == natives[i]) {
				ocl_device_list_add(devices, all.objects[j]);
			}
		}
	}
	efree(natives);
	ocl_device_list_clear(&all);
	return ocl_record_query_error(error);
}
