#include "array/io/stream.h"
#include "array/graph/primitives/transfer.h"

#include "ext/random/php_random.h"
#include "ext/spl/spl_exceptions.h"
#include "ext/standard/file.h"
#include "ext/standard/php_filestat.h"
#include "zend_exceptions.h"

#include <fcntl.h>

#define NEW_FILE_MODE 0666
#define MODE_BITS 07777
#define DISCARD_BUFFER_SIZE ((size_t) 64 << 10)

#define CORRUPT_DATA_ERROR "its compressed data is corrupt or truncated"

/* Larger than zlib's own buffers, and odd, so that the data is unlikely to end exactly where a read does */
#define GZIP_CHUNK_SIZE (((size_t) 128 << 10) + 1)

/* Compares the label, since the compression extensions are optional and their stream ops may not be linked. */
static bool is_gzip(const php_stream *stream)
{
	return strcmp(stream->ops->label, "ZLIB") == 0;
}

static bool has_checksum(const php_stream *stream)
{
	return is_gzip(stream) || strcmp(stream->ops->label, "BZip2") == 0 || strcmp(stream->ops->label, "zip") == 0;
}

static bool throw_file_exception(const ocl_stream *file, zend_class_entry *class, const char *reason)
{
	if (EG(exception) != NULL) {
		return false;
	}
	if (file->array_name != NULL) {
		zend_throw_exception_ex(class, 0, "Cannot load \"%.*s\" from \"%s\": %s", OCL_MAX_PRINTED_NAME_LENGTH,
			file->array_name, file->path, reason);
	} else {
		zend_throw_exception_ex(
			class, 0, "Cannot %s \"%s\": %s", file->is_output ? "save" : "load", file->path, reason);
	}
	return false;
}

bool ocl_stream_throw_io_error(const ocl_stream *file, const char *reason)
{
	return throw_file_exception(file, spl_ce_RuntimeException, reason);
}

/* errno is meaningful only for a local file. */
static bool throw_stream_error(const ocl_stream *file)
{
	return ocl_stream_throw_io_error(
		file, php_stream_is(file->stream, PHP_STREAM_IS_STDIO) ? strerror(errno) : "the stream failed");
}

bool ocl_stream_throw_invalid(const ocl_stream *file, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	zend_string *reason = zend_vstrpprintf(0, format, arguments);
	va_end(arguments);
	throw_file_exception(file, spl_ce_UnexpectedValueException, ZSTR_VAL(reason));
	zend_string_release(reason);
	return false;
}

const char *ocl_get_local_path(const char *path)
{
	bool has_scheme = strstr(path, "://") != NULL && strncasecmp(path, ZEND_STRL("file://")) != 0;
	const char *local_path = NULL;

	/* The lookup is skipped for other schemes, since it would duplicate the warning about an unknown one */
	bool is_local = !has_scheme && php_stream_locate_url_wrapper(path, &local_path, 0) == &php_plain_files_wrapper;
	return is_local ? local_path : NULL;
}

void ocl_stream_attach(ocl_stream *file, php_stream *stream)
{
	file->stream = stream;
	/* Without NO_FCLOSE, a script could close the stream through get_resources() */
	stream->flags |= PHP_STREAM_FLAG_NO_FCLOSE | PHP_STREAM_FLAG_NO_BUFFER | PHP_STREAM_FLAG_SUPPRESS_ERRORS;
	if (is_gzip(stream) && !file->is_output) {
		stream->flags &= ~PHP_STREAM_FLAG_NO_BUFFER;
		stream->chunk_size = GZIP_CHUNK_SIZE;
	}
}

static bool open_stream(ocl_stream *file, const char *path, const char *mode)
{
	bool is_local = ocl_get_local_path(path) != NULL;
	/* Other wrappers report the cause of a failure only as a warning */
	php_stream *stream = php_stream_open_wrapper_ex(
		path, mode, is_local ? 0 : REPORT_ERRORS, NULL, php_stream_context_from_zval(NULL, false));

	if (stream == NULL) {
		return ocl_stream_throw_io_error(file, is_local ? strerror(errno) : "the stream failed to open");
	}
	ocl_stream_attach(file, stream);
	return EG(exception) == NULL;
}

bool ocl_stream_open(ocl_stream *file, const char *path)
{
	*file = (ocl_stream){.path = path};
	return open_stream(file, path, "rb");
}

/* Creates the file in the target's directory, since rename() cannot cross file systems. */
static bool create_temporary_file(ocl_stream *file)
{
	int directory_length = (int) (strrchr(file->target_path, DEFAULT_SLASH) - file->target_path);
	uint64_t random_suffix;
	char *temporary_path;

	if (php_random_bytes_throw(&random_suffix, sizeof(random_suffix)) == FAILURE) {
		return false;
	}
	spprintf(&temporary_path, 0, "%.*s%c.opencl-%016" PRIx64, directory_length, file->target_path, DEFAULT_SLASH,
		random_suffix);
	file->temporary_fd = VCWD_OPEN_MODE(temporary_path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
		file->target_exists ? S_IRUSR | S_IWUSR : NEW_FILE_MODE);
	if (file->temporary_fd < 0) {
		ocl_stream_throw_io_error(file, strerror(errno));
		efree(temporary_path);
		return false;
	}
	file->temporary_path = temporary_path;
	return true;
}

/* Returns the length of a leading scheme such as compress.zlib://, which wraps another path, or 0. */
static int get_compression_scheme_length(const char *path)
{
	const char *end = strncasecmp(path, ZEND_STRL("compress.")) == 0 ? strstr(path, "://") : NULL;

	return end != NULL ? (int) (end - path + strlen("://")) : 0;
}

bool ocl_stream_create(ocl_stream *file, const char *path)
{
	int prefix_length = get_compression_scheme_length(path);
	const char *local_path = ocl_get_local_path(path + prefix_length);
	zend_stat_t status;
	char *url;

	/* expand_filepath() resolves symbolic links, including dangling ones */
	*file = (ocl_stream){
		.path = path, .is_output = true, .target_path = local_path != NULL ? expand_filepath(local_path, NULL) : NULL};
	file->target_exists = file->target_path != NULL && stat(file->target_path, &status) == 0;
	if (file->target_path == NULL || (file->target_exists && !S_ISREG(status.st_mode))) {
		return open_stream(file, path, "wb");
	}
	if (php_check_open_basedir(file->target_path) != 0
		|| (file->target_exists && VCWD_ACCESS(file->target_path, W_OK) != 0)) {
		return ocl_stream_throw_io_error(file, strerror(errno));
	}
	if (!create_temporary_file(file)) {
		return false;
	}
	spprintf(&url, 0, "%.*s%s", prefix_length, path, file->temporary_path);
	/* Mode "c" does not truncate, which would make ext4 start writing the file to disk inside close() */
	bool is_open = open_stream(file, url, prefix_length > 0 ? "wb" : "cb");
	efree(url);
	return is_open;
}

static bool copy_owner_and_mode(const ocl_stream *file)
{
	zend_stat_t status;

	if (stat(file->target_path, &status) != 0) {
		return errno == ENOENT;
	}
	/* Only root can change the owner; other users can change only the group, to one that they belong to */
	if (fchown(file->temporary_fd, status.st_uid, status.st_gid) != 0) {
		php_ignore_value(fchown(file->temporary_fd, (uid_t) -1, status.st_gid));
	}
	return fchmod(file->temporary_fd, status.st_mode & MODE_BITS) == 0;
}

/* An existing target is replaced only after fsync(), so that a crash cannot lose both versions. */
static bool commit_temporary_file(const ocl_stream *file)
{
	bool is_ready = !file->target_exists || (copy_owner_and_mode(file) && fsync(file->temporary_fd) == 0);

	if (!is_ready || VCWD_RENAME(file->temporary_path, file->target_path) != 0) {
		return ocl_stream_throw_io_error(file, strerror(errno));
	}
	php_clear_stat_cache(false, NULL, 0);
	return true;
}

/* PHP reports a failed flush for a userspace wrapper that has no stream_flush(). */
static bool is_flushable(const php_stream *stream)
{
	const zend_class_entry *wrapper = Z_TYPE(stream->wrapperdata) == IS_OBJECT ? Z_OBJCE(stream->wrapperdata) : NULL;

	return wrapper == NULL || wrapper->__call != NULL
		|| zend_hash_str_exists(&wrapper->function_table, ZEND_STRL("stream_flush"));
}

/* Flushes the filters and the stream before closing, since php_stream_close() ignores a failed flush before PHP 8.6. */
static bool flush_output(php_stream *stream)
{
	while (stream->writefilters.head != NULL) {
		if (php_stream_filter_flush(stream->writefilters.head, true) == FAILURE) {
			return false;
		}
		php_stream_filter_remove(stream->writefilters.head, true);
	}
	return php_stream_flush(stream) == 0 || !is_flushable(stream);
}

static void close_stream(const ocl_stream *file)
{
	bool reports_truncation = is_gzip(file->stream);

	if (file->is_output && EG(exception) == NULL && !flush_output(file->stream)) {
		ocl_stream_throw_io_error(file, "the stream failed to flush");
	}
	if (php_stream_close(file->stream) == 0) {
		return;
	}
	if (file->is_output) {
		ocl_stream_throw_io_error(file, "the stream failed to close");
	} else if (reports_truncation) {
		ocl_stream_throw_invalid(file, CORRUPT_DATA_ERROR);
	}
}

bool ocl_stream_close(ocl_stream *file)
{
	if (file->stream != NULL) {
		close_stream(file);
	}
	if (file->temporary_path != NULL) {
		if (EG(exception) != NULL || !commit_temporary_file(file)) {
			VCWD_UNLINK(file->temporary_path);
		}
		close(file->temporary_fd);
		efree(file->temporary_path);
	}
	if (file->target_path != NULL) {
		efree(file->target_path);
	}
	return EG(exception) == NULL;
}

/* Returns false if a stream wrapper has thrown, or max_execution_time has expired. */
static bool can_continue(void)
{
	return EG(exception) == NULL && ocl_transfer_check_timeout();
}

/* zlib reports truncation only at close, and only if the last read was the one that reached the end of the input.
 * So a gzip stream is read in large chunks through PHP's buffer, and never again after its end. */
static ssize_t read_available_bytes(php_stream *stream, char *destination, size_t size)
{
	if (stream->eof && is_gzip(stream)) {
		size = MIN(size, (size_t) (stream->writepos - stream->readpos));
	}
	return size > 0 ? php_stream_read(stream, destination, size) : 0;
}

size_t ocl_stream_read(const ocl_stream *file, char *destination, size_t size)
{
	size_t total_size = 0;

	for (ssize_t read_size = 1; read_size > 0 && total_size < size && can_continue(); total_size += read_size) {
		read_size = read_available_bytes(file->stream, destination + total_size, size - total_size);
		if (read_size < 0) {
			has_checksum(file->stream) ? ocl_stream_throw_invalid(file, CORRUPT_DATA_ERROR) : throw_stream_error(file);
			break;
		}
	}
	return EG(exception) == NULL ? total_size : 0;
}

bool ocl_stream_read_header(const ocl_stream *file, void *destination, size_t size)
{
	return ocl_stream_read(file, destination, size) == size
		|| ocl_stream_throw_invalid(file, "its header is truncated");
}

bool ocl_stream_verify_checksum(const ocl_stream *file)
{
	php_stream *stream = file->stream;
	zend_off_t position;

	if (!has_checksum(stream)) {
		return true;
	}

	char *buffer = emalloc(DISCARD_BUFFER_SIZE);
	while (ocl_stream_read(file, buffer, DISCARD_BUFFER_SIZE) == DISCARD_BUFFER_SIZE) {
	}
	efree(buffer);
	/* zlib defers an error after a partial read to the next call; unlike a read, a seek keeps the truncation status */
	if (is_gzip(stream) && stream->ops->seek(stream, 0, SEEK_CUR, &position) != 0) {
		return ocl_stream_throw_invalid(file, CORRUPT_DATA_ERROR);
	}
	return EG(exception) == NULL;
}

bool ocl_stream_write(const ocl_stream *file, const char *data, size_t size)
{
	return can_continue() && (php_stream_write(file->stream, data, size) == (ssize_t) size || throw_stream_error(file))
		&& EG(exception) == NULL;
}

size_t ocl_stream_get_remaining_size(const ocl_stream *file)
{
	php_stream *stream = file->stream;
	php_stream_statbuf status;

	if (!php_stream_is(stream, PHP_STREAM_IS_STDIO) || stream->readfilters.head != NULL
		|| php_stream_stat(stream, &status) != 0 || !S_ISREG(status.sb.st_mode)) {
		return SIZE_MAX;
	}
	return MAX(status.sb.st_size - php_stream_tell(stream), 0);
}

bool ocl_stream_get_descriptor(const ocl_stream *file, int *descriptor)
{
#ifdef PHP_WIN32
	return false;
#else
	return ocl_stream_get_remaining_size(file) != SIZE_MAX
		&& php_stream_cast(file->stream, PHP_STREAM_AS_FD, (void **) descriptor, false) == SUCCESS;
#endif
}
