#include "runtime/object/sub_buffer_cache.h"
#include "runtime/driver/process.h"
#include "runtime/object/globals.h"

/* The driver frees a sub-buffer on its own thread, and not while a queue uses it. These bound the polling for that. */
#define POLL_INTERVAL_MICROSECONDS 20
#define MAX_POLLS_WHEN_IDLE 20000
#define MAX_POLLS_WHEN_BUSY 10

typedef struct {
	cl_mem_flags flags;
	cl_buffer_region region;
} sub_buffer_key;

struct ocl_sub_buffer {
	ocl_sub_buffer *older;
	ocl_sub_buffer *next_idle; /* the next idle sub-buffer with the same key */
	sub_buffer_key key;
	cl_mem native;
	bool is_released;
	_Atomic bool is_freed;
};

struct ocl_sub_buffer_cache {
	ocl_list link; /* in OCL_G(retired_sub_buffer_caches) */
	ocl_sub_buffer *newest;
	HashTable idle_by_key;
};

static void CL_CALLBACK mark_freed(cl_mem native, void *sub_buffer)
{
	((ocl_sub_buffer *) sub_buffer)->is_freed = true;
}

static ocl_sub_buffer *find_idle(const struct ocl_sub_buffer_cache *cache, const sub_buffer_key *key)
{
	return zend_hash_str_find_ptr(&cache->idle_by_key, (const char *) key, sizeof(*key));
}

static void set_idle(struct ocl_sub_buffer_cache *cache, const sub_buffer_key *key, ocl_sub_buffer *sub_buffer)
{
	if (sub_buffer != NULL) {
		zend_hash_str_update_ptr(&cache->idle_by_key, (const char *) key, sizeof(*key), sub_buffer);
	} else {
		zend_hash_str_del(&cache->idle_by_key, (const char *) key, sizeof(*key));
	}
}

static ocl_sub_buffer *create_sub_buffer(ocl_mem *buffer, const sub_buffer_key *key, cl_int *error)
{
	cl_mem native = clCreateSubBuffer(buffer->native, key->flags, CL_BUFFER_CREATE_TYPE_REGION, &key->region, error);

	if (*error != CL_SUCCESS) {
		return NULL;
	}
	ocl_sub_buffer *sub_buffer = pemalloc(sizeof(*sub_buffer), true);
	*sub_buffer = (ocl_sub_buffer){.older = buffer->sub_buffer_cache->newest, .key = *key, .native = native};

	/* The oldest sub-buffer is freed last, so it needs no callback */
	if (sub_buffer->older != NULL
		&& (*error = clSetMemObjectDestructorCallback(native, mark_freed, sub_buffer)) != CL_SUCCESS) {
		clReleaseMemObject(native);
		pefree(sub_buffer, true);
		return NULL;
	}
	return buffer->sub_buffer_cache->newest = sub_buffer;
}

cl_mem ocl_sub_buffer_acquire(
	ocl_mem *buffer, cl_mem_flags flags, const cl_buffer_region *region, ocl_sub_buffer **result, cl_int *error)
{
	const sub_buffer_key key = {flags, *region};

	if (buffer->sub_buffer_cache == NULL) {
		buffer->sub_buffer_cache = pecalloc(1, sizeof(*buffer->sub_buffer_cache), true);
		zend_hash_init(&buffer->sub_buffer_cache->idle_by_key, 0, NULL, NULL, true);
	}
	*error = CL_SUCCESS;
	if ((*result = find_idle(buffer->sub_buffer_cache, &key)) != NULL) {
		set_idle(buffer->sub_buffer_cache, &key, (*result)->next_idle);
	} else {
		*result = create_sub_buffer(buffer, &key, error);
	}
	return *result != NULL ? (*result)->native : NULL;
}

void ocl_sub_buffer_release(ocl_mem *buffer, ocl_sub_buffer *sub_buffer)
{
	sub_buffer->next_idle = find_idle(buffer->sub_buffer_cache, &sub_buffer->key);
	set_idle(buffer->sub_buffer_cache, &sub_buffer->key, sub_buffer);
}

void ocl_sub_buffer_cache_retire(ocl_mem *buffer)
{
	zend_hash_destroy(&buffer->sub_buffer_cache->idle_by_key);
	ocl_list_append(&OCL_G(retired_sub_buffer_caches), &buffer->sub_buffer_cache->link);
	ocl_sub_buffer_caches_sweep();
}

/* Releases `sub_buffer`, and returns whether the next older one may be released. A timeout zeroes `*max_poll_count`. */
static bool try_free_sub_buffer(ocl_sub_buffer *sub_buffer, int *max_poll_count)
{
	int poll_count = 0;

	if (!sub_buffer->is_released) {
		sub_buffer->is_released = true;
		clReleaseMemObject(sub_buffer->native);
	}
	for (; sub_buffer->older != NULL && !sub_buffer->is_freed; poll_count++) {
		if (poll_count >= *max_poll_count) {
			*max_poll_count = 0;
			return false;
		}
		usleep(POLL_INTERVAL_MICROSECONDS);
	}
	return true;
}

void ocl_sub_buffer_caches_sweep(void)
{
	int max_poll_count = ocl_list_is_empty(&OCL_G(busy_queues)) ? MAX_POLLS_WHEN_IDLE : MAX_POLLS_WHEN_BUSY;

	if (ocl_forked) {
		return;
	}
	OCL_LIST_FOREACH (link, &OCL_G(retired_sub_buffer_caches)) {
		struct ocl_sub_buffer_cache *cache = OCL_CONTAINER(link, struct ocl_sub_buffer_cache, link);

		while (cache->newest != NULL && try_free_sub_buffer(cache->newest, &max_poll_count)) {
			ocl_sub_buffer *freed = cache->newest;

			cache->newest = freed->older;
			pefree(freed, true);
		}
		if (cache->newest == NULL) {
			ocl_list_remove(link);
			pefree(cache, true);
		}
	}
}
