/* Reference-counted wrappers of native OpenCL objects. Objects reference objects and never resources, because PHP
 * destroys a request's resources newest first, regardless of their reference counts. */

#ifndef OCL_RUNTIME_OBJECT_OBJECT_H
#define OCL_RUNTIME_OBJECT_OBJECT_H

#include "runtime/driver/enqueue_args.h"
#include "runtime/driver/quirk.h"
#include "util/list.h"
#include "runtime/driver/version.h"

typedef enum {
	OCL_PLATFORM,
	OCL_DEVICE,
	OCL_CONTEXT,
	OCL_QUEUE,
	OCL_MEM,
	OCL_PROGRAM,
	OCL_KERNEL,
	OCL_EVENT,
	OCL_SAMPLER,
	OCL_COMMAND_BUFFER,
	OCL_HANDLE_KIND_COUNT,
	OCL_HOST_MEMORY = OCL_HANDLE_KIND_COUNT, /* host memory, which has no resource */
} ocl_object_kind;

typedef struct ocl_object ocl_object;
typedef struct ocl_destructor ocl_destructor;
typedef struct ocl_context ocl_context;
typedef struct ocl_event ocl_event;
typedef struct ocl_host_memory ocl_host_memory;

/* Threads share platforms, devices and default contexts. */
#ifdef ZTS
typedef _Atomic uint32_t ocl_refcount;
#else
typedef uint32_t ocl_refcount;
#endif

struct ocl_object {
	void *native;
	ocl_context *context; /* borrowed; kept alive by the chain of parents */
	ocl_object *parent; /* owned */
	void (*cleanup)(ocl_object *object); /* runs after the native object is released */
	ocl_destructor *destructors; /* newest first */
	void *user_data; /* for a higher layer, which frees it in a destructor */
	ocl_refcount refcount;
	ocl_object_kind kind;
};

/* Embeds an ocl_object as the first member of a struct, with `native` typed as `native_type`. */
#define OCL_OBJECT_OF(native_type) \
	union { \
		ocl_object object; \
		struct { \
			native_type native; \
			ocl_context *context; \
		}; \
	}

typedef struct {
	OCL_OBJECT_OF(cl_platform_id);
	ocl_version version;
	uint32_t quirks;
} ocl_platform;

typedef struct {
	OCL_OBJECT_OF(cl_device_id);
	ocl_platform *platform;
	ocl_version version;
	cl_device_type type;
	cl_ulong max_allocation_size;
	cl_ulong local_memory;
	cl_ulong max_index;
} ocl_device;

typedef struct {
	cl_uint count;
	ocl_device **objects;
	cl_device_id *natives;
} ocl_device_list;

typedef struct ocl_queue ocl_queue;

/* A context's pinned buffer for staged transfers. */
typedef struct {
	_Atomic bool is_in_use;
	size_t unstaged_bytes; /* transferred before `buffer` was allocated */
	cl_mem buffer;
	char *data;
} ocl_staging_buffer;

struct ocl_context {
	OCL_OBJECT_OF(cl_context);
	ocl_platform *platform;
	ocl_device_list devices;
	cl_command_queue service_queue;
	ocl_staging_buffer staging;
	ocl_list device_queues;
	uintptr_t error_token;
	bool has_gl_sharing;
	bool is_default; /* a default context outlives requests, until a device fault */
	bool has_faulted; /* a former default context that was replaced after a device fault */
	ocl_list programs; /* the program cache of a default context */
	uint32_t program_count;
};

typedef struct {
	uint32_t count;
	ocl_event **items; /* owned */
} ocl_event_list;

struct ocl_queue {
	OCL_OBJECT_OF(cl_command_queue);
	ocl_device *device;
	bool in_order;
	bool on_device;
	bool is_profiling;
	ocl_list link; /* in the request's busy queues, or in the context's on-device queues */
	uint64_t submitted_count; /* of commands; the sequence number of the newest */
	ocl_list inflight; /* the ocl_inflight_use entries of its commands */
	cl_event idle_marker; /* detects when a queue that the script has released becomes idle */
	ocl_list deferred_commands; /* the events of commands that wait for an unset user event */
	ocl_event *blocking_event; /* the newest deferred command that blocks all later commands */
	cl_int failure; /* the status of a failed command, until a wait has reported it */
	bool has_failed;
	struct ocl_backlog *backlog; /* allocated for the first throttled command */
	ocl_list callbacks;
};

typedef struct {
	OCL_OBJECT_OF(cl_mem);
	cl_mem_object_type type;
	cl_mem_flags flags;
	size_t size;
	size_t offset; /* in the parent buffer */
	struct ocl_sub_buffer *cached_sub_buffer; /* its entry in the parent's sub-buffer cache, or NULL */
	struct ocl_sub_buffer_cache *sub_buffer_cache; /* allocated for the first cached sub-buffer */
	ocl_host_memory *host_memory; /* owned; the memory of CL_MEM_USE_HOST_PTR */
	char *host_data;
	uint32_t mapping_count; /* of this object and its descendants */
	uint32_t write_mapping_count; /* of this object */
	uint32_t descendant_write_mapping_count; /* of the sub-buffers and images created from this object */
	cl_image_format format;
	size_t pixel_size;
	size_t extent[3];
	cl_uint gl_object_type; /* 0 unless the object was created from an OpenGL object */
	bool needs_gl_acquire;
} ocl_mem;

struct ocl_event {
	OCL_OBJECT_OF(cl_event);
	ocl_queue *queue; /* NULL for a user event, which has no native object */
	uint64_t sequence; /* the queue's submitted_count after this command */
	cl_int failure; /* a negative status; the failure of a deferred command is never passed to the driver */
	bool is_failure_reported;
	uint32_t unresolved_count; /* of deferred prerequisites; 1 for an unset user event */
	cl_command_type type;

	/* Only for a deferred command */
	ocl_enqueue_args *deferred_args; /* `native` is NULL until these are submitted */
	bool waits_for_queue, has_deferred_source; /* see ocl_command */
	ocl_event_list prerequisites, dependents;
	ocl_list queue_link;

	ocl_list callbacks;
};

typedef struct {
	OCL_OBJECT_OF(cl_sampler);
} ocl_sampler;

/* Returns a zeroed object of `size` bytes with one reference. Takes ownership of `native`, and retains `parent`. */
void *ocl_object_create(ocl_object_kind kind, size_t size, void *native, void *parent);
void ocl_object_free(ocl_object *object);

/* Calls `destroy` when `object` is freed: after its native object is released, and before its cleanup. No-op if
 * `destroy` is already registered. Thread-safe. */
void ocl_object_add_destructor(ocl_object *object, void (*destroy)(ocl_object *object));

/* Returns the wrapper of `native` among `object`, its ancestors, and its context's devices and on-device queues. The
 * result is borrowed, or NULL. */
ocl_object *ocl_object_find(ocl_object *object, const void *native);

ocl_platform *ocl_object_get_platform(const ocl_object *object);

/* No-op for an on-device queue, and in a forked child. */
cl_int ocl_queue_flush(const ocl_queue *queue);

static zend_always_inline void *ocl_retain(void *object)
{
	((ocl_object *) object)->refcount++;
	return object;
}

static zend_always_inline void ocl_release(void *object)
{
	if (object != NULL && --((ocl_object *) object)->refcount == 0) {
		ocl_object_free(object);
	}
}

static inline bool ocl_mem_is_image(const ocl_mem *mem)
{
	return mem->pixel_size > 0;
}

static inline bool ocl_mem_is_pipe(const ocl_mem *mem)
{
	return mem->type != CL_MEM_OBJECT_BUFFER && !ocl_mem_is_image(mem);
}

/* Returns a name for error messages, such as "a 2D image". A `type` of 0 returns "an image". */
const char *ocl_mem_get_type_name(cl_mem_object_type type);

/* Returns the memory object that the sub-buffer or image `mem` was created from, or NULL. */
static inline ocl_mem *ocl_mem_get_parent(const ocl_mem *mem)
{
	return mem->object.parent->kind == OCL_MEM ? (ocl_mem *) mem->object.parent : NULL;
}

static inline bool ocl_has_quirk(const ocl_context *context, ocl_quirk quirk)
{
	return (context->platform->quirks & quirk) != 0;
}

#endif
