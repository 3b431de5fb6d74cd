#include "util/system.h"

#ifdef PHP_WIN32

size_t ocl_system_count_cpus(void)
{
	return GetMaximumProcessorCount(ALL_PROCESSOR_GROUPS);
}

bool ocl_system_can_map(size_t bytes)
{
	void *address = VirtualAlloc(NULL, bytes, MEM_RESERVE, PAGE_READWRITE);

	return address != NULL && VirtualFree(address, 0, MEM_RELEASE);
}

#else

#include <sys/mman.h>

size_t ocl_system_count_cpus(void)
{
	long count = sysconf(_SC_NPROCESSORS_CONF);

	return MAX(count, 1);
}

/* A private writable mapping counts toward RLIMIT_AS, RLIMIT_DATA and the strict overcommit limit. */
bool ocl_system_can_map(size_t bytes)
{
	void *address = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);

	return address != MAP_FAILED && munmap(address, bytes) == 0;
}

#endif

unsigned long ocl_system_get_user_id(void)
{
#ifdef PHP_WIN32
	return 0;
#else
	return geteuid();
#endif
}
