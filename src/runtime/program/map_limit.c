#include "runtime/program/map_limit.h"
#include "runtime/object/exception.h"

#ifdef __linux__

#include <link.h>
#include <pthread.h>

/* A kernel's shared object uses four mappings; the fifth is a reserve for the rest of the process. */
#define MAPPINGS_PER_OBJECT 5

static size_t max_map_count = SIZE_MAX;

static void read_max_map_count(void)
{
	FILE *file = fopen("/proc/sys/vm/max_map_count", "re");
	char text[32];

	if (file != NULL) {
		max_map_count = fgets(text, sizeof(text), file) != NULL ? strtoul(text, NULL, 10) : SIZE_MAX;
		fclose(file);
	}
}

/* Reads the dynamic loader's counters at the first object; parsing /proc/self/maps would take milliseconds. */
static int get_object_count(struct dl_phdr_info *object, size_t info_size, void *count)
{
	*(size_t *) count = object->dlpi_adds - object->dlpi_subs;
	return 1;
}

bool ocl_map_limit_check(void)
{
	static pthread_once_t once = PTHREAD_ONCE_INIT;
	size_t object_count = 0;

	pthread_once(&once, read_max_map_count);
	dl_iterate_phdr(get_object_count, &object_count);
	return object_count < max_map_count / MAPPINGS_PER_OBJECT
		|| ocl_throw(CL_OUT_OF_RESOURCES,
			"%zu shared objects are loaded, near the limit of vm.max_map_count (%zu). PoCL keeps one for each "
			"distinct kernel and local size; restart the process",
			object_count, max_map_count);
}

#else

bool ocl_map_limit_check(void)
{
	return true;
}

#endif
