/* Tracks the reference count and size of each driver object. */

#include "icd.h"

#include <search.h>

static void *objects;
static long references[KIND_COUNT];
size_t tracker_allocated_bytes;

static int compare_handles(const void *first, const void *second)
{
	word left = ((const object *) first)->handle;
	word right = ((const object *) second)->handle;

	return (left > right) - (left < right);
}

object *tracker_find_object(word handle)
{
	object **found = tfind(&(object){.handle = handle}, &objects, compare_handles);

	return found != NULL ? *found : NULL;
}

void tracker_add_reference(word handle, kind kind, size_t size, origin origin)
{
	object *entry = tracker_find_object(handle);

	if (entry == NULL) {
		entry = malloc(sizeof(*entry));
		*entry = (object){handle, kind, 0, size, origin};
		tsearch(entry, &objects, compare_handles);
		tracker_allocated_bytes += size;
	}
	entry->references++;
	references[entry->kind]++;
}

bool tracker_remove_reference(word handle)
{
	object *entry = tracker_find_object(handle);

	if (entry == NULL) {
		return false;
	}
	references[entry->kind]--;
	if (--entry->references == 0) {
		tracker_allocated_bytes -= entry->size;
		tdelete(entry, &objects, compare_handles);
		free(entry);
	}
	return true;
}

long tracker_format_counts(char *text, size_t size)
{
	static const char *const names[KIND_COUNT] = {
		NULL, "device", "context", "queue", "mem", "svm", "program", "kernel", "event", "sampler", "command_buffer"};
	size_t length = snprintf(text, size, "\"bytes\":%zu", tracker_allocated_bytes);
	long sum = 0;

	for (kind object_kind = DEVICE; object_kind < KIND_COUNT && length < size; object_kind++) {
		length += snprintf(text + length, size - length, ",\"%s\":%ld", names[object_kind], references[object_kind]);
		sum += references[object_kind];
	}
	return sum;
}
