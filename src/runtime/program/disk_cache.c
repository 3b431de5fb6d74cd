#include "runtime/program/disk_cache.h"

#ifdef PHP_WIN32

bool ocl_disk_cache_open(ocl_disk_cache *cache, const char *path, size_t max_bytes)
{
	return false;
}

void ocl_disk_cache_close(const ocl_disk_cache *cache)
{
}

zend_string *ocl_disk_cache_read(const ocl_disk_cache *cache, const ocl_disk_cache_key *key)
{
	return NULL;
}

void ocl_disk_cache_write(const ocl_disk_cache *cache, const ocl_disk_cache_key *key, const char *value, size_t size)
{
}

#else

#include "util/clock.h"
#include "util/directory.h"

#include "ext/hash/php_hash.h"
#include "ext/standard/md5.h"
#include "ext/standard/crc32.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>

#define FORMAT_VERSION 1

/* A file's name is its key in hexadecimal and the cache's suffix. A temporary file has a further suffix. */
#define KEY_DIGIT_COUNT ((size_t) 2 * OCL_DISK_CACHE_KEY_SIZE)
#define DEFAULT_SUFFIX ".clbin"
#define MAX_NAME_SIZE 96

/* Sizes are rounded up to this, so that the size limit also bounds the number of files */
#define BLOCK_SIZE 4096

/* Precedes the value in a file. */
typedef struct {
	char magic[8];
	uint32_t version;
	uint32_t value_checksum; /* CRC-32 */
	uint64_t value_size;
	ocl_disk_cache_key key;
} entry_header;

typedef struct {
	time_t use_time;
	size_t size;
	char name[MAX_NAME_SIZE];
} file_info;

static bool is_trusted(const struct stat *status)
{
	return status->st_uid == geteuid() && !(status->st_mode & (S_IWGRP | S_IWOTH));
}

bool ocl_disk_cache_open(ocl_disk_cache *cache, const char *path, size_t max_bytes)
{
	const int flags = O_RDONLY | O_DIRECTORY | O_CLOEXEC;
	int directory = open(path, flags);
	struct stat status;

	if (directory < 0) {
		ocl_create_directories(path);
		directory = open(path, flags);
	}
	if (directory < 0) {
		return false;
	}
	if (fstat(directory, &status) != 0 || !is_trusted(&status)) {
		close(directory);
		return false;
	}
	*cache = (ocl_disk_cache){directory, max_bytes, faccessat(directory, ".", W_OK, AT_EACCESS) == 0, DEFAULT_SUFFIX};
	return true;
}

void ocl_disk_cache_close(const ocl_disk_cache *cache)
{
	close(cache->directory);
}

static void format_name(char name[MAX_NAME_SIZE], const ocl_disk_cache *cache, const ocl_disk_cache_key *key)
{
	make_digest_ex(name, key->bytes, sizeof(key->bytes));
	strlcpy(name + KEY_DIGIT_COUNT, cache->suffix, MAX_NAME_SIZE - KEY_DIGIT_COUNT);
}

static entry_header create_header(const ocl_disk_cache_key *key, const char *value, size_t size)
{
	uint32_t checksum = php_crc32_bulk_end(php_crc32_bulk_update(php_crc32_bulk_init(), value, size));

	return (entry_header){"OCLBIN\n", FORMAT_VERSION, checksum, size, *key};
}

int ocl_disk_cache_open_file(const ocl_disk_cache *cache, const ocl_disk_cache_key *key, size_t *size)
{
	char name[MAX_NAME_SIZE];
	struct stat status;

	format_name(name, cache, key);
	/* Without O_NONBLOCK, opening a FIFO would hang */
	int file = openat(cache->directory, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
	if (file < 0) {
		return -1;
	}
	if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode) || !is_trusted(&status)) {
		close(file);
		return -1;
	}
	/* The modification time orders evictions, since many file systems do not record access times */
	futimens(file, NULL);
	*size = status.st_size;
	return file;
}

static zend_string *read_value(int file, size_t file_size, const ocl_disk_cache_key *key)
{
	entry_header header;

	if (read(file, &header, sizeof(header)) != sizeof(header) || header.value_size != file_size - sizeof(header)) {
		return NULL;
	}

	zend_string *value = zend_string_alloc(header.value_size, true);
	if (read(file, ZSTR_VAL(value), ZSTR_LEN(value)) == (ssize_t) ZSTR_LEN(value)) {
		entry_header expected = create_header(key, ZSTR_VAL(value), ZSTR_LEN(value));

		if (memcmp(&header, &expected, sizeof(header)) == 0) {
			return value;
		}
	}
	zend_string_release(value);
	return NULL;
}

zend_string *ocl_disk_cache_read(const ocl_disk_cache *cache, const ocl_disk_cache_key *key)
{
	size_t file_size;
	int file = ocl_disk_cache_open_file(cache, key, &file_size);

	if (file < 0) {
		return NULL;
	}
	zend_string *value = read_value(file, file_size, key);
	close(file);
	return value;
}

/* The directory may contain unrelated files, which are neither counted nor deleted. */
static bool is_cache_file_name(const ocl_disk_cache *cache, const char *name)
{
	return strspn(name, "0123456789abcdef") == KEY_DIGIT_COUNT && strlen(name) < MAX_NAME_SIZE
		&& strncmp(name + KEY_DIGIT_COUNT, cache->suffix, strlen(cache->suffix)) == 0;
}

/* Returns a persistent array. */
static file_info *list_files(const ocl_disk_cache *cache, size_t *file_count)
{
	int descriptor = openat(cache->directory, ".", O_RDONLY | O_CLOEXEC);
	DIR *directory = descriptor >= 0 ? fdopendir(descriptor) : NULL;
	file_info *files = NULL;
	struct stat status;

	*file_count = 0;
	if (directory == NULL) {
		close(descriptor);
		return NULL;
	}
	for (const struct dirent *entry; (entry = readdir(directory)) != NULL;) {
		if (is_cache_file_name(cache, entry->d_name)
			&& fstatat(descriptor, entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0) {
			files = safe_perealloc(files, *file_count + 1, sizeof(*files), 0, true);
			file_info *file = &files[(*file_count)++];

			file->use_time = status.st_mtime;
			file->size = ZEND_MM_ALIGNED_SIZE_EX((size_t) status.st_size, BLOCK_SIZE);
			strlcpy(file->name, entry->d_name, sizeof(file->name));
		}
	}
	closedir(directory);
	return files;
}

static int compare_newest_first(const void *a, const void *b)
{
	return ZEND_NORMALIZE_BOOL(((const file_info *) b)->use_time - ((const file_info *) a)->use_time);
}

/* Deleting a file that a process has mapped would free no space, and later processes could not share its pages. */
static void delete_unless_locked(const ocl_disk_cache *cache, const char *name)
{
	int file = openat(cache->directory, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);

	if (file < 0 || flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
		unlinkat(cache->directory, name, 0);
	}
	if (file >= 0) {
		close(file);
	}
}

/* Also evicts the temporary files of processes that were killed. */
static void evict_files(const ocl_disk_cache *cache, size_t max_bytes)
{
	size_t file_count;
	file_info *files = list_files(cache, &file_count);
	size_t total_bytes = 0;

	if (files == NULL) {
		return;
	}
	qsort(files, file_count, sizeof(*files), compare_newest_first);
	for (size_t i = 0; i < file_count; i++) {
		total_bytes += files[i].size;
		if (total_bytes > max_bytes) {
			delete_unless_locked(cache, files[i].name);
		}
	}
	pefree(files, true);
}

/* A write beyond RLIMIT_FSIZE would terminate the process. */
static bool is_within_file_size_limit(size_t size)
{
	struct rlimit limit;

	return getrlimit(RLIMIT_FSIZE, &limit) == 0 && size <= limit.rlim_cur;
}

bool ocl_disk_cache_create_file(const ocl_disk_cache *cache, const ocl_disk_cache_key *key, size_t size,
	ocl_file_writer write_contents, const void *argument)
{
	size_t file_size = ZEND_MM_ALIGNED_SIZE_EX(size, BLOCK_SIZE);
	char name[MAX_NAME_SIZE];
	char temporary_name[MAX_NAME_SIZE];

	if (!is_within_file_size_limit(file_size)) {
		return false;
	}
	format_name(name, cache, key);
	snprintf(temporary_name, sizeof(temporary_name), "%s.%" PRIx64, name, ocl_get_monotonic_time());
	evict_files(cache, cache->max_bytes - MIN(file_size, cache->max_bytes));

	int file = openat(cache->directory, temporary_name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
	if (file < 0) {
		return false;
	}
	bool is_written = write_contents(file, argument);
	if (close(file) != 0 || !is_written || renameat(cache->directory, temporary_name, cache->directory, name) != 0) {
		unlinkat(cache->directory, temporary_name, 0);
		return false;
	}
	return true;
}

typedef struct {
	entry_header header;
	const char *value;
} entry_contents;

/* Needs no fsync(), since the checksum detects an entry that a crash has left incomplete. */
static bool write_entry(int file, const void *argument)
{
	const entry_contents *entry = argument;

	return write(file, &entry->header, sizeof(entry->header)) == sizeof(entry->header)
		&& write(file, entry->value, entry->header.value_size) == (ssize_t) entry->header.value_size;
}

void ocl_disk_cache_write(const ocl_disk_cache *cache, const ocl_disk_cache_key *key, const char *value, size_t size)
{
	entry_contents entry = {create_header(key, value, size), value};
	size_t file_size = sizeof(entry.header) + size;

	if (ZEND_MM_ALIGNED_SIZE_EX(file_size, BLOCK_SIZE) <= cache->max_bytes) {
		ocl_disk_cache_create_file(cache, key, file_size, write_entry, &entry);
	}
}

#endif
