#include "runtime/program/build_lock.h"

#ifdef PHP_WIN32

int ocl_build_lock_acquire_shared(const ocl_context *context, cl_program program)
{
	return -1;
}

bool ocl_build_lock_try_exclusive(const ocl_context *context, cl_program program, int *lock)
{
	*lock = -1;
	return true;
}

void ocl_build_lock_release(int lock)
{
}

#else

#include "runtime/driver/get_info.h"
#include "runtime/driver/quirk.h"
#include "runtime/program/cache_directory.h"

#include <fcntl.h>

#define RETRY_INTERVAL_MICROSECONDS 5000
#define MAX_RETRY_COUNT 2000

/* Unlike a process-associated lock, it survives when another thread closes the same file */
#ifdef F_OFD_SETLK
#define SET_LOCK F_OFD_SETLK
#else
#define SET_LOCK F_SETLK
#endif

/* Each source has one byte of the empty lock file. */
static off_t get_lock_offset(cl_program program)
{
	zend_string *source;

	ocl_driver_get_info_bytes(
		(ocl_info_subject){.target = OCL_TARGET_PROGRAM, .native = program}, CL_PROGRAM_SOURCE, &source);
	off_t offset = (off_t) (zend_hash_func(ZSTR_VAL(source), ZSTR_LEN(source)) & INT32_MAX);
	zend_string_release(source);
	return offset;
}

static int acquire_lock(cl_program program, short type, int retry_count)
{
	struct flock range = {.l_type = type, .l_whence = SEEK_SET, .l_start = get_lock_offset(program), .l_len = 1};
	char path[MAXPATHLEN];

	snprintf(path, sizeof(path), "%s/php-opencl.lock", ocl_cache_directory_get_path());
	int file = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0660);
	while (file >= 0 && fcntl(file, SET_LOCK, &range) != 0) {
		if ((errno != EAGAIN && errno != EACCES) || retry_count-- == 0) {
			close(file);
			return -1;
		}
		usleep(RETRY_INTERVAL_MICROSECONDS);
	}
	return file;
}

int ocl_build_lock_acquire_shared(const ocl_context *context, cl_program program)
{
	return ocl_has_quirk(context, OCL_QUIRK_NEEDS_CACHE_DIRECTORY) ? acquire_lock(program, F_RDLCK, MAX_RETRY_COUNT)
																   : -1;
}

bool ocl_build_lock_try_exclusive(const ocl_context *context, cl_program program, int *lock)
{
	bool is_needed = ocl_has_quirk(context, OCL_QUIRK_NEEDS_CACHE_DIRECTORY);

	*lock = is_needed ? acquire_lock(program, F_WRLCK, 0) : -1;
	return !is_needed || *lock >= 0;
}

void ocl_build_lock_release(int lock)
{
	if (lock >= 0) {
		/* Closing does not suffice, since a forked child may share the descriptor */
		fcntl(lock, SET_LOCK, &(struct flock){.l_type = F_UNLCK, .l_whence = SEEK_SET});
		close(lock);
	}
}

#endif
