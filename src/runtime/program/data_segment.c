#include "runtime/program/data_segment.h"

#ifdef __ELF__

#include <dlfcn.h>
#include <link.h>

struct ocl_data_segment {
	void *library;
	const struct link_map *map;
	char *address;
	size_t size;
	char *snapshot;
};

static int find_segment(struct dl_phdr_info *object, size_t info_size, void *argument)
{
	ocl_data_segment *segment = argument;
	uintptr_t start = 0;
	uintptr_t end = 0;

	if (object->dlpi_addr != segment->map->l_addr) {
		return 0;
	}
	/* The data is the last writable segment, excluding any prefix that is read-only after relocation (RELRO) */
	for (size_t i = 0; i < object->dlpi_phnum; i++) {
		const ElfW(Phdr) *header = &object->dlpi_phdr[i];

		if (header->p_type == PT_LOAD && (header->p_flags & PF_W)) {
			start = MAX(start, header->p_vaddr);
			end = header->p_vaddr + header->p_memsz;
		} else if (header->p_type == PT_GNU_RELRO) {
			start = MAX(start, header->p_vaddr + header->p_memsz);
		}
	}
	segment->address = (char *) (object->dlpi_addr + start); /* NOLINT(performance-no-int-to-ptr) */
	segment->size = end > start ? end - start : 0;
	return 1;
}

ocl_data_segment *ocl_data_segment_save(const char *path)
{
	ocl_data_segment segment = {.library = dlopen(path, RTLD_NOW | RTLD_LOCAL)};

	if (segment.library == NULL) {
		return NULL;
	}
	if (dlinfo(segment.library, RTLD_DI_LINKMAP, &segment.map) != 0 || dl_iterate_phdr(find_segment, &segment) == 0
		|| (segment.snapshot = malloc(segment.size + 1)) == NULL) {
		dlclose(segment.library);
		return NULL;
	}
	memcpy(segment.snapshot, segment.address, segment.size);
	return memcpy(pemalloc(sizeof(segment), true), &segment, sizeof(segment));
}

void ocl_data_segment_restore(ocl_data_segment *segment)
{
	if (segment != NULL) {
		memcpy(segment->address, segment->snapshot, segment->size);
		dlclose(segment->library);
		free(segment->snapshot);
		pefree(segment, true);
	}
}

#else

ocl_data_segment *ocl_data_segment_save(const char *path)
{
	return NULL;
}

void ocl_data_segment_restore(ocl_data_segment *segment)
{
}

#endif
