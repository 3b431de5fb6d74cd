#include "util/thread.h"
#include "util/signals.h"

/* Compilers recurse deeply, and some systems give new threads as little as 128 KiB */
#define STACK_SIZE ((size_t) 16 << 20)

#ifdef PHP_WIN32

typedef struct {
	void *(*run)(void *argument);
	void *argument;
} thread_entry;

static unsigned __stdcall run_thread(void *argument)
{
	thread_entry start = *(thread_entry *) argument;

	free(argument);
	start.run(start.argument);
	return 0;
}

int ocl_thread_start(ocl_thread *thread, void *(*run)(void *argument), void *argument)
{
	thread_entry *start = malloc(sizeof(*start));

	if (start == NULL) {
		return ENOMEM;
	}
	*start = (thread_entry){run, argument};
	*thread = (HANDLE) _beginthreadex(NULL, STACK_SIZE, run_thread, start, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
	int error = *thread == NULL ? errno : 0;
	if (*thread == NULL) {
		free(start);
	}
	return error;
}

void ocl_thread_join(ocl_thread thread)
{
	WaitForSingleObject(thread, INFINITE);
	CloseHandle(thread);
}

#else

int ocl_thread_start(ocl_thread *thread, void *(*run)(void *argument), void *argument)
{
	pthread_attr_t attributes;
	ocl_signal_mask signals;

	pthread_attr_init(&attributes);
	pthread_attr_setstacksize(&attributes, STACK_SIZE);
	ocl_signals_block(&signals);
	int error = pthread_create(thread, &attributes, run, argument);
	ocl_signals_unblock(&signals);
	pthread_attr_destroy(&attributes);
	return error;
}

void ocl_thread_join(ocl_thread thread)
{
	pthread_join(thread, NULL);
}

#endif
