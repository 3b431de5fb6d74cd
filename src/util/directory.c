#include "util/directory.h"

#ifndef PHP_WIN32

#include <sys/stat.h>

void ocl_create_directories(const char *path)
{
	char prefix[MAXPATHLEN];

	for (size_t length = 1; length <= strlen(path); length++) {
		if (path[length] == '/' || path[length] == '\0') {
			strlcpy(prefix, path, length + 1);
			mkdir(prefix, S_IRWXU);
		}
	}
}

#endif
