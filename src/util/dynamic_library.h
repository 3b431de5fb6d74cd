/* Shared libraries that are loaded at run time, if they are installed. */

#ifndef OCL_UTIL_DYNAMIC_LIBRARY_H
#define OCL_UTIL_DYNAMIC_LIBRARY_H

#include "util/base.h"

#if defined(PHP_WIN32)
#define OCL_LIBRARY_FILE(elf, macos, windows) windows
#elif defined(__APPLE__)
#define OCL_LIBRARY_FILE(elf, macos, windows) macos
#else
#define OCL_LIBRARY_FILE(elf, macos, windows) elf
#endif

/* Returns a handle for DL_FETCH_SYMBOL(), or NULL. The library stays loaded. */
DL_HANDLE ocl_library_load(const char *file);

/* Returns the address of `name` if the process has already loaded `file`, and otherwise NULL. */
void *ocl_library_find_loaded_symbol(const char *file, const char *name);

/* Returns the address that `name` would have if the module imported it, or NULL. Only Windows uses `dll_name`. */
void *ocl_library_find_linked_symbol(const char *dll_name, const char *name);

/* Returns whether the dynamic loader can find `file`, without running any of its code. */
bool ocl_library_exists(const char *file);

#endif
