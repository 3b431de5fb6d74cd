/* File access through PHP's streams. Any function here may run a script's stream wrapper, and throws on failure. */

#ifndef OCL_ARRAY_IO_STREAM_H
#define OCL_ARRAY_IO_STREAM_H

#include "util/base.h"

#define OCL_MAX_PRINTED_NAME_LENGTH 200

typedef struct {
	const char *path; /* as the script passed it */
	const char *array_name; /* the array that errors concern, in a file of several; or NULL */
	bool is_output;
	php_stream *stream;

	/* A local file is written to `temporary_path`, and renamed to `target_path` when it is complete */
	char *target_path, *temporary_path;
	int temporary_fd;
	bool target_exists;
} ocl_stream;

/* Returns a borrowed copy of `file`, whose errors name the array `name`. */
static inline ocl_stream ocl_stream_for_array(const ocl_stream *file, const zend_string *name)
{
	return (ocl_stream){.path = file->path, .array_name = ZSTR_VAL(name), .stream = file->stream};
}

bool ocl_stream_open(ocl_stream *file, const char *path);
bool ocl_stream_create(ocl_stream *file, const char *path);

/* Makes `file` the owner of `stream`, which is already open. */
void ocl_stream_attach(ocl_stream *file, php_stream *stream);

/* Returns `path` without any file:// prefix, or NULL if it belongs to another stream wrapper. */
const char *ocl_get_local_path(const char *path);

/* Must be called even if opening failed. If an exception is pending or closing throws one, deletes the temporary file
 * and returns false; otherwise renames it to the target. */
bool ocl_stream_close(ocl_stream *file);

/* Returns the number of bytes read, which is less than `size` at the end of the file, and 0 after an exception. */
size_t ocl_stream_read(const ocl_stream *file, char *destination, size_t size);

/* Reads exactly `size` bytes of a file's header, or throws. */
bool ocl_stream_read_header(const ocl_stream *file, void *destination, size_t size);

bool ocl_stream_write(const ocl_stream *file, const char *data, size_t size);

/* Reads a compressed stream to its end, where its checksum is verified. No-op for other streams. */
bool ocl_stream_verify_checksum(const ocl_stream *file);

/* Returns the number of unread bytes of a regular file, which is seekable, or SIZE_MAX for any other stream. */
size_t ocl_stream_get_remaining_size(const ocl_stream *file);

/* Sets the borrowed `descriptor` of a regular file, for pread(). Returns false, without throwing, for any other
 * stream, and on Windows. */
bool ocl_stream_get_descriptor(const ocl_stream *file, int *descriptor);

/* Throws an UnexpectedValueException about the file's contents, unless an exception is pending. Returns false. */
bool ocl_stream_throw_invalid(const ocl_stream *file, const char *format, ...) OCL_PRINTF(2, 3);

/* The same with a RuntimeException, for a file that cannot be accessed. */
bool ocl_stream_throw_io_error(const ocl_stream *file, const char *reason);

#endif
