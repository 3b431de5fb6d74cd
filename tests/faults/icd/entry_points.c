/* The entry points for the ICD loader. The wrapped driver's objects are returned unchanged, and the dispatch table that
 * they all point to is patched. */

#include "icd.h"

#include <dlfcn.h>
#include <stddef.h>
#include <sys/mman.h>
#include <unistd.h>

#define EXPORT __attribute__((visibility("default")))

cl_icd_dispatch wrapped;
static cl_platform_id platform;

static bool wrap_driver(const char *path)
{
	void *library = dlopen(path, RTLD_LAZY);
	void *(*get_function)(const char *) = library != NULL ? dlsym(library, "clGetExtensionFunctionAddress") : NULL;
	clIcdGetPlatformIDsKHR_fn get_platform_ids = get_function != NULL ? get_function("clIcdGetPlatformIDsKHR") : NULL;
	cl_platform_id found = NULL;
	cl_device_id device;
	char text[256];
	cl_uint count;

	if (get_platform_ids == NULL || get_platform_ids(1, &found, &count) != CL_SUCCESS || found == NULL) {
		return false;
	}
	cl_icd_dispatch *table = *(cl_icd_dispatch **) found;
	if (table->clGetDeviceIDs(found, CL_DEVICE_TYPE_ALL, 1, &device, NULL) != CL_SUCCESS
		|| table->clGetPlatformInfo(found, CL_PLATFORM_VERSION, sizeof(text), text, NULL) != CL_SUCCESS) {
		return false;
	}

	const char *number = text + strlen("OpenCL ");
	int version = (number[0] - '0') * 10 + (number[2] - '0');
	size_t size = version >= 20 ? offsetof(cl_icd_dispatch, clGetKernelSubGroupInfoKHR)
								: offsetof(cl_icd_dispatch, clGetDeviceIDsFromD3D11KHR);
	size_t page_offset = (uintptr_t) table % (size_t) getpagesize();
	mprotect((char *) table - page_offset, page_offset + sizeof(*table), PROT_READ | PROT_WRITE);
	if (get_setting("FAULT_NVIDIA")) {
		nvidia_install(table, size);
	}
	if (get_setting("FAULT_GL_SHARING")) {
		gl_sharing_install(table, size);
	}
	memcpy(&wrapped, table, size);
	/* cl_khr_icd 2.0 puts a tag in these two unused entries, and a loader that finds it bypasses the table */
	table->clGetPlatformIDs = NULL;
	table->clUnloadCompiler = NULL;
	platform = found;
	info_override_install(table, platform, device);
	intercept_install(table, version);
	return true;
}

static cl_int list_platforms(cl_uint capacity, cl_platform_id *platforms, cl_uint *count)
{
	char paths[4096];
	char *rest = paths;

	snprintf(paths, sizeof(paths), "%s", getenv("FAULT_DRIVERS") != NULL ? getenv("FAULT_DRIVERS") : "");
	while (platform == NULL && rest != NULL && !wrap_driver(strsep(&rest, ":"))) {
	}

	cl_platform_id all[] = {platform, get_second_platform()};
	cl_uint available = platform == NULL ? 0 : 1 + (all[1] != NULL);
	for (cl_uint i = 0; platforms != NULL && i < capacity && i < available; i++) {
		platforms[i] = all[i];
	}
	if (count != NULL) {
		*count = available;
	}
	return available > 0 ? CL_SUCCESS : CL_PLATFORM_NOT_FOUND_KHR;
}

/* The loader's own info queries are neither counted nor failed. */
static cl_int get_platform_info(
	cl_platform_id ignored_platform, cl_uint name, size_t size, void *value, size_t *size_ret)
{
	return wrapped.clGetPlatformInfo(platform, name, size, value, size_ret);
}

EXPORT void *clGetExtensionFunctionAddress(const char *name)
{
	if (strcmp(name, "clGetPlatformInfo") == 0) {
		return get_platform_info;
	}
	return strcmp(name, "clIcdGetPlatformIDsKHR") == 0 ? list_platforms : NULL;
}
