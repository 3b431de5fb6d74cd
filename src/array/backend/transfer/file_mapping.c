#include "array/graph/primitives/file_mapping.h"
#include "array/device/buffer_pool.h"
#include "runtime/command/deadline.h"
#include "runtime/command/host_memory.h"
#include "runtime/object/exception.h"
#include "runtime/program/binary_cache.h"
#include "util/clock.h"

#ifndef PHP_WIN32
#include <sys/file.h>
#include <sys/mman.h>
#endif

#define FILE_SUFFIX ".clarrays"
#define LOCK_POLL_MICROSECONDS 1000

/* A driver's thread can release the last reference. */
struct ocl_file_mapping {
	_Atomic uint32_t refcount;
	char *data;
	size_t size;
};

size_t ocl_get_mapped_size(size_t size)
{
	return ZEND_MM_ALIGNED_SIZE_EX(size, (size_t) OCL_ALIGNMENT) + OCL_ALIGNMENT;
}

void ocl_file_mapping_release(ocl_file_mapping *mapping)
{
	if (--mapping->refcount == 0) {
#ifndef PHP_WIN32
		munmap(mapping->data, mapping->size);
#endif
		pefree(mapping, true);
	}
}

#ifndef PHP_WIN32

static ocl_file_mapping *map_file(const ocl_disk_cache *cache, const ocl_disk_cache_key *key, size_t size)
{
	size_t file_size;
	int file = ocl_disk_cache_open_file(cache, key, &file_size);

	if (file < 0) {
		return NULL;
	}

	/* The lock prevents eviction, and lasts as long as the mapping, which refers to the open file */
	flock(file, LOCK_SH | LOCK_NB);
	char *data = file_size == size ? mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE, file, 0) : MAP_FAILED;
	close(file);
	if (data == MAP_FAILED) {
		return NULL;
	}

	ocl_file_mapping *mapping = pemalloc(sizeof(*mapping), true);
	*mapping = (ocl_file_mapping){1, data, size};
	return mapping;
}

/* Without this lock, workers that start together would each write and map a file of their own. It ends when `cache` is
 * closed. Returns false if the time limit expires first. */
static bool lock_directory(const ocl_disk_cache *cache)
{
	uint64_t start = ocl_get_monotonic_time();

	while (flock(cache->directory, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
		if (!ocl_deadline_check(start)) {
			return false;
		}
		usleep(LOCK_POLL_MICROSECONDS);
	}
	return true;
}

ocl_file_mapping *ocl_file_mapping_open(const unsigned char key[OCL_FILE_MAPPING_KEY_SIZE], size_t size,
	ocl_file_writer write_contents, const void *argument)
{
	ocl_disk_cache_key cache_key;
	ocl_disk_cache cache;

	if (!ocl_binary_cache_open_directory(&cache)) {
		return NULL;
	}
	cache.suffix = FILE_SUFFIX;
	memcpy(cache_key.bytes, key, sizeof(cache_key.bytes));

	ocl_file_mapping *mapping = map_file(&cache, &cache_key, size);
	if (mapping == NULL && cache.is_writable && lock_directory(&cache)) {
		mapping = map_file(&cache, &cache_key, size);
		if (mapping == NULL && ocl_disk_cache_create_file(&cache, &cache_key, size, write_contents, argument)) {
			mapping = map_file(&cache, &cache_key, size);
		}
	}
	ocl_disk_cache_close(&cache);
	return mapping;
}

#endif

static void CL_CALLBACK release_buffer_mapping(cl_mem native, void *mapping)
{
	ocl_file_mapping_release(mapping);
}

ocl_node *ocl_node_from_mapping(
	ocl_file_mapping *mapping, size_t offset, ocl_dtype type, const ocl_shape *shape, ocl_queue *queue)
{
	ocl_node *node = ocl_node_create_leaf(OCL_OP_BUFFER, type, shape, queue);

	if (node == NULL) {
		return NULL;
	}
	node->buffer =
		ocl_device_buffer_wrap(queue, mapping->data + offset, ocl_get_mapped_size(ocl_node_get_byte_size(node)));
	/* Commands can still use the memory after the buffer's release */
	if (node->buffer == NULL
		|| !ocl_check(clSetMemObjectDestructorCallback(node->buffer->native, release_buffer_mapping, mapping))) {
		ocl_node_release(node);
		return NULL;
	}
	mapping->refcount++;
	return node;
}
