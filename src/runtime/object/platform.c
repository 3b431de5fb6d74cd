#include "runtime/object/platform.h"
#include "runtime/driver/process.h"
#include "runtime/object/device.h"
#include "runtime/object/driver_guard.h"
#include "runtime/object/exception.h"
#include "runtime/object/info_query.h"
#include "util/thread.h"

/* The ICD loader's error when no driver is installed. Not every cl_ext.h defines CL_PLATFORM_NOT_FOUND_KHR. */
#define PLATFORM_NOT_FOUND_KHR (-1001)

typedef struct {
	ocl_platform *platform;
	ocl_device_list devices;
	bool has_devices;
} platform_entry;

/* Code under `mutex` must not use PHP's allocator, whose bailout would skip the unlock. */
static ocl_mutex mutex = OCL_MUTEX_INITIALIZER;
static platform_entry *entries;
static cl_uint entry_count;
static void (*startup_handler)(void);

void ocl_platforms_set_startup_handler(void (*handler)(void))
{
	startup_handler = handler;
}

static ocl_platform *create_platform(cl_platform_id native)
{
	ocl_platform *platform = ocl_object_create(OCL_PLATFORM, sizeof(*platform), native, NULL);
	zend_string *version = ocl_query_string(platform, CL_PLATFORM_VERSION);
	zend_string *name = ocl_query_string(platform, CL_PLATFORM_NAME);

	platform->version = ocl_parse_version(version);
	platform->quirks = ocl_detect_quirks(ZSTR_VAL(name), ZSTR_VAL(version));
	zend_string_release(version);
	zend_string_release(name);
	return platform;
}

/* CUDA's loader tokenizes OCL_ICD_FILENAMES in place, which would hide all but the first driver from child processes.
 */
static cl_int count_platforms(cl_uint *count)
{
	char *names = getenv("OCL_ICD_FILENAMES");
	char *copy = names != NULL ? pestrdup(names, true) : NULL;
	cl_int error = clGetPlatformIDs(0, NULL, count);

	if (copy != NULL && strcmp(names, copy) != 0) {
		memcpy(names, copy, strlen(copy) + 1);
	}
	pefree(copy, true);
	return error;
}

static cl_int load_platforms(void)
{
	cl_uint count = 0;

	if (startup_handler != NULL) {
		startup_handler();
	}
	cl_int error = count_platforms(&count);
	if (error != CL_SUCCESS || count == 0) {
		return error == PLATFORM_NOT_FOUND_KHR ? CL_SUCCESS : error;
	}
	cl_platform_id *natives = pecalloc(count, sizeof(cl_platform_id), true);
	error = clGetPlatformIDs(count, natives, NULL);
	if (error == CL_SUCCESS) {
		entries = pecalloc(count, sizeof(platform_entry), true);
		for (; entry_count < count; entry_count++) {
			entries[entry_count].platform = create_platform(natives[entry_count]);
		}
		error = ocl_take_query_error();
	}
	if (error != CL_SUCCESS) {
		ocl_platforms_shutdown();
	}
	pefree(natives, true);
	return error;
}

static cl_int load_devices(platform_entry *entry)
{
	cl_uint count = 0;
	cl_int error = clGetDeviceIDs(entry->platform->native, CL_DEVICE_TYPE_ALL, 0, NULL, &count);

	if (error != CL_SUCCESS || count == 0) {
		return error == CL_DEVICE_NOT_FOUND ? CL_SUCCESS : error;
	}
	cl_device_id *natives = pecalloc(count, sizeof(cl_device_id), true);
	error = clGetDeviceIDs(entry->platform->native, CL_DEVICE_TYPE_ALL, count, natives, NULL);
	for (cl_uint i = 0; error == CL_SUCCESS && i < count; i++) {
		ocl_device *device = ocl_device_create(natives[i], entry->platform);

		ocl_device_list_add(&entry->devices, device);
		ocl_release(device);
	}
	error = error != CL_SUCCESS ? error : ocl_take_query_error();
	if (error != CL_SUCCESS) {
		ocl_device_list_clear(&entry->devices);
	}
	entry->has_devices = error == CL_SUCCESS;
	pefree(natives, true);
	return error;
}

/* Enumerates the devices of `entry`, or the platforms if `entry` is NULL. Either may start a driver. */
static cl_int load_once(platform_entry *entry)
{
	ocl_signal_state signals;
	cl_int error = CL_SUCCESS;

	ocl_mutex_lock(&mutex);
	if (entry != NULL ? !entry->has_devices : entries == NULL) {
		ocl_take_query_error();
		ocl_process_enter_driver(&signals);
		error = entry != NULL ? load_devices(entry) : load_platforms();
		ocl_process_leave_driver(&signals);
	}
	ocl_mutex_unlock(&mutex);
	return error;
}

bool ocl_platforms_load(void)
{
	return ocl_process_check() && ocl_check(load_once(NULL));
}

ocl_platform *ocl_platform_get_by_index(cl_uint index)
{
	return index < entry_count ? entries[index].platform : NULL;
}

bool ocl_platform_list_devices(const ocl_platform *platform, cl_device_type type, ocl_device_list *list)
{
	cl_int first_error = CL_SUCCESS;
	bool has_any_device = false;

	if (!ocl_platforms_load()) {
		return false;
	}
	for (platform_entry *entry = entries; entry != entries + entry_count; entry++) {
		if (platform != NULL && platform != entry->platform) {
			continue;
		}
		cl_int error = load_once(entry);
		first_error = first_error != CL_SUCCESS ? first_error : error;
		has_any_device |= entry->devices.count > 0;
		for (cl_uint i = 0; i < entry->devices.count; i++) {
			if ((entry->devices.objects[i]->type & type & ~CL_DEVICE_TYPE_DEFAULT)
				|| (i == 0 && (type & CL_DEVICE_TYPE_DEFAULT))) {
				ocl_device_list_add(list, entry->devices.objects[i]);
			}
		}
	}
	/* One broken driver must not hide the devices of the others */
	return has_any_device || ocl_check(first_error);
}

ocl_platform *ocl_platform_find(cl_platform_id native)
{
	for (cl_uint i = 0; i < entry_count; i++) {
		if (entries[i].platform->native == native) {
			return entries[i].platform;
		}
	}
	return NULL;
}

bool ocl_throw_no_device(void)
{
	if (entry_count > 0) {
		return ocl_throw(CL_DEVICE_NOT_FOUND,
			"an OpenCL driver is installed but has no device. Check that this user may use the GPU, or install "
			"pocl-opencl-icd for the CPU; PoCL needs a writable cache directory, which POCL_CACHE_DIR names");
	}
	return ocl_throw(CL_DEVICE_NOT_FOUND,
		"no OpenCL driver is installed. Install your GPU's (Debian: nvidia-opencl-icd, intel-opencl-icd or "
		"mesa-opencl-icd), or pocl-opencl-icd for the CPU");
}

void ocl_platforms_shutdown(void)
{
	for (cl_uint i = 0; i < entry_count; i++) {
		if (ocl_forked && (entries[i].platform->quirks & OCL_QUIRK_FINISHES_AT_EXIT)) {
			ocl_process_skip_finalizers();
		}
		ocl_device_list_clear(&entries[i].devices);
		ocl_release(entries[i].platform);
	}
	pefree(entries, true);
	entries = NULL;
	entry_count = 0;
}
