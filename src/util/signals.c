#include "util/signals.h"

#ifdef PHP_WIN32

void ocl_signals_block(ocl_signal_mask *previous)
{
}

void ocl_signals_unblock(const ocl_signal_mask *previous)
{
}

void ocl_signals_save(ocl_signal_state *state)
{
}

void ocl_signals_restore(const ocl_signal_state *state)
{
}

bool ocl_signals_is_sigchld_ignored(void)
{
	return false;
}

#else

#include <pthread.h>

void ocl_signals_block(ocl_signal_mask *previous)
{
	/* A blocked fault signal kills the process without running its handler */
	static const int fault_signals[] = {SIGBUS, SIGFPE, SIGILL, SIGSEGV};
	sigset_t mask;

	sigfillset(&mask);
	for (size_t i = 0; i < OCL_COUNT(fault_signals); i++) {
		sigdelset(&mask, fault_signals[i]);
	}
	pthread_sigmask(SIG_BLOCK, &mask, previous);
}

void ocl_signals_unblock(const ocl_signal_mask *previous)
{
	pthread_sigmask(SIG_SETMASK, previous, NULL);
}

void ocl_signals_save(ocl_signal_state *state)
{
	ocl_signals_block(&state->mask);
	for (int number = 1; number < NSIG; number++) {
		sigaction(number, NULL, &state->handlers[number]);
	}
}

void ocl_signals_restore(const ocl_signal_state *state)
{
	for (int number = 1; number < NSIG; number++) {
		struct sigaction current;

		/* CPU drivers need their SIGFPE handler for a kernel's division by zero */
		if (number != SIGFPE && sigaction(number, NULL, &current) == 0
			&& current.sa_handler != state->handlers[number].sa_handler) {
			sigaction(number, &state->handlers[number], NULL);
		}
	}
	ocl_signals_unblock(&state->mask);
}

bool ocl_signals_is_sigchld_ignored(void)
{
	struct sigaction action;

	sigaction(SIGCHLD, NULL, &action);
	return action.sa_handler == SIG_IGN || action.sa_flags & SA_NOCLDWAIT;
}

#endif
