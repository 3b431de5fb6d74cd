#include "runtime/program/binary_cache.h"
#include "runtime/driver/get_info.h"
#include "runtime/driver/quirk.h"
#include "runtime/driver/remote.h"
#include "runtime/object/globals.h"
#include "runtime/program/binary_key.h"
#include "runtime/program/build_lock.h"
#include "runtime/program/cache_directory.h"
#include "runtime/program/cacheability.h"
#include "runtime/program/compiler.h"
#include "runtime/program/pocl_binary.h"
#include "util/system.h"

#include "main/php_open_temporary_file.h"

/* Under OCL_QUIRK_COMPILES_ON_BINARY_QUERY, this bounds the time spent on kernels that may never run */
#define MAX_KERNELS_TO_COMPILE 8

/* A value is the hash of the program's metadata and then the binary. An empty value records only a build. */
#define BINARY_OFFSET sizeof(ocl_disk_cache_key)

struct ocl_binary_cache_entry {
	ocl_disk_cache cache;
	ocl_disk_cache_key key;
	const ocl_context *context;
	const char *options;
	uint32_t flags;
	bool was_built_before;
};

static bool open_subdirectory(ocl_disk_cache *cache, const char *parent, const char *name)
{
	char path[MAXPATHLEN];

	return parent != NULL && IS_ABSOLUTE_PATH(parent, strlen(parent))
		&& snprintf(path, sizeof(path), "%s/%s", parent, name) < (int) sizeof(path)
		&& ocl_disk_cache_open(cache, path, OCL_G(cache_size_setting));
}

bool ocl_binary_cache_open_directory(ocl_disk_cache *cache)
{
	const char *setting = OCL_G(cache_directory_setting);
	char path[MAXPATHLEN];

	if (strcmp(setting, "0") == 0 || OCL_G(cache_size_setting) == 0) {
		return false;
	}
	if (setting[0] != '\0') {
		return open_subdirectory(cache, setting, "");
	}
	/* PHP-FPM's users often have no home directory. */
	snprintf(path, sizeof(path), "php-opencl-binaries-%lu", ocl_system_get_user_id());
	return open_subdirectory(cache, getenv("XDG_CACHE_HOME"), "php-opencl")
		|| open_subdirectory(cache, getenv("HOME"), ".cache/php-opencl")
		|| open_subdirectory(cache, php_get_temporary_directory(), path);
}

/* Without its own cache, PoCL deletes a binary's files when any process releases a program from that binary. */
static bool supports_binary_cache(const ocl_context *context)
{
	return context->devices.count == 1 && !ocl_has_quirk(context, OCL_QUIRK_NEEDS_SOURCE)
		&& !ocl_remote_has_device(context->devices.natives[0])
		&& (!ocl_has_quirk(context, OCL_QUIRK_NEEDS_CACHE_DIRECTORY) || ocl_cache_directory_keeps_files());
}

ocl_binary_cache_entry *ocl_binary_cache_open(
	const ocl_context *context, const char *source, const char *options, uint32_t flags)
{
	ocl_binary_cache_entry entry = {.context = context, .options = options, .flags = flags};

	if (!supports_binary_cache(context) || ocl_source_may_include_files(source, options)
		|| ocl_source_may_use_build_time(source, options)
		|| !ocl_binary_key_compute(context->devices.objects[0], source, options, &entry.key)
		|| !ocl_binary_cache_open_directory(&entry.cache)) {
		return NULL;
	}
	return memcpy(pemalloc(sizeof(entry), true), &entry, sizeof(entry));
}

void ocl_binary_cache_close(ocl_binary_cache_entry *entry)
{
	if (entry != NULL) {
		ocl_disk_cache_close(&entry->cache);
		pefree(entry, true);
	}
}

static bool has_expected_metadata(const ocl_binary_cache_entry *entry, cl_program program, const zend_string *value)
{
	ocl_disk_cache_key hash;

	return !(entry->flags & OCL_BINARY_NEEDS_METADATA)
		|| (ocl_program_hash_metadata(program, &hash) && memcmp(&hash, ZSTR_VAL(value), sizeof(hash)) == 0);
}

static cl_program build_value(const ocl_binary_cache_entry *entry, zend_string *value)
{
	ocl_byte_range binary = {ZSTR_VAL(value) + BINARY_OFFSET, ZSTR_LEN(value) - BINARY_OFFSET};
	const cl_device_id *device = entry->context->devices.natives;
	cl_program program = clCreateProgramWithBinary(
		entry->context->native, 1, device, &binary.size, (const unsigned char **) &binary.data, NULL, NULL);

	if (program == NULL) {
		return NULL;
	}
	if (clBuildProgram(program, 1, device, entry->options, NULL, NULL) != CL_SUCCESS
		|| !has_expected_metadata(entry, program, value)) {
		clReleaseProgram(program);
		return NULL;
	}
	if (entry->flags & OCL_BINARY_IS_UNSPECIALIZED) {
		ocl_pocl_binary_reuse_generic_code(binary);
	}
	return program;
}

cl_program ocl_binary_cache_load(ocl_binary_cache_entry *entry)
{
	zend_string *value = entry != NULL ? ocl_disk_cache_read(&entry->cache, &entry->key) : NULL;

	if (value == NULL) {
		return NULL;
	}

	cl_program program = ZSTR_LEN(value) > BINARY_OFFSET ? build_value(entry, value) : NULL;
	entry->was_built_before = true;
	zend_string_release(value);
	return program;
}

static zend_string *query_binary(const ocl_context *context, cl_program program)
{
	int lock;
	zend_string *binary = ocl_build_lock_try_exclusive(context, program, &lock) ? ocl_driver_get_binary(program) : NULL;

	ocl_build_lock_release(lock);
	return binary;
}

static void store_binary(const ocl_binary_cache_entry *entry, cl_program program)
{
	ocl_disk_cache_key hash = {0};
	bool is_hashed = !(entry->flags & OCL_BINARY_NEEDS_METADATA) || ocl_program_hash_metadata(program, &hash);
	zend_string *binary =
		is_hashed && ocl_has_memory_for_binaries(entry->context, 1) ? query_binary(entry->context, program) : NULL;

	if (binary == NULL) {
		return;
	}

	ocl_byte_range range = {ZSTR_VAL(binary), ZSTR_LEN(binary)};
	if (!ocl_pocl_binary_lacks_bitcode(range)) {
		char *value = pemalloc(BINARY_OFFSET + range.size, true);

		memcpy(value, &hash, sizeof(hash));
		memcpy(value + BINARY_OFFSET, range.data, range.size);
		ocl_disk_cache_write(&entry->cache, &entry->key, value, BINARY_OFFSET + range.size);
		pefree(value, true);
	}
	if (entry->flags & OCL_BINARY_IS_UNSPECIALIZED) {
		ocl_pocl_binary_reuse_generic_code(range);
	}
	zend_string_release(binary);
}

void ocl_binary_cache_store(const ocl_binary_cache_entry *entry, cl_program program)
{
	size_t kernel_count = SIZE_MAX;

	if (entry == NULL || !entry->cache.is_writable) {
		return;
	}
	if (!ocl_has_quirk(entry->context, OCL_QUIRK_COMPILES_ON_BINARY_QUERY)
		|| (entry->flags & OCL_BINARY_IS_UNSPECIALIZED)) {
		store_binary(entry, program);
		return;
	}

	/* The query costs a second compilation, which does not pay for a program that is built only once */
	clGetProgramInfo(program, CL_PROGRAM_NUM_KERNELS, sizeof(kernel_count), &kernel_count, NULL);
	if (kernel_count > MAX_KERNELS_TO_COMPILE) {
		return;
	}
	if (entry->was_built_before) {
		store_binary(entry, program);
	} else {
		ocl_disk_cache_write(&entry->cache, &entry->key, "", 0);
	}
}
