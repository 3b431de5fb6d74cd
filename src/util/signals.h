/* Keeps PHP's signals on PHP's thread and with PHP's handlers. No-ops on Windows, which has no signal masks. */

#ifndef OCL_UTIL_SIGNALS_H
#define OCL_UTIL_SIGNALS_H

#include "util/base.h"

#ifdef PHP_WIN32
typedef char ocl_signal_mask;
typedef char ocl_signal_state;
#else
#include <signal.h>

typedef sigset_t ocl_signal_mask;
typedef struct {
	sigset_t mask;
	struct sigaction handlers[NSIG];
} ocl_signal_state;
#endif

/* Threads started between these two calls inherit a mask that blocks PHP's signals. */
void ocl_signals_block(ocl_signal_mask *previous);
void ocl_signals_unblock(const ocl_signal_mask *previous);

/* Block and unblock signals, and also restore the handlers that a driver has replaced between the two calls. */
void ocl_signals_save(ocl_signal_state *state);
void ocl_signals_restore(const ocl_signal_state *state);

/* Returns true if SIGCHLD is ignored, in which case waiting for a child process fails. */
bool ocl_signals_is_sigchld_ignored(void);

#endif
