/* Tracks the request's busy queues, and the objects that their in-flight commands retain. These lists release the
 * objects on completion, so that no destructor has to wait. */

#ifndef OCL_RUNTIME_COMMAND_INFLIGHT_H
#define OCL_RUNTIME_COMMAND_INFLIGHT_H

#include "runtime/command/host_memory.h"

/* A command's reference to an object; for host memory, with the accessed range. */
typedef struct {
	ocl_list queue_link, host_memory_link;
	ocl_event *event;
	ocl_object *object;
	const char *data;
	size_t size;
	ocl_access access;
} ocl_inflight_use;

static inline bool ocl_inflight_conflicts(const ocl_inflight_use *use, const ocl_span *span, ocl_access access)
{
	return ((use->access | access) & OCL_WRITE) && ocl_ranges_overlap(use->data, use->size, span->data, span->size);
}

/* Tracks `use` until `event` is finished. Takes ownership of `use` and of its reference to the object. */
void ocl_inflight_add(ocl_inflight_use *use, ocl_event *event);

/* Waits for `use` and frees it. Throws if the wait would deadlock, or if a write to host memory has failed. */
bool ocl_inflight_complete(ocl_inflight_use *use);

/* Waits for each use that conflicts with `access` to `span`. Throws as ocl_inflight_complete() does. */
bool ocl_inflight_wait(const ocl_span *span, ocl_access access);

/* Releases the objects of finished commands, and idle queues that have no other reference. Does not block. */
void ocl_inflight_sweep(void);

/* Waits for the commands that own the only references to some host memory, and frees that memory. */
void ocl_inflight_free_unreferenced(void);

/* Finishes all commands except deferred ones, which frees the device memory that only they reference. */
void ocl_inflight_finish_submitted(void);

/* Finishes every busy queue. Call ocl_fail_unresolved_user_events() first. */
void ocl_inflight_drain(void);

void ocl_queue_mark_busy(ocl_queue *queue);

/* Records that the commands of `queue` up to `sequence` are complete. The caller must own a reference to `queue`. */
void ocl_queue_mark_completed(ocl_queue *queue, uint64_t sequence);

#endif
