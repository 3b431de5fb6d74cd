#include "util/dynamic_library.h"
#include "util/signals.h"

#ifdef PHP_WIN32

DL_HANDLE ocl_library_load(const char *file)
{
	return DL_LOAD(file);
}

void *ocl_library_find_loaded_symbol(const char *file, const char *name)
{
	HMODULE handle = GetModuleHandleA(file);

	return handle != NULL ? (void *) GetProcAddress(handle, name) : NULL;
}

void *ocl_library_find_linked_symbol(const char *dll_name, const char *name)
{
	return ocl_library_find_loaded_symbol(dll_name, name);
}

bool ocl_library_exists(const char *file)
{
	HMODULE handle = LoadLibraryExA(file, NULL, LOAD_LIBRARY_AS_DATAFILE);

	return handle != NULL && FreeLibrary(handle);
}

#else

/* DL_LOAD() would make the library's symbols global, where they could override those of another copy. */
DL_HANDLE ocl_library_load(const char *file)
{
	ocl_signal_mask signals;

	ocl_signals_block(&signals);
	void *handle = dlopen(file, RTLD_NOW | RTLD_LOCAL);
	ocl_signals_unblock(&signals);
	return handle;
}

void *ocl_library_find_loaded_symbol(const char *file, const char *name)
{
	void *handle = dlopen(file, RTLD_LAZY | RTLD_NOLOAD);

	if (handle == NULL) {
		return NULL;
	}
	void *address = dlsym(handle, name);
	dlclose(handle);
	return address;
}

void *ocl_library_find_linked_symbol(const char *dll_name, const char *name)
{
	return dlsym(RTLD_DEFAULT, name);
}

bool ocl_library_exists(const char *file)
{
#ifdef __APPLE__
	return dlopen_preflight(file);
#else
	/* With RTLD_NOLOAD glibc still searches for `file`, and reports an error only if it does not exist */
	dlerror();

	void *handle = dlopen(file, RTLD_LAZY | RTLD_NOLOAD);
	if (handle != NULL) {
		dlclose(handle);
	}
	return dlerror() == NULL;
#endif
}

#endif
