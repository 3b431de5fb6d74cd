#include "array/backend/gemm/openblas_runtime.h"
#include "util/system.h"
#include "util/thread.h"

/* OpenBLAS maps a buffer for each of its threads and for each caller, and retries forever if that fails */
#ifdef __powerpc64__
#define BUFFER_BYTES ((size_t) 256 << 20)
#else
#define BUFFER_BYTES ((size_t) 128 << 20)
#endif
#define STACK_BYTES ((size_t) 8 << 20)
#define CODE_BYTES ((size_t) 64 << 20)

/* An upper bound on OpenBLAS's threads, set before the library is loaded */
static size_t thread_count;

static ocl_mutex mutex = OCL_MUTEX_INITIALIZER;

static size_t count_threads(void)
{
	const char *setting = getenv("OPENBLAS_NUM_THREADS");
	long requested_count = setting != NULL ? strtol(setting, NULL, 10) : 0;

	return requested_count > 0 ? MIN((size_t) requested_count, ocl_system_count_cpus()) : ocl_system_count_cpus();
}

/* Returns the address space that calls may map: each caller's buffer, the buffer of a thread that is still starting,
 * and the stacks of threads that restart after a fork. */
static size_t get_call_bytes(size_t caller_count)
{
	return (caller_count + 1) * BUFFER_BYTES + thread_count * STACK_BYTES;
}

/* OpenBLAS starts its threads, which map their buffers, as soon as it is loaded. */
bool ocl_openblas_can_load(void)
{
	thread_count = count_threads();
	return ocl_system_can_map(CODE_BYTES + thread_count * (BUFFER_BYTES + STACK_BYTES) + get_call_bytes(1));
}

bool ocl_openblas_initialize(void)
{
	const char *(*get_config)(void);
	void *address = ocl_library_find_loaded_symbol(OCL_OPENBLAS_FILE, "openblas_get_config");

#ifndef PHP_WIN32
	/* OpenBLAS stops its threads before a fork, which would hang a call on another thread. This handler runs first. */
	pthread_atfork(ocl_openblas_lock, ocl_openblas_unlock, ocl_openblas_unlock);
#endif
	memcpy(&get_config, &address, sizeof(address));

	/* An ILP64 build may have the same file and symbol names, but expects 64-bit sizes */
	return address != NULL && strstr(get_config(), "USE64BITINT") == NULL;
}

bool ocl_openblas_can_call(size_t caller_count)
{
	return ocl_system_can_map(get_call_bytes(caller_count));
}

void ocl_openblas_lock(void)
{
	ocl_mutex_lock(&mutex);
}

void ocl_openblas_unlock(void)
{
	ocl_mutex_unlock(&mutex);
}
