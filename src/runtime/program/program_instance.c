#include "runtime/program/program_instance.h"
#include "runtime/program/compiler.h"
#include "runtime/program/cache_directory.h"
#include "runtime/program/data_segment.h"
#include "runtime/object/exception.h"
#include "runtime/driver/process.h"
#include "runtime/driver/quirk.h"
#include "util/thread.h"
#include "runtime/program/pocl_binary.h"
#include "runtime/object/info_query.h"

struct ocl_program_instance {
	ocl_list link;
	cl_program native;
	uint32_t index; /* the lowest unused index, which names the subdirectory */
	bool is_released;
	char **paths; /* the paths of the shared objects, one per kernel */
	ocl_data_segment **segments;
	uint32_t object_count;
};

typedef struct {
	ocl_program_instance *instance;
	const char *directory;
} relocation_target;

static ocl_mutex mutex = OCL_MUTEX_INITIALIZER;
static ocl_list instances = {&instances, &instances}; /* ordered by index */

bool ocl_program_instance_is_needed(const ocl_context *context)
{
	if (!ocl_has_quirk(context, OCL_QUIRK_SHARES_PROGRAM_VARIABLES)) {
		return false;
	}
	/* Since version 4, PoCL allocates the variables for each program */
	zend_string *version = ocl_query_string(context->devices.objects[0], CL_DRIVER_VERSION);
	bool is_needed = ZEND_STRTOL(ZSTR_VAL(version), NULL, 10) < 4;
	zend_string_release(version);
	return is_needed;
}

static bool contains_bytes(ocl_byte_range range, const char *bytes, size_t size)
{
	return zend_memnstr(range.data, bytes, size, range.data + range.size) != NULL;
}

static bool is_generic_object(ocl_byte_range path)
{
	return contains_bytes(path, ZEND_STRL(OCL_POCL_GENERIC_DIRECTORY));
}

/* PoCL links no startup files, so only variables put these names in an object's section name table. */
static bool has_data_section(ocl_byte_range object)
{
	static const char *const names[] = {".data", ".bss", ".sdata", ".sbss", ".ldata", ".lbss"};
	bool is_found = false;

	for (size_t i = 0; i < OCL_COUNT(names); i++) {
		is_found |= contains_bytes(object, names[i], strlen(names[i]) + 1);
	}
	return is_found;
}

static void detect_variables(ocl_byte_range path, ocl_byte_range contents, void *has_variables)
{
	*(bool *) has_variables |= is_generic_object(path) && has_data_section(contents);
}

bool ocl_binary_may_have_variables(char *binary, size_t size)
{
	bool has_variables = false;

	return !ocl_pocl_binary_visit_files((ocl_byte_range){binary, size}, detect_variables, &has_variables)
		|| has_variables;
}

/* Records the path of a generic object, and renames the bitcode and specialized code so that PoCL ignores them.
 * Otherwise each local size would have its own shared object and variables. */
static void relocate_file(ocl_byte_range path, ocl_byte_range contents, void *argument)
{
	const relocation_target *target = argument;
	ocl_program_instance *instance = target->instance;
	char absolute_path[MAXPATHLEN];

	if (!is_generic_object(path)) {
		path.data[path.size - 1] = '~';
		return;
	}
	snprintf(absolute_path, sizeof(absolute_path), "%s/%s%.*s", ocl_cache_directory_get_path(), target->directory,
		(int) path.size, path.data);
	instance->paths = safe_perealloc(instance->paths, instance->object_count + 1, sizeof(char *), 0, true);
	instance->paths[instance->object_count++] = pestrdup(absolute_path, true);
}

static void relocate_binary(ocl_byte_range binary, ocl_program_instance *instance)
{
	char *directory = binary.data + OCL_POCL_DIRECTORY_OFFSET;
	size_t prefix_length = strnlen(directory, OCL_POCL_DIRECTORY_SIZE - sizeof("-00000000"));

	snprintf(directory + prefix_length, sizeof("-00000000"), "-%08x", instance->index);
	ocl_pocl_binary_visit_files(binary, relocate_file, &(relocation_target){instance, directory});
}

static void free_instance(ocl_program_instance *instance)
{
	ocl_list_remove(&instance->link);
	if (instance->native != NULL) {
		clReleaseProgram(instance->native);
	}
	for (uint32_t i = 0; i < instance->object_count; i++) {
		ocl_data_segment_restore(instance->segments != NULL ? instance->segments[i] : NULL);
		pefree(instance->paths[i], true);
	}
	pefree(instance->segments, true);
	pefree(instance->paths, true);
	pefree(instance, true);
}

/* PoCL's commands retain their kernel, and kernels their program. */
static bool is_in_use(const ocl_program_instance *instance)
{
	cl_uint reference_count = 0;

	if (instance->is_released && instance->native != NULL) {
		clGetProgramInfo(instance->native, CL_PROGRAM_REFERENCE_COUNT, sizeof(reference_count), &reference_count, NULL);
	}
	return !instance->is_released || (instance->native != NULL && reference_count != 1);
}

static void free_unused_instances(void)
{
	OCL_LIST_FOREACH (link, &instances) {
		ocl_program_instance *instance = OCL_CONTAINER(link, ocl_program_instance, link);

		if (!is_in_use(instance)) {
			free_instance(instance);
		}
	}
}

static ocl_program_instance *allocate_instance(void)
{
	ocl_program_instance *instance = pecalloc(1, sizeof(*instance), true);

	ocl_mutex_lock(&mutex);
	free_unused_instances();
	ocl_list *successor = instances.next;
	while (successor != &instances && OCL_CONTAINER(successor, ocl_program_instance, link)->index == instance->index) {
		successor = successor->next;
		instance->index++;
	}
	ocl_list_append(successor, &instance->link);
	ocl_mutex_unlock(&mutex);
	return instance;
}

static cl_int load_instance(ocl_program_instance *instance, const ocl_context *context, const ocl_device_list *devices,
	char **binaries, const size_t *sizes)
{
	cl_int error;

	for (cl_uint i = 0; i < devices->count; i++) {
		relocate_binary((ocl_byte_range){binaries[i], sizes[i]}, instance);
	}
	instance->native = clCreateProgramWithBinary(
		context->native, devices->count, devices->natives, sizes, (const unsigned char **) binaries, NULL, &error);
	if (error == CL_SUCCESS) {
		error = clBuildProgram(instance->native, 0, NULL, NULL, NULL, NULL);
	}
	instance->segments = pecalloc(instance->object_count, sizeof(ocl_data_segment *), true);
	for (uint32_t i = 0; error == CL_SUCCESS && i < instance->object_count; i++) {
		instance->segments[i] = ocl_data_segment_save(instance->paths[i]);
		error = instance->segments[i] != NULL ? CL_SUCCESS : CL_OUT_OF_RESOURCES;
	}
	return error;
}

cl_int ocl_program_instance_create(
	cl_program program, const ocl_context *context, const ocl_device_list *devices, ocl_program_instance **instance)
{
	size_t *sizes = pecalloc(devices->count, sizeof(size_t), true);
	char **binaries = pecalloc(devices->count, sizeof(char *), true);
	cl_int error = ocl_has_memory_for_binaries(context, 1)
		? clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, devices->count * sizeof(size_t), sizes, NULL)
		: CL_OUT_OF_HOST_MEMORY;
	bool has_variables = false;
	bool are_readable = true;

	for (cl_uint i = 0; i < devices->count; i++) {
		binaries[i] = pemalloc(sizes[i] + 1, true);
	}
	if (error == CL_SUCCESS) {
		error = clGetProgramInfo(program, CL_PROGRAM_BINARIES, devices->count * sizeof(char *), binaries, NULL);
	}
	/* PoCL lists binaries only for the devices of the last build, and one for all sub-devices of a device */
	ocl_device_list binary_devices = *devices;
	while (binary_devices.count > 0 && sizes[binary_devices.count - 1] == 0) {
		binary_devices.count--;
	}
	for (cl_uint i = 0; error == CL_SUCCESS && i < binary_devices.count; i++) {
		are_readable &=
			ocl_pocl_binary_visit_files((ocl_byte_range){binaries[i], sizes[i]}, detect_variables, &has_variables);
	}
	*instance = has_variables && are_readable ? allocate_instance() : NULL;
	if (*instance != NULL
		&& (error = load_instance(*instance, context, &binary_devices, binaries, sizes)) != CL_SUCCESS) {
		ocl_program_instance_release(*instance);
		*instance = NULL;
	}
	for (cl_uint i = 0; i < devices->count; i++) {
		pefree(binaries[i], true);
	}
	pefree(binaries, true);
	pefree(sizes, true);
	return error;
}

cl_program ocl_program_instance_get_native(const ocl_program_instance *instance)
{
	return instance->native;
}

bool ocl_program_instance_check_files(const ocl_program_instance *instance)
{
	for (uint32_t i = 0; instance != NULL && i < instance->object_count; i++) {
		if (access(instance->paths[i], F_OK) != 0) {
			return ocl_throw(CL_INVALID_PROGRAM_EXECUTABLE,
				"%s was removed from PoCL's cache directory; build the program again", instance->paths[i]);
		}
	}
	return true;
}

void ocl_program_instance_release(ocl_program_instance *instance)
{
	if (instance != NULL && !ocl_forked) {
		ocl_mutex_lock(&mutex);
		instance->is_released = true;
		free_unused_instances();
		ocl_mutex_unlock(&mutex);
	}
}

void ocl_program_instances_shutdown(void)
{
	while (!ocl_forked && !ocl_list_is_empty(&instances)) {
		free_instance(OCL_CONTAINER(ocl_list_shift(&instances), ocl_program_instance, link));
	}
}
