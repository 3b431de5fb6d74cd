/* A queue's LRU cache of generated kernels, indexed by a key that is far cheaper to build than their source. */

#ifndef OCL_ARRAY_DEVICE_KERNEL_CACHE_H
#define OCL_ARRAY_DEVICE_KERNEL_CACHE_H

#include "array/device/queue_state.h"

typedef struct {
	ocl_list link;
	zend_string *key;
	cl_kernel kernel;
	size_t group_size; /* a power of two, at most CL_KERNEL_WORK_GROUP_SIZE */
	size_t max_group_count; /* of its launches so far; PoCL may recompile for a larger count */
} ocl_cached_kernel;

/* Returns OpenCL C source that defines the kernel `run`. */
typedef zend_string *(*ocl_source_generator)(const void *context);

/* Identifies a kernel by its generator and by all inputs that affect the generated source. Must not be copied. */
typedef struct {
	ocl_source_generator generate_source;
	char *bytes;
	size_t length, capacity;
	char inline_bytes[2048]; /* only a long custom expression needs the heap */
} ocl_kernel_key;

/* The slow path of ocl_kernel_key_extend(). */
void ocl_kernel_key_grow(ocl_kernel_key *key, size_t extra_length);

/* Appends `length` uninitialized bytes, and returns a pointer that is valid until the next append. */
static inline void *ocl_kernel_key_extend(ocl_kernel_key *key, size_t length)
{
	if (UNEXPECTED(length > key->capacity - key->length)) {
		ocl_kernel_key_grow(key, length);
	}

	char *end = key->bytes + key->length;
	key->length += length;
	return end;
}

static inline void ocl_kernel_key_append(ocl_kernel_key *key, const void *bytes, size_t length)
{
	memcpy(ocl_kernel_key_extend(key, length), bytes, length);
}

/* Prefixes the length, so that different lists of strings have different keys. Appends nothing for NULL, so the
 * preceding bytes must determine whether there is a string. */
static inline void ocl_kernel_key_append_string(ocl_kernel_key *key, const zend_string *string)
{
	if (string != NULL) {
		ocl_kernel_key_append(key, &ZSTR_LEN(string), sizeof(size_t));
		ocl_kernel_key_append(key, ZSTR_VAL(string), ZSTR_LEN(string));
	}
}

static inline void ocl_kernel_key_init(ocl_kernel_key *key, ocl_source_generator generate_source)
{
	key->generate_source = generate_source;
	key->bytes = key->inline_bytes;
	key->length = 0;
	key->capacity = sizeof(key->inline_bytes);
	ocl_kernel_key_append(key, &generate_source, sizeof(generate_source));
}

/* Returns the kernel for `key`, and frees `key`. A miss builds the source that its generator returns for `context`.
 * The result stays valid while the next few kernels are built. Throws and returns NULL on failure. */
ocl_cached_kernel *ocl_kernel_cache_find_or_build(ocl_queue *queue, ocl_kernel_key *key, const void *context);

/* Returns the kernel for `key` or NULL, without throwing, and frees `key`. */
ocl_cached_kernel *ocl_kernel_cache_find(ocl_queue *queue, ocl_kernel_key *key);

/* Finds or builds a kernel whose source requires a work-group size, which it selects up to `*group_size` and stores
 * there. */
typedef ocl_cached_kernel *(*ocl_group_compiler)(void *context, size_t *group_size);

/* Calls `compile` with decreasing limits until the kernel supports the group size that it requires, which becomes the
 * result's `group_size`. Throws and returns NULL on failure. */
ocl_cached_kernel *ocl_compile_with_supported_group_size(
	const ocl_queue *queue, ocl_group_compiler compile, void *context);

/* Enclose a dry run on one queue; see dry_run.h. The second builds the missing kernels in parallel. No OpenCLException
 * is thrown, since the real run repeats any failure. */
void ocl_kernel_cache_begin_dry_run(void);
void ocl_kernel_cache_end_dry_run(void);

void ocl_kernel_cache_clear(ocl_queue_state *queue_state);

#endif
