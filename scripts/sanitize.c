/* Preloaded before ASan, to make it work in a PHP that was built without it. */

#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <stdbool.h>
#include <string.h>

// NOLINTBEGIN(bugprone-reserved-identifier)

void __lsan_disable(void);
void __lsan_enable(void);

static bool is_leak_check_enabled;
static bool is_fpm_master;

static void configure_child_after_fork(void)
{
	if (is_fpm_master) {
		__lsan_enable();
	}
	/* A child forked by a script never releases the driver's objects, which its parent owns */
	is_leak_check_enabled = is_fpm_master;
	is_fpm_master = false;
}

__attribute__((constructor)) static void configure_leak_checks(void)
{
	/* The programs that PHP starts inherit the preload, and many leak: PoCL's linker is one */
	is_leak_check_enabled = strstr(program_invocation_short_name, "php") != NULL;
	/* An FPM worker never frees much of what its master allocated, so only its own allocations count */
	is_fpm_master = strstr(program_invocation_short_name, "php-fpm") != NULL;
	if (is_fpm_master) {
		__lsan_disable();
	}
	pthread_atfork(NULL, NULL, configure_child_after_fork);
}

/* PHP loads its extensions with RTLD_DEEPBIND, which ASan rejects. */
void *dlopen(const char *file, int mode)
{
	void *(*next)(const char *, int) = dlsym(RTLD_NEXT, "dlopen");

	return next(file, mode & ~RTLD_DEEPBIND);
}

const char *__asan_default_options(void)
{
	return "verify_asan_link_order=0" /* this library comes first */
		   " allocator_may_return_null=1" /* a failed allocation must throw, not abort */
		   " intercept_tls_get_addr=0" /* LeakSanitizer can misread the size of a driver's thread-locals, and crash */
		   " new_delete_type_mismatch=0"; /* Oclgrind deletes an image as a buffer */
}

/* Oclgrind copies CL_KERNEL_ATTRIBUTES from a string that it has freed. */
const char *__asan_default_suppressions(void)
{
	return "interceptor_via_fun:_clGetKernelInfo\n";
}

const char *__ubsan_default_options(void)
{
	return "print_stacktrace=1";
}

const char *__lsan_default_options(void)
{
	return "print_suppressions=0";
}

int __lsan_is_turned_off(void)
{
	return !is_leak_check_enabled;
}

/* These drivers have internal leaks. Oclgrind has none, so it reveals an OpenCL object that was never released. */
const char *__lsan_default_suppressions(void)
{
	return "leak:libpocl\nleak:libLLVM\nleak:libclang\nleak:libintelocl\n";
}

// NOLINTEND(bugprone-reserved-identifier)
