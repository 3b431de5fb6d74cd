#include "runtime/object/device_selection.h"
#include "runtime/object/device.h"
#include "runtime/object/driver_guard.h"
#include "runtime/object/exception.h"
#include "runtime/object/globals.h"
#include "runtime/object/info_query.h"
#include "runtime/object/platform.h"
#include "zend_smart_str.h"

static bool info_contains(const void *object, cl_uint name, const char *substring)
{
	zend_string *text = ocl_query_string(object, name);
	bool contains =
		zend_memnistr(ZSTR_VAL(text), substring, strlen(substring), ZSTR_VAL(text) + ZSTR_LEN(text)) != NULL;

	zend_string_release(text);
	return contains;
}

static int get_device_rank(const ocl_device *device)
{
	enum {
		UNUSABLE,
		SIMULATOR,
		CPU,
		ACCELERATOR,
		DISCRETE_GPU
	};
	bool is_gpu = device->type & CL_DEVICE_TYPE_GPU;
	bool is_cpu = device->type & CL_DEVICE_TYPE_CPU;

	if (device->version < OCL_V1_2 || ocl_is_lost(device) || !ocl_device_query_number(device, CL_DEVICE_AVAILABLE)
		|| !ocl_device_query_number(device, CL_DEVICE_COMPILER_AVAILABLE)) {
		return UNUSABLE;
	}
	/* Oclgrind reports every device type, and Intel's FPGA emulator reports an accelerator */
	if ((is_gpu && is_cpu) || info_contains(device, CL_DEVICE_NAME, "emulation")) {
		return SIMULATOR;
	}
	if (is_gpu && !ocl_device_query_number(device, CL_DEVICE_HOST_UNIFIED_MEMORY)) {
		return DISCRETE_GPU;
	}
	return is_cpu ? CPU : ACCELERATOR;
}

ocl_device *ocl_find_best_device(const ocl_device_list *devices)
{
	ocl_device *best = devices->objects[0];
	cl_ulong best_score = 0;

	for (cl_uint i = 0; i < devices->count; i++) {
		ocl_device *device = devices->objects[i];
		cl_ulong score =
			(cl_ulong) get_device_rank(device) << 32 | ocl_device_query_number(device, CL_DEVICE_MAX_COMPUTE_UNITS);

		if (score > best_score) {
			best = device;
			best_score = score;
		}
	}
	return best;
}

static bool matches_selector(const ocl_device *device, cl_uint index, const char *selector)
{
	static const struct {
		const char *name;
		cl_device_type type;
	} types[] = {{"gpu", CL_DEVICE_TYPE_GPU}, {"cpu", CL_DEVICE_TYPE_CPU}};
	size_t length = strlen(selector);

	for (size_t i = 0; i < OCL_COUNT(types); i++) {
		if (zend_binary_strcasecmp(selector, length, types[i].name, strlen(types[i].name)) == 0) {
			return device->type & types[i].type;
		}
	}
	/* A number of up to two digits is an index; a longer one, such as 4090, is a substring of a name */
	if (length <= 2 && strspn(selector, "0123456789") == length) {
		return length == 0 || strtoul(selector, NULL, 10) == index;
	}
	return info_contains(device, CL_DEVICE_NAME, selector)
		|| info_contains(device->platform, CL_PLATFORM_NAME, selector);
}

static void throw_no_match(const char *setting, const char *selector, const ocl_device_list *devices)
{
	smart_str list = {0};

	for (cl_uint i = 0; i < devices->count; i++) {
		zend_string *device = ocl_query_string(devices->objects[i], CL_DEVICE_NAME);
		zend_string *platform = ocl_query_string(devices->objects[i]->platform, CL_PLATFORM_NAME);

		smart_str_append_printf(&list, "\n  %u: %s (%s)", i, ZSTR_VAL(device), ZSTR_VAL(platform));
		zend_string_release(device);
		zend_string_release(platform);
	}
	zend_string *text = smart_str_extract(&list);
	ocl_throw(
		CL_DEVICE_NOT_FOUND, "%s is \"%s\", which matches none of the devices:%s", setting, selector, ZSTR_VAL(text));
	zend_string_release(text);
}

static void throw_unsupported_version(const ocl_device *device)
{
	zend_string *name = ocl_query_string(device, CL_DEVICE_NAME);

	ocl_throw(CL_DEVICE_NOT_FOUND,
		"the default device needs OpenCL 1.2, and \"%s\" has %d.%d. Install a newer driver, or pocl-opencl-icd for the "
		"CPU, and check opencl.device and PHP_OPENCL_DEVICE",
		ZSTR_VAL(name), device->version / 10, device->version % 10);
	zend_string_release(name);
}

ocl_device *ocl_select_default_device(void)
{
	bool has_ini = OCL_G(device_setting) != NULL && *OCL_G(device_setting) != '\0';
	const char *setting = has_ini ? "opencl.device" : "PHP_OPENCL_DEVICE";
	const char *selector = has_ini ? OCL_G(device_setting) : getenv(setting);
	ocl_device_list devices = {0};
	ocl_device_list matching = {0};

	if (!ocl_platform_list_devices(NULL, CL_DEVICE_TYPE_ALL, &devices)) {
		return NULL;
	}
	ocl_take_query_error();
	for (cl_uint i = 0; i < devices.count; i++) {
		if (selector == NULL || matches_selector(devices.objects[i], i, selector)) {
			ocl_device_list_add(&matching, devices.objects[i]);
		}
	}
	ocl_device *selected = matching.count > 0 ? ocl_find_best_device(&matching) : NULL;
	if (!ocl_check(ocl_take_query_error())) {
		selected = NULL;
	} else if (selected != NULL && selected->version < OCL_V1_2) {
		throw_unsupported_version(selected);
		selected = NULL;
	} else if (selected == NULL && devices.count > 0) {
		throw_no_match(setting, selector, &devices);
	} else if (selected == NULL) {
		ocl_throw_no_device();
	}
	ocl_device_list_clear(&devices);
	ocl_device_list_clear(&matching);
	return selected;
}
