#include "array/io/mapped_file.h"
#include "array/device/capabilities.h"
#include "array/graph/primitives/file_mapping.h"
#include "array/graph/primitives/transfer.h"

#include "ext/hash/php_hash.h"
#include "ext/hash/php_hash_sha.h"

struct ocl_mapped_file {
	ocl_file_mapping *mapping;
	size_t next_offset;
};

#ifdef PHP_WIN32

static ocl_file_mapping *map_copy(const ocl_stream *file, const ocl_array_header *headers, uint32_t count)
{
	return NULL;
}

#else

#ifdef __APPLE__
#define st_ctim st_ctimespec
#define st_mtim st_mtimespec
#endif

/* Of a copy, which is each array's normalized elements, padded with zeros to ocl_get_mapped_size(). It is part of the
 * key, so no release maps a copy of another version. */
#define FORMAT_VERSION 1

/* Upper bounds for the resolution of timestamps in seconds: a tick of the kernel's clock, or the 2 s of FAT */
#define FINE_TIMESTAMP_RESOLUTION 0.02
#define COARSE_TIMESTAMP_RESOLUTION 2.0

/* Identifies a file's contents without reading them. */
typedef struct {
	uint64_t device, inode, size;
	struct timespec change_time, modification_time;
} file_identity;

typedef struct {
	int descriptor;
	file_identity identity;
	size_t data_offset;
	const ocl_array_header *headers;
	uint32_t count;
} source_file;

static bool read_identity(int descriptor, file_identity *identity)
{
	struct stat status;

	if (fstat(descriptor, &status) != 0) {
		return false;
	}
	*identity = (file_identity){status.st_dev, status.st_ino, status.st_size, status.st_ctim, status.st_mtim};
	return true;
}

/* Until the clock has moved on from `change_time`, another write could leave the timestamps unchanged. */
static void wait_for_next_timestamp(struct timespec change_time)
{
	double resolution = change_time.tv_nsec != 0 ? FINE_TIMESTAMP_RESOLUTION : COARSE_TIMESTAMP_RESOLUTION;
	struct timespec now;

	clock_gettime(CLOCK_REALTIME, &now);
	double age = difftime(now.tv_sec, change_time.tv_sec) + (double) (now.tv_nsec - change_time.tv_nsec) / 1e9;
	if (age < resolution) {
		usleep((useconds_t) ((resolution - MAX(age, 0)) * 1e6));
	}
}

static bool copy_array(
	const source_file *source, const ocl_array_header *header, size_t source_offset, int copy, char *chunk)
{
	size_t size = ocl_header_get_data_size(header);

	for (size_t offset = 0; offset < size; offset += OCL_FILE_CHUNK_SIZE) {
		ssize_t chunk_size = (ssize_t) MIN(size - offset, OCL_FILE_CHUNK_SIZE);

		if (!ocl_transfer_check_timeout()
			|| !ocl_read_elements_at(source->descriptor, source_offset + offset, header, chunk, chunk_size)
			|| write(copy, chunk, chunk_size) != chunk_size) {
			return false;
		}
	}

	ssize_t padding_size = (ssize_t) (ocl_get_mapped_size(size) - size);
	return write(copy, memset(chunk, 0, padding_size), padding_size) == padding_size;
}

/* Fails if the source has changed meanwhile. A copy has no checksum, so it must be on disk before it has its name. */
static bool write_copy(int copy, const void *argument)
{
	const source_file *source = argument;
	/* Persistent, since a fatal memory_limit error would leak the cache's lock */
	char *chunk = pemalloc(OCL_FILE_CHUNK_SIZE, true);
	size_t source_offset = source->data_offset;
	bool is_copied = true;
	file_identity identity;

	wait_for_next_timestamp(source->identity.change_time);
	for (uint32_t i = 0; is_copied && i < source->count; i++) {
		is_copied = copy_array(source, &source->headers[i], source_offset, copy, chunk);
		source_offset += ocl_header_get_data_size(&source->headers[i]);
	}
	pefree(chunk, true);
	return is_copied && read_identity(source->descriptor, &identity)
		&& memcmp(&identity, &source->identity, sizeof(identity)) == 0 && fsync(copy) == 0;
}

/* Hashes all that determines the copy's contents. */
static void compute_key(const source_file *source, unsigned char key[OCL_FILE_MAPPING_KEY_SIZE])
{
	const uint64_t prefix[] = {FORMAT_VERSION, source->data_offset};
	PHP_SHA256_CTX hash;

	PHP_SHA256Init(&hash);
	PHP_SHA256Update(&hash, (const unsigned char *) prefix, sizeof(prefix));
	PHP_SHA256Update(&hash, (const unsigned char *) &source->identity, sizeof(source->identity));
	for (uint32_t i = 0; i < source->count; i++) {
		const ocl_array_header *header = &source->headers[i];
		const uint64_t fields[] = {header->type, header->is_big_endian, ocl_header_get_data_size(header)};

		PHP_SHA256Update(&hash, (const unsigned char *) fields, sizeof(fields));
	}
	PHP_SHA256Final(key, &hash);
}

static ocl_file_mapping *map_copy(const ocl_stream *file, const ocl_array_header *headers, uint32_t count)
{
	source_file source = {.data_offset = php_stream_tell(file->stream), .headers = headers, .count = count};
	unsigned char key[OCL_FILE_MAPPING_KEY_SIZE];
	size_t copy_size = 0;

	if (!ocl_stream_get_descriptor(file, &source.descriptor) || !read_identity(source.descriptor, &source.identity)) {
		return NULL;
	}
	for (uint32_t i = 0; i < count; i++) {
		copy_size += ocl_get_mapped_size(ocl_header_get_data_size(&headers[i]));
	}
	compute_key(&source, key);
	return ocl_file_mapping_open(key, copy_size, write_copy, &source);
}

#endif

ocl_mapped_file *ocl_mapped_file_open(
	const ocl_stream *file, const ocl_array_header *headers, uint32_t count, const ocl_queue *queue)
{
	if (!ocl_get_capabilities(queue)->is_cpu || count == 0) {
		return NULL;
	}

	ocl_mapped_file *mapped_file = ecalloc(1, sizeof(*mapped_file));
	mapped_file->mapping = map_copy(file, headers, count);
	if (mapped_file->mapping == NULL) {
		efree(mapped_file);
		return NULL;
	}
	return mapped_file;
}

ocl_node *ocl_mapped_file_get_next_array(ocl_mapped_file *file, const ocl_array_header *header, ocl_queue *queue)
{
	ocl_node *node = ocl_node_from_mapping(file->mapping, file->next_offset, header->type, &header->shape, queue);

	file->next_offset += ocl_get_mapped_size(ocl_header_get_data_size(header));
	return ocl_header_apply_order(header, node);
}

void ocl_mapped_file_close(ocl_mapped_file *file)
{
	if (file != NULL) {
		ocl_file_mapping_release(file->mapping);
		efree(file);
	}
}
