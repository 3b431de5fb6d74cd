/* Creates directories. Not on Windows. */

#ifndef OCL_UTIL_DIRECTORY_H
#define OCL_UTIL_DIRECTORY_H

#include "util/base.h"

/* Creates `path` and its missing ancestors, accessible only to their owner. Ignores errors. */
void ocl_create_directories(const char *path);

#endif
