/* Isolates the process's signal handlers, environment and forked children from the drivers. */

#ifndef OCL_RUNTIME_DRIVER_PROCESS_H
#define OCL_RUNTIME_DRIVER_PROCESS_H

#include "util/signals.h"

/* True in a child forked after a driver started. The driver's threads do not exist there, so any call could hang. */
extern bool ocl_forked;

/* Makes exit() terminate the process before library finalizers run. No-op without glibc. */
void ocl_process_skip_finalizers(void);

/* Sets the PATH environment variable if it is unset. */
void ocl_process_set_default_path(void);

/* Call before and after any call that may start a driver. Drivers replace signal handlers there, and their new threads
 * would receive signals that are meant for PHP's thread. */
void ocl_process_enter_driver(ocl_signal_state *state);
void ocl_process_leave_driver(const ocl_signal_state *state);

#endif
