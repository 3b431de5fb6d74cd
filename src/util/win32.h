/* The POSIX and GCC features that the extension uses and PHP's headers do not supply on Windows. */

#ifndef OCL_UTIL_WIN32_H
#define OCL_UTIL_WIN32_H

#include "win32/unistd.h"

#include <fcntl.h>

#define O_CLOEXEC _O_NOINHERIT
#define fsync _commit
#define stat(path, status) php_sys_stat(path, status)

/* PHP's macro would count ZEND_STRL() as one argument */
#undef strncasecmp
#define strncasecmp _strnicmp

#ifdef _MSC_VER
#define S_IRUSR _S_IREAD
#define S_IWUSR _S_IWRITE
#define __builtin_bswap16 _byteswap_ushort
#define __builtin_bswap32 _byteswap_ulong
#define __builtin_bswap64 _byteswap_uint64
#endif

/* No-ops: on Windows a file inherits its permissions from its directory. */
static inline int fchown(int descriptor, uid_t user, gid_t group)
{
	return 0;
}

static inline int fchmod(int descriptor, int mode)
{
	return 0;
}

#endif
