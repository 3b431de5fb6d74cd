/* A self-pipe: any thread can signal it, and select() then reports it readable. Windows can select only sockets, so it
 * uses a socket pair. */

#ifndef OCL_UTIL_WAKEUP_PIPE_H
#define OCL_UTIL_WAKEUP_PIPE_H

#include "util/base.h"

#ifdef PHP_WIN32
typedef SOCKET ocl_descriptor;
#else
typedef int ocl_descriptor;
#endif

typedef struct {
	ocl_descriptor reader, writer;
} ocl_wakeup_pipe;

#define OCL_NO_DESCRIPTOR ((ocl_descriptor) -1)
#define OCL_WAKEUP_PIPE_CLOSED ((ocl_wakeup_pipe){OCL_NO_DESCRIPTOR, OCL_NO_DESCRIPTOR})

static inline bool ocl_wakeup_pipe_is_open(const ocl_wakeup_pipe *wakeup_pipe)
{
	return wakeup_pipe->reader != OCL_NO_DESCRIPTOR;
}

/* Opens the pipe unsignaled. On failure the pipe stays closed, and php_socket_errno() has the reason. */
bool ocl_wakeup_pipe_open(ocl_wakeup_pipe *wakeup_pipe);
void ocl_wakeup_pipe_close(ocl_wakeup_pipe *wakeup_pipe);

/* Calls to signal and clear must alternate, since each writes or reads one byte. */
void ocl_wakeup_pipe_signal(const ocl_wakeup_pipe *wakeup_pipe);
void ocl_wakeup_pipe_clear(const ocl_wakeup_pipe *wakeup_pipe);

/* Returns a stream on a duplicate of the read end, so either may be closed first. Returns NULL on failure. */
php_stream *ocl_wakeup_pipe_open_stream(const ocl_wakeup_pipe *wakeup_pipe);

#endif
