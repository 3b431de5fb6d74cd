/* Reference-counted host memory that scripts and commands share. */

#ifndef OCL_RUNTIME_COMMAND_HOST_MEMORY_H
#define OCL_RUNTIME_COMMAND_HOST_MEMORY_H

#include "runtime/driver/process.h"
#include "runtime/object/object.h"

/* The size of OpenCL's widest type. PoCL crashes on a buffer whose host memory is aligned to less. */
#define OCL_ALIGNMENT 128

typedef enum {
	OCL_READ = 1,
	OCL_WRITE = 2,
	OCL_READ_WRITE = OCL_READ | OCL_WRITE,
} ocl_access;

typedef enum {
	OCL_HOST_MEMORY_PAGEABLE,
	OCL_HOST_MEMORY_STRING,
	OCL_HOST_MEMORY_PINNED,
	OCL_HOST_MEMORY_MAPPED,
	OCL_HOST_MEMORY_SVM_COARSE,
	OCL_HOST_MEMORY_SVM_FINE,
} ocl_host_memory_kind;

struct ocl_host_memory {
	OCL_OBJECT_OF(void *);
	ocl_host_memory_kind kind;
	char *data;
	size_t size;
	uint32_t guard_count; /* in-flight uses, plus 1 if `needs_mapping`; at 0, any host access is safe */
	bool needs_mapping;
	bool is_revoked; /* permanently unmapped or freed */
	ocl_list mapped_ranges;
	ocl_list inflight;
	uint32_t inflight_write_count;
	const ocl_queue *single_queue; /* the in-order queue of all in-flight uses, or NULL; never dereferenced */
	/* Frees revoked memory before its last view is released. May be NULL. */
	void (*free_data)(ocl_host_memory *host_memory);
	void *owner; /* context for the cleanup function */
};

/* A range that the host may access while `needs_mapping` is set. */
typedef struct {
	ocl_list link;
	const char *data;
	size_t size;
	bool is_writable;
} ocl_mapped_range;

typedef struct ocl_span {
	ocl_host_memory *host_memory;
	char *data;
	size_t size;
} ocl_span;

static inline bool ocl_ranges_overlap(const char *first, size_t first_size, const char *second, size_t second_size)
{
	return first_size > 0 && second_size > 0 && first < second + second_size && second < first + first_size;
}

static inline bool ocl_host_memory_is_svm(const ocl_host_memory *host_memory)
{
	return host_memory->kind == OCL_HOST_MEMORY_SVM_COARSE || host_memory->kind == OCL_HOST_MEMORY_SVM_FINE;
}

/* Returns whether the host may access all of `host_memory` without a check or a wait. */
static zend_always_inline bool ocl_host_memory_is_accessible(const ocl_host_memory *host_memory)
{
	return (host_memory->guard_count | ocl_forked) == 0;
}

/* Rounds `memory` up to OCL_ALIGNMENT. The allocation needs OCL_ALIGNMENT - 1 extra bytes. */
static inline char *ocl_align_pointer(char *memory)
{
	return memory + (-(uintptr_t) memory & (OCL_ALIGNMENT - 1));
}

/* Wraps `size` bytes at `data`. The caller sets a cleanup function that frees them. */
ocl_host_memory *ocl_host_memory_create(ocl_host_memory_kind kind, void *data, size_t size, void *parent);

/* Allocates pageable memory, which counts toward memory_limit. */
ocl_host_memory *ocl_host_memory_allocate(size_t size, bool zeroed);
ocl_host_memory *ocl_host_memory_from_string(zend_string *string);

void ocl_host_memory_require_mapping(ocl_host_memory *host_memory);
void ocl_mapped_range_add(const ocl_span *span, bool is_writable);
ocl_mapped_range *ocl_mapped_range_find(const ocl_host_memory *host_memory, const char *data);
void ocl_mapped_range_remove(ocl_mapped_range *mapped_range);

/* Makes every later access to `host_memory` throw. */
void ocl_host_memory_revoke(ocl_host_memory *host_memory);

/* Calls free_data() if `host_memory` is revoked and no command uses it. */
void ocl_host_memory_free_if_revoked(ocl_host_memory *host_memory);

/* Returns whether a mapped range overlaps `span`, and either the range is writable or `access` writes. */
bool ocl_span_conflicts_with_mapping(const ocl_span *span, ocl_access access);

/* Throws unless `span` needs no mapping, or is mapped for `access`. */
bool ocl_span_check(const ocl_span *span, ocl_access access);

/* The slow path of ocl_span_sync_host_access(). */
bool ocl_span_wait_for_access(const ocl_span *span, ocl_access access);

/* Call before the host accesses `span`: checks its mapping, and waits for conflicting commands. */
static zend_always_inline bool ocl_span_sync_host_access(const ocl_span *span, ocl_access access)
{
	return EXPECTED(ocl_host_memory_is_accessible(span->host_memory)) || ocl_span_wait_for_access(span, access);
}

#endif
