/* Portable mutexes and threads. A thread started here must not access Zend's state. */

#ifndef OCL_UTIL_THREAD_H
#define OCL_UTIL_THREAD_H

#include "util/base.h"

#include <stdatomic.h>

#ifdef PHP_WIN32
typedef SRWLOCK ocl_mutex;
#define OCL_MUTEX_INITIALIZER SRWLOCK_INIT
#define ocl_mutex_lock AcquireSRWLockExclusive
#define ocl_mutex_unlock ReleaseSRWLockExclusive
#define ocl_thread_yield SwitchToThread
typedef HANDLE ocl_thread;
#else
#include <pthread.h>
#include <sched.h>

typedef pthread_mutex_t ocl_mutex;
#define OCL_MUTEX_INITIALIZER PTHREAD_MUTEX_INITIALIZER
#define ocl_mutex_lock pthread_mutex_lock
#define ocl_mutex_unlock pthread_mutex_unlock
#define ocl_thread_yield sched_yield
typedef pthread_t ocl_thread;
#endif

/* Starts a thread with PHP's signals blocked. Returns 0 or an errno value. */
int ocl_thread_start(ocl_thread *thread, void *(*run)(void *argument), void *argument);
void ocl_thread_join(ocl_thread thread);

#endif
