#include "runtime/program/binary_key.h"
#include "runtime/driver/error_code.h"
#include "runtime/driver/get_info.h"

#include "ext/hash/php_hash.h"
#include "ext/hash/php_hash_sha.h"

typedef struct {
	PHP_SHA256_CTX state;
	bool has_failed;
} hasher;

/* Prefixes the size, so that different lists of fields have different hashes. */
static void hash_field(hasher *hash, const void *bytes, size_t size)
{
	PHP_SHA256Update(&hash->state, (const unsigned char *) &size, sizeof(size));
	PHP_SHA256Update(&hash->state, bytes, size);
}

/* `names` ends with 0. An unsupported property counts as empty. */
static void hash_properties(hasher *hash, ocl_info_subject subject, const cl_uint *names)
{
	for (; *names != 0; names++) {
		zend_string *bytes;

		hash->has_failed |= ocl_is_resource_error(ocl_driver_get_info_bytes(subject, *names, &bytes));
		hash_field(hash, ZSTR_VAL(bytes), ZSTR_LEN(bytes));
		zend_string_release(bytes);
	}
}

/* Drivers take extra build options, the target CPU and optimization settings from such variables. */
static bool is_driver_variable(const char *assignment)
{
	static const char *const prefixes[] = {"AMD_OCL_", "CL_CONFIG_", "IGC_", "POCL_", "RUSTICL_"};
	static const char *const exceptions[] = {
		"POCL_AFFINITY=", "POCL_CACHE_DIR=", "POCL_DEBUG=", "POCL_MAX_PTHREAD_COUNT="};
	bool is_match = false;

	for (size_t i = 0; i < OCL_COUNT(prefixes); i++) {
		is_match |= strncmp(assignment, prefixes[i], strlen(prefixes[i])) == 0;
	}
	for (size_t i = 0; i < OCL_COUNT(exceptions); i++) {
		is_match &= strncmp(assignment, exceptions[i], strlen(exceptions[i])) != 0;
	}
	return is_match;
}

static char **get_environment(void)
{
#ifdef PHP_WIN32
	return _environ;
#else
	/* PHP loads an extension with RTLD_DEEPBIND, which binds `environ` to libc's variable. That one is NULL if the
	 * executable has a copy of it. */
	void *executable = dlopen(NULL, RTLD_LAZY);
	char ***environment = dlsym(executable, "environ");

	dlclose(executable);
	return environment != NULL ? *environment : NULL;
#endif
}

static void hash_environment(hasher *hash)
{
	tsrm_env_lock();
	for (char **assignment = get_environment(); assignment != NULL && *assignment != NULL; assignment++) {
		if (is_driver_variable(*assignment)) {
			hash_field(hash, *assignment, strlen(*assignment));
		}
	}
	tsrm_env_unlock();
}

bool ocl_binary_key_compute(const ocl_device *device, const char *source, const char *options, ocl_disk_cache_key *key)
{
	static const cl_uint platform_properties[] = {CL_PLATFORM_NAME, CL_PLATFORM_VERSION, 0};
	/* Virtual machines give one name to CPUs with different instruction sets, which the vector widths distinguish */
	static const cl_uint device_properties[] = {CL_DEVICE_NAME, CL_DEVICE_VENDOR, CL_DEVICE_VERSION, CL_DRIVER_VERSION,
		CL_DEVICE_EXTENSIONS, CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT, CL_DEVICE_NATIVE_VECTOR_WIDTH_INT, 0};
	hasher hash = {0};

	PHP_SHA256Init(&hash.state);
	hash_field(&hash, source, strlen(source));
	hash_field(&hash, options, strlen(options));
	hash_properties(&hash, (ocl_info_subject){.target = OCL_TARGET_PLATFORM, .native = device->platform->native},
		platform_properties);
	hash_properties(
		&hash, (ocl_info_subject){.target = OCL_TARGET_DEVICE, .native = device->native}, device_properties);
	hash_environment(&hash);
	PHP_SHA256Final(key->bytes, &hash.state);
	return !hash.has_failed;
}

static void hash_kernel(hasher *hash, cl_kernel kernel)
{
	static const cl_uint kernel_properties[] = {CL_KERNEL_FUNCTION_NAME, CL_KERNEL_ATTRIBUTES, 0};
	static const cl_uint argument_properties[] = {CL_KERNEL_ARG_NAME, CL_KERNEL_ARG_TYPE_NAME,
		CL_KERNEL_ARG_TYPE_QUALIFIER, CL_KERNEL_ARG_ADDRESS_QUALIFIER, CL_KERNEL_ARG_ACCESS_QUALIFIER, 0};
	cl_uint argument_count = 0;

	hash_properties(hash, (ocl_info_subject){.target = OCL_TARGET_KERNEL, .native = kernel}, kernel_properties);
	hash->has_failed |=
		clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS, sizeof(argument_count), &argument_count, NULL) != CL_SUCCESS;
	for (cl_uint i = 0; i < argument_count; i++) {
		hash_properties(
			hash, (ocl_info_subject){.target = OCL_TARGET_ARGUMENT, .native = kernel, .index = i}, argument_properties);
	}
}

bool ocl_program_hash_metadata(cl_program program, ocl_disk_cache_key *result)
{
	hasher hash = {0};
	zend_string *names;
	char *position;

	PHP_SHA256Init(&hash.state);
	hash.has_failed = ocl_driver_get_info_bytes((ocl_info_subject){.target = OCL_TARGET_PROGRAM, .native = program},
						  CL_PROGRAM_KERNEL_NAMES, &names)
		!= CL_SUCCESS;
	for (char *name = php_strtok_r(ZSTR_VAL(names), ";", &position); name != NULL;
		 name = php_strtok_r(NULL, ";", &position)) {
		cl_kernel kernel = clCreateKernel(program, name, NULL);

		hash.has_failed |= kernel == NULL;
		if (kernel != NULL) {
			hash_kernel(&hash, kernel);
			clReleaseKernel(kernel);
		}
	}
	zend_string_release(names);
	PHP_SHA256Final(result->bytes, &hash.state);
	return !hash.has_failed;
}
