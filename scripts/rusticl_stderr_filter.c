/* Preloaded for Rusticl, which has no setting to disable its startup warning about Debian's libclc. Tests compare
 * stderr too, so this drops that one line. */

#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

ssize_t write(int descriptor, const void *data, size_t size)
{
	static const char warning[] = "=== Rusticl warning: Patched Mesa libclc not detected.";

	if (descriptor == STDERR_FILENO && size >= strlen(warning) && memcmp(data, warning, strlen(warning)) == 0) {
		return (ssize_t) size;
	}
	return syscall(SYS_write, descriptor, data, size);
}
