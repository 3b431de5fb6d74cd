/* Shares an OpenCL context with the current OpenGL context of the thread. A script never passes or sees its handles. */

#ifndef OCL_BINDING_GL_CONTEXT_H
#define OCL_BINDING_GL_CONTEXT_H

#include "runtime/object/object.h"
#include "runtime/object/validate.h"

/* Replaces CL_GL_CONTEXT_KHR => true in `properties` by the handles of the current OpenGL context, and removes it if it
 * is false. Throws and returns false if there is no such context, or if one of `devices` lacks the extension. */
bool ocl_gl_resolve_properties(
	const ocl_device_list *devices, cl_ulong properties[2 * OCL_MAX_PROPERTIES + 1], bool *has_gl_sharing);

/* The inverse, for the decoded value of CL_CONTEXT_PROPERTIES. */
void ocl_gl_hide_native_handles(HashTable *properties);

/* Throws unless ocl_gl_list_devices() can be called for `platform`. */
bool ocl_gl_check_platform(const ocl_platform *platform);

/* Appends the devices that clGetGLContextInfoKHR() returns for `name`. */
cl_int ocl_gl_list_devices(const ocl_platform *platform, cl_uint name, ocl_device_list *devices);

#endif
