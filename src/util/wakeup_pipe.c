#include "util/wakeup_pipe.h"

#include "php_network.h"

#ifdef PHP_WIN32

#include "win32/sockets.h"

#define DELIVERY_TIMEOUT_MILLISECONDS 1000

bool ocl_wakeup_pipe_open(ocl_wakeup_pipe *wakeup_pipe)
{
	SOCKET descriptors[2];

	if (socketpair(AF_INET, SOCK_STREAM, 0, descriptors) != 0) {
		return false;
	}
	for (int i = 0; i < 2; i++) {
		SetHandleInformation((HANDLE) descriptors[i], HANDLE_FLAG_INHERIT, 0);
		ioctlsocket(descriptors[i], FIONBIO, &(u_long){true});
		setsockopt(descriptors[i], IPPROTO_TCP, TCP_NODELAY, (const char *) &(BOOL){true}, sizeof(BOOL));
	}
	*wakeup_pipe = (ocl_wakeup_pipe){descriptors[0], descriptors[1]};
	return true;
}

void ocl_wakeup_pipe_signal(const ocl_wakeup_pipe *wakeup_pipe)
{
	send(wakeup_pipe->writer, "", 1, 0);
}

/* A socket delivers asynchronously, so the byte may not have arrived yet. */
void ocl_wakeup_pipe_clear(const ocl_wakeup_pipe *wakeup_pipe)
{
	char byte;

	php_pollfd_for_ms(wakeup_pipe->reader, POLLIN, DELIVERY_TIMEOUT_MILLISECONDS);
	recv(wakeup_pipe->reader, &byte, 1, 0);
}

static ssize_t reject_write(php_stream *stream, const char *data, size_t size)
{
	return -1;
}

static ssize_t read_no_data(php_stream *stream, char *buffer, size_t size)
{
	return 0;
}

static int close_socket(php_stream *stream, int close_handle)
{
	return close_handle ? closesocket((SOCKET) stream->abstract) : 0;
}

static int cast_to_socket(php_stream *stream, int kind, void **result)
{
	if (kind == PHP_STREAM_AS_STDIO) {
		return FAILURE;
	}
	if (result != NULL) {
		*(SOCKET *) result = (SOCKET) stream->abstract;
	}
	return SUCCESS;
}

/* Uses custom stream operations, because closing a PHP socket stream shuts down every duplicate of its socket. */
php_stream *ocl_wakeup_pipe_open_stream(const ocl_wakeup_pipe *wakeup_pipe)
{
	static const php_stream_ops operations = {
		.write = reject_write, .read = read_no_data, .close = close_socket, .label = "opencl", .cast = cast_to_socket};
	WSAPROTOCOL_INFOW protocol;

	if (WSADuplicateSocketW(wakeup_pipe->reader, GetCurrentProcessId(), &protocol) != 0) {
		return NULL;
	}
	SOCKET duplicate =
		WSASocketW(AF_INET, SOCK_STREAM, 0, &protocol, 0, WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
	return duplicate != INVALID_SOCKET ? php_stream_alloc(&operations, (void *) duplicate, NULL, "r") : NULL;
}

#else

#include <fcntl.h>

bool ocl_wakeup_pipe_open(ocl_wakeup_pipe *wakeup_pipe)
{
	int descriptors[2];

	if (pipe(descriptors) != 0) {
		return false;
	}
	for (int i = 0; i < 2; i++) {
		fcntl(descriptors[i], F_SETFD, FD_CLOEXEC);
		fcntl(descriptors[i], F_SETFL, O_NONBLOCK);
	}
	*wakeup_pipe = (ocl_wakeup_pipe){descriptors[0], descriptors[1]};
	return true;
}

void ocl_wakeup_pipe_signal(const ocl_wakeup_pipe *wakeup_pipe)
{
	php_ignore_value(write(wakeup_pipe->writer, "", 1));
}

void ocl_wakeup_pipe_clear(const ocl_wakeup_pipe *wakeup_pipe)
{
	char byte;

	php_ignore_value(read(wakeup_pipe->reader, &byte, 1));
}

php_stream *ocl_wakeup_pipe_open_stream(const ocl_wakeup_pipe *wakeup_pipe)
{
	int duplicate = fcntl(wakeup_pipe->reader, F_DUPFD_CLOEXEC, 0);

	return duplicate >= 0 ? php_stream_fopen_from_fd(duplicate, "r", NULL) : NULL;
}

#endif

void ocl_wakeup_pipe_close(ocl_wakeup_pipe *wakeup_pipe)
{
	if (ocl_wakeup_pipe_is_open(wakeup_pipe)) {
		closesocket(wakeup_pipe->reader);
		closesocket(wakeup_pipe->writer);
	}
	*wakeup_pipe = OCL_WAKEUP_PIPE_CLOSED;
}
