#include "runtime/command/host_memory.h"
#include "runtime/command/inflight.h"
#include "runtime/object/driver_guard.h"
#include "util/heap.h"
#include "util/huge_pages.h"

/* glibc uses a new mmap() for each larger block */
#define MAX_REUSED_BLOCK_SIZE ((size_t) 32 << 20)

ocl_host_memory *ocl_host_memory_create(ocl_host_memory_kind kind, void *data, size_t size, void *parent)
{
	ocl_host_memory *host_memory = ocl_object_create(OCL_HOST_MEMORY, sizeof(*host_memory), NULL, parent);

	host_memory->kind = kind;
	host_memory->data = data;
	host_memory->size = size;
	ocl_list_init(&host_memory->mapped_ranges);
	ocl_list_init(&host_memory->inflight);
	return host_memory;
}

static void free_pageable(ocl_object *object)
{
	free(object->native);
	efree(((ocl_host_memory *) object)->owner);
}

/* PHP uses a new mmap() for each large block, whose page faults take ten times as long as filling it. glibc reuses its
 * blocks and gets zero pages without a fill, so PHP's block stays untouched, and only counts toward memory_limit. */
static char *allocate_large(size_t size, bool zeroed)
{
#ifdef __GLIBC__
	if (size >= OCL_HUGE_PAGE_SIZE) {
		ocl_heap_count_allocation(size);
		return zeroed ? calloc(1, size) : malloc(size);
	}
#endif
	return NULL;
}

/* Near memory_limit, waits for the transfers that own the last reference to some host memory. */
static void reclaim_host_memory(size_t size)
{
	if (PG(memory_limit) > 0 && size + OCL_HUGE_PAGE_SIZE + zend_memory_usage(true) > (size_t) PG(memory_limit)) {
		ocl_inflight_free_unreferenced();
	}
}

ocl_host_memory *ocl_host_memory_allocate(size_t size, bool zeroed)
{
	reclaim_host_memory(size);

	char *block = safe_emalloc(1, size, OCL_ALIGNMENT - 1);
	char *large_block = allocate_large(size + OCL_ALIGNMENT - 1, zeroed);
	char *data = ocl_align_pointer(large_block != NULL ? large_block : block);
	ocl_host_memory *host_memory = ocl_host_memory_create(OCL_HOST_MEMORY_PAGEABLE, data, size, NULL);

	host_memory->native = large_block;
	host_memory->owner = block;
	host_memory->object.cleanup = free_pageable;
	ocl_request_huge_pages(data, size, large_block == NULL || (!zeroed && size > MAX_REUSED_BLOCK_SIZE));
	if (zeroed && large_block == NULL) {
		memset(data, 0, size);
	}
	return host_memory;
}

static void free_string(ocl_object *object)
{
	zend_string_release(((ocl_host_memory *) object)->owner);
}

ocl_host_memory *ocl_host_memory_from_string(zend_string *string)
{
	/* Reclaims space for the script's next string too, which the extension does not allocate */
	if (ZSTR_LEN(string) > 0) {
		reclaim_host_memory(2 * ZSTR_LEN(string));
	}

	ocl_host_memory *host_memory =
		ocl_host_memory_create(OCL_HOST_MEMORY_STRING, ZSTR_VAL(string), ZSTR_LEN(string), NULL);

	host_memory->owner = zend_string_copy(string);
	host_memory->object.cleanup = free_string;
	return host_memory;
}

void ocl_host_memory_require_mapping(ocl_host_memory *host_memory)
{
	host_memory->guard_count += !host_memory->needs_mapping;
	host_memory->needs_mapping = true;
}

void ocl_mapped_range_add(const ocl_span *span, bool is_writable)
{
	ocl_mapped_range *mapped_range = pemalloc(sizeof(*mapped_range), true);

	*mapped_range = (ocl_mapped_range){.data = span->data, .size = span->size, .is_writable = is_writable};
	ocl_list_append(&span->host_memory->mapped_ranges, &mapped_range->link);
}

ocl_mapped_range *ocl_mapped_range_find(const ocl_host_memory *host_memory, const char *data)
{
	OCL_LIST_FOREACH (link, &host_memory->mapped_ranges) {
		ocl_mapped_range *mapped_range = OCL_CONTAINER(link, ocl_mapped_range, link);

		if (mapped_range->data == data) {
			return mapped_range;
		}
	}
	return NULL;
}

void ocl_mapped_range_remove(ocl_mapped_range *mapped_range)
{
	ocl_list_remove(&mapped_range->link);
	pefree(mapped_range, true);
}

void ocl_host_memory_revoke(ocl_host_memory *host_memory)
{
	OCL_LIST_FOREACH (link, &host_memory->mapped_ranges) {
		ocl_mapped_range_remove(OCL_CONTAINER(link, ocl_mapped_range, link));
	}
	ocl_host_memory_require_mapping(host_memory);
	host_memory->is_revoked = true;
}

void ocl_host_memory_free_if_revoked(ocl_host_memory *host_memory)
{
	if (host_memory->free_data != NULL && host_memory->is_revoked && ocl_list_is_empty(&host_memory->inflight)) {
		host_memory->free_data(host_memory);
		host_memory->free_data = NULL;
	}
}

bool ocl_span_conflicts_with_mapping(const ocl_span *span, ocl_access access)
{
	OCL_LIST_FOREACH (link, &span->host_memory->mapped_ranges) {
		const ocl_mapped_range *mapped_range = OCL_CONTAINER(link, ocl_mapped_range, link);

		if ((mapped_range->is_writable || (access & OCL_WRITE))
			&& ocl_ranges_overlap(mapped_range->data, mapped_range->size, span->data, span->size)) {
			return true;
		}
	}
	return false;
}

bool ocl_span_check(const ocl_span *span, ocl_access access)
{
	const ocl_host_memory *host_memory = span->host_memory;
	const char *reason = "is not mapped; call cl_enqueue_svm_map() first";

	if (!host_memory->needs_mapping) {
		return true;
	}
	if (host_memory->is_revoked) {
		reason = host_memory->kind == OCL_HOST_MEMORY_MAPPED ? "has been unmapped" : "has been freed";
	}
	OCL_LIST_FOREACH (link, &host_memory->mapped_ranges) {
		const ocl_mapped_range *mapped_range = OCL_CONTAINER(link, ocl_mapped_range, link);

		if (span->data >= mapped_range->data && span->data + span->size <= mapped_range->data + mapped_range->size) {
			if (mapped_range->is_writable || !(access & OCL_WRITE)) {
				return true;
			}
			reason = "is mapped for reading only; add CL_MAP_WRITE";
		}
	}
	zend_value_error("The memory of this HostArray %s", reason);
	return false;
}

bool ocl_span_wait_for_access(const ocl_span *span, ocl_access access)
{
	/* A forked child has its own copy of pageable memory, but a driver's memory may not be mapped there */
	bool needs_driver = span->host_memory->guard_count > 0 || span->host_memory->context != NULL;

	if (ocl_forked && needs_driver) {
		return ocl_process_check();
	}
	return ocl_span_check(span, access) && ocl_inflight_wait(span, access);
}
