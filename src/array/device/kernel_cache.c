#include "array/device/kernel_cache.h"
#include "array/device/dry_run.h"
#include "array/device/kernel_build.h"
#include "runtime/object/driver_guard.h"
#include "runtime/object/exception.h"
#include "runtime/object/deferred_release.h"
#include "runtime/driver/process.h"
#include "runtime/program/compiler.h"

#define MAX_CACHED_KERNELS 256
#define MAX_PENDING_KERNELS 64

typedef struct {
	ocl_cached_kernel entry; /* first, so that a pointer to the struct is one to the entry */
	ocl_kernel_build build;
} pending_kernel;

static void free_key(const ocl_kernel_key *key)
{
	if (key->bytes != key->inline_bytes) {
		efree(key->bytes);
	}
}

void ocl_kernel_key_grow(ocl_kernel_key *key, size_t extra_length)
{
	size_t capacity = 2 * (key->length + extra_length);
	char *bytes = emalloc(capacity);

	memcpy(bytes, key->bytes, key->length);
	free_key(key);
	key->bytes = bytes;
	key->capacity = capacity;
}

static ocl_cached_kernel *find_kernel(ocl_queue_state *queue_state, const ocl_kernel_key *key)
{
	ocl_cached_kernel *cached_kernel = zend_hash_str_find_ptr(&queue_state->kernels, key->bytes, key->length);

	if (cached_kernel != NULL) {
		ocl_list_remove(&cached_kernel->link);
		ocl_list_append(&queue_state->kernels_by_use, &cached_kernel->link);
	} else if (ocl_is_dry_run()) {
		return zend_hash_str_find_ptr(OCL_ARRAY_G(dry_run_kernels), key->bytes, key->length);
	}
	return cached_kernel;
}

static void evict_oldest_kernel(ocl_queue_state *queue_state)
{
	ocl_cached_kernel *oldest = OCL_CONTAINER(ocl_list_shift(&queue_state->kernels_by_use), ocl_cached_kernel, link);

	if (!ocl_forked) {
		ocl_release_deferred((ocl_deferred_release){.kernel = oldest->kernel});
	}
	zend_hash_del(&queue_state->kernels, oldest->key);
	zend_string_release(oldest->key);
	pefree(oldest, true);
}

/* Returns false if the driver cannot compile. */
static bool prepare_kernel(pending_kernel *pending, ocl_queue *queue, const ocl_kernel_key *key, const void *context)
{
	if (!ocl_process_check() || !ocl_check_can_compile(queue->context)) {
		return false;
	}
	ocl_kernel_build_prepare(&pending->build, queue, key->generate_source(context));
	pending->entry = (ocl_cached_kernel){.key = zend_string_init(key->bytes, key->length, true),
		.group_size = ocl_get_capabilities(queue)->max_group_size};
	GC_MAKE_PERSISTENT_LOCAL(pending->entry.key);
	return true;
}

/* Frees the contents of `pending`, whose build has run. */
static ocl_cached_kernel *insert_kernel(pending_kernel *pending)
{
	const ocl_queue *queue = pending->build.queue;
	ocl_queue_state *queue_state = ocl_get_queue_state(queue);
	cl_kernel kernel = ocl_kernel_build_finish(&pending->build);
	size_t max_group_size = 1;

	if (kernel == NULL
		|| !ocl_check(clGetKernelWorkGroupInfo(
			kernel, queue->device->native, CL_KERNEL_WORK_GROUP_SIZE, sizeof(max_group_size), &max_group_size, NULL))) {
		if (kernel != NULL) {
			clReleaseKernel(kernel);
		}
		zend_string_release(pending->entry.key);
		return NULL;
	}

	ocl_cached_kernel *cached_kernel = pemalloc(sizeof(*cached_kernel), true);
	*cached_kernel = pending->entry;
	cached_kernel->kernel = kernel;
	while (cached_kernel->group_size > MAX(max_group_size, 1)) {
		cached_kernel->group_size /= 2;
	}
	if (zend_hash_num_elements(&queue_state->kernels) == MAX_CACHED_KERNELS) {
		evict_oldest_kernel(queue_state);
	}
	zend_hash_add_new_ptr(&queue_state->kernels, cached_kernel->key, cached_kernel);
	ocl_list_append(&queue_state->kernels_by_use, &cached_kernel->link);
	return cached_kernel;
}

static ocl_cached_kernel *build_kernel(ocl_queue *queue, const ocl_kernel_key *key, const void *context)
{
	pending_kernel pending;

	if (!prepare_kernel(&pending, queue, key, context)) {
		return NULL;
	}
	ocl_kernel_builds_run(&(ocl_kernel_build *){&pending.build}, 1);
	return insert_kernel(&pending);
}

/* Returns a placeholder with the largest group size, which most kernels support. */
static ocl_cached_kernel *defer_kernel(ocl_queue *queue, const ocl_kernel_key *key, const void *context)
{
	HashTable *pending_kernels = OCL_ARRAY_G(dry_run_kernels);
	pending_kernel pending;

	if (zend_hash_num_elements(pending_kernels) == MAX_PENDING_KERNELS
		|| !prepare_kernel(&pending, queue, key, context)) {
		return NULL;
	}
	return zend_hash_str_add_mem(pending_kernels, key->bytes, key->length, &pending, sizeof(pending));
}

void ocl_kernel_cache_begin_dry_run(void)
{
	HashTable *pending_kernels = emalloc(sizeof(*pending_kernels));

	zend_hash_init(pending_kernels, 0, NULL, NULL, false);
	OCL_ARRAY_G(dry_run_kernels) = pending_kernels;
	ocl_suppress_exceptions(true);
}

void ocl_kernel_cache_end_dry_run(void)
{
	HashTable *pending_kernels = OCL_ARRAY_G(dry_run_kernels);
	ocl_kernel_build *builds[MAX_PENDING_KERNELS];
	size_t count = 0;
	pending_kernel *pending;

	OCL_ARRAY_G(dry_run_kernels) = NULL;
	ZEND_HASH_FOREACH_PTR (pending_kernels, pending) {
		builds[count++] = &pending->build;
	}
	ZEND_HASH_FOREACH_END();
	if (count > 0) {
		ocl_kernel_builds_run(builds, count);
	}
	ZEND_HASH_FOREACH_PTR (pending_kernels, pending) {
		insert_kernel(pending);
		efree(pending);
	}
	ZEND_HASH_FOREACH_END();
	zend_hash_destroy(pending_kernels);
	efree(pending_kernels);
	ocl_suppress_exceptions(false);
}

ocl_cached_kernel *ocl_kernel_cache_find_or_build(ocl_queue *queue, ocl_kernel_key *key, const void *context)
{
	ocl_cached_kernel *cached_kernel = find_kernel(ocl_get_queue_state(queue), key);

	if (UNEXPECTED(cached_kernel == NULL)) {
		cached_kernel = ocl_is_dry_run() ? defer_kernel(queue, key, context) : build_kernel(queue, key, context);
	}
	free_key(key);
	return cached_kernel;
}

ocl_cached_kernel *ocl_kernel_cache_find(ocl_queue *queue, ocl_kernel_key *key)
{
	ocl_cached_kernel *cached_kernel = find_kernel(ocl_get_queue_state(queue), key);

	free_key(key);
	return cached_kernel;
}

ocl_cached_kernel *ocl_compile_with_supported_group_size(
	const ocl_queue *queue, ocl_group_compiler compile, void *context)
{
	size_t group_size = ocl_get_capabilities(queue)->max_group_size;
	ocl_cached_kernel *cached_kernel;

	/* A kernel's maximum group size is known only after it is built */
	while ((cached_kernel = compile(context, &group_size)) != NULL && cached_kernel->group_size < group_size) {
		group_size = cached_kernel->group_size;
	}
	if (cached_kernel != NULL) {
		cached_kernel->group_size = group_size;
	}
	return cached_kernel;
}

void ocl_kernel_cache_clear(ocl_queue_state *queue_state)
{
	while (!ocl_list_is_empty(&queue_state->kernels_by_use)) {
		evict_oldest_kernel(queue_state);
	}
	zend_hash_destroy(&queue_state->kernels);
}
