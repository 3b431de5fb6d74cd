#include "runtime/program/cache_directory.h"
#include "runtime/object/exception.h"
#include "util/directory.h"

#include "php_open_temporary_file.h"

static char directory[MAXPATHLEN];

const char *ocl_cache_directory_get_path(void)
{
	return directory;
}

bool ocl_cache_directory_keeps_files(void)
{
	const char *is_enabled = getenv("POCL_KERNEL_CACHE");

	return is_enabled == NULL || is_enabled[0] == '1';
}

#ifdef PHP_WIN32

void ocl_cache_directory_select(void)
{
}

bool ocl_cache_directory_check(void)
{
	return true;
}

#else

#include <sys/statvfs.h>

/* A build writes about 1 MiB of preprocessed source, and several processes may build at once. */
#define MIN_FREE_BYTES ((uint64_t) 8 << 20)
#define MIN_FREE_INODES 64

static bool is_fallback;

/* Returns 0, or the errno value with which writing a build's files to `path` would fail. */
static int get_write_error(const char *path)
{
	struct statvfs usage;

	if (access(path, W_OK | X_OK) != 0 || statvfs(path, &usage) != 0) {
		return errno;
	}
	/* A file system without a limit reports a total of 0, and root may use the reserved blocks */
	bool lacks_blocks = usage.f_blocks > 0 && (uint64_t) usage.f_bavail * usage.f_frsize < MIN_FREE_BYTES
		&& (geteuid() != 0 || (uint64_t) usage.f_bfree * usage.f_frsize < MIN_FREE_BYTES);
	return lacks_blocks || (usage.f_files > 0 && usage.f_favail < MIN_FREE_INODES) ? ENOSPC : 0;
}

/* Checks the nearest existing ancestor of `path` and creates no directory, since PoCL may not be installed. */
static bool can_create_files(const char *path)
{
	char ancestor[MAXPATHLEN];
	size_t length = strlcpy(ancestor, path, sizeof(ancestor));
	int error;

	while ((error = get_write_error(ancestor)) == ENOENT && length > 1) {
		length = zend_dirname(ancestor, length);
	}
	return error == 0;
}

/* The fallback directory must be private: it contains native code, and has a predictable name in a shared directory. */
static bool is_private(const char *path)
{
	struct stat status;

	return lstat(path, &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid()
		&& !(status.st_mode & (S_IRWXG | S_IRWXO));
}

/* Mirrors PoCL's pocl_cache_init_topdir(). */
static void find_default_directory(void)
{
	const char *cache_home = getenv("XDG_CACHE_HOME");
	const char *home = getenv("HOME");
	const char *name = ocl_cache_directory_keeps_files() ? "pocl/kcache" : "pocl/uncached";

	if (cache_home != NULL && cache_home[0] != '\0') {
		snprintf(directory, sizeof(directory), "%s/%s", cache_home, name);
	} else if (home != NULL) {
		snprintf(directory, sizeof(directory), "%s/.cache/%s", home, name);
	} else {
		/* PoCL would use /tmp/pocl, which another user may own */
		directory[0] = '\0';
	}
}

void ocl_cache_directory_select(void)
{
	const char *configured = getenv("POCL_CACHE_DIR");
	char fallback[MAXPATHLEN];

	snprintf(fallback, sizeof(fallback), "%s/php-opencl-%lu", php_get_temporary_directory(), (unsigned long) geteuid());
	if (configured != NULL) {
		strlcpy(directory, configured, sizeof(directory));
		is_fallback = strcmp(configured, fallback) == 0;
		return;
	}
	find_default_directory();
	if (can_create_files(directory)) {
		return;
	}
	mkdir(fallback, S_IRWXU);
	is_fallback = is_private(fallback);
	if (is_fallback) {
		strlcpy(directory, fallback, sizeof(directory));
		setenv("POCL_CACHE_DIR", directory, false);
	} else if (directory[0] == '\0') {
		strlcpy(directory, "/tmp/pocl/kcache", sizeof(directory));
	}
}

bool ocl_cache_directory_check(void)
{
	int error = get_write_error(directory);

	if (error == ENOENT) {
		ocl_create_directories(directory);
		error = get_write_error(directory);
	}
	if (error == 0 && is_fallback && !is_private(directory)) {
		return ocl_throw(CL_OUT_OF_RESOURCES,
			"PoCL's cache directory %s is accessible to other users; remove it, or set POCL_CACHE_DIR", directory);
	}
	return error == 0
		|| ocl_throw(CL_OUT_OF_RESOURCES,
			"PoCL cannot write to its cache directory %s: %s. It needs %u MiB; POCL_CACHE_DIR selects another "
			"directory",
			directory, strerror(error), (unsigned) (MIN_FREE_BYTES >> 20));
}

#endif
