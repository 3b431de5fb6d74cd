/* A key-value store in a directory that processes share. Entries are checksummed, replaced atomically, and evicted in
 * LRU order. Every failure is a miss. Uses no Zend state, so any thread may call it. */

#ifndef OCL_RUNTIME_PROGRAM_DISK_CACHE_H
#define OCL_RUNTIME_PROGRAM_DISK_CACHE_H

#include "util/base.h"

#define OCL_DISK_CACHE_KEY_SIZE 32

typedef struct {
	unsigned char bytes[OCL_DISK_CACHE_KEY_SIZE];
} ocl_disk_cache_key;

typedef struct {
	int directory; /* a file descriptor, so the directory that was checked cannot be replaced */
	size_t max_bytes;
	bool is_writable;
	const char *suffix; /* of the file names; `max_bytes` applies to each suffix separately */
} ocl_disk_cache;

/* Creates the directory if necessary. Fails unless this user owns it and no other can write to it, since entries are
 * native code. Always fails on Windows, where that check is not implemented. */
bool ocl_disk_cache_open(ocl_disk_cache *cache, const char *path, size_t max_bytes);
void ocl_disk_cache_close(const ocl_disk_cache *cache);

/* Returns the value as a new persistent string, or NULL. */
zend_string *ocl_disk_cache_read(const ocl_disk_cache *cache, const ocl_disk_cache_key *key);
void ocl_disk_cache_write(const ocl_disk_cache *cache, const ocl_disk_cache_key *key, const char *value, size_t size);

/* For values that are mapped and not read: a file without header or checksum, which is not evicted while a process
 * has a flock() on it. Not on Windows. */
typedef bool (*ocl_file_writer)(int file, const void *argument);

/* Returns a read-only file descriptor and sets `size`, or returns -1. */
int ocl_disk_cache_open_file(const ocl_disk_cache *cache, const ocl_disk_cache_key *key, size_t *size);

/* Evicts files to make room for `size` bytes, which may exceed `max_bytes`, and calls `write_contents`. */
bool ocl_disk_cache_create_file(const ocl_disk_cache *cache, const ocl_disk_cache_key *key, size_t size,
	ocl_file_writer write_contents, const void *argument);

#endif
