#include "runtime/program/program_cache.h"
#include "runtime/program/cacheability.h"
#include "runtime/driver/process.h"
#include "util/thread.h"

#define MAX_PROGRAMS 128
#define MAX_SOURCE_SIZE ((size_t) 1 << 20)

typedef struct {
	ocl_list link; /* in LRU order, oldest first */
	cl_program program;
	zend_ulong hash;
	const char *options; /* stored after `source`, in the same allocation */
	char source[];
} cache_entry;

static ocl_mutex mutex = OCL_MUTEX_INITIALIZER;

static void evict_oldest(ocl_context *context)
{
	cache_entry *oldest = OCL_CONTAINER(ocl_list_shift(&context->programs), cache_entry, link);

	if (!ocl_forked) {
		clReleaseProgram(oldest->program);
	}

	context->program_count--;
	pefree(oldest, true);
}

static void clear_cache(ocl_object *context)
{
	ocl_program_cache_clear((ocl_context *) context);
}

cl_program ocl_program_cache_find(ocl_context *context, const char *source, const char *options)
{
	cl_program program = NULL;

	if (!context->is_default) {
		return NULL;
	}
	zend_ulong hash = zend_hash_func(source, strlen(source));
	ocl_mutex_lock(&mutex);
	OCL_LIST_FOREACH (link, &context->programs) {
		cache_entry *entry = OCL_CONTAINER(link, cache_entry, link);

		if (entry->hash == hash && strcmp(entry->options, options) == 0 && strcmp(entry->source, source) == 0) {
			program = clRetainProgram(entry->program) == CL_SUCCESS ? entry->program : NULL;
			ocl_list_remove(link);
			ocl_list_append(&context->programs, link);
			break;
		}
	}
	ocl_mutex_unlock(&mutex);
	return program;
}

bool ocl_program_cache_insert(ocl_context *context, const char *source, const char *options, cl_program program)
{
	size_t length = strlen(source);

	if (!context->is_default || ocl_forked || length > MAX_SOURCE_SIZE || ocl_source_may_include_files(source, options)
		|| clRetainProgram(program) != CL_SUCCESS) {
		return false;
	}
	cache_entry *entry = pemalloc(sizeof(*entry) + length + strlen(options) + 2, true);
	entry->program = program;
	entry->hash = zend_hash_func(source, length);
	memcpy(entry->source, source, length + 1);
	entry->options = memcpy(entry->source + length + 1, options, strlen(options) + 1);

	ocl_mutex_lock(&mutex);
	ocl_object_add_destructor(&context->object, clear_cache);
	ocl_list_append(&context->programs, &entry->link);
	if (++context->program_count > MAX_PROGRAMS) {
		evict_oldest(context);
	}
	ocl_mutex_unlock(&mutex);
	return true;
}

void ocl_program_cache_clear(ocl_context *context)
{
	ocl_mutex_lock(&mutex);
	while (context->program_count > 0) {
		evict_oldest(context);
	}
	ocl_mutex_unlock(&mutex);
}
