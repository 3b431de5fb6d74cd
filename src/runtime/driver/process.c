#include "runtime/driver/process.h"

bool ocl_forked;

#ifdef PHP_WIN32

/* Windows has no fork(), and its drivers need nothing from the environment. */
void ocl_process_set_default_path(void)
{
}

static void initialize_once(void)
{
}

#else

#include <pthread.h>

static void mark_forked(void)
{
	ocl_forked = true;
}

/* PHP-FPM clears the environment, and reverts putenv() after each request. PoCL aborts if it finds no linker. */
void ocl_process_set_default_path(void)
{
	setenv("PATH", "/usr/local/bin:/usr/bin:/bin", false);
}

static void initialize_process(void)
{
	pthread_atfork(NULL, NULL, mark_forked);
	ocl_process_set_default_path();
}

static void initialize_once(void)
{
	static pthread_once_t once = PTHREAD_ONCE_INIT;

	pthread_once(&once, initialize_process);
}

#endif

#ifdef __GLIBC__
static void exit_without_finalizers(int status, void *unused)
{
	fflush(NULL);
	_exit(status);
}
#endif

void ocl_process_skip_finalizers(void)
{
#ifdef __GLIBC__
	on_exit(exit_without_finalizers, NULL);
#endif
}

void ocl_process_enter_driver(ocl_signal_state *state)
{
	initialize_once();
	ocl_signals_save(state);
}

void ocl_process_leave_driver(const ocl_signal_state *state)
{
	ocl_signals_restore(state);
}
